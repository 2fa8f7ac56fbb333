export const levels = ['easy', 'medium', 'hard', 'fiendish'] as const;
export type Level = (typeof levels)[number];

/** The library's own file. Null for a player who has none yet. */
export type RecordsText = string | null;

export interface DailyRecord {
  code: string;
  level: Level;
  stars: number;
}

export interface LevelRecord {
  level: Level;
  solved: number;
  withThreeStars: number;
  bestTime: string | null;
}

export interface RecordsSummary {
  daily: DailyRecord;
  dailyHunt: DailyRecord;
  levels: LevelRecord[];
  huntLevels: LevelRecord[];
  streak: number;
  longestStreak: number;
}

export interface RecordsCalls {
  'records.summary'(asked: { records: RecordsText; today: string }): RecordsSummary;
  /** The records with a saved game's result in them. Null if they have it already. */
  'records.enter'(asked: { records: RecordsText; save: string }): string | null;
  'records.export'(asked: { records: RecordsText }): string;
  'records.merge'(asked: { records: RecordsText; bytes: Uint8Array }): string;
}
