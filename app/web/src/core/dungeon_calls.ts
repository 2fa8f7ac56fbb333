import type { Level, RecordsText } from './records_calls';

export type Direction = 'north' | 'south' | 'east' | 'west';
export type Mark = 'none' | 'pit' | 'otyugh' | 'safe';

export interface Place {
  row: number;
  column: number;
}

export interface MapPlace extends Place {
  /** All of the rest in a sentence. */
  label: string;
  exits: Direction[];
  visited?: true;
  tunnel?: true;
  start?: true;
  end?: true;
  mark?: Exclude<Mark, 'none'>;
  draft?: number;
  smell?: 'faint' | 'strong';
  stale?: true;
  arrows?: true;
  treasure?: true;
  pit?: true;
  otyugh?: true;
}

export interface DungeonMap {
  rows: number;
  columns: number;
  wrapped: boolean;
  player: Place;
  places: MapPlace[];
}

export interface Aim {
  direction: Direction;
  distance: number;
}

export type Action =
  | { kind: 'walk'; direction: Direction }
  | ({ kind: 'shoot' } & Aim)
  | { kind: 'pickArrows' | 'pickTreasure' };

/** A shot that could be taken now, and the arrow's way as far as it is known. */
export interface Shot extends Aim {
  way: Place[];
  end: 'lands' | 'falls' | 'unknown';
  text: string;
}

export interface PuzzleResult {
  level: Level;
  date: string | null;
  solved: boolean;
  stars: number;
  milliseconds: number;
  hints: number;
  gambles: number;
  deaths: number;
  firstAttempt: boolean;
  sawMap: boolean;
  text: string;
  shareText: string;
}

export interface Death {
  text: string;
  place: Place;
  clues: Place[];
}

export interface DungeonView {
  code: string;
  title: string;
  /** What plays the same dungeon at a terminal. */
  command: string;
  status: 'playing' | 'won' | 'lost';
  turn: number;
  map: DungeonMap;
  /** Null unless the game is over, and its goal was met or `showMap` was played. */
  wholeMap: DungeonMap | null;
  senses: string;
  arrows: number;
  gems: number;
  otyughsLeft: number;
  treasuresLeft: number;
  lootHere: boolean;
  shots: Shot[];
  puzzle: PuzzleResult | null;
  death: Death | null;
  /** Of a classic dungeon that has been won. */
  tallies: {
    actions: number;
    par: number | null;
    hints: number;
    undos: number;
    sawMap: boolean;
  } | null;
}

/** `travel` goes into a doorway, and `face` stops in front of it. */
export type Command = (
  | { kind: 'act'; action: Action }
  | { kind: 'travel' | 'face'; place: Place }
  | { kind: 'mark'; place: Place; mark: Mark }
  | { kind: 'explore' | 'followHint' | 'hint' | 'pickUp' | 'restart' | 'showMap' | 'undo' }
) & { confirmed?: true };

export interface Hint {
  action: Action;
  command: string;
  risky: boolean;
  /** Whether the action is only the first step of a walk, which `followHint` makes whole. */
  isFar: boolean;
  place: Place | null;
  clues: Place[];
  pits: Place[];
}

export interface Outcome {
  accepted: boolean;
  text: string;
  /** The text is a question, and the command goes through if it is `confirmed`. */
  isQuestion?: true;
  steps?: Direction[];
  facing?: Direction;
  hint?: Hint;
}

export interface Position {
  view: DungeonView;
  save: string;
}

export interface DungeonCalls {
  'dungeon.deal'(asked: { code: string; now: number }): Position & { caveat: string };
  /** The code of the game in whatever was pasted. It deals nothing. */
  'dungeon.findCode'(asked: { text: string }): string;
  'dungeon.resume'(asked: { save: string; now: number }): Position & { caveat: string };
  'dungeon.import'(asked: { bytes: Uint8Array }): Position & { tornLine: number | null };
  'dungeon.mapInWords'(asked: { save: string }): string;
  /** `game` and `records` come back if they have changed. */
  'dungeon.play'(asked: {
    save: string;
    records: RecordsText;
    command: Command;
    elapsed: number;
    /** As `Date.now()` was when the board was opened, and as it is. */
    opened: number;
    now: number;
  }): { outcome: Outcome; game?: Position; records?: string };
}
