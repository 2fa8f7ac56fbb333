// Adds to a world's text by insertions alone, so that its comments and layout stay as they are.
import type { Node } from 'jsonc-parser';

import { fieldOf, namesIn, roomNamed, treeOf } from './world_tree';

export interface Insertion {
  from: number;
  insert: string;
}

export interface NewExit {
  from: string;
  direction: string;
  to: string;
  /** Each may be empty. */
  wayBack: string;
  key: string;
}

export type Addition =
  | { kind: 'room'; name: string; description: string; exit?: NewExit }
  | { kind: 'exit'; exit: NewExit }
  | { kind: 'item'; room: string; name: string; description: string };

const quote = (text: string) => JSON.stringify(text);
const endOf = (node: Node) => node.offset + node.length;

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

/** Adds to a list or an object: on lines of its own, if the others have theirs. */
function append(text: string, container: Node, entry: string): Insertion[] {
  const last = container.children?.at(-1);
  const indented = (indent: string) => `\n${entry}`.replaceAll('\n', `\n${indent}`);
  const inside = text.slice(container.offset, endOf(container) - 1);
  // This is after any comment, and any trailing comma.
  const end = container.offset + inside.trimEnd().length;
  if (!last) {
    const indent = indentAt(text, container.offset);
    const closing = text.slice(end, endOf(container)).includes('\n') ? '' : `\n${indent}`;
    return [{ from: end, insert: indented(`${indent}  `) + closing }];
  }
  if (!text.slice(container.offset, last.offset).includes('\n')) {
    return [
      { from: endOf(last), insert: `, ${entry.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, '')}` },
    ];
  }
  const hasComma = text
    .slice(endOf(last), end)
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .includes(',');
  return [
    { from: endOf(last), insert: hasComma ? '' : ',' },
    { from: end, insert: indented(indentAt(text, last.offset)) },
  ];
}

/** `names` are the spellings that the field may have, with the standard one first. */
function addToField(
  text: string,
  owner: Node,
  names: [string, ...string[]],
  entry: string,
): Insertion[] {
  const list = fieldOf(owner, ...names);
  if (!list) {
    const indented = entry.replaceAll('\n', '\n  ');
    return append(text, owner, `${quote(names[0])}: [\n  ${indented}\n]`);
  }
  if (list.type === 'array') return append(text, list, entry);
  return [
    { from: list.offset, insert: '[' },
    { from: endOf(list), insert: `, ${entry}]` },
  ];
}

function exitText(direction: string, room: string, key = ''): string {
  const lock = key && `, "enabled": false, "validKeyNames": [${quote(key)}]`;
  return `{"directionName": ${quote(direction)}, "room": ${quote(room)}${lock}}`;
}

function roomText(name: string, description: string, exit: NewExit | undefined): string {
  const fields = [`"name": ${quote(name)}`, `"description": ${quote(description)}`];
  if (exit?.wayBack) fields.push(`"directions": [\n    ${exitText(exit.wayBack, exit.from)}\n  ]`);
  return `{\n  ${fields.join(',\n  ')}\n}`;
}

/** The text must be well-formed. Throws if the addition makes no sense in it. */
export function insertionsFor(text: string, addition: Addition): Insertion[] {
  const tree = treeOf(text);
  const room = (name: string) => {
    const found = roomNamed(tree, name);
    if (!found) throw new Error(`there is no room called ${name}`);
    return found;
  };
  const addExit = (from: string, entry: string) =>
    addToField(text, room(from), ['directions', 'leaveDirections'], entry);
  const addWayThere = ({ from, direction, to, key }: NewExit) =>
    addExit(from, exitText(direction, to, key));

  switch (addition.kind) {
    case 'item': {
      const { name, description } = addition;
      const item = description
        ? `{"name": ${quote(name)}, "description": ${quote(description)}}`
        : quote(name);
      return addToField(text, room(addition.room), ['items', 'item'], item);
    }
    case 'exit': {
      const { from, to, wayBack } = addition.exit;
      const back = wayBack && from !== to ? addExit(to, exitText(wayBack, from)) : [];
      return [...back, ...addWayThere(addition.exit)];
    }
    case 'room': {
      const { name, description, exit } = addition;
      if (tree?.type !== 'object') throw new Error('the text is not a world yet');
      if (namesIn(tree, 'room').includes(name))
        throw new Error(`there is a room called ${name} already`);
      return [
        ...(exit ? addWayThere(exit) : []),
        ...addToField(text, tree, ['rooms'], roomText(name, description, exit)),
      ];
    }
  }
}
