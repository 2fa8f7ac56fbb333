import './dialogs.css';

import type { ComponentChildren } from 'preact';

import type { MapPlace } from '../core/dungeon_calls';
import { Dialog } from '../shell/dialog';
import { memo } from '../shell/memo';
import { Scene } from './board/scene';
import { guidedDungeon } from './guides/guided_dungeon';
import { guidedHunt } from './guides/guided_hunt';
import { Line } from './hunt/arrows';
import { keyHelp } from './keys';

export const KeyList = memo(({ isHunt }: { isHunt: boolean }) => {
  const keys = [
    ...keyHelp.filter((key) => !isHunt || !key.isForMaze),
    { keys: ['W'], does: 'The map in words' },
  ];
  return (
    <dl class="key-list">
      {keys.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            <kbd>{keys.join()}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
});

function Rule({ place, children }: { place: Partial<MapPlace>; children: ComponentChildren }) {
  return (
    <li>
      <Scene rows={1} columns={1} places={[{ row: 0, column: 0, ...place }]} />
      <p>{children}</p>
    </li>
  );
}

const loop = ['1,1', '1,2', '0,2', '0,1', '1,1'].map((at) => {
  const [row = 0, column = 0] = at.split(',').map(Number);
  return { row, column };
});

/** No flight of the guided hunt comes round, so this is drawn. */
function LoopingShot() {
  const from = { row: 1, column: 0 };
  const bend = { name: '', visited: true, tunnel: true } as const;
  return (
    <Scene
      rows={2}
      columns={3}
      places={[
        { ...bend, row: 0, column: 1, exits: ['south', 'east'] },
        { ...bend, row: 0, column: 2, exits: ['south', 'west'] },
        { ...from, name: '', visited: true, exits: ['east'] },
        {
          row: 1,
          column: 1,
          lair: true,
          otyugh: true,
          guarded: 'west',
          exits: ['north', 'east', 'west'],
        },
        { ...bend, row: 1, column: 2, exits: ['north', 'west'] },
      ]}
      player={from}
      drawing={(map) => (
        <Line map={map} flight={{ from, direction: 'east', path: loop, stops: [] }} />
      )}
    />
  );
}

function HuntRules() {
  const lair = { name: '', lair: true } as const;
  return (
    <>
      <p>You have the map, but not the dangers. Slay every Otyugh. A hunt never needs a guess.</p>
      <ul class="rules">
        <Rule place={lair}>
          Otyughs live only in <b>lairs</b>, the big caves with three or four ways out. Tap a dark
          place to choose it, and again to step in.
        </Rule>
        <Rule place={{ visited: true, draft: 2 }}>
          A number is a <b>draft</b>: exactly that many deadly pits are one passage away. A pit may
          be anywhere but with an Otyugh.
        </Rule>
        <Rule place={{ visited: true, smell: 'faint' }}>
          A <b>faint smell</b> is one Otyugh two moves away, and none nearer. Tap a smell to light
          the places that it speaks of.
        </Rule>
        <Rule place={{ visited: true, smell: 'strong' }}>
          A <b>strong smell</b> is an Otyugh one move away, or several at two. The dead do not
          smell.
        </Rule>
        <Rule place={{ visited: true, arrows: true }}>
          <b>Shoot</b> from any bright place. An arrow follows a tunnel’s bends and crosses a cave
          straight. You pick the cave where it lands, and a miss loses the hunt.
        </Rule>
        <Rule place={{ ...lair, otyugh: true, guarded: 'west' }}>
          <b>Two arrows kill.</b> A wounded Otyugh guards the side that was hit, so the second must
          come through another passage.
        </Rule>
        <li class="wide">
          <LoopingShot />
          <p>
            A guard stops only an arrow that lands. One may <b>fly past and loop back</b>, and kill
            by another passage.
          </p>
        </li>
        <Rule place={{ mark: 'otyugh' }}>
          <b>Mark</b> what you work out, by a long press or a right click.
        </Rule>
      </ul>
    </>
  );
}

function MazeRules() {
  return (
    <>
      <p>Find all the treasure, then leave by the daylight. A puzzle never needs a guess.</p>
      <ul class="rules">
        <Rule place={{}}>
          Tap a <b>doorway</b> to choose it, and again to step in. Tap a place that you know to go
          back there. <b>Explore</b> walks all that is plainly safe.
        </Rule>
        <Rule place={{ visited: true, draft: 2 }}>
          A number is a <b>draft</b>: exactly that many deadly pits are one passage away.
        </Rule>
        <Rule place={{ mark: 'pit' }}>
          <b>Mark</b> what you work out, by a long press or a right click. You cannot step into a
          place that you have marked as deadly.
        </Rule>
        <Rule place={{ visited: true, smell: 'faint' }}>
          A <b>faint smell</b> is one Otyugh, two moves away. It is struck out if a kill may have
          changed it.
        </Rule>
        <Rule place={{ visited: true, smell: 'strong' }}>
          A <b>strong smell</b> is an Otyugh one move away, or several at two. They live in caves,
          never move, and eat whoever comes in.
        </Rule>
        <Rule place={{ visited: true, arrows: true }}>
          <b>Two hits kill.</b> An arrow follows a tunnel’s bends and crosses a cave straight. It
          hits only in the cave where its distance ends.
        </Rule>
        <Rule place={{ end: true }}>
          <b>Daylight</b> is the way out. An Otyugh always guards it.
        </Rule>
      </ul>
    </>
  );
}

export function HelpDialog({ isHunt, onClose }: { isHunt: boolean; onClose: () => void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      {isHunt ? <HuntRules /> : <MazeRules />}
      <p>
        <b>Stars:</b> one for solving it, two with no hint, and three if also at the first attempt,
        with no gamble and no {isHunt ? 'miss or death' : 'death'}. Other undos are free.
      </p>
      <a class="button" href={`#${(isHunt ? guidedHunt : guidedDungeon).route}`} onClick={onClose}>
        Learn by playing
      </a>
      <h3>Keys</h3>
      <KeyList isHunt={isHunt} />
    </Dialog>
  );
}
