// The smallest edits that add or remove one entry of a list or an object. jsonc-parser finds the
// places. Its own `modify` drops the comments beside what it removes, and lays neighbours out anew.
import { createScanner, type Edit, type Node } from 'jsonc-parser';

/** An entry's text, for when it shares a line and for when it has lines of its own. */
export type Entry = (sharesLine: boolean) => string;

const longestLine = 72;

export const endOf = (node: Node) => node.offset + node.length;

export const insertion = (offset: number, content: string): Edit => ({
  offset,
  length: 0,
  content,
});

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

/** What will be added to gets a line for each entry from the start. */
function willGrow(value: object): boolean {
  return Array.isArray(value)
    ? value.some((entry) => typeof entry === 'object')
    : ['name', 'directionName', 'reply', 'then'].some((field) => field in value);
}

export function written(value: unknown, sharesLine: boolean): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => (isList ? '' : `${JSON.stringify(key)}: `) + written(part, sharesLine));
  const [open, close] = isList ? '[]' : '{}';
  const line = parts.join(', ');
  const isShort = line.length <= longestLine && !line.includes('\n') && !willGrow(value);
  if (sharesLine || isShort) return `${open}${line}${close}`;
  return `${open}${`\n${parts.join(',\n')}`.replaceAll('\n', '\n  ')}\n${close}`;
}

/** Where the comma after an entry is, and where its line ends if only comments come before that. */
function whatFollows(text: string, entry: Node): { comma?: number; lineEnd?: number } {
  const scanner = createScanner(text);
  scanner.setPosition(endOf(entry));
  let found: { comma?: number; lineEnd?: number } = {};
  for (;;) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const mark = text.charAt(offset);
    if (mark === ',') found = { comma: offset };
    else if (mark === '\n' || mark === '\r') found.lineEnd ??= offset;
    else if (!/[\s/]/.test(mark)) return found;
  }
}

/** On lines of its own, if the entry that it follows ends its line. */
export function adding(text: string, container: Node, entry: Entry, after?: Node): Edit[] {
  const indented = (indent: string) => `\n${entry(false)}`.replaceAll('\n', `\n${indent}`);
  const last = after ?? container.children?.at(-1);
  if (!last) {
    const end = text.slice(0, endOf(container) - 1).trimEnd().length;
    const indent = indentAt(text, container.offset);
    const closing = text.slice(end, endOf(container)).includes('\n') ? '' : `\n${indent}`;
    return [insertion(end, indented(`${indent}  `) + closing)];
  }
  const { comma, lineEnd } = whatFollows(text, last);
  if (lineEnd === undefined) return [insertion(endOf(last), `, ${entry(true)}`)];
  const lines = indented(indentAt(text, last.offset));
  return comma === undefined
    ? [insertion(endOf(last), ','), insertion(lineEnd, lines)]
    : [insertion(lineEnd, `${lines},`)];
}

/** The comments beside it stay. */
export function removing(text: string, entry: Node): Edit[] {
  const cut = (from: number, to: number): Edit => ({
    offset: from,
    length: to - from,
    content: '',
  });
  const siblings = entry.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(entry) - 1];
  const comma = whatFollows(text, entry).comma ?? (previous && whatFollows(text, previous).comma);
  const hasOwnComma = comma === endOf(entry);
  let [from, to] = [entry.offset, endOf(entry) + Number(hasOwnComma)];
  const lineStart = text.lastIndexOf('\n', from) + 1;
  const spaceAfter = /^[ \t]*\n?/.exec(text.slice(to, to + longestLine))?.[0] ?? '';
  const [startsLine, endsLine] = [!text.slice(lineStart, from).trim(), spaceAfter.endsWith('\n')];
  if (!endsLine && (hasOwnComma || startsLine)) to += spaceAfter.length;
  else if (!startsLine) from = text.slice(0, from).trimEnd().length;
  else [from, to] = [lineStart, to + spaceAfter.length];
  return [cut(from, to), ...(comma === undefined || hasOwnComma ? [] : [cut(comma, comma + 1)])];
}
