// Any of our files is taken at any button, and wherever it is dropped.
import { core, failedAs } from '../core/core';
import { Game } from '../dungeon/game';
import { bytesOf, pickFile } from '../shell/files';
import { notify, reportAs, withdraw } from '../shell/notices';
import { go, visit } from '../shell/router';
import { importRecords } from '../storage/records';

async function openWorld(name: string, bytes: Uint8Array): Promise<void> {
  if (visit.value.route.split('/')[0] !== 'desk') go('file', { name, bytes });
  else await (await import('../desk/drafts')).openAsDraft(bytes, name);
}

async function open(file: File): Promise<void> {
  const bytes = await bytesOf(file);
  const notRecords = await core.call('records.merge', { records: null, bytes }).then(
    () => undefined,
    (error: unknown) => {
      if (!failedAs(error, 'refused')) throw error;
      return error;
    },
  );
  withdraw('failure');
  if (!notRecords) {
    await importRecords(bytes);
    notify({ topic: 'failure', text: `The records in ${file.name} are merged with yours.` });
    go('records');
    return;
  }
  const found = await core.call('adventure.identify', { bytes });
  if (found.kind === 'world') {
    // What is neither a save nor a sound world is taken for what the screen had asked for.
    const wantsRecords = visit.value.route === 'records';
    if (wantsRecords && !(await core.call('adventure.start', { bytes })).opening) throw notRecords;
    return openWorld(file.name, bytes);
  }
  const { route, tornLine } =
    found.kind === 'dungeon'
      ? await Game.adopt(bytes)
      : {
          route: await (
            await import('../adventure/stored_adventure')
          ).adoptAdventure(found.opening),
          tornLine: found.tornLine,
        };
  if (tornLine !== null) {
    notify({
      topic: 'failure',
      text: `Line ${tornLine} of ${file.name} was cut short, and is dropped.`,
    });
  }
  go(route);
}

function openFile(file: File): Promise<void> {
  return open(file).catch(reportAs(`${file.name} cannot be opened`));
}

export async function pickAndOpenFile(): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(file);
}

/** Left to itself, the browser would leave the page to show the file. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  const open = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void openFile(file);
  };
  addEventListener('drop', open, { capture: true });
}
