// The frames of the questions that come before something is added or removed.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { Dialog } from '../../shell/dialog';
import { announce, causeOf } from '../../shell/notices';
import { exitsInto, leftDangling, removePart } from '../text/changes';
import { removeDoor, sidesOfDoor, waysOf } from '../text/exits';
import { nameAt, referencesTo } from '../text/names';
import { pagesTo, placeInWords, titleOf, type Page } from '../text/pages';
import { isWithin, type Path, type WorldText } from '../text/world_text';
import { useChange, useForms } from './context';
import { Typed, type Labelled } from './controls';

interface AddDialogProps {
  /** "room". */
  noun: string;
  /** Returns the part whose form is to be shown next, if any. It may throw. */
  add: (world: WorldText) => Path | undefined;
  children: ComponentChildren;
}

export function AddDialog({ noun, add, children }: AddDialogProps) {
  const { change, open, ask } = useForms();
  const [problem, setProblem] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      const added = change(add);
      announce(`The ${noun} is added.`);
      ask();
      if (added) open(added);
    } catch (error) {
      setProblem(`It cannot be added: ${causeOf(error)}.`);
    }
  };
  return (
    <Dialog title={`New ${noun}`} onClose={() => ask()}>
      <form class="form" onSubmit={submit}>
        {children}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button class="button primary">Add the {noun}</button>
      </form>
    </Dialog>
  );
}

interface AddByWordsProps extends Labelled {
  noun: string;
  add: (world: WorldText, words: string) => Path;
}

/** For what needs only a name, or a few words, to begin with. */
export function AddByWords({ noun, add, ...labels }: AddByWordsProps) {
  const [words, setWords] = useState('');
  return (
    <AddDialog noun={noun} add={(world) => add(world, words.trim())}>
      <Typed {...labels} isFirst value={words} onValue={setWords} />
    </AddDialog>
  );
}

function Listed({ lead, lines }: { lead: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <p>{lead}</p>
      <ul class="consequences">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

interface RemovalProps {
  noun: string;
  title: string;
  going: string[];
  dangling: Path[];
  remove: (world: WorldText) => void;
  /** The part whose form is to be shown next, if another. */
  next?: Path;
}

function Removal({ noun, title, going, dangling, remove, next }: RemovalProps) {
  const { world, open, ask } = useForms();
  const change = useChange();
  const confirm = () => {
    change((edited) => {
      remove(edited);
      announce(`The ${noun} is removed.`);
    });
    ask();
    if (next) open(next);
  };
  return (
    <Dialog title={`Remove this ${noun}?`} onClose={() => ask()}>
      <p>
        <b>{title}</b> will be removed. Undo brings it back.
        {dangling.length === 0 && ' Nothing that stays refers to it.'}
      </p>
      <Listed lead="These go with it:" lines={going} />
      <Listed
        lead="These refer to what goes, and will need mending:"
        lines={dangling.map((path) => placeInWords(world, path))}
      />
      <div class="buttons">
        <button class="button primary" autofocus onClick={() => ask()}>
          Keep it
        </button>
        <button class="button" onClick={confirm}>
          Remove
        </button>
      </div>
    </Dialog>
  );
}

export function RemoveDialog({ page: { kind, path } }: { page: Page }) {
  const { world } = useForms();
  const going = world.parts
    .filter((part) => part.path.length > path.length && isWithin(part.path, path))
    .filter((part) => part.path.at(-2) === 'items' || part.path.at(-1) === 'door')
    .map((part) => nameAt(world, part.path));
  const back = kind === 'exit' ? waysOf(world, path)[1] : undefined;
  if (back) going.push(`The way back: ${back.name} from ${back.from}`);
  return (
    <Removal
      noun={kind}
      title={titleOf(world, path)}
      going={[...going, ...exitsInto(world, path).map((exit) => placeInWords(world, exit))]}
      dangling={leftDangling(world, path)}
      remove={(edited) => removePart(edited, path)}
      next={pagesTo(world, path).at(-2)?.path ?? []}
    />
  );
}

export function RemoveDoorDialog({ exit }: { exit: Path }) {
  const { world } = useForms();
  const sides = sidesOfDoor(world, exit);
  const [door = exit] = sides;
  const rules = ['on', 'after'].flatMap((list) =>
    world.keys([...door, list]).map((wording) => titleOf(world, [...door, list, wording])),
  );
  return (
    <Removal
      noun="door"
      title={nameAt(world, door)}
      going={[...(world.has([...door, 'description']) ? ['Its description'] : []), ...rules]}
      dangling={referencesTo(world, 'item', sides)
        .map(({ path }) => path)
        .filter((path) => !sides.some((side) => isWithin(path, side)))}
      remove={(edited) => removeDoor(edited, exit)}
    />
  );
}
