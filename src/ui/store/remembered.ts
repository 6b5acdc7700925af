import { create, type StoreApi, type UseBoundStore } from 'zustand';

function recall(key: string, perTab: boolean): object {
  try {
    const own = perTab ? sessionStorage.getItem(key) : null;
    return { ...(JSON.parse(own ?? localStorage.getItem(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/**
 * A store that survives a reload. It may fail quietly, so it is never for what the library should hold. With `perTab`, a
 * tab that reloads gets back its own last state, and only a new tab gets another's.
 */
export function remembered<State extends object>(
  name: string,
  initial: State,
  { perTab = false } = {},
): UseBoundStore<StoreApi<State>> {
  const key = `lorebench.${name}`;
  const store = create<State>(() => ({ ...initial, ...recall(key, perTab) }));
  store.subscribe((state) => {
    try {
      if (perTab) sessionStorage.setItem(key, JSON.stringify(state));
      localStorage.setItem(key, JSON.stringify(state));
    } catch {
      // Storage is full or blocked; the save state says so.
    }
  });
  return store;
}
