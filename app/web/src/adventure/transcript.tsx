import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Passage } from '../core/adventure_calls';
import { passagesKept } from './stored_adventure';

/** Lists such as the answers to `help` and `map` are lined up with spaces. */
function isTable(text: string): boolean {
  return /^ {2}\S/m.test(text);
}

/** Two columns wrap each within itself, since a phone has no room for the line. */
function TableLine({ line }: { line: string }) {
  const [, term, meaning] = /^ {2}(\S.{0,30}?) {2,}(\S.*)$/.exec(line) ?? [];
  if (!term) return <pre>{line}</pre>;
  return (
    <div class="columns">
      <code>{term}</code> <span>{meaning}</span>
    </div>
  );
}

function Prose({ text }: { text: string }) {
  if (isTable(text)) {
    return (
      <div class="table">
        {text.split('\n').map((line, i) => (
          <TableLine key={i} line={line} />
        ))}
      </div>
    );
  }
  return (
    <>{text.split('\n').map((paragraph, i) => paragraph.trim() && <p key={i}>{paragraph}</p>)}</>
  );
}

function PassageView({ passage, isMarked }: { passage: Passage; isMarked: boolean }) {
  const { line, text, ok, room, beforeRoom = '', hinted } = passage;
  const kind = hinted !== undefined ? 'hint' : ok ? '' : 'refused';
  return (
    <div class={`passage ${kind}`}>
      {line && <p class="typed">{line}</p>}
      {isMarked && <p class="changed">This went differently last time.</p>}
      <Prose text={beforeRoom} />
      {room !== undefined && <h2>{room}</h2>}
      <Prose text={text.slice(beforeRoom.length)} />
    </div>
  );
}

interface TranscriptProps {
  passages: Passage[];
  /** The numbers of those that a replay changed. */
  marked?: number[];
  isBusy: boolean;
}

export function Transcript({ passages, marked, isBusy }: TranscriptProps) {
  const paneRef = useRef<HTMLDivElement>(null);
  // A long answer is read from its top.
  useLayoutEffect(() => {
    const pane = paneRef.current;
    if (!pane) return;
    const showLatest = () => {
      const latest = pane.querySelector<HTMLElement>('.passage:last-of-type');
      pane.scrollTop = (latest?.offsetTop ?? 0) - 12;
    };
    showLatest();
    const resizes = new ResizeObserver(showLatest);
    resizes.observe(pane);
    return () => resizes.disconnect();
  }, [passages]);

  const first = Math.max(0, passages.length - passagesKept);
  return (
    <div
      ref={paneRef}
      class={`transcript ${isBusy ? 'busy' : ''}`}
      role="log"
      aria-label="The story"
      tabIndex={0}
    >
      {passages.slice(first).map((passage, i) => (
        <PassageView key={first + i} passage={passage} isMarked={!!marked?.includes(first + i)} />
      ))}
    </div>
  );
}
