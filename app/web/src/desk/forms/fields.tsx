// Controls that each show one field of the text. One that the world's version lacks is left out.
import type { ComponentChildren } from 'preact';

import { Icon } from '../../shell/icons';
import { setWords } from '../text/changes';
import { meantBy, nameAt, namesIn, rename, type NameKind } from '../text/names';
import { titleOf } from '../text/pages';
import type { Path } from '../text/world_text';
import { useChange, useForms } from './context';
import { Choice, optionsOf, Settled, Tick, Typed, type Labelled, type Option } from './controls';

interface Bound extends Labelled {
  path: Path;
}

/** For what the forms cannot show. */
export function InTextOnly({ path, children }: { path: Path; children: ComponentChildren }) {
  const { showText } = useForms();
  return (
    <p class="in-text-only">
      <span class="quiet">{children}</span>
      <button class="chip" onClick={() => showText(path)}>
        Edit in the text
      </button>
    </p>
  );
}

/** `write` stands in for setting the field. */
export function TextField(props: Bound & { isLong?: boolean; write?: (text: string) => void }) {
  const { path, label, write } = props;
  const { world } = useForms();
  const change = useChange();
  if (!world.offers(path)) return null;
  if (world.node(path)?.children)
    return <InTextOnly path={path}>{label}: this varies as the game goes on.</InTextOnly>;
  const set = (text: string) => change((edited) => edited.set(path, text || undefined), true);
  return <Typed {...props} value={world.words(path)} onValue={write ?? set} />;
}

/** `usual` is what the field means when it is absent. */
export function TickField({ path, usual = false, ...labels }: Bound & { usual?: boolean }) {
  const { world } = useForms();
  const change = useChange();
  if (!world.offers(path)) return null;
  return (
    <Tick
      {...labels}
      isOn={world.truth(path) ?? usual}
      onValue={(isOn) => change((edited) => edited.set(path, isOn === usual ? undefined : isOn))}
    />
  );
}

/** A field that may be absent, false or true, in the order of `words`. */
export function StateField({ path, words, ...labels }: Bound & { words: string[] }) {
  const { world } = useForms();
  const change = useChange();
  if (!world.offers(path)) return null;
  const states = [undefined, false, true];
  return (
    <Choice
      {...labels}
      value={String(states.indexOf(world.truth(path)))}
      options={words.map((word, i) => [String(i), word])}
      onValue={(chosen) => change((edited) => edited.set(path, states[Number(chosen)]))}
    />
  );
}

/** The name of a room, an item or an ending, which takes what refers to it along. */
export function NameField(props: { label?: string; kind: NameKind; bearers: Path[] }) {
  const { label = 'Name', kind, bearers } = props;
  const { world, change } = useForms();
  return (
    <Settled
      label={label}
      value={nameAt(world, bearers[0] ?? [])}
      onValue={(name) => change((edited) => rename(edited, kind, bearers, name))}
    />
  );
}

/** One of the world's own names. `none` is the label for having none. */
export function ReferenceField(props: Bound & { kind: NameKind; none?: string; but?: string }) {
  const { path, kind, none, but } = props;
  const { world } = useForms();
  const change = useChange();
  const names = namesIn(world, kind).filter((name) => name !== but);
  const said = nameAt(world, path);
  const nothing: Option[] = none ? [['', none]] : [];
  return (
    <Choice
      {...props}
      value={meantBy(said, names) ?? said}
      options={[...nothing, ...optionsOf(names)]}
      onValue={(name) => change((edited) => edited.set(path, name || undefined))}
    />
  );
}

/** A list, typed with a mark `between`. It is left to the text if an entry has that mark in it. */
export function WordsField({ path, between = ',', ...labels }: Bound & { between?: ',' | '|' }) {
  const { world, change } = useForms();
  if (!world.offers(path)) return null;
  const words = world.entries(path).map((entry) => world.words(entry));
  if (words.some((word) => word.includes(between)))
    return (
      <InTextOnly path={path}>
        {labels.label}: {words.map((word) => `“${word}”`).join(', ')}.
      </InTextOnly>
    );
  const write = (typed: string) => {
    const entries = typed.split(between).map((word) => word.trim());
    change((edited) => setWords(edited, path, entries.filter(Boolean)));
  };
  return <Settled {...labels} value={words.join(between === ',' ? ', ' : ' | ')} onValue={write} />;
}

export interface Link {
  path: Path;
  title?: string;
  notes?: (string | false | undefined)[];
}

/** Leads to other forms. */
export function Links({ links }: { links: Link[] }) {
  const { world, open } = useForms();
  if (links.length === 0) return null;
  return (
    <ul class="rows form-links">
      {links.map(({ path, title = titleOf(world, path), notes = [] }, i) => (
        <li key={i}>
          <button onClick={() => open(path)}>
            <b>{title}</b> <span class="quiet">{notes.filter(Boolean).join(' · ')}</span>
          </button>
          <Icon name="forward" />
        </li>
      ))}
    </ul>
  );
}

/** The check offers to set it, and this takes it back. */
export function MeantDeadEnd({ path }: { path: Path }) {
  const { world } = useForms();
  const field = [...path, 'deadEnd'];
  return world.has(field) ? <TickField label="An intended dead end" path={field} /> : null;
}
