// The page's types are written by hand, so the compiler is shown what the library really sends.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';

import { expect, test } from '@playwright/test';
import ts from 'typescript';

import type { AnswerOf, ArgumentsOf, CallName, Reply } from '../../app/web/src/core/calls.ts';
import type { Command, Position } from '../../app/web/src/core/dungeon_calls.ts';
import { changed } from '../../app/web/src/core/position_change.ts';
import { modulesFolder, webFolder } from '../../app/web/tools/paths.ts';

interface Module {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _dungeon_call(message: number, messageSize: number, bytes: number, bytesSize: number): number;
}

const now = Date.UTC(2026, 2, 30, 12);

/** Makes calls, and keeps each answer as a declaration of the type that the page gives it. */
class Witness {
  readonly declarations = new Set<string>();
  readonly #module: Module;
  #records: string | null = null;

  constructor(module: Module) {
    this.#module = module;
  }

  call<Name extends CallName>(name: Name, asked: ArgumentsOf<Name>): AnswerOf<Name> {
    const module = this.#module;
    const message = new TextEncoder().encode(JSON.stringify({ name, arguments: asked }));
    const address = module._malloc(message.length);
    module.HEAPU8.set(message, address);
    const text = module.UTF8ToString(module._dungeon_call(address, message.length, address, 0));
    const reply = JSON.parse(text) as Reply;
    if ('error' in reply) throw new Error(`${name}: ${reply.error}`);
    this.declarations.add(`(${JSON.stringify(reply.value)}) satisfies AnswerOf<'${name}'>;`);
    return reply.value as AnswerOf<Name>;
  }

  play(from: Position, command: Command): Position {
    const { save, fingerprint } = from;
    const asked = { save, fingerprint, records: this.#records, command, elapsed: 1000 };
    const answer = this.call('dungeon.play', { ...asked, opened: now, now });
    this.#records = answer?.records ?? this.#records;
    return answer?.game ? changed(from, answer.game) : from;
  }

  summarizeRecords(): void {
    this.call('records.summary', { records: this.#records, today: '2026-03-30' });
  }
}

/** One of each kind, about some places that have not been visited. */
function everyCommand({ view }: Position): Command[] {
  const shot = { direction: 'east', distance: 1 } as const;
  const doorways = view.map.places.filter((place) => !place.visited).slice(0, 2);
  return doorways.flatMap(({ row, column }) => {
    const place = { row, column };
    const ofEachKind: { [Kind in Command['kind']]: Command & { kind: Kind } } = {
      act: { kind: 'act', action: { kind: 'shoot', ...shot } },
      cycleMark: { kind: 'cycleMark', place },
      explore: { kind: 'explore' },
      face: { kind: 'face', place },
      followHint: { kind: 'followHint' },
      hint: { kind: 'hint' },
      mark: { kind: 'mark', place, mark: 'otyugh' },
      pickUp: { kind: 'pickUp' },
      restart: { kind: 'restart' },
      shootFrom: { kind: 'shootFrom', place: view.map.player, ...shot },
      showMap: { kind: 'showMap' },
      travel: { kind: 'travel', place },
      undo: { kind: 'undo' },
    };
    return Object.values(ofEachKind);
  });
}

/** Tries every command, and wins by the hints. On the way it tries each doorway, until one kills. */
function playThrough(witness: Witness, code: string): void {
  let game: Position = witness.call('dungeon.deal', { code, now });
  for (const command of everyCommand(game)) witness.play(game, command);
  witness.call('dungeon.mapInWords', { save: game.save });
  let hasDied = false;
  while (game.view.status === 'playing') {
    for (const { row, column, visited } of game.view.map.places) {
      if (visited || hasDied) continue;
      hasDied = witness.play(game, { kind: 'travel', place: { row, column } }).view.death !== null;
    }
    const presses = game.view.hunt ? 3 : 1;
    for (let press = 0; press < presses; press++) game = witness.play(game, { kind: 'hint' });
    game = witness.play(game, { kind: 'followHint' });
  }
  expect([code, hasDied, game.view.status]).toEqual([code, true, 'won']);
  witness.call('dungeon.resume', { save: game.save, now });
}

function typeErrorsIn(declarations: string[], folder: string): string[] {
  const file = join(folder, 'answers.ts');
  const calls = JSON.stringify(join(webFolder, 'src/core/calls'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, [`import type { AnswerOf } from ${calls};`, ...declarations].join('\n'));
  const options = { strict: true, noEmit: true, types: [], module: ts.ModuleKind.Preserve };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  return [...new Set(errors.map((each) => ts.flattenDiagnosticMessageText(each.messageText, ' ')))];
}

async function loadModule(): Promise<Module> {
  const path = join(modulesFolder, 'dungeon_module');
  // It is built for a worker, and looks for its own address.
  const load = runInThisContext(
    `(self) => { ${readFileSync(`${path}.cjs`, 'utf8')}; return Module; }`,
  ) as (self: object) => (options: object) => Promise<Module>;
  return load({ location: {} })({ wasmBinary: readFileSync(`${path}.wasm`) });
}

test('what the library sends about a dungeon has just the types that the page gives it', async () => {
  const witness = new Witness(await loadModule());

  for (const code of ['5-4-true-5-50-3-seed-42', 'daily-2026-03-30', 'hunt-guided']) {
    playThrough(witness, code);
  }
  witness.summarizeRecords();
  const wrong = `({ row: 0 }) satisfies AnswerOf<'dungeon.findCode'>;`;

  expect(typeErrorsIn([...witness.declarations, wrong], test.info().outputDir)).toEqual([
    "Type '{ row: number; }' does not satisfy the expected type 'string'.",
  ]);
});

test('a turn’s changes come to the position that its save holds', async () => {
  const [playing, resuming] = [new Witness(await loadModule()), new Witness(await loadModule())];
  for (const code of ['5-4-true-5-50-3-seed-42', 'daily-2026-03-30', 'hunt-guided']) {
    let game: Position = playing.call('dungeon.deal', { code, now });
    for (const command of everyCommand(game)) {
      game = playing.play(playing.play(game, { kind: 'explore' }), command);
      expect(resuming.call('dungeon.resume', { save: game.save, now })).toEqual({
        ...game,
        caveat: expect.any(String),
      });
    }
  }
});
