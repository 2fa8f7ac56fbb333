// Starts the service worker, and offers each new release.
import { notify } from '../shell/notices';

/** In milliseconds. Fetching the rest of the site must not hold up the first board. */
const headStart = 3000;

function offer(waiting: ServiceWorker | null): void {
  if (!waiting || !navigator.serviceWorker.controller) return;
  notify({
    topic: 'update',
    text: 'A new version is ready. Your games carry over.',
    offer: { label: 'Update', take: () => waiting.postMessage('take over') },
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service_worker.js');
  const watch = () => {
    offer(registration.waiting);
    registration.installing?.addEventListener('statechange', () => offer(registration.waiting));
  };
  watch();
  registration.addEventListener('updatefound', watch);
  // An installed page may stay open for weeks. With no network, it looks again the next time.
  addEventListener('focus', () => void registration.update().catch(() => undefined));
}

export function keepForOffline(): void {
  // A page that is not served securely has none.
  if (!('serviceWorker' in navigator)) return;
  let release = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The old release's files are gone, so every tab must start again on the new.
    if (release) location.reload();
    release = navigator.serviceWorker.controller;
  });
  // A browser that blocks storage refuses this too, and the store tells the player so.
  setTimeout(() => void register().catch(() => undefined), headStart);
}
