// The card under the board: what has just happened, and the buttons that go with it.
import type { DungeonMap, Hint, Place } from '../core/dungeon_calls';
import { Icon } from '../shell/icons';
import { useObserved } from '../shell/observable';
import { InlinePicture } from './board/art';
import type { Controls, Mode } from './controls';
import type { Turn } from './game';
import type { Guide, Lesson } from './guides/guide';
import type { Kind, PromptParts } from './kind';
import { find, isVenture, labelOf, unbroken } from './places';

const markNames = { pit: 'Pit', otyugh: 'Otyugh', safe: 'Safe' } as const;

function ChoiceButtons(props: { map: DungeonMap; controls: Controls; place: Place }) {
  const { map, controls, place } = props;
  return (
    <>
      {isVenture(map, place) && (
        <button class="button" onClick={() => controls.play({ kind: 'travel', place })}>
          Step in
        </button>
      )}
      <div class="choices" role="group" aria-label="Mark it as">
        {(['pit', 'otyugh', 'safe'] as const).map((mark) => (
          <button
            key={mark}
            class="button mark"
            aria-pressed={find(map, place)?.mark === mark}
            onClick={() => controls.toggleMark(place, mark)}
          >
            <InlinePicture name={mark} />
            {markNames[mark]}
          </button>
        ))}
      </div>
    </>
  );
}

function HintButton({ hint, controls }: { hint: Hint; controls: Controls }) {
  if (hint.command === null) {
    return (
      <button class="button" onClick={() => controls.play({ kind: 'hint' })}>
        <Icon name="hint" /> {hint.stage === 'clues' ? 'Show the reasoning' : 'Show the step'}
      </button>
    );
  }
  return (
    <button class={hint.risky ? 'button' : 'button primary'} onClick={() => controls.followHint()}>
      <Icon name="hint" />
      {hint.risky ? 'Risk it' : 'Do it'}: {hint.isFar && !hint.flight ? 'go there' : hint.command}
    </button>
  );
}

function partsOf(turn: Turn, mode: Mode, kind: Kind): PromptParts {
  const { view, outcome, hint } = turn;
  const { map } = view;
  const { controls } = kind;
  const own = kind.promptFor(turn);
  if (own) return own;
  if (mode.kind === 'mark') {
    const advice = 'Each tap gives the next mark: pit, Otyugh, safe, none.';
    return { news: 'Tap a place to mark it.', advice };
  }
  if (mode.kind === 'walk' && mode.chosen) {
    return {
      news: labelOf(map, mode.chosen),
      advice: isVenture(map, mode.chosen)
        ? 'Tap it again to step in, if you are sure.'
        : 'No passage leads there from where you have been.',
      buttons: <ChoiceButtons map={map} controls={controls} place={mode.chosen} />,
    };
  }
  if (hint) {
    const buttons = <HintButton hint={hint} controls={controls} />;
    return { news: hint.reason, advice: '', buttons };
  }
  const resting = kind.restingPrompt(turn);
  // A question is asked in a dialog, which has its answers.
  return outcome.text && !outcome.isQuestion ? { ...resting, news: outcome.text } : resting;
}

interface PromptProps {
  turn: Turn;
  mode: Mode;
  kind: Kind;
  lesson?: Lesson;
  /** For a newcomer who has come straight to a game, by a friend's link. */
  offered?: Guide;
}

export function Prompt({ turn, mode, kind, lesson, offered }: PromptProps) {
  const isSlow = useObserved(kind.controls.isSlow);
  const { news, advice, buttons } = partsOf(turn, mode, kind);
  const { view, hint, outcome } = turn;
  // A hunt's shot is picked in steps, each of which needs its words.
  const taught = hint || (view.hunt && mode.kind === 'aim') ? undefined : lesson;
  // A lesson leaves room only for a refusal, or for what came of a shot.
  const isNewsworthy = !outcome.accepted || view.arrows < (turn.before?.arrows ?? 0);
  const isChoosing = mode.kind !== 'walk' || !!mode.chosen;
  return (
    <section class={hint && !isChoosing ? 'prompt hinting' : 'prompt'} aria-label="This turn">
      <div class="words" tabIndex={0}>
        {isSlow && <p role="status">Thinking…</p>}
        {taught && <p class="lesson">{taught.text}</p>}
        {news && (!taught || (isNewsworthy && !isChoosing)) && <p class="news">{unbroken(news)}</p>}
        {advice && !taught && <p class="advice">{advice}</p>}
      </div>
      <div class="buttons">
        {buttons}
        {offered && !hint && !isChoosing && (
          <a class="button" href={`#${offered.route}`}>
            New here? Learn first
          </a>
        )}
      </div>
    </section>
  );
}
