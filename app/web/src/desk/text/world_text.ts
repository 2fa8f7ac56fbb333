// Reads and edits a world's text by paths in the standard form, whichever looser form it is written
// in. Only the library judges it.
import {
  applyEdits,
  getNodeValue,
  parseTree,
  type Edit,
  type Node,
  type ParseError,
  type Segment,
} from 'jsonc-parser';

import { fieldsOf, shapesAt, shapesWithin, versionWith, type Schema } from './schema';
import { adding, endOf, indentAt, insertion, removing, written, type Entry } from './splices';

export type Path = Segment[];

export interface Part {
  path: Path;
  node: Node;
}

export const otherSpellings = new Map([
  ['startingRoom', ['startroom']],
  ['endingRoom', ['endroom']],
  ['name', ['roomname', 'itemname']],
  ['description', ['itemdescription']],
  ['directions', ['leavedirections']],
  ['direction', ['directionname']],
  ['items', ['item']],
  ['room', ['nextroomname']],
]);

/** A text may stand for an object that has only one of these fields. */
const shorthands = ['name', 'then', 'say'];

export const isWithin = (path: Path, outer: Path) => outer.every((step, i) => step === path[i]);
export const isSamePath = (one: Path, other: Path) =>
  one.length === other.length && isWithin(one, other);

const keyOf = (property: Node) => String(property.children?.[0]?.value);
const isContainer = (node?: Node) => node?.type === 'array' || node?.type === 'object';

function spells(key: string, field: string): boolean {
  const lower = key.toLowerCase();
  return lower === field.toLowerCase() || !!otherSpellings.get(field)?.includes(lower);
}

function childOf(node: Node | undefined, step: Segment): Node | undefined {
  if (!node || node.type === 'null') return undefined;
  if (typeof step === 'number') return (node.type === 'array' ? node.children : [node])?.[step];
  if (node.type === 'array') return childOf(node.children?.[0], step);
  if (node.type === 'string') return shorthands.includes(step) ? node : undefined;
  const property =
    node.children?.findLast((child) => keyOf(child) === step) ??
    node.children?.findLast((child) => spells(keyOf(child), step));
  return property?.children?.[1];
}

function collectParts(node: Node | undefined, path: Path, shapes: Schema[], parts: Part[]): void {
  if (!node || node.type === 'null' || shapes.length === 0) return;
  const enter = (child: Node | undefined, step: Segment) =>
    collectParts(child, [...path, step], shapesWithin(shapes, step), parts);
  if (shapes.some((shape) => shape.items)) {
    (node.type === 'array' ? node.children : [node])?.forEach(enter);
  } else if (node.type === 'array') {
    collectParts(node.children?.[0], path, shapes, parts);
  } else {
    parts.push({ path, node });
    const fields = node.children ? fieldsOf(shapes) : [];
    for (const property of node.children ?? []) {
      const key = keyOf(property);
      const field = fields.includes(key) ? key : fields.find((one) => spells(key, one));
      enter(property.children?.[1], field ?? key);
    }
  }
}

export class WorldText {
  /** All that has been done to it. Each batch is about the text that the one before left. */
  readonly edits: Edit[][] = [];
  #text: string;
  #parsed: { tree?: Node; isSound: boolean } | undefined;
  #parts: Part[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }

  /** Whether it is a well-formed object. If not, it can be read as far as it goes, but not edited. */
  get isSound(): boolean {
    return this.#parse().isSound;
  }

  get version(): number {
    return Number(this.value(['formatVersion']) ?? 1);
  }

  /** Each value that the schema knows, but for lists, in the order of the text. */
  get parts(): Part[] {
    if (!this.#parts) collectParts(this.node([]), [], shapesAt([]), (this.#parts = []));
    return this.#parts;
  }

  /** Whether its version of the format has this field. */
  offers(path: Path): boolean {
    return versionWith(path) <= this.version;
  }

  node(path: Path): Node | undefined {
    return path.reduce(childOf, this.#parse().tree);
  }

  value(path: Path): unknown {
    const node = this.node(path);
    return (node && (getNodeValue(node) as unknown)) ?? undefined;
  }

  has(path: Path): boolean {
    return (this.node(path)?.type ?? 'null') !== 'null';
  }

  /** Empty unless it is a text or a number. */
  words(path: Path): string {
    const node = this.node(path);
    return node?.type === 'string' || node?.type === 'number' ? String(node.value) : '';
  }

  truth(path: Path): boolean | undefined {
    const said = String(this.node(path)?.value).toLowerCase();
    return said === 'true' || (said === 'false' ? false : undefined);
  }

  entries(list: Path): Path[] {
    const node = this.node(list);
    const entries = node?.type === 'array' ? node.children : [node];
    return (entries ?? []).flatMap((entry, i) =>
      entry && entry.type !== 'null' ? [[...list, i]] : [],
    );
  }

  keys(object: Path): string[] {
    const node = this.node(object);
    return node?.type === 'object' ? [...new Set(node.children?.map(keyOf))] : [];
  }

  /** The innermost part at a place in the text. A field's name counts as part of it. */
  pathAt(offset: number): Path {
    const holds = ({ node }: Part) => {
      const whole = node.parent?.type === 'property' ? node.parent : node;
      return whole.offset <= offset && offset < endOf(whole);
    };
    return this.parts.findLast(holds)?.path ?? [];
  }

  /** Makes what is missing on the way to it. To set nothing is to remove it. */
  set(path: Path, value: unknown): void {
    const [node, outer, step = ''] = [this.node(path), path.slice(0, -1), path.at(-1)];
    if (value === undefined) this.remove(path);
    else if (node) {
      // A text that stands for the object round it can give way only to another text.
      if (typeof value !== 'string' && this.#spellOutAround(path)) this.set(path, value);
      else this.replace([[node, value]]);
    } else if (typeof step === 'number') this.add(outer, value);
    else if (!this.has(outer)) this.set(outer, { [step]: value });
    else {
      const object = this.#spellOut(outer, 'object');
      // A plain field goes before the lists, where it is seen.
      const firstList = object.children?.findIndex((field) => isContainer(field.children?.[1]));
      const after = typeof value === 'object' ? undefined : object.children?.[(firstList ?? 0) - 1];
      const entry: Entry = (sharesLine) => `${JSON.stringify(step)}: ${written(value, sharesLine)}`;
      this.#apply(adding(this.#text, object, entry, after));
    }
  }

  /** Values or the names of fields, all at once. */
  replace(changes: [Node, unknown][]): void {
    this.#apply(
      [...new Map(changes)].map(([{ offset, length }, value]) => ({
        offset,
        length,
        content: written(value, false).replaceAll('\n', `\n${indentAt(this.#text, offset)}`),
      })),
    );
  }

  /** The name of the field whose value is there. */
  keyNode(path: Path): Node | undefined {
    const property = this.node(path)?.parent;
    return property?.type === 'property' ? property.children?.[0] : undefined;
  }

  /** Returns where it is. */
  add(list: Path, value: unknown): Path {
    if (this.has(list)) return this.#append(list, (sharesLine) => written(value, sharesLine));
    this.set(list, [value]);
    return [...list, 0];
  }

  addFirst(list: Path, value: unknown): void {
    const first = this.has([...list, 0]) && this.#spellOut(list, 'array').children?.[0];
    if (!first) {
      this.add(list, value);
      return;
    }
    const gap = /\n[ \t]*$/.exec(this.#text.slice(first.parent?.offset, first.offset))?.[0] ?? ' ';
    this.#apply([insertion(first.offset, `${written(value, true)},${gap}`)]);
  }

  remove(path: Path): void {
    const [node, outer] = [this.node(path), path.slice(0, -1)];
    if (!node) return;
    if (node !== this.node(outer)) {
      this.#apply(removing(this.#text, node.parent?.type === 'property' ? node.parent : node));
      const left = this.node(outer);
      const isBare = left && /^\[\s*\]$/.test(this.#text.slice(left.offset, endOf(left)));
      if (isBare) this.remove(outer);
    } else if (typeof path.at(-1) === 'number') this.remove(outer);
    else {
      this.#spellOut(outer, 'object');
      this.remove(path);
    }
  }

  /** Takes an entry to the end of another list, with the comments in it. Returns where it is. */
  move(from: Path, list: Path): Path {
    const node = this.node(from);
    if (!node) return from;
    const lines = this.#text
      .slice(node.offset, endOf(node))
      .replaceAll(`\n${indentAt(this.#text, node.offset)}`, '\n');
    if (!this.has(list)) this.set(list, []);
    const to = this.#append(list, () => lines);
    this.remove(from);
    const depth = from.length - 1;
    const hasShifted = isWithin(to, from.slice(0, -1)) && Number(to[depth]) > Number(from[depth]);
    return hasShifted ? to.with(depth, Number(to[depth]) - 1) : to;
  }

  #append(list: Path, entry: Entry): Path {
    const node = this.#spellOut(list, 'array');
    this.#apply(adding(this.#text, node, entry));
    return [...list, node.children?.length ?? 0];
  }

  /** Writes in full the object, if any, for which the text at this path stands. */
  #spellOutAround(path: Path): boolean {
    const outer = path.slice(0, -1);
    if (path.length === 0 || this.node(outer) !== this.node(path)) return false;
    if (typeof path.at(-1) === 'number') return this.#spellOutAround(outer);
    this.#spellOut(outer, 'object');
    return true;
  }

  /** Turns one entry into a list, or a text into the object that it stands for. */
  #spellOut(path: Path, type: 'array' | 'object'): Node {
    this.#spellOutAround(path);
    const node = this.node(path);
    if (!node) throw new Error('that is no longer in the text');
    if (node.type === type) return node;
    const outer = path.slice(0, -1);
    const field = fieldsOf(shapesAt(path)).find((one) => shorthands.includes(one));
    const wrap = (open: string, close: string) =>
      this.#apply([insertion(node.offset, open), insertion(endOf(node), close)]);
    if (type === 'array' && node === this.node(outer)) this.#spellOut(outer, 'array');
    else if (type === 'array') wrap('[', ']');
    else if (node.children?.[0]?.type === 'object') return node.children[0];
    else if (node.type === 'string' && field) wrap(`{"${field}": `, '}');
    else throw new Error('it is written in a way that only the text can change');
    return this.#spellOut(path, type);
  }

  /** Every edit comes through here, so none can leave the text unsound. */
  #apply(edits: Edit[]): void {
    const next = new WorldText(applyEdits(this.#text, edits));
    if (!next.isSound) throw new Error('it is written in a way that only the text can change');
    this.edits.push(edits);
    [this.#text, this.#parsed, this.#parts] = [next.#text, next.#parsed, undefined];
  }

  #parse(): { tree?: Node; isSound: boolean } {
    if (this.#parsed) return this.#parsed;
    try {
      const faults: ParseError[] = [];
      const tree = parseTree(this.#text, faults, { allowTrailingComma: true });
      return (this.#parsed = { tree, isSound: tree?.type === 'object' && faults.length === 0 });
    } catch {
      // It is nested too deeply for the stack, and so for the library too.
      return (this.#parsed = { isSound: false });
    }
  }
}
