// Finds the parts of a world's text, even while it is half written. Only the library judges it.
import { parseTree, type Node } from 'jsonc-parser';

export function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

export function keyOf(property: Node | undefined): string {
  return property?.type === 'property' ? String(property.children?.[0]?.value) : '';
}

/** The value of the field that has one of these names, in any letter case. */
export function fieldOf(object: Node | undefined, ...names: string[]): Node | undefined {
  const wanted = names.map((name) => name.toLowerCase());
  return object?.children?.findLast((child) => wanted.includes(keyOf(child).toLowerCase()))
    ?.children?.[1];
}

/** One entry may stand in place of a list. */
function entriesOf(list: Node | undefined): Node[] {
  return list?.type === 'array' ? (list.children ?? []) : list ? [list] : [];
}

function nameOf(entry: Node): string | undefined {
  const name =
    entry.type === 'object'
      ? fieldOf(entry, 'name', 'roomName', 'itemName', 'directionName')
      : entry;
  return name?.type === 'string' && name.value ? String(name.value) : undefined;
}

export function roomNamed(tree: Node | undefined, name: string): Node | undefined {
  return entriesOf(fieldOf(tree, 'rooms')).find((room) => nameOf(room) === name);
}

/** The fields whose entries bring each kind of name into being. */
const declaringFields = {
  room: ['rooms'],
  item: ['items', 'spareItems', 'door'],
  direction: ['directions', 'back'],
  flag: ['setFlag', 'clearFlag', 'flag'],
  counter: ['counters'],
  timer: ['timers'],
  ending: ['endings'],
};

export type NameKind = keyof typeof declaringFields;

/** In the order of the text, each once. */
export function namesIn(node: Node | undefined, kind: NameKind): string[] {
  const names = new Set<string | undefined>();
  const fields = declaringFields[kind].map((field) => field.toLowerCase());
  const search = (part: Node) => {
    if (fields.includes(keyOf(part).toLowerCase())) {
      for (const entry of entriesOf(part.children?.[1])) names.add(nameOf(entry));
    }
    part.children?.forEach(search);
  };
  if (node) search(node);
  return [...names].filter((name) => name !== undefined);
}
