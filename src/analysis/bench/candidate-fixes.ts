import { APPS } from '../../activation/apps/descriptions';
import type { Turn } from '../../activation/turn';
import type { Reason } from '../../activation/verdict';
import type { BookContents } from '../../model/book';
import { editRecords, type Step } from '../../model/change';
import { decoratorLines } from '../../model/syntax/decorators';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import type { ChatTest } from './chat-test';
import type { NearMiss } from './near-misses';

/** An edit that may help. Only a scan can tell whether it does, in a given app. */
export interface CandidateFix {
  /** An order, in an author's words: "Add the key “eels”". */
  label: Message;
  step: Step;
}

export interface Located {
  entry: Entry;
  contents: BookContents;
}

/** What is known of an entry's result, from which candidate fixes are made. */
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

export function editEntry(label: Message, entry: Entry, patch: Partial<Entry>): CandidateFix {
  return { label, step: editRecords('entries', [entry], patch) };
}

function withoutLines(content: string, names: readonly string[]): string {
  return decoratorLines(content)
    .filter(({ name, stray }) => !stray && names.includes(name))
    .reduceRight((text, { from, to }) => text.slice(0, from) + text.slice(to).replace(/^\r?\n/, ''), content);
}

export function removeLine(entry: Entry, name: string): CandidateFix {
  return editEntry(m('Remove its @@{decorator} line', { decorator: name }), entry, {
    content: withoutLines(entry.content, [name]),
  });
}

/** Puts a decorator at the top of the entry, in place of `rival` lines. Nothing, in an app that would not obey it. */
export function addLine(
  { test, entry }: Diagnosis,
  name: string,
  { value, rival = name }: { value?: number; rival?: string },
): CandidateFix[] {
  if (!APPS[test.app].decorators?.includes(name)) return [];
  const line = value === undefined ? `@@${name}` : `@@${name} ${value}`;
  const rest = withoutLines(entry.content, [name, rival]).replace(/^[\r\n]+(?=@@)/, '');
  return [editEntry(m('Add the line {line}', { line }), entry, { content: `${line}\n${rest}` })];
}

/** How many messages a scan has to take to reach this one. Hidden messages are not counted. */
export function depthOf({ messages, messageCount }: ChatTest, messageIndex: number): number {
  return messages.slice(messageIndex, messageCount).filter(({ hidden }) => !hidden).length;
}
