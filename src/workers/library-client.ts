import { wrap } from 'comlink';
import type { Keeper } from '../library/keeper';
import type { RunningKeeper } from '../library/keeper-line';
import type { Library } from '../library/library';
import { MIGRATIONS } from '../library/migrations';
import { hasUnsaved } from '../library/save-state';
import { Session } from '../library/session';
import { STORAGE_NAME } from '../library/storage';
import { tabLock } from '../library/writer-lock';

/** A worker inside one long statement is as silent as a dead one, so each attempt at a job is given longer. */
const SILENT_SECONDS = [8, 60, 300];

function startKeeper(): RunningKeeper {
  const worker = new Worker(new URL('./library-worker.ts', import.meta.url), {
    type: 'module',
    name: 'library',
  });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The library’s worker failed. Reload the page to try again.'));
  });
  failed.catch(() => undefined);
  let silentSeconds = 0;
  worker.addEventListener('message', () => (silentSeconds = 0));

  function watch<T>(job: Promise<T>, attempt: number): Promise<T> {
    let timer: ReturnType<typeof setInterval>;
    const silence = new Promise<never>((_, reject) => {
      // Ticks are counted, not time, so that a sleeping computer or a busy page is not taken for a silent worker.
      timer = setInterval(() => {
        if (++silentSeconds > (SILENT_SECONDS[attempt - 1] ?? 0))
          reject(new Error('The library’s worker stopped answering.'));
      }, 1000);
    });
    return Promise.race([job, failed, silence]).finally(() => clearInterval(timer));
  }

  return { keeper: wrap<Keeper>(worker), watch, stop: () => worker.terminate() };
}

/** Has the browser ask before the tab closes on changes that are not stored, and stores them as the tab is left. */
function guardClosing(library: Library): void {
  function askFirst(event: BeforeUnloadEvent): void {
    event.preventDefault();
    void library.saveNow();
  }
  library.watchSaveState((state) => {
    if (hasUnsaved(state)) addEventListener('beforeunload', askFirst);
    else removeEventListener('beforeunload', askFirst);
  });
  document.addEventListener('visibilitychange', () => void library.saveNow());
}

/**
 * Rejects only if the worker cannot be run. Trouble with storage shows in the save state. With `expectsBooks` the worker
 * starts at once, and not only when storage has turned out to hold something.
 */
export async function openLibrary(expectsBooks: boolean): Promise<Library> {
  const startedEarly = expectsBooks ? [startKeeper()] : [];
  const library = await Session.open({
    storageName: STORAGE_NAME,
    version: MIGRATIONS.length,
    lock: tabLock(STORAGE_NAME),
    startKeeper: () => startedEarly.pop() ?? startKeeper(),
  });
  guardClosing(library);
  return library;
}
