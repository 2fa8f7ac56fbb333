import { useEffect, useState } from 'preact/hooks';

import type { DungeonView } from '../core/dungeon_calls';
import { Icon } from '../shell/icons';
import { InlinePicture, type PictureName } from './board/art';
import type { PlayClock } from './play_clock';

/** "2:05", or "1:02:05". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function Time({ stored, clock }: { stored: number; clock: PlayClock }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <li>
      <Icon name="clock" />
      <b role="timer" aria-label="Time played">
        {clockFace(stored + clock.elapsed)}
      </b>
    </li>
  );
}

function Count(props: { picture: PictureName; count: number; of: string; unseen?: string }) {
  return (
    <li>
      <InlinePicture name={props.picture} />
      <b>{props.count}</b> {props.unseen && <span class="unseen">{props.unseen} </span>}
      {props.of}
    </li>
  );
}

export function StatusBar({ view, clock }: { view: DungeonView; clock: PlayClock }) {
  return (
    <ul class="status-bar" aria-label="Status">
      {view.hunt ? null : view.puzzle ? (
        <Count picture="gem" count={view.treasuresLeft} unseen="treasures" of="to find" />
      ) : (
        <Count picture="gem" count={view.gems} of={view.gems === 1 ? 'gem' : 'gems'} />
      )}
      <Count picture="arrows" count={view.arrows} of={view.arrows === 1 ? 'arrow' : 'arrows'} />
      <Count picture="otyugh" count={view.otyughsLeft} unseen="Otyughs" of="alive" />
      {view.puzzle && <Time stored={view.puzzle.milliseconds} clock={clock} />}
    </ul>
  );
}
