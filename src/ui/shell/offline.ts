import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { saveStateStore } from '../../editor/workspace';
import { m } from '../../model/words/message';

/** Starts the new version, but only from the tab that writes, and only with everything saved. */
function update(editor: Editor, waiting: ServiceWorker): void {
  if (saveStateStore(editor).getState().status !== 'saved') {
    showToast(editor, {
      text: m(
        'The update waits until your work is saved. It also starts once every Lorebench tab is closed.',
      ),
      action: { label: m('Try again'), run: () => update(editor, waiting) },
    });
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function offerUpdate(editor: Editor, { waiting }: ServiceWorkerRegistration): void {
  // With no controller this is the first visit, and there is nothing to replace.
  if (!waiting || !navigator.serviceWorker.controller) return;
  showToast(editor, {
    text: m('A new version of Lorebench is ready.'),
    action: { label: m('Update now'), run: () => update(editor, waiting) },
  });
}

/** Keeps the page's files for use offline. A new version is fetched in the background, and never starts unasked. */
export async function keepForOffline(editor: Editor): Promise<void> {
  // Plain HTTP and some private windows have no service workers; the page then works online only.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => offerUpdate(editor, registration));
  registration.addEventListener('updatefound', watch);
  watch();
  offerUpdate(editor, registration);
}
