// The lists of a part's rules and of a character's talk, and how one is added to them.
import { useState } from 'preact/hooks';

import { nameAt, namesIn, refuseTaken } from '../text/names';
import { conversationWording } from '../text/pages';
import { fieldsOf, shapesAt } from '../text/schema';
import type { Path, WorldText } from '../text/world_text';
import { useChange, useForms } from './context';
import { AddButton, Choice, Group, optionsOf, Typed, type Option } from './controls';
import { AddByWords, AddDialog } from './dialogs';
import { Links } from './fields';

/** Only suggestions: any words will do. */
const verbsForThings = 'examine search take open push pull turn read rub use eat'.split(' ');
const verbsForRooms = 'listen smell search wait jump shout pray sleep'.split(' ');

export const emptyCase = { then: [] };

const responsesIn = (world: WorldText, list: Path) => world.keys(list).map((key) => [...list, key]);

export function refuseTakenWording(
  world: WorldText,
  list: Path,
  wording: string,
  own?: string,
): void {
  if (!wording) throw new Error('it needs some words');
  const others = world.keys(list).filter((key) => key !== own);
  refuseTaken(
    others.map((name) => ({ name })),
    wording,
  );
}

function addResponse(world: WorldText, list: Path, wording: string): Path {
  refuseTakenWording(world, list, wording);
  world.set([...list, wording], emptyCase);
  return [...list, wording];
}

/** The words that a case starts with, for a list to show. */
export function gistOf(world: WorldText, one: Path): string {
  return world.words([...one, 'then', 0, 'say']) || world.words([...one, 'refuse']);
}

function ResponseLinks({ responses }: { responses: Path[] }) {
  const { world } = useForms();
  return (
    <Links links={responses.map((path) => ({ path, notes: [gistOf(world, [...path, 0])] }))} />
  );
}

function NewRule({ owner }: { owner: Path }) {
  const { world } = useForms();
  const thing = owner.length > 0 && owner.at(-2) !== 'rooms' ? nameAt(world, owner) : '';
  const [list, setList] = useState('on');
  const [wording, setWording] = useState('');
  const fields = fieldsOf(shapesAt(owner));
  const times: Option[] = [
    ['on', 'The player tries something: instead of the usual'],
    ['after', 'The player has done something: as well as the usual'],
    ['onEnter', 'The player comes in'],
    ['eachTurn', 'A turn has passed'],
  ];
  const hasWording = list === 'on' || list === 'after';
  const add = (edited: WorldText) =>
    hasWording
      ? addResponse(edited, [...owner, list], wording.trim())
      : edited.add([...owner, list], emptyCase);
  return (
    <AddDialog noun="rule" add={add}>
      <Choice
        label="When"
        value={list}
        options={times.filter(([one]) => fields.includes(one))}
        onValue={setList}
      />
      {hasWording && (
        <Typed
          label="What the player does"
          hint={
            thing
              ? `The verb alone: “push” answers “push ${thing}”. Any word will do.`
              : 'A command, such as “listen” or “go north”. Any words will do.'
          }
          isFirst
          suggestions={thing ? verbsForThings : verbsForRooms}
          value={wording}
          onValue={setWording}
        />
      )}
    </AddDialog>
  );
}

export function Rules({ label, owner }: { label: string; owner: Path }) {
  const { world, ask } = useForms();
  const isCharacter = world.words([...owner, 'kind']) === 'character';
  const rules = [
    ...responsesIn(world, [...owner, 'on']).filter(
      (rule) => !isCharacter || rule.at(-1) !== conversationWording,
    ),
    ...responsesIn(world, [...owner, 'after']),
    ...['onEnter', 'eachTurn', 'customActions'].flatMap((list) => world.entries([...owner, list])),
  ];
  const canAdd = world.offers([...owner, 'on']);
  if (!canAdd && rules.length === 0) return null;
  return (
    <Group label={label} hint="When the player does this, then that happens.">
      <ResponseLinks responses={rules} />
      <div class="chips">
        {canAdd && <AddButton label="Add a rule" onClick={() => ask(<NewRule owner={owner} />)} />}
      </div>
    </Group>
  );
}

function NewGift({ list }: { list: Path }) {
  const { world } = useForms();
  const options: Option[] = [...optionsOf(namesIn(world, 'item')), ['*', 'Anything else']];
  const [thing, setThing] = useState(options[0]?.[0] ?? '');
  return (
    <AddDialog noun="gift" add={(edited) => addResponse(edited, list, thing)}>
      <Choice label="When given" value={thing} options={options} onValue={setThing} />
    </AddDialog>
  );
}

export function Speech({ character }: { character: Path }) {
  const { world, ask, open } = useForms();
  const change = useChange();
  const [on, topics, gifts] = ['on', 'topics', 'accepts'].map((list) => [...character, list]) as [
    Path,
    Path,
    Path,
  ];
  const conversation = [...on, conversationWording];
  const hasConversation = world.has(conversation);
  const newTopic = (
    <AddByWords
      noun="topic"
      label="What the player asks about"
      add={(edited, words) => addResponse(edited, topics, words)}
    />
  );
  return (
    <Group
      label="Talking"
      hint="In a conversation the player picks from replies. A topic is something to ask about."
    >
      <ResponseLinks
        responses={[
          ...(hasConversation ? [conversation] : []),
          ...responsesIn(world, topics),
          ...responsesIn(world, gifts),
        ]}
      />
      <div class="chips">
        {!hasConversation && (
          <AddButton
            label="Add a conversation"
            onClick={() => change((edited) => open(addResponse(edited, on, conversationWording)))}
          />
        )}
        <AddButton label="Add a topic" onClick={() => ask(newTopic)} />
        <AddButton label="Add a gift they accept" onClick={() => ask(<NewGift list={gifts} />)} />
      </div>
    </Group>
  );
}
