import './forms.css';

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

import { Icon } from '../../shell/icons';

import type { WorldEditor } from '../editor/world_editor';
import { pagesTo, titleOf, type Page } from '../text/pages';
import type { Path, WorldText } from '../text/world_text';
import { FormsContext, type Forms } from './context';
import { RemoveDialog } from './dialogs';
import { ExitForm } from './exit_form';
import { RoomForm } from './room_form';
import { ReplyForm, RuleForm } from './rule_form';
import { ThingForm } from './thing_form';
import { EndingForm, WorldForm } from './world_form';

/** The part whose form is shown. `count` rises each time that the author goes to a form. */
export interface Visit {
  path: Path;
  count: number;
}

function FormOf({ page }: { page: Page }) {
  switch (page.kind) {
    case 'world':
      return <WorldForm />;
    case 'room':
      return <RoomForm path={page.path} />;
    case 'exit':
      return <ExitForm path={page.path} />;
    case 'thing':
      return <ThingForm path={page.path} />;
    case 'ending':
      return <EndingForm path={page.path} />;
    case 'reply':
      return <ReplyForm path={page.path} />;
    case 'rule':
    case 'topic':
    case 'gift':
    case 'conversation':
      return <RuleForm page={page} />;
  }
}

/** A field's own undo knows nothing of the text, so the editor's takes its place. */
function shareUndo(event: KeyboardEvent, editor: WorldEditor): void {
  const key = event.key.toLowerCase();
  const isOwn = (event.target as Element).closest('dialog, [data-unsettled]');
  if (isOwn || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

interface FormsPanelProps {
  world: WorldText;
  editor: WorldEditor;
  visit: Visit;
  onOpen: (path: Path) => void;
  onFollow: (path: Path) => void;
  onShowText: (path?: Path) => void;
  /** Shown above the world's form. */
  offers: ComponentChildren;
}

export function FormsPanel(props: FormsPanelProps) {
  const { world, editor, visit, onOpen, onShowText } = props;
  const [dialog, ask] = useState<VNode>();

  if (!world.isSound) {
    return (
      <div class="form form-page">
        <div class="trail" />
        <h2>The forms are waiting</h2>
        <p>
          The text has a slip in it, such as a missing comma, quotation mark or bracket, so the
          forms cannot read it. Mend it in the text, or undo the last change.
        </p>
        <div class="buttons">
          <button class="button primary" onClick={() => onShowText()}>
            Show me the place
          </button>
        </div>
      </div>
    );
  }
  const pages = pagesTo(world, visit.path);
  const page = pages.pop() ?? { kind: 'world', path: [] };
  const forms: Forms = {
    world,
    change: (edit, isTyping) => editor.change(edit, isTyping),
    open: onOpen,
    follow: props.onFollow,
    showText: onShowText,
    ask,
  };
  return (
    <FormsContext.Provider value={forms}>
      <div key={visit.count} class="form form-page" onKeyDown={(event) => shareUndo(event, editor)}>
        <div class="trail" role="group" aria-label="Back to">
          {pages.map(({ path }) => (
            <button key={path.length} onClick={() => onOpen(path)}>
              <Icon name="back" />
              <span>{titleOf(world, path)}</span>
            </button>
          ))}
        </div>
        {page.kind === 'world' && props.offers}
        <h2 tabIndex={-1}>{titleOf(world, page.path)}</h2>
        <FormOf page={page} />
        {page.kind !== 'world' && (
          <div class="chips form-end">
            <button class="chip" onClick={() => onShowText(page.path)}>
              <Icon name="words" /> Show in the text
            </button>
            <button class="chip" onClick={() => ask(<RemoveDialog page={page} />)}>
              <Icon name="remove" /> Remove this {page.kind}
            </button>
          </div>
        )}
      </div>
      {dialog}
    </FormsContext.Provider>
  );
}
