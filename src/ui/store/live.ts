import { create } from 'zustand';
import type { EntryState } from '../../analysis/bench/turn-report';
import type { Id } from '../../model/ids';

interface Live {
  /** For the turn that the test shows. Other entries are simply not active. */
  states: ReadonlyMap<Id, EntryState>;
  /** The tokens of each entry's content, by the chosen tokenizer. */
  tokens: ReadonlyMap<Id, number>;
}

/** What the test has found out about the open book, for the table, the folders and the editor to show. */
export const useLive = create<Live>(() => ({ states: new Map(), tokens: new Map() }));
