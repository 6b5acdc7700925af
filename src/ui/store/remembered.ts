import { create, type StoreApi, type UseBoundStore } from 'zustand';

function recall(key: string): object {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** A store that survives a reload. It is for how the page looks, never for an author's words, so it may fail quietly. */
export function remembered<State extends object>(
  name: string,
  initial: State,
): UseBoundStore<StoreApi<State>> {
  const key = `lorebench.${name}`;
  const store = create<State>(() => ({ ...initial, ...recall(key) }));
  store.subscribe((state) => {
    try {
      localStorage.setItem(key, JSON.stringify(state));
    } catch {
      // Storage is full or blocked; the save state says so.
    }
  });
  return store;
}
