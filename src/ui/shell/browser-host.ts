import type { Host, Preferences } from '../../editor/editor';
import type { Library } from '../../library/library';
import { MIGRATIONS } from '../../library/migrations/migrations';
import { hasUnsaved } from '../../library/storage/save-state';
import { Session, type ReplicaWorker } from '../../library/session';
import { STORAGE_NAME } from '../../library/storage/storage';
import { tabLock } from '../../library/storage/writer-lock';
import { startBrowserWorker } from '../../workers/browser-workers';
import { say } from '../kit/words';

const preferences: Preferences = {
  read(name, perTab) {
    const key = `lorebench.${name}`;
    try {
      const own = perTab ? sessionStorage.getItem(key) : null;
      return JSON.parse(own ?? localStorage.getItem(key) ?? '{}') as object;
    } catch {
      return undefined;
    }
  },
  write(name, perTab, value) {
    try {
      for (const storage of perTab ? [sessionStorage, localStorage] : [localStorage])
        storage.setItem(`lorebench.${name}`, JSON.stringify(value));
    } catch {
      // Storage is full or blocked; the save state says so.
    }
  },
};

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

/** Rejects only if the worker cannot be run: trouble with storage shows in the save state. */
async function openLibrary(worker: ReplicaWorker): Promise<Library> {
  const lock = tabLock(STORAGE_NAME);
  const library = await Session.open({
    storageName: STORAGE_NAME,
    version: MIGRATIONS.length,
    lock,
    worker,
    snapshotsWhenIdle: true,
  });
  guardClosing(library);
  return library;
}

export const BROWSER_HOST: Host = {
  say,
  library: openLibrary,
  workers: startBrowserWorker,
  preferences,
  clock: { now: () => performance.now(), wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) },
};
