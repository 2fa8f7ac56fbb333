import { playWorldFile } from '../adventure/opening_screens';
import { adoptAdventure } from '../adventure/stored_adventure';
import { core } from '../core/core';
import { openAsDraft } from '../desk/drafts';
import { Game } from '../dungeon/game';
import { bytesOf, pickFile } from '../shell/files';
import { notify, reportAs, withdraw } from '../shell/notices';
import { go, visit } from '../shell/router';

async function open(file: File): Promise<void> {
  const bytes = await bytesOf(file);
  const found = await core.call('adventure.identify', { bytes });
  withdraw('failure');
  if (found.kind === 'world') {
    if (/^desk(\/|$)/.test(visit.value.route)) await openAsDraft(bytes);
    else playWorldFile(file.name, bytes);
    return;
  }
  const { route, tornLine } =
    found.kind === 'dungeon'
      ? await Game.adopt(bytes)
      : { route: await adoptAdventure(found.opening), tornLine: found.tornLine };
  if (tornLine !== null) {
    notify({
      topic: 'failure',
      text: `Line ${tornLine} of ${file.name} was cut short, and is dropped.`,
    });
  }
  go(route);
}

export function openFile(file: File): Promise<void> {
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
