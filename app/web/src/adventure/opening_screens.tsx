// The ways into a game: a bundled or stored one by its name, or a world in a file, a link or the page.
import './lists.css';

import { useLayoutEffect, useState } from 'preact/hooks';

import type { Diagnostic } from '../core/adventure_calls';
import { core } from '../core/core';
import { openAsDraft } from '../desk/drafts';
import { Dialog } from '../shell/dialog';
import { causeOf, notify, reportAs } from '../shell/notices';
import { textInLink } from '../shell/packed_link';
import { renameRoute } from '../shell/router';
import { Screen, Waiting } from '../shell/screen';
import { DiagnosticText } from './diagnostic_text';
import { worldInPage } from './exported_page';
import { AdventureGame } from './game';
import { PlayingScreen } from './playing_screen';
import { openAdventure, routeOf } from './stored_adventure';

/** A world's file, with what the library has to say of it. It has a game unless it has errors. */
interface ReadWorld {
  game?: AdventureGame;
  bytes: Uint8Array;
  fileName?: string;
  diagnostics: Diagnostic[];
}

type Opened = AdventureGame | ReadWorld | { error: unknown };

function Diagnostics({ of }: { of: ReadWorld }) {
  return (
    <ul class="diagnostics">
      {of.diagnostics.map((diagnostic, i) => (
        <li key={i}>
          <DiagnosticText diagnostic={diagnostic} />
        </li>
      ))}
    </ul>
  );
}

function MendButton({ world }: { world: ReadWorld }) {
  return (
    <button
      class={world.game ? 'button' : 'button primary'}
      onClick={() =>
        void openAsDraft(world.bytes, world.fileName).catch(reportAs('It cannot be edited'))
      }
    >
      Mend it at the desk
    </button>
  );
}

function Warnings({ what, world }: { what: string; world: ReadWorld }) {
  const [isRead, setRead] = useState(world.diagnostics.length === 0);
  if (isRead) return null;
  return (
    <Dialog title="Before you play" onClose={() => setRead(true)}>
      <p>{what} has warnings.</p>
      <Diagnostics of={world} />
      <div class="buttons">
        <button class="button primary" onClick={() => setRead(true)}>
          Play anyway
        </button>
        <MendButton world={world} />
      </div>
    </Dialog>
  );
}

function Unplayable({ what, opened }: { what: string; opened: Exclude<Opened, AdventureGame> }) {
  return (
    <Screen title="This cannot be played" class="narrow">
      <div class="card stack">
        <p role="alert">
          {what} {'error' in opened ? `cannot be opened: ${causeOf(opened.error)}.` : 'has errors.'}
        </p>
        {'diagnostics' in opened && <Diagnostics of={opened} />}
      </div>
      <div class="buttons">
        {'bytes' in opened && <MendButton world={opened} />}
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
  if (opened instanceof AdventureGame) return <PlayingScreen game={opened} />;
  if ('error' in opened || !opened.game) return <Unplayable what={what} opened={opened} />;
  return (
    <>
      <PlayingScreen game={opened.game} />
      <Warnings what={what} world={opened} />
    </>
  );
}

/**
 * A world that has been played in this browser carries on where it was. A file may be the player's own
 * work, so it gets every warning. What a friend has shared gets only the one that spoils nothing.
 */
async function openWorld(bytes: Uint8Array, fileName?: string): Promise<AdventureGame | ReadWorld> {
  const { opening, diagnostics, caveat } = await core.call('adventure.start', { bytes, fileName });
  if (!opening) return { bytes, fileName, diagnostics };
  const game = await openAdventure(routeOf(opening), () => Promise.resolve(opening));
  if (fileName !== undefined) return { game, bytes, fileName, diagnostics };
  if (caveat) notify({ topic: 'failure', text: `A warning about this world: ${caveat}.` });
  return game;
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
    const opened = await openWorld(pickedWorld.bytes, pickedWorld.name);
    if ('game' in opened && opened.game && location.hash === '#file') {
      renameRoute(routeOf(opened.game.story.value));
    }
    return opened;
  };
  return <Opening what={pickedWorld?.name ?? 'The file'} open={open} />;
}
