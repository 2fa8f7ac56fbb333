import './desk.css';

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { ShareDialog } from '../adventure/share_dialog';
import { Icon, IconButton } from '../shell/icons';
import { announce, notify, reportAs, withdraw } from '../shell/notices';
import { useObserved } from '../shell/observable';
import { noteChange } from '../shell/presses';
import { renameRoute, visit } from '../shell/router';
import { Screen, ThemeButton } from '../shell/screen';
import { openAsDraft, openDraft, type Draft } from './drafts';
import { downloadDraft, DraftsDialog } from './drafts_dialog';
import { WorldEditor, type TextPlace } from './editor/world_editor';
import { Examiner, type Message, type Report } from './examiner';
import { blankWorld, exampleWorld } from './example';
import { FormsPanel, type Visit } from './forms/forms_panel';
import { settleTyping } from './forms/controls';
import { Tabs, useLayout, type Pane } from './layout';
import { ReportPanel, VerdictLine } from './report_panel';
import { replayLastTest, startTest, type TestGame } from './test_game';
import { TestPanel } from './test_panel';
import { applyFix, markAsMeant } from './text/changes';
import { placeInWords } from './text/pages';
import { newestVersion } from './text/schema';
import { WorldText, type Path } from './text/world_text';
import { UpgradeDialog, UpgradeOffer } from './upgrade_dialog';
import { WholeMap } from './whole_map';

function warningBeforeSharing({ stage, check }: Report): string | undefined {
  if (stage === 'broken' || stage === 'failed')
    return 'This world has errors, so nobody can play it yet.';
  if (stage !== 'checked') return 'The check has not finished yet.';
  return check?.report.verdict === 'winnable' ? undefined : check?.sentence;
}

function Welcome() {
  return (
    <div class="offer">
      <p>This is a small example. Change anything in it, and the map and the check follow.</p>
      <button class="chip way" onClick={() => void openAsDraft(blankWorld)}>
        <Icon name="plus" /> Start a blank world
      </button>
    </div>
  );
}

/** The editor holds the text. The draft, the check and the forms follow each change to it. */
function useEditor(draft: Draft) {
  const [examiner] = useState(() => new Examiner());
  const [editor, setEditor] = useState<WorldEditor>();
  const [world, setWorld] = useState(() => new WorldText(''));
  const home = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!home.current) return;
    const made = new WorldEditor(home.current, draft.value.text, (text) => {
      void draft.change({ text });
      setWorld(new WorldText(text));
      examiner.examine(text);
    });
    setEditor(made);
    setWorld(new WorldText(made.text));
    examiner.examine(made.text, 0);
    const stopMarking = examiner.report.observe(({ stage, messages }) => {
      if (stage !== 'reading') made.show(messages);
    });
    return () => {
      stopMarking();
      examiner.stop();
      made.destroy();
    };
  }, [draft, examiner]);
  return { editor, home, world, report: useObserved(examiner.report) };
}

function Desk({ draft }: { draft: Draft }) {
  const { editor, home, world, report } = useEditor(draft);
  const layout = useLayout();
  const [form, setForm] = useState<Visit>({ path: [], count: 0 });
  const [dialog, setDialog] = useState<'drafts' | 'share' | 'upgrade'>();
  const [test, setTest] = useState<TestGame>();
  const [onMap, setOnMap] = useState<Message>();

  const parts = useRef<HTMLDivElement>(null);
  const focusOn = (selector: string) =>
    parts.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    if (form.count === 0) return;
    noteChange();
    // A dialog that is closing gives the focus back first.
    queueMicrotask(() => focusOn('.form-page > h2'));
  }, [form.count]);

  const { outline } = report;
  const title = outline ? outline.title || draft.standInTitle : draft.value.title;
  useEffect(() => void draft.setTitle(title), [draft, title]);

  const offsetOf = (place?: TextPlace) => (place && editor?.offsetOf(place)) ?? 0;
  const showText = (offset: number) => {
    layout.reveal('Text');
    // The editor cannot take the focus until its pane is shown.
    requestAnimationFrame(() => {
      editor?.reveal(offset);
      editor?.focus();
    });
  };
  const openForm = (path: Path) => {
    layout.reveal('Forms');
    setForm(({ count }) => ({ path, count: count + 1 }));
    editor?.reveal(new WorldText(editor.text).node(path)?.offset);
  };
  const usesForms = !layout.prefersText && world.isSound;
  const goTo = (place: TextPlace) =>
    usesForms ? openForm(world.pathAt(offsetOf(place))) : showText(offsetOf(place));
  const mend = (edit: (edited: WorldText) => void) => {
    try {
      editor?.change(edit);
      announce('It is done.');
      // The button goes with its message.
      focusOn('.report');
    } catch (error) {
      reportAs('That cannot be changed')(error);
    }
  };
  const play = (starting: Promise<TestGame>) => {
    starting.then((started) => {
      withdraw('failure');
      setTest(started);
      layout.choose('Play');
    }, reportAs('The world cannot be played'));
  };
  const showPane = (wanted: Pane) => {
    layout.choose(wanted);
    // An earlier test is left alone, since the author may want to replay it.
    if (wanted === 'Play' && !test && draft.value.lastTest.length === 0) play(startTest(draft, []));
  };
  const share = () => {
    if (report.stage === 'broken')
      notify({ topic: 'failure', text: 'Mend the errors before you share it.' });
    else setDialog('share');
  };
  const close = () => setDialog(undefined);
  const upgradeOffer = world.isSound && world.version < newestVersion && (
    <UpgradeOffer version={world.version} onAsk={() => setDialog('upgrade')} />
  );

  return (
    <Screen
      title={title}
      class="fills-window desk"
      buttons={
        <>
          <ThemeButton />
          <IconButton icon="folder" label="Drafts" onClick={() => setDialog('drafts')} />
          <button class="button primary" onClick={share}>
            <Icon name="share" /> Share
          </button>
        </>
      }
    >
      <div
        ref={parts}
        onPointerDown={settleTyping}
        class={`desk-parts ${layout.shown.map((pane) => `shows-${pane}`).join(' ')}`}
      >
        <Tabs layout={layout} onChoose={showPane} />
        <div class="writing-tools" data-repeats>
          <IconButton icon="undo" label="Undo the last change" onClick={() => editor?.undo()} />
          <IconButton icon="undo" label="Redo it" onClick={() => editor?.redo()} />
          <IconButton
            icon="download"
            label="Download the text"
            onClick={() => downloadDraft(draft)}
          />
        </div>
        <section class="forms" aria-label="Forms">
          {editor && layout.shown.includes('Forms') && (
            <FormsPanel
              world={world}
              editor={editor}
              visit={form}
              onOpen={openForm}
              onFollow={(path) => setForm(({ count }) => ({ path, count }))}
              onShowText={(path) =>
                showText(path ? (world.node(path)?.offset ?? 0) : offsetOf(report.messages[0]))
              }
              offers={world.text === exampleWorld ? <Welcome /> : upgradeOffer}
            />
          )}
        </section>
        <section class="writing" aria-label="Text">
          <div ref={home} class="editor" />
        </section>
        <WholeMap
          report={report}
          isShown={layout.shown.includes('Map')}
          chosen={onMap}
          onRoom={goTo}
        />
        <TestPanel
          test={test}
          isStale={test?.text !== draft.value.text}
          canReplay={!!test || draft.value.lastTest.length > 0}
          onStart={() => play(startTest(draft, []))}
          onReplay={() => play(replayLastTest(draft))}
          onQuit={() => setTest(undefined)}
        />
        <VerdictLine
          report={report}
          onWhy={layout.shown.includes('Check') ? undefined : () => layout.choose('Check')}
        />
        <ReportPanel
          report={report}
          placeOf={(message) =>
            usesForms ? placeInWords(world, world.pathAt(offsetOf(message))) : undefined
          }
          onPlace={goTo}
          onMap={(message) => {
            setOnMap(message);
            layout.reveal('Map');
          }}
          onFix={(fix) => mend((edited) => applyFix(edited, fix))}
          onMeant={(message) => mend((edited) => markAsMeant(edited, offsetOf(message)))}
          onPlay={(lines) => play(startTest(draft, lines))}
        >
          {layout.prefersText && upgradeOffer}
        </ReportPanel>
      </div>
      {dialog === 'drafts' && <DraftsDialog current={draft} onClose={close} />}
      {dialog === 'upgrade' && editor && <UpgradeDialog editor={editor} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          world={draft.value.text}
          title={title}
          warning={warningBeforeSharing(report)}
          onClose={close}
        />
      )}
    </Screen>
  );
}

export async function deskFor(id: string): Promise<VNode> {
  const asked = visit.value;
  const draft = await openDraft(id);
  if (visit.value === asked) renameRoute(draft.route);
  return <Desk draft={draft} />;
}
