// Changes that touch several parts of a world.
import type { Fix } from '../../core/desk_calls';
import { addExit, allWays, roomOf } from './exits';
import {
  allNamed,
  findNamed,
  meantBy,
  nameAt,
  namesIn,
  referencesInto,
  referencesToExit,
  refuseTaken,
} from './names';
import { fieldsOf, shapesAt } from './schema';
import { isWithin, type Path, type WorldText } from './world_text';

export function addNamed(world: WorldText, kind: 'room' | 'ending', name: string): Path {
  refuseTaken(allNamed(world, kind), name);
  return world.add([`${kind}s`], { name });
}

/** The exits of other rooms that lead to a room. They are removed with it. */
export function exitsInto(world: WorldText, part: Path): Path[] {
  if (part.length !== 2 || part[0] !== 'rooms') return [];
  const rooms = namesIn(world, 'room');
  const name = nameAt(world, part);
  const isShadowed = findNamed(world, 'room', name)?.[1] !== part[1];
  return allWays(world)
    .filter((way) => !isShadowed && !way.isBack && !isWithin(way.exit, part))
    .filter(({ to }) => meantBy(to, rooms) === name)
    .map(({ exit }) => exit);
}

/** What will still name a part, or anything in it, once it has been removed. */
export function leftDangling(world: WorldText, part: Path): Path[] {
  const going = [part, ...exitsInto(world, part)];
  const goes = (path: Path) => going.some((one) => isWithin(path, one));
  const toExits = allWays(world)
    .filter(({ exit }) => goes(exit))
    .flatMap(({ exit, isBack, from, name }) => {
      const room = isBack ? findNamed(world, 'room', from) : roomOf(exit);
      return room ? referencesToExit(world, room, name).map(({ path }) => path) : [];
    });
  return [...going.flatMap((one) => referencesInto(world, one)), ...toExits].filter(
    (path) => !goes(path),
  );
}

export function removePart(world: WorldText, part: Path): void {
  for (const exit of exitsInto(world, part).toReversed()) world.remove(exit);
  world.remove(part);
}

/** Reads a path as the library writes it: `$.timers[0]`. It is good only for the fields of the schema. */
function pathFrom(written: string): Path {
  return [...written.matchAll(/\.(\w+)|\[(\d+)\]/g)].map(
    ([, field, index]) => field ?? Number(index),
  );
}

/** The exit that was proved is a free one. A way `back` would share the lock of the way in. */
export function applyFix(world: WorldText, fix: Fix): void {
  if (fix.kind === 'set_turns') world.set([...pathFrom(fix.path), 'turns'], fix.turns);
  else addExit(world, fix.room, fix.direction, fix.to);
}

/** Entry by entry, so that the comments between them stay. */
export function setWords(world: WorldText, list: Path, words: string[]): void {
  const entries = world.entries(list);
  words.forEach((word, i) => {
    const entry = entries[i];
    if (entry) world.set(entry, word);
    else world.add(list, word);
  });
  for (const entry of entries.slice(words.length).toReversed()) world.remove(entry);
}

/** Marks the room, exit, item, case or timer at a place in the text as a dead end that is meant. */
export function markAsMeant(world: WorldText, offset: number): void {
  const path = world.pathAt(offset);
  const owner = path
    .map((_, i) => path.slice(0, i + 1))
    .findLast((outer) => fieldsOf(shapesAt(outer)).includes('deadEnd'));
  if (!owner) throw new Error('it has no place in the text to be marked');
  world.set([...owner, 'deadEnd'], true);
}
