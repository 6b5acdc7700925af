import type { DraftBook } from '../../formats/draft';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import type { RecordOf } from '../../model/tables';
import type { Words } from '../../model/words/message';

/** One version of a book, a card, or both. */
export interface Side {
  contents?: DraftBook;
  card?: Character;
  /** Of a file: the pictures and archives that its records name. */
  blobs?: ReadonlyMap<Id, Uint8Array>;
}

/** The version that both sides started from. */
export interface Base extends Side {
  /** Set for a base that may not be where the file started from, as one from history. The order is then in doubt too. */
  doubts?: {
    /** By record, the fields whose first value is not known. `id` stands for whether the file had the record. */
    fields: ReadonlyMap<Id, readonly string[]>;
    /** Some entries were deleted without a trace, so one that seems new may be among them. */
    additions: boolean;
  };
}

export type MergedTable = 'characters' | 'books' | 'folders' | 'entries';
export type MergedRecord = RecordOf[MergedTable];

/** One thing that the other side would change, to take or leave. */
export interface MergeChange {
  /** The same whenever the same three sides are merged. */
  id: string;
  /** `member` is a field that only the file knows. `arrangement` is about all the rows: their order, or their ids. */
  kind: 'value' | 'text' | 'item' | 'member' | 'picture' | 'arrangement' | 'added' | 'removed';
  table: MergedTable;
  record: MergedRecord;
  field: string;
  /** Both sides changed it, or there is no base to tell which did. */
  conflict?: 'both' | 'unknown';
  base?: Words;
  mine?: Words;
  theirs?: Words;
  /** The bytes of their picture. */
  picture?: Uint8Array;
  /** For a conflict in a text: the words before and after it. */
  context?: [before: string, after: string];
}

/** For a conflict in a text, the author may write words of their own. */
export type Choice = 'mine' | 'theirs' | { text: string };
/** By the ids of the changes. */
export type Choices = ReadonlyMap<string, Choice>;

/** Until the author chooses, a conflict keeps mine and any other change is taken. */
export function choiceFor({ id, conflict }: MergeChange, choices: Choices | undefined): Choice {
  return choices?.get(id) ?? (conflict ? 'mine' : 'theirs');
}

/** What the choices come to. */
export class Outcome {
  readonly patches = new Map<Id, Record<string, unknown>>();
  readonly added = new Set<Id>();
  readonly removed = new Set<Id>();

  constructor(readonly choices: Choices | undefined) {}

  takes(change: MergeChange): boolean {
    return choiceFor(change, this.choices) === 'theirs';
  }

  set(id: Id, field: string, value: unknown): void {
    this.patches.set(id, { ...this.patches.get(id), [field]: value });
  }
}

/** The changes found so far, and how to carry them out. */
export class Findings {
  readonly changes: MergeChange[] = [];
  readonly effects: ((outcome: Outcome) => void)[] = [];

  /** `part` tells apart the changes to one field. */
  add(found: Omit<MergeChange, 'id'>, part: string | number = ''): MergeChange {
    const change = { ...found, id: JSON.stringify([found.record.id, found.kind, found.field, part]) };
    this.changes.push(change);
    return change;
  }

  offer(found: Omit<MergeChange, 'id'>, take: (outcome: Outcome) => void, part?: string): void {
    const change = this.add(found, part);
    this.effects.push((outcome) => outcome.takes(change) && take(outcome));
  }
}
