import { useLayoutEffect, useState } from 'preact/hooks';

import { core, failedAs } from '../core/core';
import { CodeForm } from '../home/code_form';
import { causeOf } from '../shell/notices';
import { renameRoute } from '../shell/router';
import { Screen, Waiting } from '../shell/screen';
import { today } from '../shell/today';
import { Game } from './game';
import { PlayScreen } from './play_screen';

function NoSuchGame({ route, error }: { route: string; error: unknown }) {
  const title = failedAs(error, 'refused') ? 'No such dungeon' : 'The game cannot start';
  return (
    <Screen title={title} class="narrow">
      <div class="card stack">
        <p role="alert">
          <code>{route.length > 80 ? `${route.slice(0, 80)}…` : route}</code> cannot be played:{' '}
          {causeOf(error)}.
        </p>
        <p class="quiet">If it came in a link, the link may have been cut short or changed.</p>
        <CodeForm initial={route.slice(0, 200)} />
      </div>
      <div class="buttons">
        <a class="button primary" href={`#hunt-daily-${today()}`}>
          Play today’s hunt
        </a>
        <a class="button" href="#">
          See all games
        </a>
      </div>
    </Screen>
  );
}

/** Deals or resumes the game that a route names. */
export function DungeonScreen({ route }: { route: string }) {
  const [opened, setOpened] = useState<Game | { error: unknown }>();
  useLayoutEffect(() => {
    const leaving = new AbortController();
    let isOpening = true;
    const settle = (result: Game | { error: unknown }) => {
      isOpening = false;
      if (leaving.signal.aborted) return;
      if (result instanceof Game) renameRoute(result.route);
      setOpened(result);
    };
    Game.open(route, leaving.signal).then(settle, (error: unknown) => settle({ error }));
    return () => {
      leaving.abort();
      if (isOpening) core.cancel();
    };
  }, [route]);

  if (!opened) return <Waiting text="Digging the dungeon…" />;
  return opened instanceof Game ? (
    <PlayScreen game={opened} />
  ) : (
    <NoSuchGame route={route} error={opened.error} />
  );
}
