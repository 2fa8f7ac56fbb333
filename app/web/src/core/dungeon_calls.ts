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
  // Only in a hunt.
  /** "b3". */
  name?: string;
  lair?: true;
  guarded?: Direction;
  slain?: true;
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
  kind: 'shoot';
  way: Place[];
  end: 'lands' | 'falls' | 'unknown';
  text: string;
}

/** A cave that an arrow can be made to land in. `step` is where it is in the flight's path. */
export interface Stop {
  place: Place;
  distance: number;
  step: number;
  /** The cave's exit by which the arrow comes in. */
  side: Direction;
  guarded: boolean;
}

/** The way of an arrow that leaves a place by one exit. */
export interface Flight {
  from: Place;
  direction: Direction;
  path: Place[];
  stops: Stop[];
}

export interface HuntView {
  /** One for each exit of each visited place. */
  flights: Flight[];
  smells: { place: Place; near: Place[]; ring: Place[] }[];
  /** The shots that stand, each as far as its landing. */
  flown: Flight[];
}

export interface PuzzleResult {
  kind: 'treasure' | 'hunt';
  level: Level;
  date: string | null;
  solved: boolean;
  stars: number;
  milliseconds: number;
  hints: number;
  gambles: number;
  deaths: number;
  /** Only of a hunt. */
  kills?: ('straight' | 'crooked' | 'hinted' | 'after_a_miss')[];
  firstAttempt: boolean;
  sawMap: boolean;
  text: string;
  /** What would earn another star, or empty. */
  nextStar: string;
  shareText: string;
}

export interface Death {
  cause: 'otyugh' | 'pit' | 'miss';
  foresight: 'proved' | 'needless_risk' | 'forced_risk';
  text: string;
  place: Place;
  clues: Place[];
}

export interface DungeonView {
  code: string;
  /** The code of another game of the same level or settings. */
  another: string;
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
  hunt: HuntView | null;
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
  | { kind: 'travel' | 'face' | 'cycleMark'; place: Place }
  | ({ kind: 'shootFrom'; place: Place } & Aim)
  | { kind: 'mark'; place: Place; mark: Mark }
  | { kind: 'explore' | 'followHint' | 'hint' | 'pickUp' | 'restart' | 'showMap' | 'undo' }
) & { confirmed?: true };

export interface Hint {
  action: Action;
  /** Null until a hunt's hint has come to its action. */
  command: string | null;
  risky: boolean;
  /** Whether the action is only the first step of a walk, which `followHint` makes whole. */
  isFar: boolean;
  place: Place | null;
  clues: Place[];
  pits: Place[];
  // Only a hunt's has earlier stages, or any of the rest.
  stage: 'clues' | 'reasoning' | 'action';
  otyughs: Place[];
  clear: Place[];
  flight: Flight | null;
}

export interface Outcome {
  accepted: boolean;
  text: string;
  /** The text is a question, and the command goes through if it is `confirmed`. */
  isQuestion?: true;
  steps?: Direction[];
  facing?: Direction;
  /** The mark that a place has been given. */
  mark?: Mark;
  hint?: Hint;
}

/** Part of the map in words. The first has no heading. */
export interface MapSection {
  heading: string;
  lines: string[];
}

export interface Position {
  view: DungeonView;
  save: string;
  /** It names the save. */
  fingerprint: string;
}

/** A position, given by how it differs from the one before. */
export interface PositionChange {
  view: Omit<DungeonView, 'map'> & {
    /** A pair stands for a run of the earlier map's places: where that starts, and where it ends. */
    map: Omit<DungeonMap, 'places'> & { places: (MapPlace | [number, number])[] };
  };
  /** Either the whole save, or what is added to the earlier one. */
  save?: string;
  newLines?: string;
  fingerprint: string;
}

export interface DungeonCalls {
  /** `seed` spares a puzzle the search for it. */
  'dungeon.deal'(asked: {
    code: string;
    seed?: string;
    now: number;
  }): Position & { caveat: string };
  /** The code of the game in whatever was pasted. It deals nothing. */
  'dungeon.findCode'(asked: { text: string }): string;
  'dungeon.resume'(asked: { save: string; now: number }): Position & { caveat: string };
  'dungeon.import'(asked: { bytes: Uint8Array }): Position & { tornLine: number | null };
  'dungeon.mapInWords'(asked: { save: string }): MapSection[];
  /** `game` and `records` come back if they have changed. Null asks for the save to be given too. */
  'dungeon.play'(asked: {
    fingerprint: string;
    save?: string;
    records: RecordsText;
    command: Command;
    elapsed: number;
    /** As `Date.now()` was when the board was opened, and as it is. */
    opened: number;
    now: number;
  }): { outcome: Outcome; game?: PositionChange; records?: string } | null;
}
