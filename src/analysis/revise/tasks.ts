// What a model can be asked to do. The instructions are for the model, so they stay English.
import { m, type Words } from '../../model/words/message';

export type RevisedField = 'title' | 'keys' | 'secondaryKeys' | 'content';

export interface Task {
  label: Words;
  /** The label of the box for the author's own words. */
  wordsLabel: Words;
  needsWords?: boolean;
  fewestEntries: number;
  instruction: string;
  /** What stands before the author's words in the request. */
  wordsLead: string;
  /** What the answer may change in the entries that were sent. */
  fields: readonly RevisedField[];
  /** Keys that the answer leaves out stay. */
  onlyAddsKeys?: boolean;
  /** Each entry should be answered, so one that is not is missing. */
  answersEach?: boolean;
  may?: readonly ('add' | 'merge' | 'remove')[];
}

const WISHES = { wordsLabel: m('Anything else to tell it (optional)'), wordsLead: 'The author adds:' };

const tasks = {
  shorten: {
    ...WISHES,
    label: m('Shorten'),
    fewestEntries: 1,
    instruction:
      'Shorten the content of each entry. Keep every name, number and fact that a story could need, and cut repetition and filler. Invent nothing.',
    fields: ['content'],
    answersEach: true,
  },
  merge: {
    ...WISHES,
    label: m('Merge entries that overlap'),
    fewestEntries: 2,
    instruction:
      'Merge the entries that are about the same thing. Of each such group keep one, and give it the facts and the keys of them all, each fact once. Invent nothing.',
    fields: ['title', 'keys', 'content'],
    may: ['merge'],
  },
  contradictions: {
    ...WISHES,
    label: m('Find contradictions'),
    fewestEntries: 1,
    instruction:
      'Find statements that contradict each other, within an entry or between entries. In "why", quote both and name their entries by title. Mend each with the smallest change. If you cannot tell which is right, give only "id" and "why".',
    fields: ['content'],
  },
  keys: {
    label: m('Add keys in another language'),
    wordsLabel: m('Language'),
    wordsLead: 'The language:',
    needsWords: true,
    fewestEntries: 1,
    instruction:
      'Give each entry further keys in the language named below: the words that someone chatting in it would type for the present keys, with their common inflected forms. Avoid words so common that they would appear in any chat. List only the new keys. Do the same for "secondaryKeys" where an entry has them.',
    fields: ['keys', 'secondaryKeys'],
    onlyAddsKeys: true,
    answersEach: true,
  },
  draft: {
    label: m('Draft entries from notes'),
    wordsLabel: m('Notes to send'),
    wordsLead: 'The notes:',
    needsWords: true,
    fewestEntries: 0,
    instruction:
      'Draft new entries from the notes below, one for each person, place or thing, with its names as keys. Each must make sense by itself. Invent nothing. Any entries below only show the style, and what the book already has.',
    fields: [],
    may: ['add'],
  },
  own: {
    label: m('In my own words'),
    wordsLabel: m('What to do'),
    wordsLead: 'The author asks:',
    needsWords: true,
    fewestEntries: 1,
    instruction: 'Do what the author asks below, and change nothing else.',
    fields: ['title', 'keys', 'content'],
    may: ['add', 'merge', 'remove'],
  },
} satisfies Record<string, Task>;

export type TaskId = keyof typeof tasks;
export const TASKS: Record<TaskId, Task> = tasks;
