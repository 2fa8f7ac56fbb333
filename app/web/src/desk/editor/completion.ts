import {
  snippet,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { getLocation, type Segment } from 'jsonc-parser';

import { kindReferredToAt, namesIn } from '../text/names';
import { shapesAt, shapesOf, type Schema } from '../text/schema';
import { WorldText } from '../text/world_text';

/** What is written after a new field's name, with `${}` for the cursor. */
function emptyValueOf(schema: Schema): string {
  const types = shapesOf(schema).map((shape) => shape.type);
  if (types.includes('array') && !shapesOf(schema).some(({ $ref }) => $ref?.endsWith('/text')))
    return '[${}]';
  const type = types.find(Boolean);
  return type === 'object' ? '{${}}' : type === 'string' ? '"${}"' : '${}';
}

function fieldCompletions(text: string, path: Segment[], hasValue: boolean): Completion[] {
  const present = new WorldText(text).keys(path);
  const fields = new Map(shapesAt(path).flatMap((shape) => Object.entries(shape.properties ?? {})));
  return [...fields]
    .filter(([name]) => !present.includes(name))
    .map(([name, schema]) => ({
      label: `"${name}"`,
      displayLabel: name,
      info: schema.description,
      apply: (view, completion, from, to) => {
        snippet(hasValue ? `"${name}"` : `"${name}": ${emptyValueOf(schema)}`)(
          view,
          completion,
          from,
          to,
        );
        if (!hasValue) startCompletion(view);
      },
    }));
}

function valueCompletions(text: string, path: Segment[]): Completion[] {
  const kind = kindReferredToAt(path);
  const shapes = shapesAt(path);
  const values = [
    ...(kind && shapes.length > 0 ? namesIn(new WorldText(text), kind) : []),
    ...shapes.flatMap((shape) => shape.enum ?? (shape.type === 'boolean' ? [true, false] : [])),
    ...shapes.flatMap((shape) => (shape.const === undefined ? [] : [shape.const])),
  ];
  return [...new Set(values)].map((value) => ({ label: JSON.stringify(value), detail: kind }));
}

/** Offers the fields and values of the schema, and the world's own names. */
export function completeWorld(context: CompletionContext): CompletionResult | null {
  const { state, pos } = context;
  const token = syntaxTree(state).resolveInner(pos, -1);
  if (token.name === 'comment') return null;
  const isQuoted = state.sliceDoc(token.from, token.from + 1) === '"' && !token.type.isTop;
  const isClosed =
    isQuoted && token.to - token.from > 1 && state.sliceDoc(token.to - 1, token.to) === '"';
  if (isClosed && pos === token.to) return null;
  const word = context.matchBefore(/\w+/);
  if (!isQuoted && !word && !context.explicit) return null;
  const from = isQuoted ? token.from : (word?.from ?? pos);
  const end = isClosed ? token.to : pos;

  // The half-typed word is put in order first, since the parser would skip it.
  const text = `${state.sliceDoc(0, from)}""${state.sliceDoc(end)}`;
  const { path, isAtPropertyKey } = getLocation(text, from + 1);
  const hasValue = /^\s*:/.test(state.sliceDoc(end, end + 20));
  const options = isAtPropertyKey
    ? fieldCompletions(text, path.slice(0, -1), hasValue)
    : valueCompletions(text, path);

  // Only what is before the cursor is matched, but the whole of a quoted text is replaced.
  const replacingAll = (option: Completion): Completion => ({
    ...option,
    apply: (view, completion, start, cursor) => {
      const to = cursor + end - pos;
      if (typeof option.apply === 'function') {
        option.apply(view, completion, start, to);
        return;
      }
      const selection = { anchor: start + option.label.length };
      view.dispatch({ changes: { from: start, to, insert: option.label }, selection });
    },
  });
  return { from, options: options.map(replacingAll) };
}
