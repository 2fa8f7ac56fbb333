// The ways into a game: a bundled or stored one by its name, or a world in a file, a link or the page.
import './lists.css';

import { useLayoutEffect, useState } from 'preact/hooks';

import type { Diagnostic } from '../core/adventure_calls';
import { core } from '../core/core';
import { openAsDraft } from '../desk/drafts';
import { causeOf, notify, reportAs } from '../shell/notices';
import { textInLink } from '../shell/packed_link';
import { renameRoute } from '../shell/router';
import { Screen, Waiting } from '../shell/screen';
import { DiagnosticText } from './diagnostic_text';
import { worldInPage } from './exported_page';
import { AdventureGame } from './game';
import { PlayingScreen } from './playing_screen';
import { openAdventure, routeOf } from './stored_adventure';

interface BrokenWorld {
  bytes: Uint8Array;
  diagnostics: Diagnostic[];
}

type Opened = AdventureGame | BrokenWorld | { error: unknown };

function Unplayable({ what, opened }: { what: string; opened: Exclude<Opened, AdventureGame> }) {
  return (
    <Screen title="This cannot be played" class="narrow">
      <div class="card stack">
        <p role="alert">
          {what} {'error' in opened ? `cannot be opened: ${causeOf(opened.error)}.` : 'has errors.'}
        </p>
        {'diagnostics' in opened && (
          <ul class="diagnostics">
            {opened.diagnostics.map((diagnostic, i) => (
              <li key={i}>
                <DiagnosticText diagnostic={diagnostic} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class="buttons">
        {'bytes' in opened && (
          <button
            class="button primary"
            onClick={() => void openAsDraft(opened.bytes).catch(reportAs('It cannot be edited'))}
          >
            Mend it at the desk
          </button>
        )}
        <a class="button" href="#adventure">
          See the adventures
        </a>
      </div>
    </Screen>
  );
}

/** It opens once: the router makes a new screen for each visit. */
function Opening({ what, open }: { what: string; open: () => Promise<Opened> }) {
  const [opening] = useState(open);
  const [opened, setOpened] = useState<Opened>();
  useLayoutEffect(() => {
    opening.then(setOpened, (error: unknown) => setOpened({ error }));
  }, [opening]);
  if (!opened) return <Waiting text="Opening the adventure…" />;
  return opened instanceof AdventureGame ? (
    <PlayingScreen game={opened} />
  ) : (
    <Unplayable what={what} opened={opened} />
  );
}

/** A world that has been played in this browser carries on where it was. */
async function openWorld(bytes: Uint8Array): Promise<Opened> {
  const { opening, diagnostics, caveat } = await core.call('adventure.start', { bytes });
  if (!opening) return { bytes, diagnostics };
  if (caveat) notify({ topic: 'failure', text: `A warning about this world: ${caveat}.` });
  return openAdventure(routeOf(opening), () => Promise.resolve(opening));
}

export function NamedAdventureScreen({ name }: { name: string }) {
  const begin = async () => {
    const world = (await core.call('adventure.bundled', {})).find((one) => one.name === name);
    return world && (await core.call('adventure.start', { text: world.text })).opening;
  };
  return <Opening what="This link" open={() => openAdventure(`adventure/${name}`, begin)} />;
}

export function LinkedWorldScreen({ rest }: { rest: string }) {
  return <Opening what="This link" open={() => textInLink(rest).then(openWorld)} />;
}

export function ExportedWorldScreen() {
  const open = async () => await openWorld(new TextEncoder().encode(worldInPage()));
  return <Opening what="This file" open={open} />;
}

/** The file is kept with its entry in the history, so that its messages outlast a reload. */
export function PickedWorldScreen() {
  const [pickedWorld] = useState(history.state as { name: string; bytes: Uint8Array } | null);
  const open = async () => {
    if (!pickedWorld) throw new Error('it has to be picked again');
    const opened = await openWorld(pickedWorld.bytes);
    if (opened instanceof AdventureGame && location.hash === '#file') {
      renameRoute(routeOf(opened.story.value));
    }
    return opened;
  };
  return <Opening what={pickedWorld?.name ?? 'The file'} open={open} />;
}
