import { editRecords, type Step } from '../../model/change';
import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Reason } from '../../activation/verdict';
import type { Turn } from '../../activation/turn';
import type { ChatTest } from './chat-test';
import type { NearMiss } from './near-misses';

/** An edit that may help. Only a scan can tell whether it does, in a given app. */
export interface Remedy {
  /** An order, in an author's words: "Add the key “eels”". */
  label: string;
  step: Step;
}

export interface Located {
  entry: Entry;
  contents: BookContents;
}

/** What remedies are thought up from. */
export interface Diagnosis extends Located {
  test: ChatTest;
  turn: Turn;
  reason: Reason;
  miss?: NearMiss;
}

export function locate({ setup }: ChatTest, id: Id | undefined): Located | undefined {
  for (const { contents } of setup.books) {
    const entry = contents.entries.find((candidate) => candidate.id === id);
    if (entry) return { entry, contents };
  }
  return undefined;
}

export function editEntry(label: string, entry: Entry, patch: Partial<Entry>): Remedy {
  return { label, step: editRecords('entries', [entry], patch) };
}

/** Puts a decorator line at the top of an entry, in place of any of that name. Without `line`, only removes those. */
export function withDecorator({ content }: Entry, name: string, line?: string): Partial<Entry> {
  const head = /^(?:@@[^\n]*(?:\n|$))*/.exec(content)?.[0] ?? '';
  const kept = head.replace(new RegExp(`^@@@?${name}(?![\\w]).*(?:\\r?\\n|$)`, 'gm'), '');
  return { content: `${line === undefined ? '' : `${line}\n`}${kept}${content.slice(head.length)}` };
}

/** How many messages a scan has to take to reach this one. Hidden messages are not counted. */
export function depthOf({ messages, messageCount }: ChatTest, messageIndex: number): number {
  return messages.slice(messageIndex, messageCount).filter(({ hidden }) => !hidden).length;
}
