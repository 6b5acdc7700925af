import type { Id } from '../../model/ids';
import { counted, listed } from '../../model/wording';
import type { EntryFixEdit } from './fix-edits';

/** Every code, in the order that problems are listed in. */
export const PROBLEM_KINDS = {
  'unlinked-card': {
    title: 'Unlinked card',
    help: 'SillyTavern plays only the lore that a card is linked to.',
  },
  'never-activates': { title: 'Never activates', help: 'Nothing that anyone says can bring the entry in.' },
  'invalid-regex': {
    title: 'Broken pattern',
    help: 'The key is written as a pattern, but cannot be run as one.',
  },
  'slow-regex': { title: 'Slow pattern', help: 'On some messages the pattern can freeze the app.' },
  'broken-link': { title: 'Broken link', help: 'The entry points to something that is not there.' },
  'bad-decorator': { title: 'Faulty decorator', help: 'An @@ line does not do what it says.' },
  'over-budget': { title: 'Over the budget', help: 'The always-active entries alone do not fit.' },
  'runaway-recursion': {
    title: 'Runaway recursion',
    help: 'Entries wake one another until much of the book is in.',
  },
  'group-as-category': {
    title: 'Group used as a category',
    help: 'Only one entry of an inclusion group activates at a time.',
  },
  'empty-content': { title: 'No content', help: 'The entry adds nothing to the prompt.' },
  'unsplit-key': { title: 'Several keys in one', help: 'A list was typed as a single key.' },
  'common-key': { title: 'Common key', help: 'The key is in nearly every message.' },
  'whole-word-script': {
    title: 'Whole words in this script',
    help: 'The app’s idea of a word does not suit the key’s script.',
  },
  'duplicate-key': { title: 'Repeated key', help: 'The entry has the same key twice.' },
  'shared-key': { title: 'Shared key', help: 'One word brings in several entries at once.' },
  'duplicate-content': { title: 'Same content', help: 'The text can reach the prompt twice.' },
  'ignored-by-app': { title: 'Ignored by this app', help: 'It is kept in the book, but has no effect here.' },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;
export const PROBLEM_CODES = Object.keys(PROBLEM_KINDS) as ProblemCode[];

/** An error is a fault whatever the author meant. A warning may be on purpose. */
export type Severity = 'error' | 'warning';

export interface ProblemFix {
  label: string;
  /** The book could be meant as it is, so this is left out when everything is fixed at once. */
  guess?: boolean;
  edits: EntryFixEdit[];
  /** The character whose card it links to the book. */
  linksCharacterId?: Id;
}

export interface Problem {
  code: ProblemCode;
  severity: Severity;
  message: string;
  /** The entry whose own problem it is, or the first of those that have it together. Unset where it is the book's. */
  entryId?: Id;
  /** What it is about, such as a key. With `code` and `entryId`, this tells the problem from the others. */
  subject: string;
  /** What else it is about, of which any can become the subject after an edit. */
  otherSubjects?: string[];
  /** All the entries concerned. */
  entryIds: Id[];
  /** Where those are a crowd, the few that the author should look at. */
  culpritIds?: Id[];
  fix?: ProblemFix;
}

export function problemName({ code, entryId, subject }: Problem): string {
  return JSON.stringify([code, entryId, subject]);
}

/** "1 error and 2 warnings". */
export function problemCounts(problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const counts = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')];
  return listed(counts.filter((count) => count !== 0)) || 'No problems';
}
