// Where a world's names are given, and where they are used. The schema does not say.
import type { Node } from 'jsonc-parser';

import { isSamePath, isWithin, type Path, type WorldText } from './world_text';

const fields = {
  room: {
    giving: ['rooms'],
    using: ['startingRoom', 'endingRoom', 'room', 'inRoom', 'visited', 'moveTo', 'alsoIn', 'route'],
  },
  item: {
    giving: ['items', 'spareItems', 'door'],
    using: 'validKeyNames here held atHand item in remove give place put reveal'.split(' '),
  },
  direction: { giving: ['directionName', 'back'], using: ['direction'] },
  flag: { giving: ['setFlag', 'clearFlag', 'flag'], using: ['setFlag', 'clearFlag', 'flag'] },
  counter: { giving: ['counters'], using: ['counter'] },
  timer: { giving: ['timers'], using: ['timer', 'startTimer', 'stopTimer'] },
  ending: { giving: ['endings'], using: ['end'] },
};

export type NameKind = keyof typeof fields;

/** Their own fields are named by the author: with a verb's wording, a topic or an item. */
export const responseFields = ['on', 'after', 'topics', 'accepts'];

/** The last field on a path, unless the author named it. */
function fieldAt(path: Path): string {
  const last = path.findLastIndex((step) => typeof step === 'string');
  const isAuthors = [...responseFields, 'commandSynonyms'].includes(String(path[last - 1]));
  return isAuthors ? '' : String(path[last]);
}

export function kindReferredToAt(path: Path): NameKind | undefined {
  const field = fieldAt(path);
  return (Object.keys(fields) as NameKind[]).find((kind) => fields[kind].using.includes(field));
}

const plain = (name: string) => name.trim().replace(/\s+/g, ' ').toLowerCase();

/** A reference may differ from its name in letter case and spacing. */
export const isSameName = (one: string, other: string) => plain(one) === plain(other);

export const nameAt = (world: WorldText, path: Path) => world.words([...path, 'name']);

export interface Named {
  path: Path;
  name: string;
}

/** In the order of the text. */
export function allNamed(world: WorldText, kind: NameKind): Named[] {
  return world.parts
    .filter(({ path }) => fields[kind].giving.includes(fieldAt(path)))
    .map(({ path }) => ({ path, name: nameAt(world, path) }))
    .filter(({ name }) => name !== '');
}

export function namesIn(world: WorldText, kind: NameKind): string[] {
  return [...new Set(allNamed(world, kind).map(({ name }) => name))];
}

/** An exact match wins. */
export function meantBy(name: string, names: string[]): string | undefined {
  return names.includes(name) ? name : names.find((one) => isSameName(one, name));
}

export function findNamed(world: WorldText, kind: NameKind, name: string): Path | undefined {
  const all = allNamed(world, kind);
  const names = all.map((one) => one.name);
  return all[names.indexOf(meantBy(name, names) ?? '')]?.path;
}

export interface Reference {
  path: Path;
  node: Node;
  /** What the node must say once the name has changed. */
  renamed: (name: string) => string;
}

/** Finds a name as whole words. Of several that fit, the longest is the one meant. */
function patternFor(names: string[]): RegExp {
  const escaped = names
    .toSorted((one, other) => other.length - one.length)
    .map((name) => plain(name).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .map((name) => name.replaceAll(' ', '\\s+'));
  return new RegExp(`(?<=^|[\\s|])(?:${escaped.join('|')})(?=$|[\\s|])`, 'giu');
}

/** The wordings, topics and phrases that have an item's name in them. */
function wordingsWith(world: WorldText, name: string): Reference[] {
  const pattern = patternFor(namesIn(world, 'item'));
  const references = new Map<Node, Reference>();
  for (const { path, node: value } of world.parts) {
    const last = path.findLastIndex((step) => typeof step === 'string');
    const list = String(path[last - 1]);
    const isPhrase = fieldAt(path) === 'phrases';
    if (!isPhrase && !responseFields.includes(list)) continue;
    const node = isPhrase ? value : world.keyNode(path.slice(0, last + 1));
    const wording = String(node?.value);
    // A command starts with its verb, which may be spelt like an item: "light", "ring".
    const isVerb = (at: number) =>
      list !== 'topics' && list !== 'accepts' && /(^|\|)\s*$/.test(wording.slice(0, at));
    const renamed = (to: string) =>
      wording.replace(pattern, (found, at: number) =>
        isSameName(found, name) && !isVerb(at) ? to : found,
      );
    if (node && renamed('') !== wording) references.set(node, { path, node, renamed });
  }
  return [...references.values()];
}

/** What would name nothing, were these gone. They have one name. */
export function referencesTo(world: WorldText, kind: NameKind, bearers: Path[]): Reference[] {
  const name = nameAt(world, bearers[0] ?? []);
  const all = allNamed(world, kind);
  const isBearer = ({ path }: Named) => bearers.some((bearer) => isSamePath(bearer, path));
  if (!name || all.some((one) => one.name === name && !isBearer(one))) return [];
  const names = all.map((one) => one.name);
  const named = world.parts.flatMap(({ path }) => {
    const node = kindReferredToAt(path) === kind && world.node([...path, 'name']);
    const said = node ? String(node.value) : '';
    const isMeant = node && isSameName(said, name) && meantBy(said, names) === name;
    return isMeant ? [{ path, node, renamed: (to: string) => to }] : [];
  });
  return kind === 'item' ? [...named, ...wordingsWith(world, name)] : named;
}

/** Effects and conditions on a room's exit, and the room's responses to taking it. */
export function referencesToExit(world: WorldText, room: Path, direction: string): Reference[] {
  const roomName = nameAt(world, room);
  const named = world.parts
    .filter(
      ({ path, node }) =>
        fieldAt(path) === 'direction' &&
        isSameName(String(node.value), direction) &&
        isSameName(world.words(path.with(-1, 'room')), roomName),
    )
    .map((part) => ({ ...part, renamed: (to: string) => to }));
  const pattern = patternFor([direction]);
  const responses = ['on', 'after']
    .flatMap((list) => world.keys([...room, list]).map((wording) => [...room, list, wording]))
    .flatMap((path) => {
      const [node, wording] = [world.keyNode(path), String(path.at(-1))];
      const isTakingIt = (one: string) =>
        [direction, `go ${direction}`].some((way) => isSameName(one, way));
      const renamed = (to: string) =>
        wording.replace(/[^|]+/g, (one) =>
          isTakingIt(one) ? one.replace(pattern, () => to) : one,
        );
      return node && renamed('') !== wording ? [{ path, node, renamed }] : [];
    });
  return [...named, ...responses];
}

const wordingsIn = (key: string) => key.split('|').map(plain);

/** Of two responses with one wording, only one would ever be heard. */
function refuseSharedWording({ node, renamed }: Reference, name: string): void {
  const field = node.parent;
  if (field?.type !== 'property' || field.children?.[0] !== node) return;
  const others = (field.parent?.children ?? [])
    .filter((other) => other !== field)
    .flatMap((other) => wordingsIn(String(other.children?.[0]?.value)));
  const before = wordingsIn(String(node.value));
  const shared = wordingsIn(renamed(name)).find(
    (wording) => !before.includes(wording) && others.includes(wording),
  );
  if (shared) throw new Error(`there would be two responses to “${shared}” in one place`);
}

export function renameAll(world: WorldText, references: Reference[], name: string): void {
  for (const reference of references) refuseSharedWording(reference, name);
  world.replace(references.map(({ node, renamed }) => [node, renamed(name)]));
}

export function rename(world: WorldText, kind: NameKind, bearers: Path[], name: string): void {
  const isOwn = (path: Path) => bearers.some((bearer) => isSamePath(bearer, path));
  refuseTaken(
    allNamed(world, kind).filter(({ path }) => !isOwn(path)),
    name,
  );
  renameAll(world, referencesTo(world, kind, bearers), name);
  for (const bearer of bearers) world.set([...bearer, 'name'], name);
}

/** For the one effect that sets a flag, a new name renames the flag. Otherwise it means another. */
export function nameFlag(world: WorldText, effect: Path, name: string): void {
  refuseTaken([], name);
  const uses = allNamed(world, 'flag').filter((use) => isSameName(use.name, world.words(effect)));
  const isOnlySetter = uses.filter(({ path }) => path.at(-1) === 'setFlag').length === 1;
  const isNew = !meantBy(name, namesIn(world, 'flag'));
  for (const { path } of isOnlySetter && isNew ? uses : [{ path: effect }]) world.set(path, name);
}

export function refuseTaken(others: { name: string }[], name: string): void {
  if (!name) throw new Error('it needs a name');
  const taken = others.find((other) => isSameName(other.name, name));
  if (taken) throw new Error(`there is one called “${taken.name}” already`);
}

/** What is outside a part of the world, and names it or anything in it. */
export function referencesInto(world: WorldText, part: Path): Path[] {
  return (['room', 'item', 'ending'] as const)
    .flatMap((kind) =>
      allNamed(world, kind)
        .filter(({ path }) => isWithin(path, part))
        .flatMap(({ path }) => referencesTo(world, kind, [path])),
    )
    .map(({ path }) => path)
    .filter((path) => !isWithin(path, part));
}
