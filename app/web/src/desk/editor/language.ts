// JSON with comments, which CodeMirror's own JSON grammar takes for errors.
import {
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  type StringStream,
} from '@codemirror/language';
import { tags } from '@lezer/highlight';

interface Context {
  depth: number;
  isInComment: boolean;
}

function readToken(stream: StringStream, context: Context): string | null {
  if (context.isInComment || stream.match('/*')) {
    context.isInComment = !stream.match(/^.*?\*\//);
    if (context.isInComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/))
    return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
  if (stream.match(/^[\w.+-]+/)) return 'atom';
  const mark = stream.next() ?? '';
  if ('[{'.includes(mark)) context.depth++;
  if (']}'.includes(mark)) context.depth = Math.max(0, context.depth - 1);
  return null;
}

const language = StreamLanguage.define<Context>({
  startState: () => ({ depth: 0, isInComment: false }),
  token: readToken,
  indent: ({ depth }, rest, { unit }) =>
    unit * (/^[\]}]/.test(rest) ? Math.max(0, depth - 1) : depth),
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['[', '{', '"'], before: ']},:' },
    indentOnInput: /^\s*[\]}]$/,
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--good)', fontStyle: 'italic' },
  { tag: tags.propertyName, color: 'var(--map-exit)' },
  { tag: tags.atom, color: 'var(--map-action)' },
]);

export const worldLanguage = [language, syntaxHighlighting(colours)];
