import type { EntryState } from '../../analysis/bench/turn-report';
import { editorStore } from '../../editor/editor';
import type { Id } from '../../model/ids';

export interface Live {
  /** For the turn that the test shows. Other entries are simply not active. */
  states: ReadonlyMap<Id, EntryState>;
  /** The tokens of each entry's content, by the chosen tokenizer. */
  tokens: ReadonlyMap<Id, number>;
}

/** What the test has found out about the open book, for the table, the folders and the editor to show. */
export const liveStore = editorStore<Live>(() => ({ states: new Map(), tokens: new Map() }));
