import { useLayoutEffect, useState } from 'preact/hooks';

import { openAsDraft } from '../desk/drafts';
import { Dialog } from '../shell/dialog';
import { Icon, IconButton, type IconName } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { useObserved } from '../shell/observable';
import { go } from '../shell/router';
import { Screen, ThemeButton } from '../shell/screen';
import { onChangeElsewhere } from '../storage/store';
import { AdventureView, RestartQuestion } from './adventure_view';
import type { AdventureGame } from './game';
import { ShareDialog } from './share_dialog';

type OpenDialog = 'menu' | 'restart' | { worldToShare: string };

export function PlayingScreen({ game }: { game: AdventureGame }) {
  const { title, author } = useObserved(game.story).position;
  const [dialog, setDialog] = useState<OpenDialog>();
  const failed = reportAs('That could not be done');
  useLayoutEffect(
    () => onChangeElsewhere(() => void game.refresh().catch(reportAs('The game cannot be read'))),
    [game],
  );

  const close = () => setDialog(undefined);
  const share = () => game.worldText().then((worldToShare) => setDialog({ worldToShare }), failed);
  const edit = () => game.worldText().then(openAsDraft).catch(failed);
  const item = (icon: IconName, label: string, use: () => unknown) => (
    <button class="menu-item" onClick={use}>
      <Icon name={icon} /> {label}
    </button>
  );
  return (
    <Screen
      title={title}
      subtitle={author && `by ${author}`}
      class="fills-window playing-adventure"
      buttons={
        <>
          <ThemeButton />
          <IconButton icon="menu" label="Menu" onClick={() => setDialog('menu')} />
        </>
      }
    >
      <AdventureView game={game} onQuit={() => go('')} />
      {dialog === 'menu' && (
        <Dialog title={title} onClose={close}>
          <div class="menu">
            {item('restart', 'Start again', () => setDialog('restart'))}
            {item('download', 'Download this saved game', () => game.downloadSave())}
            {item('share', 'Share this adventure', share)}
            {item('pen', 'Edit a copy (shows every secret)', edit)}
          </div>
          <p class="quiet">
            Tap, or type what you want to do; <code>help</code> lists commands. <kbd>↑</kbd> brings
            back a line, and <kbd>Tab</kbd> completes a word. At a terminal,{' '}
            <code>dungeon resume FILE</code> carries on a saved game.
          </p>
        </Dialog>
      )}
      {dialog === 'restart' && <RestartQuestion game={game} onClose={close} />}
      {typeof dialog === 'object' && (
        <ShareDialog world={dialog.worldToShare} title={title} onClose={close} />
      )}
    </Screen>
  );
}
