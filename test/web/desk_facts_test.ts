// The forms know a few facts of the format for themselves. These hold them to the program.
import { writeFileSync } from 'node:fs';

import { expect, test } from '@playwright/test';

import { isLocked, usualDirections, waysOutOf } from '../../app/web/src/desk/text/exits.ts';
import { otherSpellings, WorldText } from '../../app/web/src/desk/text/world_text.ts';
import { runProgram } from './program.ts';

interface Observation {
  exits: { name: string; open: boolean }[];
}

function fileOf(world: WorldText): string {
  const file = test.info().outputPath('world.json');
  writeFileSync(file, world.text);
  return file;
}

/** The player starts in A, whose exits are `out`. Those of B are `back`. */
function twoRooms(out: object[], back: object[]): WorldText {
  const rooms = [
    { name: 'A', items: ['key'], directions: out },
    { name: 'B', directions: back },
  ];
  return new WorldText(
    JSON.stringify({ formatVersion: 3, startingRoom: 'A', endingRoom: 'B', rooms }),
  );
}

function exitsAtStart(world: WorldText): Observation['exits'] {
  const [opening = ''] = runProgram([fileOf(world), '--json'], 'quit\n').split('\n');
  return (JSON.parse(opening) as { observation: Observation }).observation.exits;
}

test('the desk and the program agree on opposite directions', () => {
  const exits = usualDirections.map((directionName) => ({ directionName, room: 'A', back: true }));
  const world = twoRooms([], exits);
  // Both list the ways back in the order of the ways there.
  expect(exitsAtStart(world).map(({ name }) => name)).toEqual(
    waysOutOf(world, 'A').map(({ name }) => name),
  );
});

test('the desk and the program agree on what starts locked', () => {
  const openers = [{}, { validKeyNames: ['key'] }, { validKeyNames: [] }, { unlockCode: '1' }];
  const exits = openers.flatMap((opener) => [
    ...[{}, { enabled: true }, { enabled: false }].map((state) => ({ ...opener, ...state })),
    ...[{}, { locked: true }, { locked: false }, { open: true }, { open: false }].map((state) => ({
      door: { name: `door ${JSON.stringify([opener, state])}`, ...opener, ...state },
    })),
  ]);
  const world = twoRooms(
    exits.map((exit, i) => ({ directionName: `way ${i}`, room: 'B', ...exit })),
    [],
  );
  const ways = waysOutOf(world, 'A').map(({ name, exit }) => ({
    name,
    open: !isLocked(world, world.has([...exit, 'door']) ? [...exit, 'door'] : exit),
  }));
  expect(exitsAtStart(world)).toEqual(ways);
});

test('the program knows each other spelling of a field that the desk does', () => {
  const world = new WorldText(`{"formatVersion": 3, "startroom": "A", "endroom": "B", "rooms": [
    {"roomname": "A",
     "item": {"itemname": "lever", "itemdescription": "Stiff.",
              "on": {"pull": {"then": {"openExit": {"room": "A", "directionname": "up"}}}}},
     "leavedirections": [{"directionName": "up", "nextroomname": "B", "enabled": false}]},
    {"name": "B"}]}`);
  for (const [field, spellings] of otherSpellings) {
    const keys = world.parts.map(
      ({ path }) => world.keyNode(path.slice(0, path.lastIndexOf(field) + 1))?.value as unknown,
    );
    expect(keys).toEqual(expect.arrayContaining(spellings));
  }
  expect(JSON.parse(runProgram(['check', fileOf(world), '--format', 'json']))).toMatchObject({
    verdict: 'winnable',
    diagnostics: [],
  });
});
