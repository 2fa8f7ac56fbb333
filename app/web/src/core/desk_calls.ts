// See ../../bridge/adventure/desk_calls.cpp.
import type { Diagnostic } from './adventure_calls';

export interface Outline {
  /** It may be empty. */
  title: string;
  /** In the order of the picture's `data-room` numbers. */
  rooms: { name: string; line: number; column: number }[];
  /** SVG. Null if there are too many rooms to draw. */
  mapPicture: string | null;
}

export type Fix =
  | { kind: 'add_exit'; room: string; direction: string; to: string }
  | { kind: 'set_turns'; path: string; turns: number };

export interface Finding {
  severity: Diagnostic['severity'];
  message: string;
  code: string | null;
  path: string | null;
  line: number | null;
  column: number | null;
  rooms: string[];

  fix: Fix | null;
}

/** What the desk uses of `dungeon check --format json`. */
export interface CheckReport {
  verdict: 'winnable' | 'unwinnable' | 'undecided';
  diagnostics: Finding[];
  walkthrough: string[];
  endings: { verdict: 'reachable' | 'unreachable' | 'undecided'; walkthrough: string[] }[];
  stuck_places: { room: string; route: string[] }[];
  stuck_search_stopped: boolean;
  tried_every_state: boolean;
}

export interface Check {
  report: CheckReport;
  sentence: string;
  /** In the order of the report's endings. */
  endingTitles: string[];
}

export interface NamedValue {
  kind: 'flag' | 'counter' | 'timer';
  name: string;
  /** A flag is 0 or 1. A timer has the turns that are left, or -1 while it is stopped. */
  value: number;
}

export interface Upgrade {
  /** Null if the world has errors. */
  text: string | null;
  /** Each way in which it would play differently. */
  changes: Diagnostic[];
}

export interface DeskCalls {
  /** There is no outline if the world has errors. */
  'desk.load'(asked: { text: string }): { diagnostics: Diagnostic[]; outline: Outline | null };
  'desk.check'(asked: { text: string }): Check;
  'desk.values'(asked: { save: string }): NamedValue[];
  'desk.upgrade'(asked: { text: string }): Upgrade;
}
