import { isLocked, waysOf, waysOutOf } from '../text/exits';
import { isSameName, nameAt, namesIn } from '../text/names';
import type { Path } from '../text/world_text';
import { useChange, useForms } from './context';
import { AddButton, Group, Tick } from './controls';
import { NewWay } from './exit_form';
import { Links, MeantDeadEnd, NameField, TextField, TickField } from './fields';
import { Rules } from './rule_lists';
import { Things } from './thing_form';

function Exits({ room }: { room: string }) {
  const { world, ask } = useForms();
  const ways = waysOutOf(world, room);
  const links = ways.map(({ exit, isBack, name, to }) => {
    const door = [...exit, 'door'];
    const returns = !!waysOf(world, exit)[1] || waysOutOf(world, to).some((way) => way.to === room);
    return {
      path: exit,
      title: `${name} to ${to}`,
      notes: [
        nameAt(world, door),
        isLocked(world, world.has(door) ? door : exit) && 'locked',
        world.truth([...exit, 'hidden']) && 'hidden',
        !returns && 'one way',
        isBack && `the way back of an exit of ${to}`,
      ],
    };
  });
  return (
    <Group label="Exits" hint={ways.length > 0 ? 'Open an exit to give it a door or a lock.' : ''}>
      <Links links={links} />
      <div class="chips">
        <AddButton
          label="Add a room beyond"
          onClick={() => ask(<NewWay makesRoom from={room} />)}
        />
        {namesIn(world, 'room').length > 1 && (
          <AddButton label="Add an exit" onClick={() => ask(<NewWay from={room} />)} />
        )}
      </div>
    </Group>
  );
}

function Winning({ room }: { room: string }) {
  const { world } = useForms();
  const change = useChange();
  const wins = isSameName(world.words(['endingRoom']), room);
  return (
    <Tick
      label="Reaching it wins the game"
      hint={wins ? 'So nothing here is played. Add a room beyond, or tick this in another.' : ''}
      isOn={wins}
      onValue={(isOn) => change((edited) => edited.set(['endingRoom'], isOn ? room : undefined))}
    />
  );
}

export function RoomForm({ path }: { path: Path }) {
  const { world } = useForms();
  return (
    <>
      <NameField kind="room" bearers={[path]} />
      <TextField label="Description" isLong path={[...path, 'description']} />
      <TickField
        label="Dark"
        hint="The player needs a light to see here."
        path={[...path, 'dark']}
      />
      <Winning room={nameAt(world, path)} />
      <Exits room={nameAt(world, path)} />
      <Things label="Things and characters" list={[...path, 'items']} hasCharacters />
      <Rules label="Rules for this room" owner={path} />
      <MeantDeadEnd path={path} />
    </>
  );
}
