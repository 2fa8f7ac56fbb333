import { useEffect, useState } from 'preact/hooks';

import { AdventureView } from '../adventure/adventure_view';
import type { AdventureGame } from '../adventure/game';
import { core } from '../core/core';
import type { NamedValue } from '../core/desk_calls';
import { Icon } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { useObserved } from '../shell/observable';
import type { TestGame } from './test_game';

interface TestPanelProps {
  test: TestGame | undefined;
  /** Whether the text has changed since the game began. */
  isStale: boolean;
  canReplay: boolean;
  onStart: () => void;
  onReplay: () => void;
  onQuit: () => void;
}

function noteOn({ changed }: TestGame, isStale: boolean): string {
  if (isStale) return 'The text has changed since this game began.';
  if (!changed) return '';
  if (changed.length === 0) return 'The replay went just as before.';
  return `${changed.length} of the answers changed; each is marked.`;
}

function valueInWords({ kind, value }: NamedValue): string {
  switch (kind) {
    case 'flag':
      return value ? 'yes' : 'no';
    case 'counter':
      return String(value);
    case 'timer':
      return value < 0 ? 'stopped' : `${value} to go`;
  }
}

function Values({ game }: { game: AdventureGame }) {
  const { save } = useObserved(game.story).position;
  const [values, setValues] = useState<NamedValue[]>([]);
  useEffect(() => {
    // Answers come in the order of asking, so the last is the latest.
    core.call('desk.values', { save }).then(setValues, reportAs('The flags cannot be shown'));
  }, [save]);
  if (values.length === 0) return null;
  return (
    <ul class="values" aria-label="Flags, counters and timers" tabIndex={0}>
      {values.map((one) => (
        <li key={`${one.kind} ${one.name}`}>
          {one.name}: <b>{valueInWords(one)}</b>
        </li>
      ))}
    </ul>
  );
}

export function TestPanel({ test, isStale, canReplay, onStart, onReplay, onQuit }: TestPanelProps) {
  return (
    <section class="test-panel" aria-label="Test game">
      <div class="test-bar">
        <button class="chip" onClick={onStart}>
          <Icon name="play" /> From the start
        </button>
        {canReplay && (
          <button class="chip" onClick={onReplay}>
            <Icon name="restart" /> Replay last test
          </button>
        )}
        <p class="quiet" role="status">
          {test && noteOn(test, isStale)}
        </p>
      </div>
      {test && <Values game={test.game} />}
      {test && <AdventureView game={test.game} marked={test.changed} onQuit={onQuit} />}
    </section>
  );
}
