// See ../../bridge/adventure/desk_calls.cpp.
import type { Diagnostic } from './adventure_calls';

export interface Outline {
  title: string;
  /** In the order of the picture's `data-room` numbers. */
  rooms: { name: string; line: number; column: number }[];
  /** SVG. Null if there are too many rooms to draw. */
  mapPicture: string | null;
}

export type Verdict = 'winnable' | 'unwinnable' | 'undecided';

export interface Findings {
  verdict: Verdict;
  sentence: string;
  walkthrough: string[];
  stuck: { room: string; lines: string[] }[];
  stuckSearchStopped: boolean;
  /** Here `winnable` means that the ending can be reached. */
  endings: { title: string; wins: boolean; verdict: Verdict; lines: string[] }[];
  diagnostics: Diagnostic[];
}

export interface DeskCalls {
  /** There is no outline if the world has errors. */
  'desk.load'(asked: { text: string }): { diagnostics: Diagnostic[]; outline: Outline | null };
  'desk.check'(asked: { text: string }): Findings;
}
