import { create, type StoreApi, type UseBoundStore } from 'zustand';

function recall(key: string): object {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** A store that survives a reload. It may fail quietly, so it is never for what the library should hold. */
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
