import { useEffect, useState } from 'preact/hooks';

import { core } from '../core/core';
import type { Upgrade } from '../core/desk_calls';
import { Dialog } from '../shell/dialog';
import { announce, reportAs } from '../shell/notices';
import type { WorldEditor } from './editor/world_editor';
import { newestVersion } from './text/schema';

export function UpgradeOffer({ version, onAsk }: { version: number; onAsk: () => void }) {
  return (
    <div class="offer">
      <p>
        This world is in version {version} of the format. Version {newestVersion} can do more, such
        as conversations.
      </p>
      <button class="chip" onClick={onAsk}>
        Upgrade…
      </button>
    </div>
  );
}

export function UpgradeDialog({ editor, onClose }: { editor: WorldEditor; onClose: () => void }) {
  const [upgrade, setUpgrade] = useState<Upgrade>();
  useEffect(() => {
    core
      .call('desk.upgrade', { text: editor.text })
      .then(setUpgrade, reportAs('It cannot be upgraded'));
  }, [editor]);
  const { text, changes = [] } = upgrade ?? {};
  const accept = (upgraded: string) => {
    editor.replaceAll(upgraded);
    announce('The world is upgraded.');
    onClose();
  };
  return (
    <Dialog title={`Upgrade to version ${newestVersion}`} onClose={onClose}>
      {text === null && <p class="problem">Mend the world’s errors first.</p>}
      {text && (
        <>
          <p>
            {changes.length > 0
              ? 'This is what would change:'
              : 'It would play just as it does now.'}
          </p>
          {changes.length > 0 && (
            <ul class="consequences">
              {changes.map(({ message, line }, i) => (
                <li key={i}>
                  <span class="sentence">{message}</span>
                  {line > 0 && <span class="quiet">line {line}</span>}
                </li>
              ))}
            </ul>
          )}
          <p class="quiet">Your comments and layout are kept, and Undo takes it back.</p>
          <div class="buttons">
            <button class="button primary" onClick={() => accept(text)}>
              Upgrade
            </button>
            <button class="button" onClick={onClose}>
              Not now
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
