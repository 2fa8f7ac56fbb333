import { useEffect, useState } from 'preact/hooks';

import { core } from '../core/core';
import type { MapSection } from '../core/dungeon_calls';
import { Dialog, Question } from '../shell/dialog';
import { download } from '../shell/files';
import { Icon, type IconName } from '../shell/icons';
import { reportAs } from '../shell/notices';
import { go, linkTo } from '../shell/router';
import { ShareButtons, wayInto } from '../shell/share';
import { switchTheme } from '../shell/theme';
import type { Controls } from './controls';
import type { Game } from './game';
import { HelpDialog } from './help';

export type DialogName = 'menu' | 'help' | 'words' | 'restart';

interface GameDialogProps {
  name: DialogName;
  game: Game;
  controls: Controls;
  show: (name: DialogName | undefined) => void;
}

function MapInWords({ game }: { game: Game }) {
  const [sections, setSections] = useState<MapSection[]>([]);
  useEffect(() => {
    core
      .call('dungeon.mapInWords', { save: game.save })
      .then(setSections, reportAs('There is no map'));
  }, [game]);
  return (
    <div class="stack">
      {sections.flatMap(({ heading, lines }) => [
        heading && <h3 key={heading}>{heading}</h3>,
        ...lines.map((line) => <p key={line}>{line}</p>),
      ])}
    </div>
  );
}

function Menu({ game, show }: GameDialogProps) {
  const { view } = game.turn.value;
  const item = (icon: IconName, label: string, use: () => void) => (
    <button class="menu-item" onClick={use}>
      <Icon name={icon} /> {label}
    </button>
  );
  return (
    <>
      <div class="menu">
        {item('plus', 'Another like this', () => go(view.another))}
        {item('restart', 'Start again', () => show('restart'))}
        {item('words', 'The map in words', () => show('words'))}
        {item('download', 'Download this game', () => download(`${view.code}.jsonl`, game.save))}
        {item('moon', 'Switch the theme', switchTheme)}
      </div>
      <p class="quiet">
        Its code is <code>{view.code}</code>. At a terminal, it is
        <br />
        <code>{view.command}</code>
      </p>
      <div class="buttons">
        <ShareButtons
          label={linkTo(view.code) ? 'Copy link' : 'Copy code'}
          text={wayInto(view.code)}
        />
      </div>
    </>
  );
}

export function GameDialog(props: GameDialogProps) {
  const { name, game, controls, show } = props;
  const close = () => show(undefined);
  switch (name) {
    case 'help':
      return <HelpDialog isHunt={!!game.turn.value.view.hunt} onClose={close} />;
    case 'menu':
      return (
        <Dialog key={name} title={game.title} onClose={close}>
          <Menu {...props} />
        </Dialog>
      );
    case 'words':
      return (
        <Dialog key={name} title="The map in words" onClose={close}>
          <MapInWords game={game} />
        </Dialog>
      );
    case 'restart':
      return (
        <Question
          title="Start again?"
          text="This game’s moves and marks will be dropped. A puzzle’s first attempt cannot be had twice."
          yes="Start again"
          no="Keep this game"
          onYes={() => controls.play({ kind: 'restart' })}
          onClose={close}
        />
      );
  }
}
