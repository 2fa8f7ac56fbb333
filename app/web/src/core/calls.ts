import type { AdventureCalls } from './adventure_calls';
import type { DeskCalls } from './desk_calls';
import type { DungeonCalls } from './dungeon_calls';
import type { RecordsCalls } from './records_calls';

/** All that the library can be asked, as `name(arguments): answer`. See ../../bridge. */
export type Calls = AdventureCalls & DeskCalls & DungeonCalls & RecordsCalls;

export type CallName = keyof Calls;
export type ArgumentsOf<Name extends CallName> = Parameters<Calls[Name]>[0];
export type AnswerOf<Name extends CallName> = ReturnType<Calls[Name]>;

/** `refused` is bad input, and `tooNew` is input from a later release. `broken` is no fault of it. */
export type FailureKind = 'refused' | 'tooNew' | 'broken' | 'cancelled';

/** A worker is sent the module first, and then calls, which it answers in order. */
export type ToWorker = { packedModule: ArrayBuffer } | { name: CallName; arguments: object };
export type Reply = { value: unknown } | { error: string; kind: FailureKind };
export type FromWorker = Reply & { milliseconds: number };
