// Serves every file of one release from the browser's own store. A new release waits until the player
// takes it, or until the last tab has closed.
import { precacheAndRoute } from 'workbox-precaching';

declare const self: EventTarget & {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

// Links gather all sorts of parameters as they are passed on.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('message', () => void self.skipWaiting());
