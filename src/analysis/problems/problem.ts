import type { CardText } from '../../model/character-fields';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import { m, type Message, type Words } from '../../model/words/message';
import type { CardEdit, EntryFixEdit } from './fix-edits';

/** Every code, in the order that problems are listed in. */
export const PROBLEM_KINDS = {
  'unlinked-card': {
    title: m('Unlinked card'),
    help: m('SillyTavern plays only the lore that a card is linked to.'),
  },
  'never-activates': {
    title: m('Never fires'),
    help: m('Nothing that anyone says can make the entry fire.'),
  },
  'invalid-regex': {
    title: m('Broken pattern'),
    help: m('The key is written as a pattern, but cannot be run as one.'),
  },
  'slow-regex': { title: m('Slow pattern'), help: m('On some messages the pattern can freeze the app.') },
  'broken-link': { title: m('Broken link'), help: m('The entry points to something that is not there.') },
  'bad-decorator': { title: m('Faulty decorator'), help: m('An @@ line does not do what it says.') },
  'unclosed-block': {
    title: m('Unclosed block'),
    help: m('A macro’s opening and closing do not pair up.'),
  },
  'constant-condition': {
    title: m('Misread condition'),
    help: m('The app does not test what the condition says.'),
  },
  'foreign-macro': { title: m('Another app’s macro'), help: m('This app does not run the macro.') },
  'unknown-macro': { title: m('Unknown macro'), help: m('The macro reaches the model as it is written.') },
  'unset-variable': {
    title: m('Variable never set'),
    help: m('An entry reads a variable that nothing sets.'),
  },
  'misplaced-setvar': {
    title: m('Variable set in the wrong place'),
    help: m('The macro never runs there, or runs on every turn.'),
  },
  'comment-in-prompt': { title: m('Comment in the prompt'), help: m('A note for you reaches the model.') },
  'branch-wakes': {
    title: m('False branch wakes entries'),
    help: m('Text that is left out of the prompt still wakes other entries.'),
  },
  'over-budget': { title: m('Over the budget'), help: m('The always-active entries alone do not fit.') },
  'runaway-recursion': {
    title: m('Runaway recursion'),
    help: m('Entries wake one another until much of the book is active.'),
  },
  'group-as-category': {
    title: m('Group used as a category'),
    help: m('Only one entry of an inclusion group fires at a time.'),
  },
  'empty-content': { title: m('No content'), help: m('The entry adds nothing to the prompt.') },
  'unsplit-key': { title: m('Several keys in one'), help: m('A list was typed as a single key.') },
  'common-key': { title: m('Common key'), help: m('The key is in nearly every message.') },
  'whole-word-script': {
    title: m('Whole words in this script'),
    help: m('The app’s idea of a word does not suit the key’s script.'),
  },
  'duplicate-key': { title: m('Repeated key'), help: m('The entry has the same key twice.') },
  'shared-key': { title: m('Shared key'), help: m('One word makes several entries fire at once.') },
  'duplicate-content': { title: m('Same content'), help: m('The same content can reach the prompt twice.') },
  'ignored-by-app': {
    title: m('Ignored by this app'),
    help: m('It is kept in the book, but has no effect here.'),
  },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;
export const PROBLEM_CODES = Object.keys(PROBLEM_KINDS) as ProblemCode[];

/** An error is a fault whatever the author meant. A warning may be on purpose. */
export type Severity = 'error' | 'warning';

export interface ProblemFix {
  label: Message;
  /** The book could be meant as it is, so this is left out when everything is fixed at once. */
  guess?: boolean;
  edits: EntryFixEdit[];
  cardEdit?: CardEdit;
}

export interface Problem {
  code: ProblemCode;
  severity: Severity;
  message: Words;
  /** The entry whose own problem it is, or the first of those that have it together. Unset where it is the book's. */
  entryId?: Id;
  /**
   * What it is about, such as a key. With `code` and `entryId`, this tells the problem from the others. It is stored
   * when the problem is ignored, so it is never reworded or translated.
   */
  subject: string;
  /** What else it is about, of which any can become the subject after an edit. */
  otherSubjects?: string[];
  /** All the entries concerned. */
  entryIds: Id[];
  /** Where those are a crowd, the few that the author should look at. */
  culpritIds?: Id[];
  /** Where it is in one of the card's texts. */
  cardText?: CardText & { characterId?: Id };
  fix?: ProblemFix;
  /** Where several apps were checked, those that have it. The message and the fix are the first one's. */
  apps?: AppId[];
}

export function problemName({ code, entryId, subject }: Problem): string {
  return JSON.stringify([code, entryId, subject]);
}

/** "1 error and 2 warnings for Agnai". */
export function problemCounts(problems: readonly Pick<Problem, 'severity'>[], app: Words): Message {
  if (problems.length === 0) return m('No problems for {app}', { app });
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const counts = [
    errors > 0 && m('{errors, plural, one {# error} other {# errors}}', { errors }),
    warnings > 0 && m('{warnings, plural, one {# warning} other {# warnings}}', { warnings }),
  ].filter((count) => count !== false);
  return m('{counts} for {app}', { counts, app });
}
