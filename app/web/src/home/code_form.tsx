import { useState } from 'preact/hooks';

import { go, routeIn } from '../shell/router';

export function CodeForm({ initial = '' }: { initial?: string }) {
  const [typed, setTyped] = useState(initial);
  const submit = (event: Event) => {
    event.preventDefault();
    if (routeIn(typed)) go(routeIn(typed));
  };
  return (
    <form class="code-form" onSubmit={submit}>
      <label class="field">
        A game’s code or link
        <input
          required
          value={typed}
          placeholder="hard-12"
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
