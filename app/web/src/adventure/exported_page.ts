// A copy of this page that holds a world, and opens straight into it. The world is inert data, so
// the copy runs the same script under the same policy.

const blockId = 'world';
export const heldRoute = 'held';

/** Taken before anything is drawn. */
const untouchedPage = document.documentElement.cloneNode(true) as HTMLElement;

export const holdsWorld = document.getElementById(blockId) !== null;

export function worldInPage(): string {
  try {
    const written = document.getElementById(blockId)?.textContent ?? '';
    const { version, world } = JSON.parse(written) as { version: unknown; world: unknown };
    if (version === 1 && typeof world === 'string') return world;
  } catch {
    // It is reported as any other damage is.
  }
  throw new Error(holdsWorld ? 'the world in it is damaged' : 'there is no world in it');
}

/** The site has the one file beside it. */
async function oneFile(): Promise<HTMLElement> {
  if (!IS_SITE) return untouchedPage.cloneNode(true) as HTMLElement;
  const response = await fetch('dungeon.html').catch(() => undefined);
  if (!response?.ok) throw new Error('it needs a connection to the site');
  return new DOMParser().parseFromString(await response.text(), 'text/html').documentElement;
}

export async function pageHolding(world: string, title: string): Promise<string> {
  const page = await oneFile();
  page.querySelector(`#${blockId}`)?.remove();
  const block = document.createElement('script');
  block.type = 'application/json';
  block.id = blockId;
  // With no < in it, nothing in the text can end the element.
  block.textContent = JSON.stringify({ version: 1, world }).replace(/</g, '\\u003c');
  page.querySelector('body')?.append(block);

  page.querySelector('title')?.replaceChildren(title);
  page.querySelector('meta[property="og:title"]')?.setAttribute('content', title);
  for (const description of page.querySelectorAll(
    'meta[name$=description], meta[property$=description]',
  )) {
    description.setAttribute('content', 'A text adventure.');
  }
  return `<!doctype html>\n${page.outerHTML}`;
}
