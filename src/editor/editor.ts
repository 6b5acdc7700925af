import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Library } from '../library/library';
import type { ReplicaWorker } from '../library/session';
import type { Words } from '../model/words/message';
import type { StartWorker } from '../workers/supervisor';

interface Clock {
  /** In milliseconds, from any start. */
  now(): number;
  wait(ms: number): Promise<void>;
}

/** Small choices that outlive a reload. Keeping them may fail quietly, so they are never what the library should hold. */
export interface Preferences {
  /** With `perTab`, a tab that reloads gets back its own last value, and only a new tab gets another's. */
  read(name: string, perTab: boolean): object | undefined;
  write(name: string, perTab: boolean, value: object): void;
}

/** What an editor is given by the page, or by a test. */
export interface Host {
  library(worker: ReplicaWorker): Promise<Library>;
  workers: StartWorker;
  clock: Clock;
  preferences: Preferences;
  /** For a name that is stored as text, in the author's language. */
  say: (words: Words) => string;
}

/** One author's work on one library. It knows no feature: each keeps its own state on it, with `editorPart`. */
export interface Editor {
  readonly host: Host;
  readonly parts: Map<object, unknown>;
  /** Told of every change in any of its stores. */
  readonly watchers: Set<() => void>;
}

export type EditorPart<T> = (editor: Editor) => T;

/** Declares something that each editor has one of. It is made when it is first asked for, so declaring it starts nothing. */
export function editorPart<T>(make: EditorPart<T>): EditorPart<T> {
  return (editor) => {
    if (!editor.parts.has(make)) editor.parts.set(make, make(editor));
    return editor.parts.get(make) as T;
  };
}

/** A part that components can follow. `connect` ties it to the editor's other parts, for as long as the editor lasts. */
export function editorStore<State>(
  initial: EditorPart<State>,
  connect?: (editor: Editor, store: StoreApi<State>) => void,
): EditorPart<StoreApi<State>> {
  return editorPart((editor) => {
    const store = createStore(() => initial(editor));
    store.subscribe(() => editor.watchers.forEach((watcher) => watcher()));
    connect?.(editor, store);
    return store;
  });
}

/** A store that is kept among the preferences. */
export function remembered<State extends object>(
  name: string,
  initial: State,
  { perTab = false } = {},
): EditorPart<StoreApi<State>> {
  return editorStore(
    ({ host }) => ({ ...initial, ...host.preferences.read(name, perTab) }),
    ({ host }, store) => store.subscribe((state) => host.preferences.write(name, perTab, state)),
  );
}
