// The card under the board: what has just happened, and the buttons that go with it.
import type { ComponentChildren } from 'preact';

import type { DungeonView, Hint, Place, Shot } from '../core/dungeon_calls';
import { Icon } from '../shell/icons';
import { useObserved } from '../shell/observable';
import { InlinePicture } from './board/art';
import type { Controls, Mode } from './controls';
import type { Turn } from './game';
import { find, isVenture, labelOf, unbroken } from './places';
import { tutorial, type Lesson } from './tutorial';

interface PartProps {
  view: DungeonView;
  controls: Controls;
}

const markNames = { pit: 'Pit', otyugh: 'Otyugh', safe: 'Safe' } as const;

function ChoiceButtons({ view, controls, place }: PartProps & { place: Place }) {
  const known = find(view.map, place);
  return (
    <>
      {isVenture(known) && (
        <button class="button" onClick={() => controls.play({ kind: 'travel', place })}>
          Step in
        </button>
      )}
      <div class="choices" role="group" aria-label="Mark it as">
        {(['pit', 'otyugh', 'safe'] as const).map((mark) => (
          <button
            key={mark}
            class="button mark"
            aria-pressed={known?.mark === mark}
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

function AimButtons({ view, controls, shot }: PartProps & { shot: Shot }) {
  return (
    <>
      <button class="button primary" onClick={() => controls.fire()}>
        Fire {shot.direction}
      </button>
      <div class="choices" role="group" aria-label="Distance in caves">
        {view.shots
          .filter(({ direction }) => direction === shot.direction)
          .map(({ distance }) => (
            <button
              key={distance}
              class="button distance"
              aria-pressed={distance === shot.distance}
              onClick={() => controls.aim({ distance })}
            >
              {distance}
            </button>
          ))}
      </div>
    </>
  );
}

function HintButton({ hint, controls }: { hint: Hint; controls: Controls }) {
  return (
    <button
      class={hint.risky ? 'button' : 'button primary'}
      onClick={() => {
        controls.play(hint.isFar ? { kind: 'followHint' } : { kind: 'act', action: hint.action });
      }}
    >
      <Icon name="hint" />
      {hint.risky ? 'Risk it' : 'Do it'}: {hint.isFar ? 'go there' : hint.command}
    </button>
  );
}

function partsOf(turn: Turn, mode: Mode, controls: Controls) {
  const { view, outcome, hint } = turn;
  const { shot } = controls;
  const parts = (news: string, advice: string, buttons?: ComponentChildren) => ({
    news,
    advice,
    buttons,
  });
  if (shot) {
    const advice = 'Tap a place beside you to turn. Distance counts caves, not tunnels.';
    return parts(shot.text, advice, <AimButtons view={view} controls={controls} shot={shot} />);
  }
  if (mode.kind === 'mark') {
    return parts(
      'Tap a place to mark it.',
      'Each tap gives the next mark: pit, Otyugh, safe, none.',
    );
  }
  if (mode.kind === 'walk' && mode.chosen) {
    const place = mode.chosen;
    const advice = isVenture(find(view.map, place))
      ? 'Tap it again to step in, if you are sure.'
      : 'No passage that you know leads there.';
    const buttons = <ChoiceButtons view={view} controls={controls} place={place} />;
    return parts(labelOf(view.map, place), advice, buttons);
  }
  if (hint) {
    return parts(hint.reason, '', <HintButton hint={hint} controls={controls} />);
  }
  const pickUp = view.lootHere && (
    <button class="button" onClick={() => controls.play({ kind: 'pickUp' })}>
      Pick up
    </button>
  );
  const goal = view.puzzle
    ? 'Find all the treasure, then the way out. Explore makes a start.'
    : 'Find the way out, past the Otyugh that guards it.';
  // A question is asked in a dialog, which has its answers.
  const news = outcome.isQuestion ? '' : outcome.text;
  return parts(news || (view.turn === 0 ? goal : ''), view.senses, pickUp);
}

interface PromptProps {
  turn: Turn;
  mode: Mode;
  controls: Controls;
  lesson?: Lesson;
  /** For a newcomer who has come straight to a game, by a friend's link. */
  offersTutorial: boolean;
}

export function Prompt({ turn, mode, controls, lesson, offersTutorial }: PromptProps) {
  const isSlow = useObserved(controls.isSlow);
  const { news, advice, buttons } = partsOf(turn, mode, controls);
  const { hint, outcome } = turn;
  const taught = hint ? undefined : lesson;
  // A lesson leaves room only for a refusal, or for what came of a shot.
  const isNewsworthy = !outcome.accepted || turn.view.arrows < (turn.before?.arrows ?? 0);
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
        {offersTutorial && !hint && !isChoosing && (
          <a class="button" href={`#${tutorial.route}`}>
            New here? Learn first
          </a>
        )}
      </div>
    </section>
  );
}
