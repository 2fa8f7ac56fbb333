import './play.css';

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import type { DungeonView } from '../core/dungeon_calls';
import { Question } from '../shell/dialog';
import { IconButton } from '../shell/icons';
import { announce, reportAs } from '../shell/notices';
import { useObserved } from '../shell/observable';
import { Screen } from '../shell/screen';
import { useToday } from '../shell/today';
import { offerInstalling } from '../site/installing';
import { onChangeElsewhere } from '../storage/store';
import { Board } from './board/board';
import { Controls } from './controls';
import { Ending } from './ending';
import type { Game, Turn } from './game';
import { GameDialog, type DialogName } from './game_dialogs';
import { KeyList } from './help';
import { pressKey } from './keys';
import { Pointers, reasoningIn } from './pointers';
import { Prompt } from './prompt';
import { spokenTurn } from './spoken_turn';
import { StatusBar } from './status_bar';
import { Toolbar } from './toolbar';
import { lessonFor, tutorial } from './tutorial';

/** The library's titles of these are too long for a phone. The menu has them whole. */
function headingOf(
  game: Game,
  { puzzle, map }: DungeonView,
  today: string,
): { title: string; subtitle?: string } {
  if (puzzle?.date)
    return {
      title: puzzle.date === today ? 'Today’s puzzle' : puzzle.date,
      subtitle: puzzle.level,
    };
  if (puzzle || game.route === tutorial.route) return { title: game.title };
  return { title: 'Classic', subtitle: `${map.rows} × ${map.columns}` };
}

export function PlayScreen({ game }: { game: Game }) {
  const controls = useMemo(() => new Controls(game), [game]);
  const turn = useObserved(game.turn);
  const mode = useObserved(controls.mode);
  const cursor = useObserved(controls.cursor);
  const today = useToday();
  const board = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<DialogName>();
  const [usesKeys, setUsesKeys] = useState(false);
  const [answeredAt, setAnsweredAt] = useState<Turn>();

  const { view, outcome, command } = turn;
  const isPlaying = view.status === 'playing';
  const isTutorial = game.route === tutorial.route;
  const lesson = isTutorial && isPlaying ? lessonFor(view) : undefined;
  const whole = view.wholeMap;
  const isTimed = isPlaying && !!view.puzzle;

  useEffect(
    () => onChangeElsewhere(() => void game.refresh().catch(reportAs('The game cannot be read'))),
    [game],
  );
  useLayoutEffect(() => {
    if (isTimed) game.clock.start();
    else game.clock.reset();
    return () => game.clock.stop();
  }, [game, isTimed]);
  useLayoutEffect(() => {
    if (!turn.outcome.facing) announce(spokenTurn(turn, lesson));
  }, [turn, lesson]);
  useEffect(() => {
    if (turn.command && turn.view.puzzle?.solved) offerInstalling();
  }, [turn]);
  useLayoutEffect(() => board.current?.focus(), []);
  // The button that had the focus may have gone with the turn.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.current?.focus();
  });

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (document.querySelector('dialog[open]')) return;
      setUsesKeys(true);
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isPlain && event.key === '?') setDialog('help');
      else if (isPlain && event.key.toUpperCase() === 'W') setDialog('words');
      else if (pressKey(event, controls, event.target === board.current)) {
        event.preventDefault();
        board.current?.focus();
      }
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [controls]);

  return (
    <Screen
      {...headingOf(game, view, today)}
      class={`play fills-window ${usesKeys ? 'uses-keys' : ''} ${isTutorial ? 'guided' : ''}`}
      buttons={
        <>
          <IconButton icon="help" label="How to play" onClick={() => setDialog('help')} />
          <IconButton icon="menu" label="Menu" onClick={() => setDialog('menu')} />
        </>
      }
    >
      {view.status !== 'won' && <StatusBar view={view} clock={game.clock} />}
      <Board
        element={board}
        explored={view.map}
        whole={whole}
        isPlaying={isPlaying}
        repeats={mode.kind === 'mark'}
        clues={reasoningIn(turn, lesson)?.clues}
        subject={
          (mode.kind === 'walk' && !mode.chosen && !usesKeys && outcome.hint?.place) || cursor
        }
        onTap={(place) => {
          setUsesKeys(false);
          controls.tap(place);
        }}
        onHold={(place) => controls.cycleMark(place)}
      >
        <Pointers turn={turn} mode={mode} shot={controls.shot} cursor={cursor} lesson={lesson} />
      </Board>
      {isPlaying ? (
        <>
          <Prompt
            turn={turn}
            mode={mode}
            controls={controls}
            lesson={lesson}
            offersTutorial={game.hasNewPlayer && !!view.puzzle}
          />
          <Toolbar mode={mode} controls={controls} pointsAt={lesson?.button} />
        </>
      ) : (
        <Ending
          turn={turn}
          controls={controls}
          isTutorial={isTutorial}
          onReveal={whole ? undefined : () => controls.play({ kind: 'showMap' })}
        />
      )}
      {isPlaying && (
        <section class="beside-board" aria-label="Keys">
          <KeyList />
        </section>
      )}
      {dialog && <GameDialog name={dialog} game={game} controls={controls} show={setDialog} />}
      {outcome.isQuestion && command && answeredAt !== turn && (
        <Question
          title="Leave the treasure?"
          text={outcome.text}
          yes="Leave anyway"
          no="Stay"
          onYes={() => controls.play({ ...command, confirmed: true })}
          onClose={() => setAnsweredAt(turn)}
        />
      )}
    </Screen>
  );
}
