import { amountOf } from '../../activation/reason-text';
import type { Turn } from '../../activation/turn';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPath, folderTitle, folderTree, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, sentences, type Message, type Words } from '../../model/words/message';
import type { ChatTest, EntryLabel } from '../bench/chat-test';
import type { FormHit } from '../word-forms/key-forms';
import { runsOf, type Mark, type Track } from './track';

/** One entry over the whole chat. */
export interface Tally {
  track: Track;
  activeTurns: number;
  /** Over all of them, in the budget's unit. */
  cost: number;
}

export interface SummaryRow extends EntryLabel {
  note: Words;
  /** For a bar: from 0 to 1. */
  share?: number;
}

/** The rows are cut at `MOST_ROWS`; the count is not. */
interface Summary {
  rows: SummaryRow[];
  count: number;
}

export type Summaries = Record<'never' | 'always' | 'costliest', Summary>;

const MOST_ROWS = 5000;
export const NEARLY_ALWAYS = 0.9;

function otherForm(form: FormHit | undefined): Message | undefined {
  return form && m('The chat has “{word}”, but the key is “{key}”.', { word: form.spelling, key: form.key });
}

/** Why an entry that no turn called for stayed out, going by the app's verdict on the last. */
function whyIdle(entry: Entry, folders: FolderTree, lastTurn: Turn, form?: FormHit): Words {
  const { code, text, caveats } = lastTurn.reason(entry.id);
  if (code === 'off' && entry.enabled) {
    const off = folderPath(folderOf(folders, entry.folderId)).findLast((folder) => folder.off);
    if (off) return m('Its folder “{folder}” is switched off.', { folder: folderTitle(off) });
  }
  if (code !== 'no-key-found') return text;
  const unrun = caveats.find(({ kind }) => kind === 'not-run');
  return sentences(otherForm(form) ?? m('No key was found.'), unrun?.text);
}

function timesStopped(mark: Mark, count: number): Message {
  switch (mark) {
    case 'cut':
      return m('It was cut by the budget on {count, plural, one {# turn} other {# turns}}.', { count });
    case 'cooldown':
      return m('It was cooling down on {count, plural, one {# turn} other {# turns}}.', { count });
    case 'delay':
      return m('It was delayed on {count, plural, one {# turn} other {# turns}}.', { count });
    case 'silent':
      return m('It was active with no text on {count, plural, one {# turn} other {# turns}}.', { count });
    default:
      return m('It was stopped on {count, plural, one {# turn} other {# turns}}.', { count });
  }
}

function whyStopped(tally: Tally): Words {
  const turns = new Map<Mark, number>();
  for (const { mark, start, end } of runsOf(tally.track))
    turns.set(mark, (turns.get(mark) ?? 0) + end - start);
  return sentences(...Array.from(turns, ([mark, count]) => timesStopped(mark, count)));
}

function summaryOf<T extends { entry: Entry }>(
  items: readonly T[],
  describe: (item: T) => Pick<SummaryRow, 'note' | 'share'>,
): Summary {
  const rows = items.slice(0, MOST_ROWS).map((item) => {
    const { id, bookId } = item.entry;
    return { id, bookId, title: entryTitle(item.entry), ...describe(item) };
  });
  return { rows, count: items.length };
}

/** `forms` has the first word of the chat that is another form of an entry's key. */
export function summarise(
  { setup }: ChatTest,
  tallies: ReadonlyMap<Id, Tally>,
  turnCount: number,
  lastTurn: Turn,
  forms: ReadonlyMap<Id, FormHit>,
): Summaries {
  const { unit } = lastTurn.budget;
  const all = setup.books.flatMap(({ contents }) => {
    const folders = folderTree(contents.folders);
    return contents.entries.map((entry) => ({ entry, folders, tally: tallies.get(entry.id) }));
  });
  const fired = all.flatMap(({ entry, tally }) => (tally?.activeTurns ? { entry, ...tally } : []));
  const highestCost = fired.reduce((highest, { cost }) => Math.max(highest, cost), 1);
  const rank = ({ entry, tally }: (typeof all)[number]): number => (tally ? 0 : forms.has(entry.id) ? 1 : 2);
  return {
    // Those that were stopped or just missed are the likelier faults, so they come first.
    never: summaryOf(
      all.filter(({ tally }) => !tally?.activeTurns).sort((a, b) => rank(a) - rank(b)),
      ({ entry, folders, tally }) => ({
        note: tally
          ? sentences(whyStopped(tally), otherForm(forms.get(entry.id)))
          : whyIdle(entry, folders, lastTurn, forms.get(entry.id)),
      }),
    ),
    always: summaryOf(
      fired
        .filter(({ activeTurns }) => activeTurns >= NEARLY_ALWAYS * turnCount)
        .sort((a, b) => b.activeTurns - a.activeTurns),
      ({ entry, activeTurns }) => ({
        note: entry.constant
          ? m(
              '{activeTurns, number} of {turnCount, plural, one {# turn} other {# turns}}, as it is meant to',
              { activeTurns, turnCount },
            )
          : m('{activeTurns, number} of {turnCount, plural, one {# turn} other {# turns}}', {
              activeTurns,
              turnCount,
            }),
      }),
    ),
    costliest: summaryOf(
      fired.toSorted((a, b) => b.cost - a.cost),
      ({ cost, activeTurns }) => ({
        note: m('{cost} over {activeTurns, plural, one {# turn} other {# turns}}', {
          cost: amountOf(cost, unit),
          activeTurns,
        }),
        share: cost / highestCost,
      }),
    ),
  };
}
