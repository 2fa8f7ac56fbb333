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
import { Ending } from './ending';
import type { Game, Turn } from './game';
import { GameDialog, type DialogName } from './game_dialogs';
import { guideAt, guideTo } from './guides/guides';
import { KeyList } from './help';
import { hunt } from './hunt/hunt';
import { pressKey } from './keys';
import { maze } from './maze/maze';
import { Pointers, reasoningIn } from './pointers';
import { Prompt } from './prompt';
import { spokenTurn } from './spoken_turn';
import { StatusBar } from './status_bar';
import { Toolbar } from './toolbar';

/** The library's titles of these are too long for a phone. The menu has them whole. */
function headingOf(
  game: Game,
  { puzzle, map, hunt }: DungeonView,
  today: string,
): { title: string; subtitle?: string } {
  if (puzzle?.date)
    return {
      title: puzzle.date === today ? `Today’s ${hunt ? 'hunt' : 'puzzle'}` : puzzle.date,
      subtitle: puzzle.level,
    };
  if (puzzle || guideAt(game.route)) return { title: game.title };
  return { title: 'Classic', subtitle: `${map.rows} × ${map.columns}` };
}

export function PlayScreen({ game }: { game: Game }) {
  const kind = useMemo(() => (game.turn.value.view.hunt ? hunt(game) : maze(game)), [game]);
  const { controls } = kind;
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
  const guide = guideAt(game.route);
  const lesson = isPlaying ? guide?.lessons.findLast(({ isDue }) => isDue(view)) : undefined;
  const isTimed = isPlaying && !!view.puzzle;

  useLayoutEffect(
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
    if (turn.command && turn.view.puzzle?.solved && !guide) offerInstalling();
  }, [turn, guide]);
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
      class={`play fills-window ${usesKeys ? 'uses-keys' : ''} ${guide ? 'guided' : ''} ${view.hunt ? 'hunt' : ''}`}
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
        whole={view.wholeMap}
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
        <Pointers turn={turn} mode={mode} cursor={cursor} lesson={lesson}>
          {kind.drawing(turn)}
        </Pointers>
      </Board>
      {isPlaying ? (
        <>
          <Prompt
            turn={turn}
            mode={mode}
            kind={kind}
            lesson={lesson}
            offered={game.hasNewPlayer && view.puzzle && !guide ? guideTo(view) : undefined}
          />
          <Toolbar
            mode={mode.kind}
            controls={controls}
            pointsAt={lesson?.button}
            isHunt={!!view.hunt}
          />
        </>
      ) : (
        <Ending turn={turn} controls={controls} guide={guide} />
      )}
      {isPlaying && (
        <section class="beside-board" aria-label="Keys">
          <KeyList isHunt={!!view.hunt} />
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
