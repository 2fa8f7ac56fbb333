// The classic game and the treasure puzzle.
import type { Shot } from '../../core/dungeon_calls';
import { ArrowWay } from '../board/overlays';
import type { Game, Turn } from '../game';
import type { Kind } from '../kind';
import { MazeControls } from './maze_controls';

function AimButtons(props: { shots: Shot[]; aimed: Shot; controls: MazeControls }) {
  const { shots, aimed, controls } = props;
  return (
    <>
      <button class="button primary" onClick={() => controls.fire()}>
        Fire {aimed.direction}
      </button>
      <div class="choices" role="group" aria-label="Distance in caves">
        {shots
          .filter(({ direction }) => direction === aimed.direction)
          .map(({ distance }) => (
            <button
              key={distance}
              class="button"
              aria-pressed={distance === aimed.distance}
              onClick={() => controls.aim({ distance })}
            >
              {distance}
            </button>
          ))}
      </div>
    </>
  );
}

function shotTakenIn({ before, command, outcome }: Turn): Shot | undefined {
  const action = outcome.accepted && command?.kind === 'act' ? command.action : undefined;
  return action?.kind === 'shoot'
    ? before?.shots.find((s) => s.direction === action.direction && s.distance === action.distance)
    : undefined;
}

export function maze(game: Game): Kind {
  const controls = new MazeControls(game);
  return {
    controls,
    promptFor: ({ view }) =>
      controls.shot && {
        news: controls.shot.text,
        advice: 'Tap a place beside you to turn. Distance counts caves, not tunnels.',
        buttons: <AimButtons shots={view.shots} aimed={controls.shot} controls={controls} />,
      },
    restingPrompt: ({ view }) => {
      const goal = view.puzzle
        ? 'Find all the treasure, then the way out. Explore makes a start.'
        : 'Find the way out, past the Otyugh that guards it.';
      return {
        news: view.turn === 0 ? goal : '',
        advice: view.senses,
        buttons: view.lootHere && (
          <button class="button" onClick={() => controls.play({ kind: 'pickUp' })}>
            Pick up
          </button>
        ),
      };
    },
    drawing: (turn) => {
      const { map } = turn.view;
      const taken = shotTakenIn(turn);
      return (
        <>
          {controls.shot && <ArrowWay map={map} shot={controls.shot} />}
          {taken && <ArrowWay key={turn.view.turn} map={map} shot={taken} isFlying />}
        </>
      );
    },
  };
}
