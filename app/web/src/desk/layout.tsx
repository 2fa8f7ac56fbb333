// Which parts of the desk are on show. A narrow desk shows one. A wide one shows the forms, the
// text or both, and beside them the map with the check, or a game.
import { useEffect, useState } from 'preact/hooks';

import { readNote, writeNote } from '../storage/notes';

const writingPanes = ['Forms', 'Text', 'Both'] as const;

type Writing = (typeof writingPanes)[number];
export type Pane = Writing | 'Map' | 'Check' | 'Play';

const writingNote = 'desk writing';
const wideScreen = matchMedia('(min-width: 900px)');

const asWriting = (pane: string | null) => writingPanes.find((one) => one === pane);

export interface Layout {
  /** Groups of tabs. One of each is chosen. */
  tabs: { label: string; panes: readonly Pane[]; chosen: Pane }[];
  shown: Pane[];
  /** Whether the author is at the text, and not the forms. */
  prefersText: boolean;
  choose: (pane: Pane) => void;
  /** Chooses it unless it is on show already. */
  reveal: (pane: Pane) => void;
}

export function useLayout(): Layout {
  const [isWide, setWide] = useState(wideScreen.matches);
  const [writing, setWriting] = useState(() => asWriting(readNote(writingNote)) ?? 'Forms');
  const [latest, setLatest] = useState<Pane>(writing);
  const [beside, setBeside] = useState<Pane>('Map');
  useEffect(() => {
    const follow = () => setWide(wideScreen.matches);
    wideScreen.addEventListener('change', follow);
    return () => wideScreen.removeEventListener('change', follow);
  }, []);

  const choose = (pane: Pane) => {
    const asked = asWriting(pane);
    setLatest(pane);
    if (asked) {
      setWriting(asked);
      writeNote(writingNote, asked);
    } else setBeside(pane === 'Play' ? pane : 'Map');
  };
  const only = latest === 'Both' ? 'Forms' : latest;
  const left: Pane[] = writing === 'Both' ? ['Both', 'Forms', 'Text'] : [writing];
  const right: Pane[] = beside === 'Map' ? ['Map', 'Check'] : [beside];
  const shown = isWide ? [...left, ...right] : [only];
  return {
    tabs: isWide
      ? [
          { label: 'Write with', panes: writingPanes, chosen: writing },
          { label: 'Show', panes: ['Map', 'Play'], chosen: beside },
        ]
      : [{ label: 'Show', panes: ['Forms', 'Text', 'Map', 'Check', 'Play'], chosen: only }],
    shown,
    prefersText: writing === 'Text',
    choose,
    reveal: (pane) => {
      if (!shown.includes(pane)) choose(pane);
    },
  };
}

export function Tabs({ layout, onChoose }: { layout: Layout; onChoose: (pane: Pane) => void }) {
  return layout.tabs.map(({ label, panes, chosen }) => (
    <div
      key={label}
      class={`panes ${label === 'Show' ? '' : 'for-writing'}`}
      role="group"
      aria-label={label}
    >
      {panes.map((pane) => (
        <button key={pane} aria-pressed={pane === chosen} onClick={() => onChoose(pane)}>
          {pane}
        </button>
      ))}
    </div>
  ));
}
