import './home.css';

import { useState } from 'preact/hooks';

import { heldRoute, holdsWorld } from '../adventure/exported_page';
import { levels, type LevelRecord, type RecordsSummary } from '../core/records_calls';
import { guidedDungeon } from '../dungeon/guides/guided_dungeon';
import { guidedHunt } from '../dungeon/guides/guided_hunt';
import { HelpDialog } from '../dungeon/help';
import { Stars } from '../dungeon/stars';
import { Icon, IconButton, IconLink } from '../shell/icons';
import { Screen, ThemeButton } from '../shell/screen';
import { dayInWords, useToday } from '../shell/today';
import { useLoaded } from '../shell/use_loaded';
import { listGames, type ListedGame } from '../storage/games';
import { readRecords } from '../storage/records';
import { Banner } from './banner';
import { CodeForm } from './code_form';
import { GamesInProgress } from './games_in_progress';
import { pickAndOpenFile } from './open_file';

interface Progress {
  summary: RecordsSummary;
  games: ListedGame[];
}

async function loadProgress(): Promise<Progress> {
  const [{ summary }, games] = await Promise.all([readRecords(), listGames()]);
  return { summary, games };
}

function Daily({ progress }: { progress?: Progress }) {
  const date = useToday();
  const { dailyHunt: daily, streak = 0 } = progress?.summary ?? {};
  const route = `hunt-daily-${date}`;
  const game = progress?.games.find((stored) => stored.route === route);
  return (
    <section class="daily" aria-labelledby="daily">
      <Banner />
      <div class="daily-words">
        <div>
          <h2 id="daily">Today’s hunt</h2>
          <p class="day">
            {dayInWords(date)}
            {daily && (
              <b>
                <span class="unseen"> · </span>
                {daily.level}
              </b>
            )}
          </p>
          {(streak > 0 || !!daily?.stars) && (
            <p class="streak">
              {!!daily?.stars && <Stars count={daily.stars} />}
              <Icon name="flame" /> {streak}-day streak
            </p>
          )}
        </div>
        <a class="button primary" href={`#${route}`} aria-describedby="daily">
          {game ? (game.finished ? 'Result' : 'Carry on') : 'Play'}
        </a>
      </div>
    </section>
  );
}

/** `prefix` starts the code of each. */
function LevelTiles({
  records,
  prefix,
  kind,
}: {
  records: LevelRecord[];
  prefix: string;
  kind: string;
}) {
  return (
    <div class="levels">
      {records.map(({ level, solved }, rank) => (
        <a key={level} class="button level" href={`#${prefix}${level}-random`}>
          <span class="pips" aria-hidden="true">
            {levels.map((_, i) => (
              <i key={i} class={i <= rank ? 'filled' : ''} />
            ))}
          </span>
          {level} <span class="unseen">{kind}</span>
          {solved > 0 && <small> {solved} solved</small>}
        </a>
      ))}
    </div>
  );
}

function RowLink(props: { route: string; title: string; detail: string }) {
  return (
    <li>
      <a href={`#${props.route}`}>
        <b>{props.title}</b> <span class="quiet">{props.detail}</span>
      </a>
      <Icon name="forward" />
    </li>
  );
}

function TreasurePuzzles({ summary: { daily, levels } }: { summary: RecordsSummary }) {
  const stars = daily.stars > 0 ? `, solved with ${daily.stars} of 3 stars` : '';
  return (
    <section class="stack" aria-labelledby="treasure">
      <h2 id="treasure">Treasure puzzles</h2>
      <ul class="rows">
        <RowLink
          route={daily.code}
          title="Today’s puzzle"
          detail={`Pits and gems, with no map · ${daily.level}${stars}`}
        />
        <RowLink
          route={guidedDungeon.route}
          title="First steps"
          detail="A guided dungeon of two minutes"
        />
      </ul>
      <LevelTiles records={levels} prefix="" kind="puzzle" />
    </section>
  );
}

export function HomeScreen() {
  const [progress, reload] = useLoaded(loadProgress);
  const [showsHelp, setShowsHelp] = useState(false);
  const hasSolved = progress?.summary.huntLevels.some(({ solved }) => solved > 0);
  const hasLearnt = progress?.games.some(({ route }) => route === guidedHunt.route);
  const isNewcomer = progress && !hasSolved && !hasLearnt;
  const guide = (title: string) => (
    <RowLink route={guidedHunt.route} title={title} detail="A guided hunt of a few minutes" />
  );
  return (
    <Screen
      title="Dungeon"
      isHome
      class="home"
      buttons={
        <>
          <IconButton icon="help" label="How to play" onClick={() => setShowsHelp(true)} />
          <IconLink icon="records" label="Records" route="records" />
          <ThemeButton />
        </>
      }
    >
      <div class="column">
        <p class="motto">A cave puzzle that never needs a guess.</p>
        {holdsWorld && (
          <ul class="rows invitation">
            <RowLink
              route={heldRoute}
              title="Back to the adventure"
              detail="The one in this file"
            />
          </ul>
        )}
        <Daily progress={progress} />
        {isNewcomer && <ul class="rows invitation">{guide('New here? Learn by playing')}</ul>}
        {progress && (
          <GamesInProgress
            games={progress.games.filter((game) => !game.finished)}
            onChange={reload}
          />
        )}
        {progress && (
          <section class="stack" aria-labelledby="hunts">
            <h2 id="hunts">A new hunt</h2>
            <LevelTiles records={progress.summary.huntLevels} prefix="hunt-" kind="hunt" />
            {!isNewcomer && <ul class="rows">{guide('Learn by playing')}</ul>}
          </section>
        )}
      </div>
      {progress && (
        <div class="column">
          <TreasurePuzzles summary={progress.summary} />
          <ul class="rows">
            <RowLink route="classic" title="Classic dungeon" detail="Your own settings and seed" />
            <RowLink
              route="adventure"
              title="Text adventures"
              detail="Rooms, keys and people to talk to"
            />
            <RowLink
              route="desk"
              title="Write an adventure"
              detail="Prove that it can be won, and share it"
            />
          </ul>
          <CodeForm />
          <button class="button" onClick={() => void pickAndOpenFile()}>
            <Icon name="upload" /> Open a saved game
          </button>
        </div>
      )}
      {showsHelp && <HelpDialog isHunt onClose={() => setShowsHelp(false)} />}
    </Screen>
  );
}
