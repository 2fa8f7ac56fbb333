import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Passage } from '../core/adventure_calls';
import { passagesKept } from './stored_adventure';

/** A list such as the answer to `map` is lined up with spaces. */
function Prose({ text }: { text: string }) {
  if (text.includes('\n  ')) return <pre>{text}</pre>;
  return (
    <>{text.split('\n').map((paragraph, i) => paragraph.trim() && <p key={i}>{paragraph}</p>)}</>
  );
}

/** Its two columns wrap each within itself, since a phone has no room for the line. */
function Help({ before, rows, after }: NonNullable<Passage['help']>) {
  return (
    <>
      <Prose text={before} />
      <dl class="commands">
        {rows.map(({ usage, meaning }) => (
          <div key={usage}>
            <dt>
              <code>{usage}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <Prose text={after} />
    </>
  );
}

function PassageView({ passage, isMarked }: { passage: Passage; isMarked: boolean }) {
  const { line, text, ok, room, beforeRoom = '', hinted, help } = passage;
  const kind = hinted !== undefined ? 'hint' : ok ? '' : 'refused';
  return (
    <div class={`passage ${kind}`}>
      {line && <p class="typed">{line}</p>}
      {isMarked && <p class="changed">This went differently last time.</p>}
      <Prose text={beforeRoom} />
      {room !== undefined && <h2>{room}</h2>}
      {help ? <Help {...help} /> : <Prose text={text.slice(beforeRoom.length)} />}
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
