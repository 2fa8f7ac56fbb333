import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { causeOf } from './notices';
import { Screen, Waiting } from './screen';

interface LazyProps {
  /** "The desk". */
  what: string;
  /** It is called once: the router makes a new screen for each visit. */
  load: () => Promise<VNode>;
}

/** A screen whose code is not fetched or run until it is wanted. */
export function Lazy({ what, load }: LazyProps) {
  const [loading] = useState(load);
  const [screen, setScreen] = useState<VNode>();
  useLayoutEffect(() => {
    loading.then(setScreen, (error: unknown) =>
      setScreen(
        <Screen title="Not just now" class="narrow">
          <p role="alert">
            {what} cannot be opened: {causeOf(error)}.
          </p>
          <button class="button primary" onClick={() => location.reload()}>
            Try again
          </button>
        </Screen>,
      ),
    );
  }, [loading, what]);
  return screen ?? <Waiting text="Opening…" />;
}
