import type { DungeonView, PuzzleResult } from '../core/dungeon_calls';
import { Icon } from '../shell/icons';
import { go } from '../shell/router';
import { ShareButtons, wayInto } from '../shell/share';
import { today } from '../shell/today';
import type { Controls } from './controls';
import type { Turn } from './game';
import { find, unbroken } from './places';
import { Stars } from './stars';
import { clockFace } from './status_bar';

/** The code of another game of the same level or settings. */
export function anotherLike({ puzzle, code }: DungeonView): string {
  return puzzle ? `${puzzle.level}-random` : code.replace(/seed-\d+$/, 'random');
}

function Tallies({ of }: { of: Record<string, string | number | null> }) {
  return (
    <dl class="tallies">
      {Object.entries(of).map(
        ([name, value]) =>
          value !== null && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function UndoButton({ controls }: { controls: Controls }) {
  return (
    <button class="button primary" onClick={() => controls.play({ kind: 'undo' })}>
      <Icon name="undo" /> Undo
    </button>
  );
}

function AnotherButton({ view }: { view: DungeonView }) {
  return (
    <button class="button" onClick={() => go(anotherLike(view))}>
      Another
    </button>
  );
}

function Solved({ view, puzzle }: { view: DungeonView; puzzle: PuzzleResult }) {
  const { milliseconds, hints, gambles, deaths } = puzzle;
  // The first line of the text is what the tallies show.
  const nextStar = puzzle.text.split('\n')[1];
  return (
    <>
      <h2>
        {puzzle.firstAttempt ? 'Solved!' : 'Solved, on a later try'} <Stars count={puzzle.stars} />
      </h2>
      <Tallies
        of={{ Time: clockFace(milliseconds), Hints: hints, Gambles: gambles, Deaths: deaths }}
      />
      {nextStar && <p class="quiet">{nextStar}</p>}
      <div class="buttons">
        <ShareButtons
          label="Copy result"
          text={`${puzzle.shareText.trim()}\n${wayInto(view.code)}`}
        />
        <AnotherButton view={view} />
      </div>
    </>
  );
}

function Escaped({ view }: { view: DungeonView }) {
  const { actions = 0, par = null, undos = 0 } = view.tallies ?? {};
  const tallies = { Actions: actions, Par: par, Gems: view.gems, Undos: undos };
  const figures = Object.entries(tallies).filter(([, value]) => value !== null);
  const shared = [view.title, figures.map((pair) => pair.join(' ')).join(', '), wayInto(view.code)];
  return (
    <>
      <h2>You have escaped!</h2>
      <Tallies of={tallies} />
      <div class="buttons">
        <ShareButtons label="Copy result" text={shared.join('\n')} />
        <AnotherButton view={view} />
      </div>
    </>
  );
}

function Graduated() {
  return (
    <>
      <h2>You are ready</h2>
      <p>
        In a puzzle, find all the treasure before you leave. None needs a guess: if you are stuck,
        Hint shows the next deduction.
      </p>
      <div class="buttons">
        <a class="button primary" href="#easy-random">
          An easy puzzle
        </a>
        <a class="button" href={`#daily-${today()}`}>
          Today’s puzzle
        </a>
      </div>
    </>
  );
}

interface EndingProps {
  turn: Turn;
  controls: Controls;
  isTutorial: boolean;
  /** Undefined if the whole map already shows. */
  onReveal?: () => void;
}

function EndingParts({ turn: { view }, controls, isTutorial, onReveal }: EndingProps) {
  const { death, puzzle } = view;
  if (death) {
    return (
      <>
        <h2>{find(view.map, death.place)?.pit ? 'You fell into a pit' : 'An Otyugh ate you'}</h2>
        <p>{unbroken(death.text)}</p>
        <div class="buttons">
          <UndoButton controls={controls} />
          {onReveal ? (
            <button class="button" onClick={onReveal}>
              Show the map
            </button>
          ) : (
            <AnotherButton view={view} />
          )}
        </div>
      </>
    );
  }
  if (isTutorial) return <Graduated />;
  if (!puzzle) return <Escaped view={view} />;
  if (puzzle.solved) return <Solved view={view} puzzle={puzzle} />;
  return (
    <>
      <h2>Out, but not solved</h2>
      <p>{puzzle.text}</p>
      <div class="buttons">
        <UndoButton controls={controls} />
        <AnotherButton view={view} />
      </div>
    </>
  );
}

export function Ending(props: EndingProps) {
  return (
    <section class={`ending ${props.turn.view.status}`} aria-label="The end">
      <EndingParts {...props} />
    </section>
  );
}
