import { useState } from 'preact/hooks';

import { Dialog } from './dialog';
import { Icon } from './icons';
import { announce } from './notices';
import { linkTo } from './router';

/** The last line of what is shared: a link, or else a code for the first screen. */
export function wayInto(route: string): string {
  return linkTo(route) ?? `Code: ${route}`;
}

/** Copies a text, and offers the system's own sharing where there is any. */
export function ShareButtons({ text, label }: { text: string; label: string }) {
  const [state, setState] = useState<'ready' | 'copied' | 'refused'>('ready');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState('copied');
      announce('Copied.');
    } catch {
      setState('refused');
    }
  };
  const share = () => {
    navigator.share({ text }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) setState('refused');
    });
  };

  return (
    <>
      <button class="button primary" onClick={() => void copy()}>
        <Icon name="copy" /> {state === 'copied' ? 'Copied' : label}
      </button>
      {'share' in navigator && (
        <button class="button" onClick={share}>
          <Icon name="share" /> Share
        </button>
      )}
      {state === 'refused' && (
        <Dialog title="Copy it yourself" onClose={() => setState('ready')}>
          <label class="field">
            This browser does not let the page pass it on.
            <textarea readOnly rows={5} value={text} onFocus={(e) => e.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
