import { useState } from 'preact/hooks';

import { core } from '../core/core';
import { go } from '../shell/router';

/** What only the page has links to. The library knows the codes of all dungeons. */
const ownLink = /(?:^|#|\bcode:)\s*((?:world|records|adventure)\/[\w/~-]+|tutorial\b)/i;

/** Text with no game in it is a route too, whose screen says what is wrong with it. */
async function routeIn(text: string): Promise<string> {
  return (
    ownLink.exec(text)?.[1] ?? core.call('dungeon.findCode', { text }).catch(() => text.trim())
  );
}

export function CodeForm({ initial = '' }: { initial?: string }) {
  const [typed, setTyped] = useState(initial);
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed.trim()) void routeIn(typed).then(go);
  };
  return (
    <form class="code-form" onSubmit={submit}>
      <label class="field">
        A game’s code or link
        <input
          required
          value={typed}
          placeholder="hunt-hard-12"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button class="button">Open</button>
    </form>
  );
}
