import { AdventureView } from '../adventure/adventure_view';
import { Icon } from '../shell/icons';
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
      {test && <AdventureView game={test.game} marked={test.changed} onQuit={onQuit} />}
    </section>
  );
}
