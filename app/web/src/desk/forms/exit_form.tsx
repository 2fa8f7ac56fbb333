import { useState } from 'preact/hooks';

import { addNamed } from '../text/changes';
import {
  addDoor,
  addExit,
  addWayBack,
  exitsBackFrom,
  oppositeOf,
  renameWay,
  sidesOfDoor,
  usualDirections,
  waysOf,
  waysOutOf,
  type Way,
} from '../text/exits';
import { isSameName, namesIn } from '../text/names';
import type { Path, WorldText } from '../text/world_text';
import { useChange, useForms } from './context';
import { Choice, Group, optionsOf, Settled, Tick, Typed } from './controls';
import { AddDialog, RemoveDoorDialog } from './dialogs';
import {
  Links,
  MeantDeadEnd,
  NameField,
  ReferenceField,
  TextField,
  TickField,
  WordsField,
} from './fields';
import { Lock } from './thing_form';

/** The usual directions that neither room has a use for yet. */
function freeDirections(world: WorldText, from: string, to: string): string[] {
  const [here, there] = [from, to].map((room) => waysOutOf(world, room).map(({ name }) => name));
  return usualDirections.filter(
    (name) => !here?.includes(name) && !there?.includes(oppositeOf(name) ?? ''),
  );
}

/** Asks for an exit, and for the room beyond it if it `makesRoom`. */
export function NewWay({ makesRoom, from: given }: { makesRoom?: boolean; from?: string }) {
  const { world } = useForms();
  const rooms = namesIn(world, 'room');
  const [from, setFrom] = useState(given ?? rooms.at(-1) ?? '');
  const others = rooms.filter((room) => room !== from);
  const [to, setTo] = useState(makesRoom ? '' : (others.at(-1) ?? ''));
  const [description, setDescription] = useState('');
  const free = freeDirections(world, from, to);
  const [chosen, setChosen] = useState<string>();
  const usual = [...free, ''].find((name) => name === chosen) ?? free[0] ?? '';
  const [ownWord, setOwnWord] = useState('');
  const [returns, setReturns] = useState(true);
  const ending = world.words(['endingRoom']);
  const [chosenToWin, setWins] = useState<boolean>();
  // Nobody would get past the room that wins.
  const wins = chosenToWin ?? (from !== '' && isSameName(from, ending));

  const add = (edited: WorldText) => {
    const room = makesRoom ? addNamed(edited, 'room', to.trim()) : undefined;
    if (room && description) edited.set([...room, 'description'], description);
    if (makesRoom && wins) edited.set(['endingRoom'], to.trim());
    if (!from) return room;
    const exit = addExit(edited, from, usual || ownWord.trim(), makesRoom ? to.trim() : to);
    if (returns) addWayBack(edited, exit);
    return room;
  };
  return (
    <AddDialog noun={makesRoom ? 'room' : 'exit'} add={add}>
      {makesRoom && <Typed label="Name" isFirst value={to} onValue={setTo} />}
      {makesRoom && (
        <Typed label="Description" isLong value={description} onValue={setDescription} />
      )}
      <div class="pair">
        {makesRoom ? (
          <Choice
            label="Reached from"
            value={from}
            options={[...optionsOf(rooms), ['', 'Nowhere yet']]}
            onValue={setFrom}
          />
        ) : (
          <Choice label="Leads to" value={to} options={optionsOf(others)} onValue={setTo} />
        )}
        {from && (
          <Choice
            label="By going"
            value={usual}
            options={[...optionsOf(free), ['', 'Another word…']]}
            onValue={setChosen}
          />
        )}
      </div>
      {from && !usual && <Typed label="The word after “go”" value={ownWord} onValue={setOwnWord} />}
      {from && <Tick label="With a way back" isOn={returns} onValue={setReturns} />}
      {makesRoom && (
        <Tick
          label="Reaching it wins the game"
          hint={ending && `At present the game ends in ${ending}.`}
          isOn={wins}
          onValue={setWins}
        />
      )}
    </AddDialog>
  );
}

function Direction({ label, way }: { label: string; way: Way }) {
  const { change } = useForms();
  return (
    <Settled
      label={label}
      value={way.name}
      suggestions={usualDirections}
      onValue={(name) => change((edited) => renameWay(edited, way, name))}
    />
  );
}

function WayBack({ path }: { path: Path }) {
  const { world } = useForms();
  const change = useChange();
  const [there, back] = waysOf(world, path);
  const writtenOut = back ? [] : exitsBackFrom(world, there);
  if (writtenOut.length > 0)
    return (
      <Links links={writtenOut.map(({ exit }) => ({ path: exit, notes: ['the way back'] }))} />
    );
  return (
    <>
      <Tick
        label="With a way back"
        isOn={!!back}
        onValue={(isOn) =>
          change((edited) => (isOn ? addWayBack(edited, path) : edited.remove([...path, 'back'])))
        }
      />
      {back && <Direction label={`Direction back from ${back.from}`} way={back} />}
    </>
  );
}

function DoorAndLock({ path }: { path: Path }) {
  const { world, ask } = useForms();
  const change = useChange();
  const hasDoor = world.has([...path, 'door']);
  const sides = hasDoor ? sidesOfDoor(world, path) : [];
  const [door] = sides;
  return (
    <Group label="Door and lock">
      {world.offers([...path, 'door']) && (
        <Tick
          label="Has a door"
          isOn={hasDoor}
          onValue={(isOn) =>
            isOn ? change((edited) => addDoor(edited, path)) : ask(<RemoveDoorDialog exit={path} />)
          }
        />
      )}
      {door && <NameField label="The door’s name" kind="item" bearers={sides} />}
      {door && <TextField label="The door’s description" isLong path={[...door, 'description']} />}
      <Lock path={door ?? path} />
    </Group>
  );
}

export function ExitForm({ path }: { path: Path }) {
  const { world } = useForms();
  const [there] = waysOf(world, path);
  return (
    <>
      <div class="pair">
        <Direction label={`Direction from ${there.from}`} way={there} />
        <ReferenceField label="Leads to" kind="room" path={[...path, 'room']} />
      </div>
      <WayBack path={path} />
      <WordsField
        label="Other names"
        hint="With commas between. “cottage” lets the player type “enter cottage”."
        path={[...path, 'aliases']}
      />
      <TickField label="Hidden" hint="Until a rule reveals it." path={[...path, 'hidden']} />
      <MeantDeadEnd path={path} />
      <DoorAndLock path={path} />
    </>
  );
}
