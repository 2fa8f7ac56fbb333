import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

import { IconButton, IconLink } from './icons';
import { useObserved } from './observable';
import { noteChange } from './presses';
import { visit } from './router';
import { switchTheme, theme } from './theme';

export function ThemeButton() {
  const dark = useObserved(theme) === 'dark';
  const label = dark ? 'Use the light theme' : 'Use the dark theme';
  return <IconButton icon={dark ? 'sun' : 'moon'} label={label} onClick={switchTheme} />;
}

interface ScreenProps {
  title: string;
  subtitle?: string;
  /** The first screen has no way back. */
  isHome?: boolean;
  class?: string;
  /** For the end of the header. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen: its header, its title in the tab, and where the focus starts. */
export function Screen({ title, subtitle, isHome, buttons, children, ...rest }: ScreenProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = isHome ? title : `${title} · Dungeon`;
  }, [title, isHome]);
  useLayoutEffect(() => {
    noteChange();
    scrollTo(0, 0);
    if (visit.value.count > 0 && document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <div class={`screen ${rest.class ?? ''}`}>
      <header class="bar">
        {!isHome && <IconLink icon="back" label="All games" route="" />}
        <h1 ref={heading} tabIndex={-1}>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {buttons}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function Waiting({ text }: { text: string }) {
  return (
    <Screen title="Dungeon" class="narrow waiting">
      <div class="stack">
        <p role="status">{text}</p>
        <a class="button" href="#">
          Cancel
        </a>
      </div>
    </Screen>
  );
}
