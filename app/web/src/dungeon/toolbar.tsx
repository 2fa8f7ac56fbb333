import { Icon, type IconName } from '../shell/icons';
import { memo } from '../shell/memo';
import type { Controls, Mode } from './controls';
import type { ToolName } from './guides/guide';

/** Its buttons never move, and none of them can kill. */
export const Toolbar = memo(
  (props: { mode: Mode['kind']; controls: Controls; pointsAt?: ToolName; isHunt: boolean }) => {
    const { mode, controls, pointsAt, isHunt } = props;
    const tool = (name: ToolName, icon: IconName, use: () => void, isOn?: boolean) => (
      <button
        class={`button ${name === (isHunt ? 'Shoot' : 'Explore') ? 'primary' : ''} ${name === pointsAt && !isOn ? 'pointed-at' : ''}`}
        aria-pressed={isOn}
        onClick={use}
      >
        <Icon name={icon} />
        {name}
      </button>
    );
    return (
      <div class="toolbar" role="group" aria-label="Actions">
        {tool('Undo', 'undo', () => controls.play({ kind: 'undo' }))}
        {tool('Hint', 'hint', () => controls.play({ kind: 'hint' }))}
        {!isHunt && tool('Explore', 'explore', () => controls.play({ kind: 'explore' }))}
        {tool('Mark', 'flag', () => controls.toggleMarking(), mode === 'mark')}
        {tool('Shoot', 'arrow', () => controls.toggleAiming(), mode === 'aim')}
      </div>
    );
  },
);
