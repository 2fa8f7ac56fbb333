// A case's conditions and effects, each as a sentence with blanks.
import { useRef } from 'preact/hooks';

import { IconButton } from '../../shell/icons';
import { allWays } from '../text/exits';
import { allNamed, kindReferredToAt, nameFlag, namesIn } from '../text/names';
import { choicesAt } from '../text/schema';
import type { Path, WorldText } from '../text/world_text';
import { useChange, useForms } from './context';
import { AddButton, Choice, optionsOf, Settled } from './controls';
import { InTextOnly, ReferenceField, TextField } from './fields';

/** Its words, and the fields that it is written with. A leading `not` goes round the rest. */
type Sentence = [words: string, ...fields: string[]];

const conditions: Sentence[] = [
  ['The player carries', 'held'],
  ['The player does not carry', 'not', 'held'],
  ['The player is in', 'inRoom'],
  ['The player has been in', 'visited'],
  ['The player has not been in', 'not', 'visited'],
  ['A thing is within reach', 'atHand'],
  ['A thing is open, lit, worn…', 'item', 'is'],
  ['A thing is not open, lit, worn…', 'not', 'item', 'is'],
  ['A thing is in or on another', 'item', 'in'],
  ['An exit is unlocked', 'exitOpen'],
  ['The game remembers', 'flag'],
  ['The game does not remember', 'not', 'flag'],
];

const effects: Sentence[] = [
  ['Give the player', 'give'],
  ['Take out of play', 'remove'],
  ['Bring to this room', 'place'],
  ['Reveal a hidden thing', 'reveal'],
  ['Open, lock or switch a thing', 'item', 'set'],
  ['Unlock an exit', 'openExit'],
  ['Lock an exit', 'closeExit'],
  ['Reveal a hidden exit', 'revealExit'],
  ['Move the player to', 'moveTo'],
  ['Remember that', 'setFlag'],
  ['Forget that', 'clearFlag'],
  ['Award points', 'points'],
  ['Say more', 'say'],
  ['Win the game', 'win'],
  ['Lose the game', 'lose'],
  ['End the game with', 'end'],
];

const blankLabels: Record<string, string> = { item: 'Thing', room: 'Room', ending: 'Ending' };

const namesExit = (field: string) => /^exit|Exit$/.test(field);

/** Where each of a sentence's fields is. */
function blanksOf(clause: Path, [, ...fields]: Sentence): Path[] {
  const inner = fields[0] === 'not' ? [...clause, 'not'] : clause;
  return fields.filter((field) => field !== 'not').map((field) => [...inner, field]);
}

function sentenceAt(world: WorldText, clause: Path, sentences: Sentence[]): Sentence | undefined {
  return sentences.find((sentence) => {
    const blanks = blanksOf(clause, sentence);
    const count = world.keys(blanks[0]?.slice(0, -1) ?? []).length;
    return blanks.every((blank) => world.has(blank)) && count <= blanks.length;
  });
}

/** What a blank starts as. Nothing if the world has nothing to put there. */
function firstValue(world: WorldText, blank: Path): unknown {
  const field = String(blank.at(-1));
  const isHidden = (path: Path) => world.truth([...path, 'hidden']);
  if (namesExit(field)) {
    const way = allWays(world).find(({ exit }) => field !== 'revealExit' || isHidden(exit));
    return way && { room: way.from, direction: way.name };
  }
  if (field === 'reveal') return allNamed(world, 'item').find(({ path }) => isHidden(path))?.name;
  const kind = kindReferredToAt(blank);
  const given: Record<string, unknown> = {
    setFlag: `fact ${namesIn(world, 'flag').length + 1}`,
    points: 1,
    say: '',
    win: true,
    lose: true,
  };
  return given[field] ?? (kind ? namesIn(world, kind).at(-1) : choicesAt(blank)[0]);
}

/** Nothing if the world cannot have such a clause. Blanks that it shares with `old` are kept. */
function valueOf(world: WorldText, clause: Path, sentence: Sentence, old: Path[] = []): unknown {
  const entries = blanksOf(clause, sentence).map((blank) => {
    const kind = kindReferredToAt(blank);
    const kept =
      kind && blank.at(-1) !== 'reveal' && old.find((one) => kindReferredToAt(one) === kind);
    const value = kept ? world.value(kept) : firstValue(world, blank);
    return [String(blank.at(-1)), world.offers(blank) ? value : undefined] as const;
  });
  if (entries.some(([, value]) => value === undefined)) return undefined;
  const value = Object.fromEntries(entries);
  return sentence[1] === 'not' ? { not: value } : value;
}

function ExitBlank({ path }: { path: Path }) {
  const { world } = useForms();
  const change = useChange();
  const inWords = (room: string, direction: string) => `${direction} from ${room}`;
  const ways = new Map(allWays(world).map((way) => [inWords(way.from, way.name), way]));
  const choose = (words: string) => {
    const way = ways.get(words);
    if (way) change((edited) => edited.set(path, { room: way.from, direction: way.name }));
  };
  return (
    <Choice
      label="Exit"
      value={inWords(world.words([...path, 'room']), world.words([...path, 'direction']))}
      options={optionsOf([...ways.keys()])}
      onValue={choose}
    />
  );
}

function Blank({ path }: { path: Path }) {
  const { world, change } = useForms();
  const [field, kind, choices] = [String(path.at(-1)), kindReferredToAt(path), choicesAt(path)];
  const value = world.words(path);
  const set = (to: unknown) => change((edited) => edited.set(path, to));
  if (namesExit(field)) return <ExitBlank path={path} />;
  if (field === 'say') return <TextField label="Words" isLong path={path} write={set} />;
  if (field === 'points')
    return (
      <Settled label="Points" value={value} onValue={(typed) => set(Number(typed) || typed)} />
    );
  if (field === 'setFlag')
    return (
      <Settled
        label="Fact"
        value={value}
        suggestions={namesIn(world, 'flag')}
        onValue={(name) => change((edited) => nameFlag(edited, path, name))}
      />
    );
  if (kind) {
    const label = field === 'in' ? 'In or on' : (blankLabels[kind] ?? 'Fact');
    return <ReferenceField label={label} kind={kind} path={path} />;
  }
  if (choices.length === 0) return null;
  return <Choice label="State" value={value} options={optionsOf(choices)} onValue={set} />;
}

interface ClausesProps {
  /** A case's `if` or `then`. */
  list: Path;
  /** The entries to show. */
  clauses: Path[];
}

export function Clauses({ list, clauses }: ClausesProps) {
  const { world } = useForms();
  const change = useChange();
  const adder = useRef<HTMLDivElement>(null);
  const isIf = list.at(-1) === 'if';
  const [noun, sentences] = isIf ? ['condition', conditions] : ['outcome', effects];
  const anyClause = [...list, 0];
  const possible = sentences.filter((one) => valueOf(world, anyClause, one) !== undefined);
  const row = (clause: Path, i: number) => {
    const sentence = sentenceAt(world, clause, sentences);
    const blanks = sentence ? blanksOf(clause, sentence) : [];
    const choose = (words: string) => {
      const chosen = sentences.find(([one]) => one === words);
      if (chosen) change((edited) => edited.set(clause, valueOf(world, clause, chosen, blanks)));
    };
    const offered = sentences.filter((one) => one === sentence || possible.includes(one));
    return (
      <div key={i} class="clause" role="group" aria-label={`${noun} ${i + 1}`}>
        <div class="pair">
          {sentence ? (
            <Choice
              label={i > 0 ? 'And' : isIf ? 'Only if' : 'Then'}
              value={sentence[0]}
              options={optionsOf(offered.map(([words]) => words))}
              onValue={choose}
            />
          ) : (
            <InTextOnly path={clause}>
              <code>{JSON.stringify(world.value(clause))}</code>
            </InTextOnly>
          )}
          {blanks.map((blank) => (
            <Blank key={blank.at(-1)} path={blank} />
          ))}
        </div>
        <IconButton
          icon="remove"
          label={`Remove ${noun} ${i + 1}`}
          onClick={() => {
            change((edited) => edited.remove(clause));
            adder.current?.querySelector('button')?.focus();
          }}
        />
      </div>
    );
  };
  const [first] = possible;
  return (
    <>
      {clauses.map(row)}
      {first && (
        <div ref={adder} class="chips">
          <AddButton
            label={isIf ? 'Add a condition' : 'Add an outcome'}
            onClick={() =>
              change((edited) => void edited.add(list, valueOf(world, anyClause, first)))
            }
          />
        </div>
      )}
    </>
  );
}
