import { Engine } from '../activation/engine';
import { SearchText } from '../activation/keys/folding';
import { DeadKey, PatternKey, type Key, type Span } from '../activation/keys/key';
import type { Book } from '../model/book';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import type { JsonObject } from '../model/json';

export interface TrialSetup {
  entry: Entry;
  book: Book;
  app: AppId;
  settings?: JsonObject;
  delivery?: string;
}

export interface KeyVerdict {
  /** As the app is given it. */
  key: string;
  /** What the app takes it for, or why it cannot use it. */
  kind: 'pattern' | 'plain' | DeadKey['why'];
  found: boolean;
  spans: Span[];
}

function kindOf(key: Key): KeyVerdict['kind'] {
  if (key instanceof DeadKey) return key.why;
  return key instanceof PatternKey ? 'pattern' : 'plain';
}

/** Reads an entry's keys as the app would, and returns how to try them on a text. Trying runs the author's patterns. */
export function keyTrial({
  entry,
  book,
  app,
  settings,
  delivery,
}: TrialSetup): (text: string) => KeyVerdict[] {
  const contents = { book, folders: [], entries: [entry] };
  const engine = new Engine(app, { books: [{ contents, scope: 'character', delivery }], settings });
  const { keys, secondaryKeys } = engine.keys.of(entry.id);
  return (raw) => {
    const text = new SearchText(raw);
    return [...keys, ...secondaryKeys].map((key) => {
      const found = key.indexIn(text, {}) >= 0;
      return { key: key.written, kind: kindOf(key), found, spans: found ? key.spansIn(text, {}) : [] };
    });
  };
}
