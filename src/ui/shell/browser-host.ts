import type { Host, Preferences } from '../../editor/editor';
import { openLibrary } from '../../workers/library-client';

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

export const BROWSER_HOST: Host = {
  library: openLibrary,
  preferences,
  clock: { now: () => performance.now(), wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) },
};
