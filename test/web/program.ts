// The terminal program, which the page must agree with.
import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

import { program } from '../../app/web/tools/paths.ts';

export function runProgram(args: string[], typed = ''): string {
  return execFileSync(program, args, { input: typed, encoding: 'utf8', stdio: 'pipe' });
}

interface Report {
  status: string;
  hint?: { command: string };
}

/** The commands with which the program's hints win a game, such as `--level easy --puzzle 1`. */
export async function winningCommands(game: string): Promise<string[]> {
  const child = spawn(program, [...game.split(' '), '--json']);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value as string) as Report;
  const ask = (line: string) => {
    child.stdin.write(`${line}\n`);
    return next();
  };
  const commands: string[] = [];
  let { status } = await next();
  while (status === 'playing') {
    const command = (await ask('hint')).hint?.command ?? 'quit';
    commands.push(command);
    ({ status } = await ask(command));
  }
  child.stdin.end();
  if (status !== 'won') throw new Error(`the hints do not win ${game}`);
  return commands;
}
