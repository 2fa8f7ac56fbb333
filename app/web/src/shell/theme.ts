import { readNote, writeNote } from '../storage/notes';
import { Observable } from './observable';

type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light');

function wantedTheme(): Theme {
  const chosen = readNote('theme');
  return chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
}

export const theme = new Observable(wantedTheme());

function show(shown: Theme): void {
  document.documentElement.dataset.theme = shown;
  theme.set(shown);
}

export function startTheme(): void {
  show(wantedTheme());
  systemIsDark.addEventListener('change', () => show(wantedTheme()));
}

/** To choose the system's own theme is to follow the system again. */
export function switchTheme(): void {
  show(theme.value === 'dark' ? 'light' : 'dark');
  writeNote('theme', theme.value === systemTheme() ? null : theme.value);
}
