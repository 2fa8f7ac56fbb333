// See ../../bridge/adventure/adventure_calls.cpp.

export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  /** A path such as `$.rooms[2]`, or the line and column in words. */
  place: string;
  message: string;
  /** Counted from 1, in characters. Both are 0 if it is about no place in the file. */
  line: number;
  column: number;
}

export interface Tap {
  label: string;
  line: string;
  /** What must be added to the end of the line first. */
  needs: 'nothing' | 'target' | 'words';
}

export interface Thing {
  name: string;
  carried: boolean;
  verbs: Tap[];
  rarerVerbs: Tap[];
}

export interface Taps {
  /** What the player may say next in a conversation. */
  replies: Tap[];
  exits: { go: Tap; locked: boolean }[];
  things: Thing[];
  targets: string[];
  others: Tap[];
}

export interface AdventurePosition {
  save: string;
  /** What no save holds, such as what "it" means. */
  memory: string;
  /** The same for every game of one world. */
  name: string;
  title: string;
  /** Empty if the world does not say. */
  author: string;
  status: 'playing' | 'won' | 'lost';
  turns: number;
  room: string;
  /** The name of the ending, or empty. */
  ending: string;
  score: { points: number; most: number } | null;
  taps: Taps;
  /** SVG. */
  mapPicture: string;
  mapInWords: string;
}

/** A line and its answer. The opening has no line. */
export interface Passage {
  line: string;
  text: string;
  ok: boolean;
  /** Where the player has come to, if they have moved. */
  room?: string;
  /** The start of the text, as far as it was told before that room was reached. */
  beforeRoom?: string;
  /** Present for a hint: the line that it suggests, which may be empty. */
  hinted?: string;
  /** The text in its parts, if it is the list of commands. */
  help?: { before: string; rows: { usage: string; meaning: string }[]; after: string };
}

export type Wish = 'quit' | 'restart' | 'load';

export interface Story {
  position: AdventurePosition;
  passages: Passage[];
}

export interface BundledWorld {
  name: string;
  title: string;
  rooms: number;
  firstWords: string;
  text: string;
}

/** A world with no title goes by its file's name. */
export type WorldSource = { text: string } | { bytes: Uint8Array; fileName?: string };

export interface AdventureCalls {
  'adventure.bundled'(asked: object): BundledWorld[];
  /** There is no opening if the world has errors. */
  'adventure.start'(asked: WorldSource): {
    opening: Story | null;
    diagnostics: Diagnostic[];
    /** The words of the warning, among those, that it plainly cannot be won. */
    caveat?: string;
  };
  'adventure.resume'(asked: { save: string; memory?: string }): Story;
  'adventure.restart'(asked: { save: string }): Story;
  'adventure.identify'(asked: {
    bytes: Uint8Array;
  }):
    | { kind: 'world' }
    | { kind: 'dungeon' }
    | { kind: 'adventure'; opening: Story; tornLine: number | null };
  /** `wish` and `saveAs` are what the last line asks of the page. */
  'adventure.play'(asked: {
    save: string;
    memory: string;
    lines: string[];
  }): Story & { wish?: Wish | null; saveAs?: string | null };
  'adventure.completions'(asked: { save: string; typed: string }): string[];
  'adventure.world'(asked: { save: string }): string;
}
