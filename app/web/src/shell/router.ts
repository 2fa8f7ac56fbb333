// A route is what follows the # of the address, so that it works from disk and never reaches a host.
import { Observable } from './observable';

function routeInAddress(): string {
  const written = location.hash.slice(1);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

/** A new object for each visit, so that going to the same route again starts its screen again. */
export const visit = new Observable({ route: routeInAddress(), count: 0 });

function arrive(): void {
  visit.set({ route: routeInAddress(), count: visit.value.count + 1 });
}

addEventListener('hashchange', arrive);

/** `state` stays with this entry in the history. */
export function go(route: string, state: unknown = null): void {
  history.pushState(state, '', `#${route}`);
  arrive();
}

/** Goes there, and leaves no way back to here. */
export function redirect(route: string): void {
  renameRoute(route);
  visit.set({ ...visit.value, route });
}

/** Corrects the address of the screen that is showing, and leaves the screen alone. */
export function renameRoute(route: string): void {
  history.replaceState(null, '', `#${route}`);
}

/** Undefined where the page has no address that would work for somebody else. */
export function linkTo(route: string): string | undefined {
  if (PUBLIC_ADDRESS) return `${PUBLIC_ADDRESS}#${route}`;
  const isLocal = /^(|(.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  const isServed = location.protocol.startsWith('http');
  return isServed && !isLocal ? `${location.origin}${location.pathname}#${route}` : undefined;
}
