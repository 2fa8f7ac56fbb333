import type { ComponentChildren } from 'preact';

import type { Controls } from './controls';
import type { Turn } from './game';

/** What the card under the board says, and its buttons. */
export interface PromptParts {
  news: string;
  advice: string;
  buttons?: ComponentChildren;
}

/** What the screen needs from each kind of game: the hunt, or a maze with no map. */
export interface Kind {
  controls: Controls;
  /** Nothing where all kinds say the same: for a mark, a chosen doorway or a hint. */
  promptFor: (turn: Turn) => PromptParts | undefined;
  /** For when there is nothing else to say. */
  restingPrompt: (turn: Turn) => PromptParts;
  /** What is drawn over the board. */
  drawing: (turn: Turn) => ComponentChildren;
}
