import type { DungeonView, PuzzleResult } from '../core/dungeon_calls';
import { Icon } from '../shell/icons';
import { go } from '../shell/router';
import { ShareButtons, wayInto } from '../shell/share';
import type { Controls } from './controls';
import type { Turn } from './game';
import type { Guide } from './guides/guide';
import { unbroken } from './places';
import { Stars } from './stars';
import { clockFace } from './status_bar';

const mapWasShown = 'The whole map was shown on the way.';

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

/** For a game that may yet be undone. A look at the map is remembered, so it must be asked for. */
function SecondThoughts({ view, controls }: { view: DungeonView; controls: Controls }) {
  return (
    <>
      {view.puzzle && !view.wholeMap && (
        <p class="quiet">
          {view.death && 'Undo costs the third star. '}Playing on after seeing the answer earns one
          star at most.
        </p>
      )}
      <div class="buttons">
        <button class="button primary" onClick={() => controls.play({ kind: 'undo' })}>
          <Icon name="undo" /> Undo
        </button>
        {view.wholeMap ? (
          <AnotherButton view={view} />
        ) : (
          <button class="button" onClick={() => controls.play({ kind: 'showMap' })}>
            Show the {view.hunt ? 'dangers' : 'map'}
          </button>
        )}
      </div>
    </>
  );
}

function AnotherButton({ view }: { view: DungeonView }) {
  return (
    <button class="button" onClick={() => go(view.another)}>
      Another
    </button>
  );
}

function Solved({ view, puzzle }: { view: DungeonView; puzzle: PuzzleResult }) {
  const { milliseconds, hints, gambles, deaths, nextStar, sawMap } = puzzle;
  return (
    <>
      <h2>
        {puzzle.firstAttempt ? 'Solved!' : 'Solved, on a later try'} <Stars count={puzzle.stars} />
      </h2>
      <Tallies
        of={{
          Time: clockFace(milliseconds),
          Hints: hints,
          Gambles: gambles,
          [view.hunt ? 'Losses' : 'Deaths']: deaths,
        }}
      />
      {sawMap && <p class="quiet">{mapWasShown}</p>}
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
  const { actions = 0, par = null, undos = 0, sawMap } = view.tallies ?? {};
  const tallies = { Actions: actions, Par: par, Gems: view.gems, Undos: undos };
  const figures = Object.entries(tallies).filter(([, value]) => value !== null);
  const shared = [
    view.title,
    figures.map((pair) => pair.join(' ')).join(', '),
    ...(sawMap ? [mapWasShown] : []),
    wayInto(view.code),
  ];
  return (
    <>
      <h2>You have escaped!</h2>
      <Tallies of={tallies} />
      {sawMap && <p class="quiet">{mapWasShown}</p>}
      <div class="buttons">
        <ShareButtons label="Copy result" text={shared.join('\n')} />
        <AnotherButton view={view} />
      </div>
    </>
  );
}

function Graduated({ guide }: { guide: Guide }) {
  return (
    <>
      <h2>You are ready</h2>
      <p>{guide.lastWords}</p>
      <div class="buttons">
        <a class="button primary" href={`#${guide.next.route}`}>
          {guide.next.label}
        </a>
        <a class="button" href="#">
          See all games
        </a>
      </div>
    </>
  );
}

interface EndingProps {
  turn: Turn;
  controls: Controls;
  guide?: Guide;
}

const losses = { pit: 'You fell into a pit', otyugh: 'An Otyugh ate you', miss: 'You missed' };

function EndingParts({ turn: { view }, controls, guide }: EndingProps) {
  const { death, puzzle } = view;
  if (death) {
    return (
      <>
        <h2>{losses[death.cause]}</h2>
        <p>{unbroken(death.text)}</p>
        <SecondThoughts view={view} controls={controls} />
      </>
    );
  }
  if (guide) return <Graduated guide={guide} />;
  if (!puzzle) return <Escaped view={view} />;
  if (puzzle.solved) return <Solved view={view} puzzle={puzzle} />;
  return (
    <>
      <h2>Out, but not solved</h2>
      <p>{puzzle.text}</p>
      <SecondThoughts view={view} controls={controls} />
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
