// "When the player does this, then that", of which topics, gifts and replies are kinds.
import type { Page } from '../text/pages';
import type { Path, WorldText } from '../text/world_text';
import { Clauses } from './clauses';
import { useChange, useForms } from './context';
import { AddButton, Group, Settled, Tick } from './controls';
import { AddByWords } from './dialogs';
import { Links, MeantDeadEnd, StateField, TextField, TickField, WordsField } from './fields';
import { emptyCase, gistOf, refuseTakenWording } from './rule_lists';

function Replies({ list }: { list: Path }) {
  const { world, ask } = useForms();
  const add = (edited: WorldText, reply: string) => {
    if (!reply) throw new Error('it needs some words');
    return edited.add(list, { reply });
  };
  const dialog = <AddByWords noun="reply" label="What the player says" add={add} />;
  return (
    <Group label="The player’s replies" hint="The player picks one. Each may lead to more.">
      <Links links={world.entries(list).map((path) => ({ path, notes: [gistOf(world, path)] }))} />
      <div class="chips">
        <AddButton label="Add a reply" onClick={() => ask(dialog)} />
      </div>
    </Group>
  );
}

interface CaseProps {
  path: Path;
  /** Whether it is part of a talk. */
  isSpoken: boolean;
  canRefuse: boolean;
}

function Case({ path, isSpoken, canRefuse }: CaseProps) {
  const { world } = useForms();
  const change = useChange();
  const [conditions, effects, refusal, replies] = ['if', 'then', 'refuse', 'replies'].map(
    (field) => [...path, field],
  ) as [Path, Path, Path, Path];
  const words = [...effects, 0, 'say'];
  const [refuses, hasWords] = [world.has(refusal), world.has(words)];
  const outcomes = world.entries(effects).slice(Number(hasWords));
  const write = (text: string) =>
    change((edited) => {
      if (refuses) edited.set(refusal, text);
      else if (hasWords) edited.set(words, text);
      else edited.addFirst(effects, edited.version > 1 ? text : { say: text });
    }, true);
  const setRefusing = (edited: WorldText, isOn: boolean) => {
    const said = edited.value(isOn ? words : refusal) ?? '';
    edited.set(isOn ? refusal : effects, isOn ? said : [{ say: said }]);
    edited.remove(isOn ? effects : refusal);
  };
  return (
    <>
      <TextField
        label={isSpoken ? 'What they say' : 'What the player reads'}
        isLong
        path={refuses ? refusal : words}
        write={write}
      />
      {!refuses && <Clauses list={effects} clauses={outcomes} />}
      <Clauses list={conditions} clauses={world.entries(conditions)} />
      <TickField label="Only once" path={[...path, 'once']} />
      {canRefuse && outcomes.length === 0 && world.offers(refusal) && (
        <Tick
          label="It is a refusal"
          hint="The player is stopped, and no turn passes."
          isOn={refuses}
          onValue={(isOn) => change((edited) => setRefusing(edited, isOn))}
        />
      )}
      <MeantDeadEnd path={path} />
      {world.offers(replies) && !refuses && (isSpoken || world.has(replies)) && (
        <Replies list={replies} />
      )}
    </>
  );
}

function Wording({ path, label }: { path: Path; label: string }) {
  const { change, follow } = useForms();
  const [list, wording] = [path.slice(0, -1), String(path.at(-1))];
  const reword = (edited: WorldText, words: string) => {
    refuseTakenWording(edited, list, words, wording);
    const key = edited.keyNode(path);
    if (key) edited.replace([[key, words]]);
    follow([...list, words]);
  };
  return (
    <Settled
      label={label}
      hint="Put | between several."
      value={wording}
      onValue={(words) => change((edited) => reword(edited, words))}
    />
  );
}

export function RuleForm({ page: { kind, path } }: { page: Page }) {
  const { world, open } = useForms();
  const change = useChange();
  const [list, key] = path.slice(-2);
  const response = list === 'customActions' ? [...path, 'cases'] : path;
  const cases = world.entries(response);
  const isConversation = kind === 'conversation';
  const label = { topic: 'What the player asks about', gift: 'When given' }[kind as string];
  const traits = {
    isSpoken: kind !== 'rule',
    canRefuse: !isConversation && ['on', 'accepts', 'customActions'].includes(String(list)),
  };
  return (
    <>
      {list === 'customActions' && (
        <WordsField
          label="What the player types"
          hint="Put | between several."
          between="|"
          path={[...path, 'phrases']}
        />
      )}
      {typeof key === 'string' && !isConversation && (
        <Wording path={path} label={label ?? 'What the player does'} />
      )}
      {cases.length === 1 && cases[0] && <Case path={cases[0]} {...traits} />}
      {cases.length > 1 &&
        cases.map((one, i) => (
          <Group key={i} label={i === 0 ? 'First, if it can' : 'Otherwise'}>
            <Case path={one} {...traits} />
            <div class="chips">
              <button
                class="chip"
                onClick={() => {
                  change((edited) => edited.remove(one));
                  open(path);
                }}
              >
                Remove this part
              </button>
            </div>
          </Group>
        ))}
      {cases.every((one) => world.has([...one, 'if']) || world.truth([...one, 'once'])) && (
        <div class="chips">
          <AddButton
            label="Add what happens otherwise"
            onClick={() => change((edited) => void edited.add(response, emptyCase))}
          />
        </div>
      )}
    </>
  );
}

export function ReplyForm({ path }: { path: Path }) {
  const change = useChange();
  const words = [...path, 'reply'];
  return (
    <>
      <TextField
        label="What the player says"
        path={words}
        write={(text) => change((edited) => edited.set(words, text), true)}
      />
      <Case path={path} isSpoken canRefuse={false} />
      <StateField
        label="Afterwards"
        words={[
          path.slice(0, -2).includes('replies')
            ? 'Do as the reply that led here says'
            : 'End the conversation, as is usual',
          'End the conversation, whatever led here',
          'Offer the same replies again',
        ]}
        path={[...path, 'again']}
      />
    </>
  );
}
