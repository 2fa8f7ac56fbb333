import { useState } from 'preact/hooks';

import { hasLock, isLocked, lockStateOf, roomOf, setLocked } from '../text/exits';
import { allNamed, nameAt, refuseTaken } from '../text/names';
import { isWithin, type Path, type WorldText } from '../text/world_text';
import { useChange, useForms } from './context';
import { AddButton, Choice, Group, Settled, Tick, Typed, type Option } from './controls';
import { AddDialog } from './dialogs';
import {
  Links,
  MeantDeadEnd,
  NameField,
  ReferenceField,
  StateField,
  TextField,
  TickField,
  WordsField,
} from './fields';
import { Rules, Speech } from './rule_lists';

/** What a new thing may start as. Its form can change any of it. */
const starters: Record<string, object> = {
  'Something to carry': {},
  'A lamp, or other light': { givesLight: true },
  'A chest, or other container': { kind: 'container', fixedInPlace: true, open: false },
  'A table, or other surface': { kind: 'supporter', fixedInPlace: true },
  Scenery: { scenery: true },
};

const kinds: Option[] = [
  ['', 'An ordinary thing'],
  ['container', 'A container'],
  ['supporter', 'A surface'],
  ['character', 'A character'],
];

function kindOf(world: WorldText, thing: Path): string {
  return world.words([...thing, 'kind']) || (world.has([...thing, 'items']) ? 'container' : '');
}

/** The lists that a thing may be written in. Each option's value is a path, as JSON. */
function homesFor(world: WorldText, thing?: Path): Option[] {
  const at = (list: Path, label: string): Option => [JSON.stringify(list), label];
  const prepositions: Record<string, string> = { supporter: 'On', character: 'With' };
  const holders = allNamed(world, 'item').filter(
    ({ path }) => kindOf(world, path) && !(thing && isWithin(path, thing)),
  );
  return [
    ...allNamed(world, 'room').map(({ path, name }) => at([...path, 'items'], name)),
    ...holders.map(({ path, name }) =>
      at([...path, 'items'], `${prepositions[kindOf(world, path)] ?? 'In'} ${name}`),
    ),
    at(['player', 'items'], 'Carried by the player'),
    at(['spareItems'], 'Out of play'),
  ];
}

function NewThing({ list, isCharacter }: { list: Path; isCharacter?: boolean }) {
  const { world } = useForms();
  const [name, setName] = useState('');
  const [description, setDescription] = useState('');
  const [starter, setStarter] = useState('Something to carry');
  const offered = Object.entries(starters)
    .filter(([, fields]) => Object.keys(fields).every((one) => world.offers([...list, 0, one])))
    .map(([label]): Option => [label, label]);
  const add = (edited: WorldText) => {
    refuseTaken([], name.trim());
    const fields = isCharacter ? { kind: 'character' } : starters[starter];
    return edited.add(list, {
      name: name.trim(),
      description: description || undefined,
      ...fields,
    });
  };
  return (
    <AddDialog noun={isCharacter ? 'character' : 'thing'} add={add}>
      <Typed label="Name" hint="Without “a” or “the”." isFirst value={name} onValue={setName} />
      {!isCharacter && offered.length > 1 && (
        <Choice label="What it is" value={starter} options={offered} onValue={setStarter} />
      )}
      <Typed label="Description" isLong value={description} onValue={setDescription} />
    </AddDialog>
  );
}

function NewKey({ lock }: { lock: Path }) {
  const { world } = useForms();
  const [name, setName] = useState('');
  const [home, setHome] = useState(
    JSON.stringify(lock[0] === 'rooms' ? [...roomOf(lock), 'items'] : ['player', 'items']),
  );
  const add = (edited: WorldText) => {
    refuseTaken(allNamed(edited, 'item'), name.trim());
    edited.add([...lock, 'validKeyNames'], name.trim());
    edited.add(JSON.parse(home) as Path, { name: name.trim() });
    return undefined;
  };
  return (
    <AddDialog noun="key" add={add}>
      <Typed label="Name" hint="Such as “brass key”." isFirst value={name} onValue={setName} />
      <Choice label="Where it is" value={home} options={homesFor(world, lock)} onValue={setHome} />
    </AddDialog>
  );
}

/** Of an exit, a door or a container. */
export function Lock({ path }: { path: Path }) {
  const { world, ask, change: changeOrThrow } = useForms();
  const change = useChange();
  const [keys, code] = [
    [...path, 'validKeyNames'],
    [...path, 'unlockCode'],
  ];
  if (!world.offers(lockStateOf(path))) return null;
  const locked = isLocked(world, path);
  return (
    <>
      <Tick
        label="Locked"
        isOn={locked}
        onValue={(isOn) => change((edited) => setLocked(edited, path, isOn))}
      />
      {(locked || hasLock(world, path)) && (
        <div class="form nested">
          {(world.has([...keys, 0]) ? world.entries(keys) : [[...keys, 0]]).map((key, i) => (
            <ReferenceField
              key={i}
              label={i === 0 ? 'Its key' : 'Another key'}
              kind="item"
              path={key}
              none="No key"
              but={nameAt(world, path)}
            />
          ))}
          <div class="chips">
            <AddButton label="Make a new key" onClick={() => ask(<NewKey lock={path} />)} />
          </div>
          <Settled
            label="Or a code that opens it"
            value={world.words(code)}
            onValue={(typed) => changeOrThrow((edited) => edited.set(code, typed || undefined))}
          />
          <TextField label="Said while it is locked" path={[...path, 'lockedText']} />
        </div>
      )}
    </>
  );
}

export function Things(props: { label: string; hint?: string; list: Path; hasCharacters?: true }) {
  const { list, hasCharacters } = props;
  const { world, ask } = useForms();
  const links = world.entries(list).map((path) => {
    const contents = world.entries([...path, 'items']).map((item) => nameAt(world, item));
    const notes = [
      kindOf(world, path) === 'character' && 'character',
      world.truth([...path, 'givesLight']) && 'light',
      world.truth([...path, 'scenery']) && 'scenery',
      world.truth([...path, 'hidden']) && 'hidden',
      isLocked(world, path) && 'locked',
      contents.length > 0 && `has ${contents.join(', ')}`,
    ];
    return { path, notes };
  });
  return (
    <Group {...props}>
      <Links links={links} />
      <div class="chips">
        <AddButton label="Add a thing" onClick={() => ask(<NewThing list={list} />)} />
        {hasCharacters && world.offers([...list, 0, 'kind']) && (
          <AddButton
            label="Add a character"
            onClick={() => ask(<NewThing list={list} isCharacter />)}
          />
        )}
      </div>
    </Group>
  );
}

function Qualities({ path, isCharacter }: { path: Path; isCharacter: boolean }) {
  const { world } = useForms();
  const at = (field: string) => [...path, field];
  const hasSwitch = world.truth(at('givesLight')) ?? world.has(at('switchedOn'));
  return (
    <Group label="What it is like">
      <div class="pair ticks">
        <TickField label="Gives light" path={at('givesLight')} />
        <TickField
          label="Cannot be taken"
          usual={isCharacter || world.truth(at('scenery'))}
          path={at('fixedInPlace')}
        />
        <TickField label="Scenery" hint="Left out of lists." path={at('scenery')} />
        <TickField label="Hidden" hint="Until a rule reveals it." path={at('hidden')} />
        {!isCharacter && <TickField label="Can be worn" path={at('wearable')} />}
        {!isCharacter && <TickField label="Can be eaten" path={at('edible')} />}
        <TickField label="Plural" hint="As in “some boots”." path={at('plural')} />
      </div>
      {(hasSwitch || !isCharacter) && (
        <StateField
          label="Switch"
          words={['None', 'Starts switched off', 'Starts switched on']}
          path={at('switchedOn')}
        />
      )}
      <WordsField label="Other names" hint="With commas between." path={at('aliases')} />
      <MeantDeadEnd path={path} />
    </Group>
  );
}

export function ThingForm({ path }: { path: Path }) {
  const { world, follow } = useForms();
  const change = useChange();
  const at = (field: string) => [...path, field];
  const kind = kindOf(world, path);
  const contents = { container: 'In it', supporter: 'On it', character: 'What they carry' }[kind];
  return (
    <>
      <NameField kind="item" bearers={[path]} />
      <TextField
        label="Description"
        hint="What examining it tells."
        isLong
        path={at('description')}
      />
      <div class="pair">
        <Choice
          label="Where it is"
          value={JSON.stringify(path.slice(0, -1))}
          options={homesFor(world, path)}
          onValue={(home) =>
            change((edited) => follow(edited.move(path, JSON.parse(home) as Path)))
          }
        />
        {world.offers(at('kind')) && (
          <Choice
            label="Kind"
            value={kind}
            options={world.has([...at('items'), 0]) ? kinds.slice(1) : kinds}
            onValue={(chosen) => change((edited) => edited.set(at('kind'), chosen || undefined))}
          />
        )}
      </div>
      {kind === 'character' && <Speech character={path} />}
      {(kind === 'container' || isLocked(world, path) || hasLock(world, path)) && (
        <Group label="Lid and lock">
          <StateField
            label="Lid"
            words={['None', 'Starts closed', 'Starts open']}
            path={at('open')}
          />
          <Lock path={path} />
        </Group>
      )}
      {contents && <Things label={contents} list={at('items')} />}
      <Qualities path={path} isCharacter={kind === 'character'} />
      <Rules label={`Rules for ${nameAt(world, path)}`} owner={path} />
    </>
  );
}
