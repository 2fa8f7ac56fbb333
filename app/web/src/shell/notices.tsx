import { IconButton } from './icons';
import { Observable, useObserved } from './observable';

export interface Notice {
  /** A notice replaces the last one on its topic. */
  topic: string;
  text: string;
  offer?: { label: string; take: () => void };
}

const notices = new Observable<Notice[]>([]);
const announcement = new Observable({ text: '', count: 0 });

/** Shows a message until it is dismissed. */
export function notify(notice: Notice): void {
  notices.set([...notices.value.filter(({ topic }) => topic !== notice.topic), notice]);
}

export function withdraw(topic: string): void {
  notices.set(notices.value.filter((notice) => notice.topic !== topic));
}

/** Tells a screen reader, even if it was told the same just now. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.value.count + 1 });
}

export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.?\s*$/, '');
}

/** For `catch`: shows "That file cannot be opened: it is empty." */
export function reportAs(what: string): (error: unknown) => void {
  return (error) => {
    notify({ topic: 'failure', text: `${what}: ${causeOf(error)}.` });
  };
}

export function Notices() {
  const spoken = useObserved(announcement);
  return (
    <aside class="notices" aria-label="Messages">
      {useObserved(notices).map(({ topic, text, offer }) => (
        <div class="notice" key={topic}>
          <p role="alert">{text}</p>
          {offer && (
            <button class="button" onClick={offer.take}>
              {offer.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => withdraw(topic)} />
        </div>
      ))}
      <div class="unseen" role="log" aria-label="What happened">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </aside>
  );
}
