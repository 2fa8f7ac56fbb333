import { Game } from '../dungeon/game';
import { bytesOf, pickFile } from '../shell/files';
import { notify, reportAs, withdraw } from '../shell/notices';
import { go } from '../shell/router';

async function open(file: File): Promise<void> {
  const { route, tornLine } = await Game.adopt(await bytesOf(file));
  withdraw('failure');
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
