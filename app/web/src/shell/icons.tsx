import { memo } from './memo';

/** Strokes on a grid of 24. */
const icons = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  forward: 'M9.5 5.5 16 12l-6.5 6.5',
  onward: 'M4 12h16M13.5 5.5 20 12l-6.5 6.5',
  close: 'M6 6l12 12M18 6 6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.4 9.6a2.7 2.7 0 1 1 4 2.3c-.9.5-1.4 1-1.4 1.9M12 16.9v.1',
  sun: 'M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  records: 'M5 20v-7M12 20V4M19 20V9',
  undo: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10',
  hint: 'M9.5 21h5M9 17.5c0-3.5-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5-3 8.5z',
  explore: 'M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19M16 8l-2.3 5.7L8 16l2.3-5.7z',
  flag: 'M6 21V4M6 4.5h12.5l-3 4 3 4H6',
  arrow: 'M4.5 19.5 20 4M13.5 4H20v6.5M3 16.5h4.5V21M6 13.5h4.5V18',
  clock: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3 2',
  share: 'M12 15V3.5M8 7l4-4 4 4M5 12v8h14v-8',
  copy: 'M9 9h11v11H9zM15 5.5V4H4v11h1.5',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  upload: 'M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14',
  restart: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7L20 9M20 4v5h-5',
  words: 'M4 6h16M4 10.5h16M4 15h16M4 19.5h9',
  plus: 'M12 5v14M5 12h14',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  minus: 'M5 12h14',
  locate: 'M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M12 12v.1',
  remove: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  map: 'M3.5 6.5 9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13',
  lock: 'M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  pen: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  folder: 'M3.5 19V5.5h6l2 2.5h9v11z',
  play: 'M7 4.5v15L19 12z',
  tick: 'M4.5 12.5l5 5 10-11',
  alert: 'M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.1',
  flame: 'M12 21c-4 0-6.5-2.6-6.5-6 0-4.5 5-6.5 5-12 4.5 2.5 8 7.5 8 12 0 3.4-2.5 6-6.5 6',
};

export type IconName = keyof typeof icons;

export const Icon = memo(({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={icons[name]} />
  </svg>
));

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

export function IconLink(props: { icon: IconName; label: string; route: string }) {
  return (
    <a class="icon-button" aria-label={props.label} title={props.label} href={`#${props.route}`}>
      <Icon name={props.icon} />
    </a>
  );
}
