import './desk.css';

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { MapView } from '../adventure/map_view';
import { ShareDialog } from '../adventure/share_dialog';
import { Icon, IconButton } from '../shell/icons';
import { notify, reportAs, withdraw } from '../shell/notices';
import { useObserved } from '../shell/observable';
import { renameRoute, visit } from '../shell/router';
import { Screen, ThemeButton } from '../shell/screen';
import { AddDialog } from './add_dialog';
import { openDraft, type Draft } from './drafts';
import { downloadDraft, DraftsDialog } from './drafts_dialog';
import { WorldEditor, type TextPlace } from './editor/world_editor';
import { Examiner, type Report } from './examiner';
import { ReportPanel, VerdictLine } from './report_panel';
import { replayLastTest, startTest, type TestGame } from './test_game';
import { TestPanel } from './test_panel';

const panes = ['Text', 'Map', 'Check', 'Play'] as const;
const additions = ['room', 'exit', 'item'] as const;

type Pane = (typeof panes)[number];
type OpenDialog = (typeof additions)[number] | 'drafts' | 'share';

/** A wide desk always shows the text and the check, and beside them the map or a game. */
const isWide = () => matchMedia('(min-width: 900px)').matches;

function warningBeforeSharing({ stage, findings }: Report): string | undefined {
  if (stage === 'broken' || stage === 'failed')
    return 'This world has errors, so nobody can play it yet.';
  if (stage !== 'checked') return 'The check has not finished yet.';
  return findings?.verdict === 'winnable' ? undefined : findings?.sentence;
}

function Desk({ draft }: { draft: Draft }) {
  const [examiner] = useState(() => new Examiner());
  const report = useObserved(examiner.report);
  const [editor, setEditor] = useState<WorldEditor>();
  const [pane, setPane] = useState<Pane>(isWide() ? 'Map' : 'Text');
  const [dialog, setDialog] = useState<OpenDialog>();
  const [test, setTest] = useState<TestGame>();
  const editorHome = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!editorHome.current) return;
    const made = new WorldEditor(editorHome.current, draft.value.text, (text) => {
      void draft.change({ text });
      examiner.examine(text);
    });
    setEditor(made);
    examiner.examine(made.text, 0);
    const stopMarking = examiner.report.observe(({ stage, diagnostics }) => {
      if (stage !== 'reading') made.show(diagnostics);
    });
    return () => {
      stopMarking();
      examiner.stop();
      made.destroy();
    };
  }, [draft, examiner]);

  const { outline } = report;
  const title = outline?.title ?? draft.value.title;
  useEffect(() => void draft.setTitle(title), [draft, title]);

  const goTo = (place: TextPlace | undefined) => {
    if (!isWide()) setPane('Text');
    // The editor cannot take the focus until its pane is shown.
    if (place) requestAnimationFrame(() => editor?.goTo(place));
  };
  const play = (starting: Promise<TestGame>) => {
    starting.then((started) => {
      withdraw('failure');
      setTest(started);
      setPane('Play');
    }, reportAs('The world cannot be played'));
  };
  const showPane = (wanted: Pane) => {
    setPane(wanted);
    // An earlier test is left alone, since the author may want to replay it.
    if (wanted === 'Play' && !test && draft.value.lastTest.length === 0) play(startTest(draft, []));
  };
  const share = () => {
    if (report.stage === 'broken')
      notify({ topic: 'failure', text: 'Mend the errors before you share it.' });
    else setDialog('share');
  };
  const close = () => setDialog(undefined);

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
      <div class="panes" role="group" aria-label="Show">
        {panes.map((name) => (
          <button
            key={name}
            class={`tab-${name}`}
            aria-pressed={name === pane}
            onClick={() => showPane(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class={`desk-parts shows-${pane}`}>
        <section class="writing" aria-label="Text">
          <div class="writing-bar">
            {additions.map((kind) => (
              <button
                key={kind}
                class="chip"
                aria-label={`Add ${kind}`}
                onClick={() => setDialog(kind)}
              >
                <Icon name="plus" /> {kind}
              </button>
            ))}
            <IconButton icon="undo" label="Undo the last change" onClick={() => editor?.undo()} />
            <IconButton
              icon="download"
              label="Download the text"
              onClick={() => downloadDraft(draft)}
            />
          </div>
          <div ref={editorHome} class="editor" />
        </section>
        <section class="whole-map" aria-label="Map">
          {outline && report.stage === 'broken' && (
            <p class="quiet stale-map">This is the world as it last loaded.</p>
          )}
          {outline?.mapPicture ? (
            <MapView
              picture={outline.mapPicture}
              label="Rooms: each leads to its text"
              onRoom={(room) => goTo(outline.rooms[room])}
            />
          ) : (
            <p class="quiet">
              {outline
                ? 'There are too many rooms to draw here. At a terminal, dungeon map draws any world.'
                : 'The map appears once the world loads.'}
            </p>
          )}
        </section>
        <TestPanel
          test={test}
          isStale={test?.text !== draft.value.text}
          canReplay={!!test || draft.value.lastTest.length > 0}
          onStart={() => play(startTest(draft, []))}
          onReplay={() => play(replayLastTest(draft))}
          onQuit={() => setTest(undefined)}
        />
        <VerdictLine report={report} />
        <ReportPanel
          report={report}
          onPlace={goTo}
          onPlay={(lines) => play(startTest(draft, lines))}
        />
      </div>
      {dialog === 'drafts' && <DraftsDialog current={draft} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          world={draft.value.text}
          title={title}
          warning={warningBeforeSharing(report)}
          onClose={close}
        />
      )}
      {dialog && dialog !== 'drafts' && dialog !== 'share' && editor && (
        <AddDialog kind={dialog} editor={editor} onClose={close} />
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
