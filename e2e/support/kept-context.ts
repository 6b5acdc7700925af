// Compiling the page's scripts is a quarter of a short test's cost. A renderer keeps them compiled for as long as it
// lives, so each kind of context is kept, and a tab that runs no script holds its renderer open.
import type { Browser, BrowserContext, BrowserContextOptions } from '@playwright/test';

const kept = new Map<string, BrowserContext>();

/** A context that has stored nothing. Its first page is the tab that holds the renderer. */
export async function emptyContext(
  browser: Browser,
  options: BrowserContextOptions,
): Promise<BrowserContext> {
  const kind = JSON.stringify(options);
  if (!kept.has(kind)) {
    const context = await browser.newContext(options);
    await (await context.newPage()).goto('./icon.svg');
    kept.set(kind, context);
  }
  return kept.get(kind);
}

/** Closes a test's tabs, and takes away all that they stored or were granted. */
export async function emptyOut(context: BrowserContext): Promise<void> {
  const [holder, ...tabs] = context.pages();
  await Promise.all(tabs.map((tab) => tab.close()));
  // Playwright cannot take its clock out of a context again.
  if (await holder.evaluate(() => !String(setTimeout).includes('[native code]'))) {
    for (const [kind, each] of kept) if (each === context) kept.delete(kind);
    return context.close();
  }
  await context.unrouteAll();
  await context.clearPermissions();
  const devtools = await context.newCDPSession(holder);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(holder.url()).origin,
    storageTypes: 'all',
  });
  await devtools.detach();
}
