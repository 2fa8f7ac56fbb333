import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { Icon } from '../shell/icons';
import { announce } from '../shell/notices';
import type { AdventureGame } from './game';

interface Completion {
  word: string;
  /** The whole line with it. */
  line: string;
}

const fewestLettersToComplete = 2;
const mostCompletionsShown = 5;

/** The longest end of the line that starts any of the words is the part to complete. */
function completionsOf(typed: string, words: string[]): Completion[] {
  for (const { index } of typed.matchAll(/(?<!\S)\S/g)) {
    const start = typed.slice(index).toLowerCase();
    if (start.length < fewestLettersToComplete) break;
    const fitting = words.filter((word) => word.toLowerCase().startsWith(start));
    if (fitting.length > 0) {
      return fitting
        .filter((word) => word.length > start.length)
        .slice(0, mostCompletionsShown)
        .map((word) => ({ word, line: typed.slice(0, index) + word }));
    }
  }
  return [];
}

interface CommandLineProps {
  game: AdventureGame;
  field: RefObject<HTMLInputElement | null>;
  typed: string;
  setTyped: (typed: string) => void;
  onLine: (line: string) => void;
}

export function CommandLine({ game, field, typed, setTyped, onLine }: CommandLineProps) {
  const [words, setWords] = useState<string[]>([]);
  useEffect(() => {
    if (typed) game.completions(typed).then(setWords, () => setWords([]));
  }, [game, typed]);
  const completions = completionsOf(typed, words);
  const complete = ({ line }: Completion) => {
    setTyped(`${line} `);
    announce(line);
    field.current?.focus();
  };

  const recall = useRef({ stepsBack: 0, unsent: '' });
  const walkHistory = (steps: number) => {
    const earlier = game.story.value.passages
      .map(({ line }) => line)
      .filter((line, i, lines) => line && line !== lines[i - 1]);
    if (recall.current.stepsBack === 0) recall.current.unsent = typed;
    const stepsBack = Math.min(earlier.length, Math.max(0, recall.current.stepsBack + steps));
    recall.current.stepsBack = stepsBack;
    setTyped(earlier[earlier.length - stepsBack] ?? recall.current.unsent);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === 'ArrowUp') walkHistory(1);
    else if (event.key === 'ArrowDown') walkHistory(-1);
    else if (event.key === 'Tab' && !event.shiftKey && completions[0]) complete(completions[0]);
    else return;
    event.preventDefault();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) onLine(typed.trim());
    recall.current.stepsBack = 0;
    setTyped('');
  };

  return (
    <form class="command-line" onSubmit={submit}>
      <input
        ref={field}
        aria-label="Your command"
        placeholder="What now?"
        value={typed}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button class="icon-button" aria-label="Enter" title="Enter" data-repeats>
        <Icon name="forward" />
      </button>
      {completions.length > 0 && (
        <div class="completions" role="group" aria-label="Completions">
          {completions.map((completion) => (
            <button
              key={completion.word}
              type="button"
              class="chip"
              onClick={() => complete(completion)}
            >
              {completion.word}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
