import { addNamed } from '../text/changes';
import { isSameName, nameAt } from '../text/names';
import type { Path } from '../text/world_text';
import { useForms } from './context';
import { AddButton, Group } from './controls';
import { AddByWords } from './dialogs';
import { NewWay } from './exit_form';
import { Links, NameField, ReferenceField, TextField, TickField } from './fields';
import { Rules } from './rule_lists';
import { Things } from './thing_form';

function Rooms() {
  const { world, ask } = useForms();
  const links = world.entries(['rooms']).map((path) => {
    const is = (field: string) => isSameName(world.words([field]), nameAt(world, path));
    const things = world.entries([...path, 'items']).map((item) => nameAt(world, item));
    const isDark = world.truth([...path, 'dark']);
    return {
      path,
      notes: [
        is('startingRoom') && 'start',
        is('endingRoom') && 'wins',
        isDark && 'dark',
        things.join(', '),
      ],
    };
  });
  return (
    <Group label="Rooms" hint="Open a room to give it exits, things and characters.">
      <Links links={links} />
      <div class="chips">
        <AddButton label="Add a room" onClick={() => ask(<NewWay makesRoom />)} />
      </div>
    </Group>
  );
}

function Endings() {
  const { world, ask } = useForms();
  if (!world.offers(['endings'])) return null;
  const links = world
    .entries(['endings'])
    .map((path) => ({ path, notes: [world.truth([...path, 'win']) === false ? 'loses' : 'wins'] }));
  const dialog = (
    <AddByWords
      noun="ending"
      label="Name"
      add={(edited, name) => addNamed(edited, 'ending', name)}
    />
  );
  return (
    <Group label="Other endings" hint="A rule or a reply can end the game with one of these.">
      <Links links={links} />
      <div class="chips">
        <AddButton label="Add an ending" onClick={() => ask(dialog)} />
      </div>
    </Group>
  );
}

export function WorldForm() {
  return (
    <>
      <TextField label="Title" path={['title']} />
      <TextField label="Author" path={['author']} />
      <Rooms />
      <Group label="Beginning and end">
        <div class="pair">
          <ReferenceField label="The player starts in" kind="room" path={['startingRoom']} />
          <ReferenceField
            label="The player wins on reaching"
            kind="room"
            path={['endingRoom']}
            none="No room: a rule wins"
          />
        </div>
        <TextField
          label="Introduction"
          hint="Said before the first room."
          isLong
          path={['introduction']}
        />
      </Group>
      <Endings />
      <Things label="Carried from the start" list={['player', 'items']} />
      <Things
        label="Out of play"
        hint="A rule or a reply can bring these in."
        list={['spareItems']}
      />
      <Rules label="Rules for every room" owner={[]} />
    </>
  );
}

export function EndingForm({ path }: { path: Path }) {
  return (
    <>
      <NameField kind="ending" bearers={[path]} />
      <TextField label="What the player reads" isLong path={[...path, 'text']} />
      <TickField label="It is a win" usual path={[...path, 'win']} />
      <p class="quiet">To come to it, give a rule or a reply the outcome “End the game with”.</p>
    </>
  );
}
