import type { Logic } from '../model/entry';
import type { Id } from '../model/ids';
import type { Message, Words } from '../model/words/message';

/** Where a scanned text came from. A message's index counts from 0, hidden messages included. */
export type Place =
  /** `inName`, which only a reason has: the key is in the speaker's name, and not in what was said. */
  | { kind: 'message'; index: number; inName?: boolean }
  | { kind: 'entry'; entryId: Id }
  /** Anything else, by a noun phrase: "the Author's Note". */
  | { kind: 'field'; label: Message };

/** A key, as it is written, and where it was found. */
export interface Sighting {
  key: string;
  place: Place;
}

/** How a list of keys fared, and how it had to combine. */
export interface KeyTally {
  logic: Logic;
  present: Sighting[];
  absent: string[];
}

/** A key that the app does not find where its author means it to. `why` is a sentence that names the key. */
export interface Misreading {
  key: string;
  why: Message;
}

export type BudgetUnit = 'tokens' | 'characters';

/** What was searched: the newest messages, or else a text that a noun phrase names. */
export type Searched = { depth: number; withActiveEntries?: boolean } | Message;

/** What one of an app's own gates asks for. */
export type Need =
  | {
      kind:
        | 'known-logic'
        | 'active-parent'
        | 'catch-all-key'
        | 'executable-patterns'
        | 'vector-match'
        | 'visible-to-all';
    }
  | { kind: 'visible-to' | 'user-icon'; name: string }
  | { kind: 'trigger'; wanted: readonly string[] }
  | { kind: 'character' | 'character-tag'; listed: readonly string[]; isExcluded: boolean }
  | { kind: 'message-multiple' | 'reply-multiple'; every: number }
  | { kind: 'greeting'; greeting: number }
  /** The other parts of a key such as `a & b`. */
  | { kind: 'key-parts'; key: string; absent: readonly string[] };

/** Why an entry is in. */
type Admission =
  | { code: 'key' | 'recursion' | 'fuzzy' | 'constant' | 'forced' | 'remembered' | 'keys-absent' }
  | { code: 'sticky'; left: number }
  | { code: 'linked' | 'pinned'; entryId: Id };

/** Why an entry is out. */
export type Rejection =
  | { code: 'off' | 'folder' | 'no-keys' | 'empty' | 'forced-off' | 'already-fired' | 'not-by-recursion' }
  /** `within` is what was searched, as a noun phrase: "the last 2 messages". */
  | { code: 'no-key-found'; within: Message }
  | { code: 'primary-keys' | 'secondary-keys' | 'extra-keys'; tally: KeyTally; within: Searched }
  | { code: 'invalid-pattern'; key: string }
  | { code: 'cooldown'; left: number }
  | { code: 'delay'; until: number; now: number; unit: 'message' | 'reply' | 'round' }
  | { code: 'condition' | 'trigger' | 'character-filter' | 'hidden' | 'vector-only'; needs: Need }
  | { code: 'waits-for-recursion'; level: number }
  | { code: 'recursion-limit'; limit: number }
  | { code: 'chance'; percent: number; roll: number }
  | { code: 'group'; group: string; winnerId?: Id; by: 'roll' | 'priority' | 'score' | 'sticky' | 'earlier' }
  /** Removed in place of `entryId`, which had lost twice. */
  | { code: 'bystander'; entryId: Id }
  /** `over` is absent where the budget had closed before the entry's turn came. */
  | { code: 'budget'; limit: number; unit: BudgetUnit; cost: number; over?: number }
  /** The app keeps `entryId` instead, which has the same id in the file. */
  | { code: 'repeated-id'; entryId: Id }
  /** The app never takes the entry, or its book, in. `why` is a sentence. */
  | { code: 'not-read'; why: Message }
  /** The app's whole scan fails, on `entryId`. */
  | { code: 'scan-fails'; entryId: Id };

export type Verdict = (Admission | Rejection) & {
  /** The key that matched, also where something later stopped the entry. */
  found?: Sighting;
  /** The pass on which this was decided, from 1. */
  pass?: number;
  /** Which only a reason has: the misread keys among those that were missing, and whether they are all of those. */
  misread?: { keys: Misreading[]; areAll: boolean };
};

/** What the author should know before trusting a verdict. */
export interface Caveat {
  /** `not-run`: the app does something here that Lorebench does not. `app-bug`: a bug of the app had a say. */
  kind: 'not-run' | 'app-bug';
  code: string;
  text: Message;
}

export interface Wording {
  /** For a list: "“harbour” in message 3". */
  brief: Message;
  /** Whole sentences, without the caveats. */
  text: Words;
}

export type Reason = Verdict & Wording & { active: boolean; caveats: Caveat[] };
