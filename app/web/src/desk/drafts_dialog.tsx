import { useState } from 'preact/hooks';

import { pickAndOpenFile } from '../home/open_file';
import { Dialog, Question } from '../shell/dialog';
import { download, fileNameFor } from '../shell/files';
import { Icon, IconButton } from '../shell/icons';
import { go } from '../shell/router';
import { timeInWords } from '../shell/today';
import { useLoaded } from '../shell/use_loaded';
import { listDrafts, openAsDraft, type Draft } from './drafts';
import { blankWorld, exampleWorld } from './example';

export function downloadDraft({ value }: Draft): void {
  download(fileNameFor(value.title, 'json'), value.text, 'application/json');
}

export function DraftsDialog({ current, onClose }: { current: Draft; onClose: () => void }) {
  const [drafts = [], reload] = useLoaded(listDrafts);
  const [doomed, setDoomed] = useState<Draft>();
  const remove = async (draft: Draft) => {
    await draft.remove();
    if (draft.route === current.route) go('desk');
    else reload();
  };
  if (doomed) {
    return (
      <Question
        title="Remove this draft?"
        text={`${doomed.value.title} will be gone from this browser.`}
        yes="Remove"
        no="Keep it"
        onYes={() => void remove(doomed)}
        onClose={() => setDoomed(undefined)}
      />
    );
  }
  return (
    <Dialog title="Drafts" onClose={onClose}>
      {drafts.length > 0 && (
        <ul class="rows">
          {drafts.map((draft) => (
            <li key={draft.route}>
              <a href={`#${draft.route}`} onClick={onClose}>
                <b>{draft.value.title}</b>{' '}
                <span class="quiet">
                  {draft.route === current.route ? 'Open now' : timeInWords(draft.value.editedAt)}
                </span>
              </a>
              <IconButton
                icon="download"
                label={`Download ${draft.value.title}`}
                onClick={() => downloadDraft(draft)}
              />
              <IconButton
                icon="remove"
                label={`Remove ${draft.value.title}`}
                onClick={() => setDoomed(draft)}
              />
            </li>
          ))}
        </ul>
      )}
      <p class="quiet">
        Drafts are kept as you type, in this browser only. Download any that you would be sorry to
        lose.
      </p>
      <div class="buttons">
        <button class="button primary" onClick={() => void openAsDraft(blankWorld)}>
          <Icon name="plus" /> Blank draft
        </button>
        <button class="button" onClick={() => void openAsDraft(exampleWorld)}>
          <Icon name="copy" /> The example
        </button>
        <button class="button" onClick={() => void pickAndOpenFile()}>
          <Icon name="upload" /> Open a file
        </button>
      </div>
    </Dialog>
  );
}
