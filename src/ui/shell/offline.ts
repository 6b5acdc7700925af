import { showToast } from '../kit/toasts';
import { useSaveState } from '../storage/save-state';

/** Starts the new version, but only from the tab that writes, and only with everything saved. */
function update(waiting: ServiceWorker): void {
  if (useSaveState.getState().status !== 'saved') {
    showToast({
      text: 'The update waits until your work is saved. It also starts once every Lorebench tab is closed.',
      action: { label: 'Try again', run: () => update(waiting) },
    });
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function offerUpdate({ waiting }: ServiceWorkerRegistration): void {
  // With no controller this is the first visit, and there is nothing to replace.
  if (!waiting || !navigator.serviceWorker.controller) return;
  showToast({
    text: 'A new version of Lorebench is ready.',
    action: { label: 'Update now', run: () => update(waiting) },
  });
}

/** Keeps the page's files for use offline. A new version is fetched in the background, and never starts unasked. */
export async function keepForOffline(): Promise<void> {
  // Plain HTTP and some private windows have no service workers; the page then works online only.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  registration.addEventListener('updatefound', watch);
  watch();
  offerUpdate(registration);
}
