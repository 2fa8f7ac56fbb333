// Small things that must be read or written at once, such as the theme. If the browser refuses, the
// page does without them, and store.ts tells the player.

export function readNote(name: string): string | null {
  try {
    return localStorage.getItem(`dungeon/${name}`);
  } catch {
    return null;
  }
}

export function writeNote(name: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`dungeon/${name}`);
    else localStorage.setItem(`dungeon/${name}`, text);
  } catch {
    // See above.
  }
}
