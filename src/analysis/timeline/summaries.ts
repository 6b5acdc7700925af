import type { Turn } from '../../activation/turn';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPath, folderTitle, folderTree, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { counted, formatCount, listed, quoted } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
import type { ChatTest, EntryLabel } from '../bench/chat-test';
import { runsOf, type Mark, type Track } from './track';

/** One entry over the whole chat. */
export interface Tally {
  track: Track;
  activeTurns: number;
  /** Over all of them, in the budget's unit. */
  cost: number;
}

export interface SummaryRow extends EntryLabel {
  note: string;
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

const OBSTACLES: Partial<Record<Mark, string>> = {
  cut: 'cut by the budget',
  cooldown: 'cooling down',
  delay: 'delayed',
  stopped: 'stopped',
};

/** Why an entry that no turn called for stayed out, going by the app's verdict on the last. */
function whyIdle(entry: Entry, folders: FolderTree, lastTurn: Turn): string {
  const { code, text, caveats } = lastTurn.reason(entry.id);
  if (code === 'off' && entry.enabled) {
    const off = folderPath(folderOf(folders, entry.folderId)).findLast((folder) => folder.off);
    if (off) return `Its folder ${quoted(inEnglish(folderTitle(off)))} is switched off`;
  }
  if (code === 'off') return 'Switched off';
  if (code === 'no-keys') return 'It has no keys';
  if (code !== 'no-key-found') return inEnglish(text);
  const unrun = caveats.find(({ kind }) => kind === 'not-run');
  return unrun ? `No key was found. ${inEnglish(unrun.text)}` : 'Nothing called for it';
}

function whyStopped(tally: Tally): string {
  const turns = new Map<Mark, number>();
  for (const { mark, start, end } of runsOf(tally.track))
    turns.set(mark, (turns.get(mark) ?? 0) + end - start);
  return `It was ${listed(Array.from(turns, ([mark, count]) => `${OBSTACLES[mark]} on ${counted(count, 'turn')}`))}`;
}

function summaryOf<T extends { entry: Entry }>(
  items: readonly T[],
  describe: (item: T) => Pick<SummaryRow, 'note' | 'share'>,
): Summary {
  const rows = items.slice(0, MOST_ROWS).map((item) => {
    const { id, bookId } = item.entry;
    return { id, bookId, title: inEnglish(entryTitle(item.entry)), ...describe(item) };
  });
  return { rows, count: items.length };
}

export function summarise(
  { setup }: ChatTest,
  tallies: ReadonlyMap<Id, Tally>,
  turnCount: number,
  lastTurn: Turn,
): Summaries {
  const { unit } = lastTurn.budget;
  const all = setup.books.flatMap(({ contents }) => {
    const folders = folderTree(contents.folders);
    return contents.entries.map((entry) => ({ entry, folders, tally: tallies.get(entry.id) }));
  });
  const fired = all.flatMap(({ entry, tally }) => (tally?.activeTurns ? { entry, ...tally } : []));
  const highestCost = fired.reduce((highest, { cost }) => Math.max(highest, cost), 1);
  return {
    // Those that were stopped are the likelier faults, so they come first.
    never: summaryOf(
      all.filter(({ tally }) => !tally?.activeTurns).sort((a, b) => Number(!a.tally) - Number(!b.tally)),
      ({ entry, folders, tally }) => ({
        note: tally ? whyStopped(tally) : whyIdle(entry, folders, lastTurn),
      }),
    ),
    always: summaryOf(
      fired
        .filter(({ activeTurns }) => activeTurns >= NEARLY_ALWAYS * turnCount)
        .sort((a, b) => b.activeTurns - a.activeTurns),
      ({ entry, activeTurns }) => ({
        note: `${formatCount(activeTurns)} of ${counted(turnCount, 'turn')}${entry.constant ? ', as it is meant to' : ''}`,
      }),
    ),
    costliest: summaryOf(
      fired.toSorted((a, b) => b.cost - a.cost),
      ({ cost, activeTurns }) => ({
        note: `${formatCount(cost)} ${unit} over ${counted(activeTurns, 'turn')}`,
        share: cost / highestCost,
      }),
    ),
  };
}
