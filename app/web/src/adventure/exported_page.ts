// A copy of this page that holds a world, and opens straight into it. The world is inert data, so
// the copy runs the same script under the same policy.

const blockId = 'world';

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

export function pageHolding(world: string, title: string): string {
  const page = untouchedPage.cloneNode(true) as HTMLElement;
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
