import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';

/** An active entry of a test, with what brought it in. */
export interface PathStep {
  entryId: Id;
  wokenBy?: Id;
  key?: string;
}

/** The part of a book that a map shows. */
export type MapScope =
  /** The entries, or the folders where the entries are too many. */
  | { kind: 'overview' | 'entries' | 'folders' }
  /** With no id, the entries that are in no folder. */
  | { kind: 'folder'; folderId?: Id }
  /** An entry's neighbours, or all that follows from it. */
  | { kind: 'entry' | 'cascade'; entryId: Id }
  | { kind: 'text'; text: string }
  | { kind: 'test'; path: PathStep[] };

/** What is brought in if every other condition holds. */
export interface Pull {
  entries: number;
  tokens: number;
  /** The count was cut short. */
  partial: boolean;
}

export interface MapNode {
  kind: 'entry' | 'folder' | 'chat';
  /** Of the entry or the folder. */
  id?: Id;
  title: Words;
  /** For its colour. A folder's is its own. */
  folderId?: Id;
  /** The place among the nodes of the one that it hangs from. It is always an earlier one. */
  parent?: number;
  /** It wakes its parent, and not the other way round. */
  upstream?: boolean;
  /** How many entries it wakes that are not on the map. */
  more: number;
  /** An entry's first key. */
  key?: string;
  /** For an entry, itself included. For a folder, its own entries. */
  pull: Pull;
}

/** Between places among the nodes. */
export interface MapLink {
  from: number;
  to: number;
  /** The key that wakes it, or else what the link is. */
  label: Words;
  /** The woken entry has further conditions on keys. */
  conditional?: boolean;
}

export interface TriggerMap {
  scope: MapScope['kind'];
  nodes: MapNode[];
  links: MapLink[];
  /** How many entries or folders belong in the scope. The map may show fewer. */
  total: number;
  /** In tokens. */
  budget?: number;
  /** The app searches no entry's text for keys. */
  silent: boolean;
}
