// The edits that the desk's forms make. None of this needs a browser.
import { expect, test } from '@playwright/test';
import { parse, type ParseError } from 'jsonc-parser';

import {
  applyFix,
  leftDangling,
  markAsMeant,
  removePart,
  setWords,
} from '../../app/web/src/desk/text/changes.ts';
import {
  addDoor,
  addExit,
  addWayBack,
  removeDoor,
  renameWay,
  setLocked,
  waysOf,
} from '../../app/web/src/desk/text/exits.ts';
import { rename } from '../../app/web/src/desk/text/names.ts';
import { placeInWords } from '../../app/web/src/desk/text/pages.ts';
import { WorldText } from '../../app/web/src/desk/text/world_text.ts';

function edited(text: string, edit: (world: WorldText) => unknown): string {
  const world = new WorldText(text);
  edit(world);
  return world.text;
}

function valueOf(text: string): unknown {
  const faults: ParseError[] = [];
  const value: unknown = parse(text, faults, { allowTrailingComma: true });
  expect(faults, text).toEqual([]);
  return value;
}

const hall = ['rooms', 0];

test('an edit keeps the comments and the layout round it', () => {
  const text = `{
\t"title": "T", // working title
\t"rooms": [
\t\t// The first.
\t\t{"name": "A", "dark": true}, // so far, ]
\t\t/* {"name": "C"}, */
\t\t{"name": "B"} // last
\t]
}`;
  const edits: [(world: WorldText) => unknown, string, string][] = [
    [(world) => world.set(['author'], 'Me'), 'title\n', 'title\n\t"author": "Me",\n'],
    [
      (world) => world.set([...hall, 'description'], 'a "b"'),
      'true}',
      'true, "description": "a \\"b\\""}',
    ],
    [(world) => world.remove([...hall, 'dark']), ', "dark": true', ''],
    [(world) => world.remove(hall), '{"name": "A", "dark": true}, ', ''],
    [(world) => world.remove(['title']), '"title": "T", ', ''],
    [
      (world) => world.add(['rooms'], { name: 'D' }),
      '} // last',
      '}, // last\n\t\t{\n\t\t  "name": "D"\n\t\t}',
    ],
  ];
  for (const [edit, before, after] of edits)
    expect(edited(text, edit)).toBe(text.replace(before, after));
  const withoutLast = edited(text, (world) => world.remove(['rooms', 1]));
  expect(withoutLast).toBe(text.replace('}, // so', '} // so').replace('{"name": "B"} ', ''));
});

test('an edit is sound wherever the comments are', () => {
  const tokens = '{ "name" : "a" , "items" : [ "k" , "l" ] , "on" : { } }'.split(' ');
  const edits: [(world: WorldText) => unknown, object][] = [
    [(world) => world.set(['description'], 'd'), { description: 'd' }],
    [(world) => world.set(['on', 'sing'], 'La.'), { on: { sing: 'La.' } }],
    [(world) => world.add(['items'], 'm'), { items: ['k', 'l', 'm'] }],
    [(world) => world.remove(['items', 1]), { items: ['k'] }],
    [(world) => world.remove(['on']), { on: undefined }],
    [(world) => setWords(world, ['items'], ['j']), { items: ['j'] }],
  ];
  for (const comment of [' /* x */ ', ' /* x */\n', ' /* x\n, */ ', ' // x, */\n'])
    for (let first = 0; first < tokens.length; first++)
      for (const second of [first, 12, 16]) {
        const text = tokens
          .map(
            (token, i) => token + (i === first ? comment : '') + (i === second ? '/* y */\n' : ''),
          )
          .join('');
        const outcomes = edits.map(([edit]) => parse(edited(text, edit)) as unknown);
        expect(outcomes, text).toEqual(
          edits.map(([, change]) => ({ name: 'a', items: ['k', 'l'], on: {}, ...change })),
        );
      }
});

test('an edit that would break the text is refused', () => {
  const world = new WorldText('{"title": "T"}');
  const acrossTheColon = { type: 'string', offset: 1, length: 8 } as const;
  expect(() => world.replace([[acrossTheColon, 'x']])).toThrow('only the text can change');
  expect([world.text, world.edits]).toEqual(['{"title": "T"}', []]);
});

test('a looser form is written in full only where an edit needs it', () => {
  const text =
    '{"Rooms": [{"roomName": "A", "item": "cup", "on": {"sing": "La."}}], "player": [{"items": null}]}';
  const sing = [...hall, 'on', 'sing', 0, 'then'];
  const changed = edited(text, (world) => {
    world.set([...hall, 'name'], 'B');
    world.set([...hall, 'items', 0, 'edible'], true);
    world.add([...hall, 'items'], 'pot');
    world.add(['player', 'items'], 'hat');
    world.set([...sing, 0, 'say'], 'Tra la.');
    world.add(sing, { win: true });
  });
  expect(valueOf(changed)).toEqual({
    Rooms: [
      {
        roomName: 'B',
        item: [{ name: 'cup', edible: true }, 'pot'],
        on: { sing: { then: ['Tra la.', { win: true }] } },
      },
    ],
    player: [{ items: ['hat'] }],
  });
});

const house = (room = 'Hall', key = 'ring', way = 'down', back = 'up') =>
  JSON.stringify({
    formatVersion: 3,
    startingRoom: room,
    notes: { room: 'Hall', held: 'ring' },
    rooms: [
      {
        name: room,
        description: 'The Hall has a ring.',
        items: [
          key,
          'gold ring',
          { name: 'Cook', accepts: { [key]: 'Ta.' }, topics: { room: 'Hall' } },
        ],
        on: { [`ring bell | rub ${key} | rub gold ring`]: 'Oh.', [`go ${way}`]: 'Mind.' },
        directions: [{ directionName: way, room: 'Pit', back, validKeyNames: [key] }],
      },
      {
        name: 'Pit',
        onEnter: { if: { not: { held: key } }, then: { closeExit: { room, direction: way } } },
      },
    ],
  });
const stairs = [...hall, 'directions', 0];

test('a new name reaches all that refers to the old one, and nothing else', () => {
  expect(edited(house(), (world) => rename(world, 'room', [hall], 'Porch'))).toBe(house('Porch'));
  expect(edited(house(), (world) => rename(world, 'item', [[...hall, 'items', 0]], '$& key'))).toBe(
    house('Hall', '$& key'),
  );
  expect(edited(house(), (world) => renameWay(world, waysOf(world, stairs)[0], 'east'))).toBe(
    house('Hall', 'ring', 'east', 'west'),
  );
  expect(() => rename(new WorldText(house()), 'room', [hall], 'pit')).toThrow('“Pit” already');
});

test('a new name is refused if two responses would share a wording', () => {
  const renamed = (topics: object) => () => {
    const items = ['lamp', { name: 'Cook', topics }];
    const world = new WorldText(JSON.stringify({ rooms: [{ name: 'A', items }] }));
    rename(world, 'item', [[...hall, 'items', 0]], 'torch');
  };
  expect(renamed({ lamp: 'A.', torch: 'B.' })).toThrow('two responses to “torch”');
  expect(renamed({ lamp: 'A.', 'fire | Torch': 'B.' })).toThrow('two responses to “torch”');
  expect(renamed({ 'lamp | oil': 'A.', oil: 'B.' })).not.toThrow();
});

test('unlocking keeps the keys, the code and the words, and a door goes from both sides', () => {
  const lock = { validKeyNames: ['key'], unlockCode: '1', lockedText: 'No.' };
  const [there, back] = [{ room: 'B' }, { room: 'A' }];
  const rooms = [
    { name: 'A', directions: [{ ...there, door: { name: 'gate', ...lock } }] },
    { name: 'B', directions: [{ ...back, door: 'gate' }] },
  ];
  const world = new WorldText(JSON.stringify({ rooms }));
  setLocked(world, [...stairs, 'door'], false);
  expect(world.value([...stairs, 'door'])).toEqual({ name: 'gate', ...lock, locked: false });
  removeDoor(world, stairs.with(1, 1));
  expect([stairs, stairs.with(1, 1)].map((exit) => world.value(exit))).toEqual(
    [there, back].map((exit) => ({ ...exit, ...lock, enabled: true })),
  );
});

test('a removal says what refers to the thing, and a room takes the exits into it along', () => {
  const world = new WorldText(house());
  const places = (part: (string | number)[]) =>
    leftDangling(world, part).map((path) => placeInWords(world, path));
  expect(places([...hall, 'items', 0]).sort()).toEqual([
    'Hall › Cook › Given ring',
    'Hall › On “ring bell | rub ring | rub gold ring”',
    'Hall › down to Pit › its key',
    'Pit › On coming in',
  ]);
  expect(places(['rooms', 1])).toEqual(['Hall › On “go down”']);
  removePart(world, ['rooms', 1]);
  expect(valueOf(world.text)).not.toHaveProperty('rooms.0.directions');
});

test('a thing moves with its comments, and a lock moves to its door and back', () => {
  const world = new WorldText(`{"formatVersion": 2, "rooms": [{"name": "A", "items": [
    {"name": "key" /* brass */}, {"name": "box", "kind": "container"}
  ], "directions": [{"directionName": "in", "room": "B", "unlockCode": "1"}]}]}`);
  const moved = world.move([...hall, 'items', 0], [...hall, 'items', 1, 'items']);
  expect(moved).toEqual([...hall, 'items', 0, 'items', 0]);
  expect(world.text).toMatch(/"box".*\s*\{"name": "key" \/\* brass \*\/\}/);
  const exit = { directionName: 'in', room: 'B' };
  addDoor(world, stairs);
  expect(world.value(stairs)).toEqual({
    ...exit,
    door: { name: 'b door', locked: true, unlockCode: '1' },
  });
  removeDoor(world, stairs);
  expect(world.value(stairs)).toEqual({ ...exit, enabled: false, unlockCode: '1' });
});

test('a way back, a fix and a meant dead end are written as the world’s version needs', () => {
  const rooms =
    '"rooms": [{"name": "A", "items": ["cake"]}, {"name": "B"}], "timers": {"name": "t", "turns": 1}';
  const [first, third] = [1, 3].map(
    (version) => new WorldText(`{"formatVersion": ${version}, ${rooms}}`),
  ) as [WorldText, WorldText];
  addWayBack(first, addExit(first, 'A', 'down', 'B'));
  expect(first.value(['rooms', 1, 'directions'])).toEqual([{ directionName: 'up', room: 'A' }]);
  third.set([...addExit(third, 'A', 'chute', 'B'), 'hidden'], true);
  applyFix(third, { kind: 'add_exit', room: 'B', direction: 'back', to: 'A' });
  applyFix(third, { kind: 'set_turns', path: '$.timers[0]', turns: 4 });
  markAsMeant(third, third.text.indexOf('"cake"'));
  expect(valueOf(third.text)).toMatchObject({
    rooms: [
      { items: [{ name: 'cake', deadEnd: true }] },
      { directions: [{ directionName: 'back', room: 'A' }] },
    ],
    timers: { turns: 4 },
  });
  expect(third.has([...stairs, 'back'])).toBe(false);
});
