import type { Quirks } from '../../activation/app-rules';
import type { Key, PatternWatch } from '../../activation/keys/key';
import type { Outline } from '../../activation/outline';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { FormatId } from '../../model/source';
import type { Message, Words } from '../../model/words/message';
import type { Problem } from './problem';
import { isSameKey, type KeyField, type FixEdit } from './fix-edits';

/** The app that a book is proofread for, and the format that the book reaches it in. */
export interface CheckedApp {
  app: AppId;
  /** Fit to be the subject of a sentence. */
  appName: Words;
  quirks: Quirks;
  format: FormatId;
  watch: PatternWatch;
}

/** An entry as it is stored, and as the app has read it. */
export interface CheckedEntry {
  entry: Entry;
  outline: Outline;
}

/** What can be told from one entry alone. */
export interface Finding extends Pick<
  Problem,
  'code' | 'severity' | 'message' | 'subject' | 'otherSubjects'
> {
  fix?: { label: Message; guess?: boolean; edit: FixEdit };
  /** All the entries' findings with this code and subject are one problem, with the first one's message. */
  pooled?: boolean;
}

export type EntryCheck = (read: CheckedEntry, target: CheckedApp) => Finding[];

const LONGEST_QUOTE = 60;

/** The start of a text that is too long to quote whole. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : text;
}

/** The lists of keys that have a say in whether the entry activates, the primary keys first. */
export function keyListsInForce({ standing, keys, conditions }: Outline): (readonly Key[])[] {
  return standing === 'always' ? [] : [keys, ...conditions.map((condition) => condition.keys)];
}

/** Where the entry stores a key that the app has read. A key from a decorator, or one that the export respelt, is nowhere. */
export function fieldOf(entry: Entry, key: Key, isPrimary: boolean): KeyField | undefined {
  const field = isPrimary ? 'keys' : 'secondaryKeys';
  return entry[field].some((stored) => isSameKey(stored, key.written)) ? field : undefined;
}
