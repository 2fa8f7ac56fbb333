// A line that wraps carries on under its own start, so that long descriptions keep the text's shape.
import { countColumn } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** In columns. Deeper would leave a phone no room for the text. */
const deepest = 16;
const hang = 2;
const tabSize = 4;

const indents = new MatchDecorator({
  regexp: /^[ \t]*\S/g,
  decorate(add, lineStart, _end, [start]) {
    const columns = Math.min(countColumn(start.slice(0, -1), tabSize) + hang, deepest);
    const style = `padding-left: calc(${columns}ch + 6px); text-indent: -${columns}ch`;
    add(lineStart, lineStart, Decoration.line({ attributes: { style } }));
  },
});

export const hangingIndent = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.decorations = indents.createDeco(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
