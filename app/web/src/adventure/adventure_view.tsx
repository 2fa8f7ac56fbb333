import './adventure.css';

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { AdventurePosition } from '../core/adventure_calls';
import { pickAndOpenFile } from '../home/open_file';
import { Question } from '../shell/dialog';
import { Icon, type IconName } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { useObserved } from '../shell/observable';
import { CommandLine } from './command_line';
import type { AdventureGame } from './game';
import { MapView } from './map_view';
import { TapPanel } from './tap_panel';
import { Transcript } from './transcript';

function Standing({ position }: { position: AdventurePosition }) {
  const { room, score, turns } = position;
  return (
    <p class="standing">
      <b>{room}</b>
      {score && (
        <span>
          Score {score.points} of {score.most}
        </span>
      )}
      <span>Turn {turns}</span>
    </p>
  );
}

function TheEnd({ position, onRestart }: { position: AdventurePosition; onRestart: () => void }) {
  return (
    <div class={`the-end ${position.status}`}>
      <h2>{position.status === 'won' ? 'You won' : 'You lost'}</h2>
      {position.ending && <p>{position.ending}</p>}
      <button class="button primary" onClick={onRestart}>
        <Icon name="restart" /> Play again
      </button>
    </div>
  );
}

export function RestartQuestion({ game, onClose }: { game: AdventureGame; onClose: () => void }) {
  return (
    <Question
      title="Start again?"
      text="This game’s progress will be dropped."
      yes="Start again"
      no="Keep this game"
      onYes={() => void game.restart().catch(reportAs('The game cannot start'))}
      onClose={onClose}
    />
  );
}

interface AdventureViewProps {
  game: AdventureGame;
  /** See `Transcript`. */
  marked?: number[];
  onQuit: () => void;
}

/** A game in play. It lays itself out by the room that it is given, and not by the window. */
export function AdventureView({ game, marked, onQuit }: AdventureViewProps) {
  const { position, passages } = useObserved(game.story);
  const isBusy = useObserved(game.isBusy);
  const [typed, setTyped] = useState('');
  const [showsMap, setShowsMap] = useState(false);
  const [isRestarting, setRestarting] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone the focus would bring up the keyboard.
    if (matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, [game]);

  const play = (line: string) => {
    game.play([line]).then((wish) => {
      if (wish === 'quit') onQuit();
      if (wish === 'restart') setRestarting(true);
      if (wish === 'load') void pickAndOpenFile();
    }, reportAs('That could not be played'));
  };
  const startLine = (start: string) => {
    setTyped(start);
    field.current?.focus();
  };
  const tool = (icon: IconName, label: string, use: () => void, isOn?: boolean) => (
    <button class={`button tool-${icon}`} aria-pressed={isOn} onClick={use}>
      <Icon name={icon} /> {label}
    </button>
  );
  const hinted = passages.at(-1)?.hinted;

  return (
    <div class="adventure-frame">
      <div class={`adventure ${showsMap ? 'shows-map' : ''}`}>
        <Standing position={position} />
        <div class="story">
          <Transcript passages={passages} marked={marked} isBusy={isBusy} />
          {hinted && (
            <button class="chip follow-hint" onClick={() => play(hinted)}>
              Do it: {hinted}
            </button>
          )}
        </div>
        <MapView picture={position.mapPicture} label={`The map so far. ${position.mapInWords}`} />
        {position.status === 'playing' ? (
          <TapPanel taps={position.taps} onLine={play} onStartOfLine={startLine} />
        ) : (
          <TheEnd
            position={position}
            onRestart={() => void game.restart().catch(reportAs('The game cannot start'))}
          />
        )}
        <CommandLine game={game} field={field} typed={typed} setTyped={setTyped} onLine={play} />
        <div class="adventure-tools">
          {tool('undo', 'Undo', () => play('undo'))}
          {tool('hint', 'Hint', () => play('hint'))}
          {tool('map', 'Map', () => setShowsMap(!showsMap), showsMap)}
        </div>
      </div>
      {isRestarting && <RestartQuestion game={game} onClose={() => setRestarting(false)} />}
    </div>
  );
}
