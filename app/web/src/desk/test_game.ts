import { AdventureGame, type Keeper } from '../adventure/game';
import type { Passage } from '../core/adventure_calls';
import { core } from '../core/core';
import type { Draft } from './drafts';

export interface TestGame {
  game: AdventureGame;
  /** The text that it was made from. */
  text: string;
  /** For a replay: the numbers of the passages that went differently. */
  changed?: number[];
}

/** A test game lives in its draft, as the lines that were typed and their answers. */
function keeperIn(draft: Draft): Keeper {
  return {
    async keep(story) {
      if (story.passages.length > 1) await draft.change({ lastTest: story.passages });
      return story;
    },
    newer: () => Promise.resolve(undefined),
  };
}

export async function startTest(draft: Draft, lines: string[]): Promise<TestGame> {
  const { text } = draft.value;
  const { opening } = await core.call('adventure.start', { text });
  if (!opening) throw new Error('it has errors to mend first');
  const game = new AdventureGame(opening, keeperIn(draft));
  if (lines.length > 0) await game.play(lines);
  return { game, text };
}

/** A passage with no text only asked something of the page, such as a download. */
const isWorthRepeating = ({ text }: Passage) => text !== '';

export async function replayLastTest(draft: Draft): Promise<TestGame> {
  const before = draft.value.lastTest.filter(isWorthRepeating);
  const test = await startTest(
    draft,
    before.slice(1).map(({ line }) => line),
  );
  const changed = test.game.story.value.passages.flatMap(({ text }, i) =>
    text === before[i]?.text ? [] : [i],
  );
  return { ...test, changed };
}
