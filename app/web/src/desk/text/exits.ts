// The ways between rooms. One that `back` adds is written in the room that it leads to.
import { findNamed, isSameName, nameAt, referencesToExit, refuseTaken, renameAll } from './names';
import { isSamePath, type Path, type WorldText } from './world_text';

/** Only suggestions: a direction may have any name. They come in pairs. */
export const usualDirections = [
  ...['north', 'south', 'east', 'west', 'up', 'down', 'in', 'out'],
  ...['northeast', 'southwest', 'northwest', 'southeast', 'inside', 'outside'],
];

export function oppositeOf(direction: string): string | undefined {
  const index = usualDirections.indexOf(direction.trim().toLowerCase());
  return index < 0 ? undefined : usualDirections[index ^ 1];
}

export interface Way {
  /** The direction that it is written on. */
  exit: Path;
  isBack: boolean;
  from: string;
  name: string;
  to: string;
}

export const roomOf = (path: Path) => path.slice(0, 2);

export function waysOf(world: WorldText, exit: Path): [there: Way, back?: Way] {
  const [from, to] = [nameAt(world, roomOf(exit)), world.words([...exit, 'room'])];
  const name = world.words([...exit, 'directionName']);
  const there = { exit, isBack: false, from, name, to };
  const isOpposite = world.truth([...exit, 'back']);
  if (!world.has([...exit, 'back']) || isOpposite === false) return [there];
  const back = isOpposite ? (oppositeOf(name) ?? 'back') : world.words([...exit, 'back']);
  return [there, { exit, isBack: true, from: to, name: back, to: from }];
}

export function allWays(world: WorldText): Way[] {
  return world
    .entries(['rooms'])
    .flatMap((room) => world.entries([...room, 'directions']))
    .flatMap((exit) => waysOf(world, exit))
    .filter((way) => !!way);
}

export function waysOutOf(world: WorldText, room: string): Way[] {
  return allWays(world).filter(({ from }) => isSameName(from, room));
}

/** The ways that go from where an exit leads to where it starts, and are written out. */
export function exitsBackFrom(world: WorldText, { from, to }: Omit<Way, 'exit' | 'isBack'>): Way[] {
  return waysOutOf(world, to).filter((way) => !way.isBack && isSameName(way.to, from));
}

function refuseTakenIn(world: WorldText, room: string, name: string, own?: Way): void {
  const isOwn = (way: Way) => way.isBack === own?.isBack && isSamePath(way.exit, own.exit);
  if (waysOutOf(world, room).some((way) => !isOwn(way) && isSameName(way.name, name)))
    throw new Error(`${room} has an exit called “${name}” already`);
  refuseTaken([], name);
}

export function addExit(world: WorldText, from: string, directionName: string, room: string): Path {
  const home = findNamed(world, 'room', from);
  if (!home) throw new Error(`there is no room called “${from}”`);
  refuseTakenIn(world, from, directionName);
  return world.add([...home, 'directions'], { directionName, room });
}

/** With no name given it is the opposite, if the other room has that free. */
export function addWayBack(world: WorldText, exit: Path, wanted?: string): void {
  const [{ from, name, to }] = waysOf(world, exit);
  const taken = waysOutOf(world, to);
  const isFree = (one?: string) => one && !taken.some((way) => isSameName(way.name, one));
  const back = wanted ?? [oppositeOf(name), 'back'].find(isFree) ?? `back to ${from}`;
  if (!world.offers([...exit, 'back'])) addExit(world, to, back, from);
  else {
    refuseTakenIn(world, to, back);
    world.set([...exit, 'back'], back);
  }
}

function renameOneWay(world: WorldText, way: Way, name: string): void {
  refuseTakenIn(world, way.from, name, way);
  const room = findNamed(world, 'room', way.from);
  if (room) renameAll(world, referencesToExit(world, room, way.name), name);
  world.set([...way.exit, way.isBack ? 'back' : 'directionName'], name);
}

/** A way back that was its opposite stays so. */
export function renameWay(world: WorldText, way: Way, name: string): void {
  const [, back] = waysOf(world, way.exit);
  renameOneWay(world, way, name);
  if (!way.isBack && back && back.name === oppositeOf(way.name))
    renameOneWay(world, back, oppositeOf(name) ?? back.name);
}

/** A door whose way back is written out is named on both sides. The first side describes it. */
export function sidesOfDoor(world: WorldText, exit: Path): Path[] {
  const own = [...exit, 'door'];
  const others = exitsBackFrom(world, waysOf(world, exit)[0])
    .map((way) => [...way.exit, 'door'])
    .filter((door) => world.has(door) && isSameName(nameAt(world, door), nameAt(world, own)));
  return [own, ...others].sort((one, other) => Number(one[1]) - Number(other[1]));
}

const lockFields = ['validKeyNames', 'unlockCode', 'lockedText'];

/** Whether it has a key, a code or words for its lock, even if it starts unlocked. */
export const hasLock = (world: WorldText, path: Path) =>
  lockFields.some((field) => world.has([...path, field]));

export const lockStateOf = (path: Path) => [...path, isExit(path) ? 'enabled' : 'locked'];

/** Its keys, code and words stay. */
export function setLocked(world: WorldText, path: Path, isOn: boolean): void {
  world.set(lockStateOf(path), isOn || hasLock(world, path) ? isOn !== isExit(path) : undefined);
  if (isOn && world.truth([...path, 'open'])) world.set([...path, 'open'], false);
}

function copyLock(world: WorldText, from: Path, to: Path): void {
  for (const field of lockFields) world.set([...to, field], world.value([...from, field]));
  setLocked(world, to, isLocked(world, from));
}

/** It takes over the exit's lock. */
export function addDoor(world: WorldText, exit: Path): void {
  world.set([...exit, 'door'], { name: `${world.words([...exit, 'room']).toLowerCase()} door` });
  copyLock(world, exit, [...exit, 'door']);
  for (const field of ['enabled', ...lockFields]) world.remove([...exit, field]);
}

/** From both its sides, each of which is left with its lock. */
export function removeDoor(world: WorldText, exit: Path): void {
  const sides = sidesOfDoor(world, exit);
  for (const side of sides) copyLock(world, sides[0] ?? side, side.slice(0, -1));
  for (const side of sides) world.remove(side);
}

const isExit = (path: Path) => path.at(-2) === 'directions';

/** As it starts. It may be an exit, a door or an item. */
export function isLocked(world: WorldText, path: Path): boolean {
  const hasCode = world.has([...path, 'unlockCode']);
  if (isExit(path)) return !(world.truth([...path, 'enabled']) ?? !hasCode);
  const hasOpener = hasCode || world.has([...path, 'validKeyNames']);
  return world.truth([...path, 'locked']) ?? (hasOpener && !world.truth([...path, 'open']));
}
