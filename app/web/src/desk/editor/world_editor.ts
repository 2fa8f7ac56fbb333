import './editor.css';

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from '@codemirror/view';

import type { Diagnostic } from '../../core/adventure_calls';
import { WorldText } from '../text/world_text';
import { completeWorld } from './completion';
import { hangingIndent } from './hanging_indent';
import { worldLanguage } from './language';

export interface TextPlace {
  line: number;
  column: number;
}

/** CodeMirror, set up for a world. Nothing outside this folder knows of CodeMirror. */
export class WorldEditor {
  #view: EditorView;

  constructor(parent: Element, text: string, onChange: (text: string) => void) {
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        highlightActiveLine(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        worldLanguage,
        autocompletion({ override: [completeWorld], icons: false }),
        // Tab is not taken for indenting, so it still leads out of the editor.
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
          ...lintKeymap,
        ]),
        EditorView.lineWrapping,
        hangingIndent,
        EditorView.contentAttributes.of({ 'aria-label': 'The world’s text', tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onChange(this.text);
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** They must be about the text as it stands. */
  show(diagnostics: Diagnostic[]): void {
    const { state } = this.#view;
    const marks = diagnostics.map(({ severity, message, ...place }) => {
      const from = this.offsetOf(place);
      const rest = state.sliceDoc(from, state.doc.lineAt(from).to);
      const length = /^(?:"(?:[^"\\]|\\.)*"|\w+|.)/u.exec(rest)?.[0].length ?? 0;
      return {
        from,
        to: from + length,
        message,
        severity: severity === 'note' ? ('info' as const) : severity,
      };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Puts the cursor there, and leaves the focus where it is. */
  reveal(anchor = this.#view.state.selection.main.anchor): void {
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 60 });
    this.#view.dispatch({ selection: { anchor }, effects });
  }

  focus(): void {
    this.#view.focus();
  }

  /** One undo takes it back, or a run of them if it `isTyping`. If it throws, nothing changes. */
  change<Outcome>(edit: (world: WorldText) => Outcome, isTyping = false): Outcome {
    const world = new WorldText(this.text);
    if (!world.isSound) throw new Error('the text has an error to mend first');
    const outcome = edit(world);
    const { changes } = this.#view.state.update(
      ...world.edits.map((batch) => ({
        changes: batch.map(({ offset, length, content }) => ({
          from: offset,
          to: offset + length,
          insert: content,
        })),
        sequential: true,
      })),
    );
    const changedAt = changes.mapPos(world.edits[0]?.[0]?.offset ?? 0);
    this.#view.dispatch({
      changes,
      effects: changes.empty ? [] : EditorView.scrollIntoView(changedAt, { yMargin: 60 }),
      annotations: isTyping ? [] : isolateHistory.of('full'),
    });
    return outcome;
  }

  replaceAll(insert: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** The library counts characters, and CodeMirror UTF-16 units. */
  offsetOf({ line, column }: TextPlace): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    let units = 0;
    for (let passed = 1; passed < column && units < text.length; passed++) {
      units += (text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
    }
    return from + units;
  }
}
