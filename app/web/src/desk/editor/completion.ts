import {
  snippet,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { findNodeAtLocation, getLocation, type Segment } from 'jsonc-parser';

import { formsAt, formsOf, type Schema } from './schema';
import { keyOf, namesIn, treeOf, type NameKind } from './world_tree';

/** The schema does not say what a name refers to. */
const referringFields: [NameKind, string[]][] = [
  [
    'room',
    ['startingRoom', 'endingRoom', 'room', 'inRoom', 'visited', 'moveTo', 'alsoIn', 'route'],
  ],
  [
    'item',
    [
      'validKeyNames',
      'here',
      'held',
      'atHand',
      'item',
      'in',
      'remove',
      'give',
      'place',
      'put',
      'reveal',
    ],
  ],
  ['direction', ['direction']],
  ['flag', ['flag', 'setFlag', 'clearFlag']],
  ['counter', ['counter']],
  ['timer', ['timer', 'startTimer', 'stopTimer']],
  ['ending', ['end']],
];

function kindReferredToBy(field: Segment | undefined): NameKind | undefined {
  return referringFields.find(([, fields]) => fields.includes(String(field)))?.[0];
}

/** What is written after a new field's name, with `${}` for the cursor. */
function emptyValueOf(schema: Schema): string {
  const types = formsOf(schema).map((form) => form.type);
  if (types.includes('array') && !formsOf(schema).some(({ $ref }) => $ref?.endsWith('/text')))
    return '[${}]';
  const type = types.find(Boolean);
  return type === 'object' ? '{${}}' : type === 'string' ? '"${}"' : '${}';
}

function fieldCompletions(text: string, path: Segment[], hasValue: boolean): Completion[] {
  const tree = treeOf(text);
  const present = (tree && findNodeAtLocation(tree, path)?.children?.map(keyOf)) ?? [];
  const fields = new Map(formsAt(path).flatMap((form) => Object.entries(form.properties ?? {})));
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
  const kind = kindReferredToBy(path.findLast((step) => typeof step === 'string'));
  const forms = formsAt(path);
  const values = [
    ...(kind && forms.length > 0 ? namesIn(treeOf(text), kind) : []),
    ...forms.flatMap((form) => form.enum ?? (form.type === 'boolean' ? [true, false] : [])),
    ...forms.flatMap((form) => (form.const === undefined ? [] : [form.const])),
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
