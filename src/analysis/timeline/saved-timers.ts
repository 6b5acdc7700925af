import { readSavedTimers } from '../../activation/apps/diceframe/saved-timers';
import type { StartingTimer } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Json } from '../../model/json';
import { addTo } from '../../model/support/lists';
import { Refusal, wordsOf } from '../../model/refusal';
import { anyOf, firstFew, inQuotes, m, type Message, type Words } from '../../model/words/message';

export interface LoadedTimers {
  timers: StartingTimer[];
  /** A sentence for each kind of timer that was left out. */
  leftOut: Message[];
}

const MOST_NAMED = 8;

const some = (names: readonly Words[]): readonly Words[] => firstFew(names.map(inQuotes), MOST_NAMED);

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    throw new Refusal(m('This is not JSON: {cause}.', { cause: wordsOf(error) }));
  }
}

/** DiceFrame's saved timers, given to the entries that have those ids in their files. */
export function loadSavedTimers(text: string, entries: readonly Entry[]): LoadedTimers {
  const { counters, delayed } = readSavedTimers(parsed(text));
  const byFileId = new Map<string, Entry[]>();
  for (const entry of entries) if (entry.fileId !== undefined) addTo(byFileId, String(entry.fileId), entry);
  const soleEntry = (id: string): Entry | undefined => {
    const [entry, ...others] = byFileId.get(id) ?? [];
    return others.length === 0 ? entry : undefined;
  };
  const unplaced = Array.from(counters.keys()).filter((id) => !soleEntry(id));
  const unknown = unplaced.filter((id) => !byFileId.has(id));
  const shared = unplaced.filter((id) => byFileId.has(id));
  const delayedTitles = delayed.map((id) => {
    const entry = soleEntry(id);
    return entry ? entryTitle(entry) : id;
  });
  return {
    timers: Array.from(counters).flatMap(([id, left]) => {
      const entry = soleEntry(id);
      return entry ? { entryId: entry.id, ...left } : [];
    }),
    leftOut: [
      delayed.length > 0 &&
        m(
          '“Delayed” is dropped for {entries}, as DiceFrame drops it: an entry’s own delay now counts rounds.',
          { entries: some(delayedTitles) },
        ),
      unknown.length > 0 && m('No entry in this test has the id {ids}.', { ids: anyOf(some(unknown)) }),
      shared.length > 0 &&
        m('Several entries have the id {ids}, so set those by hand.', { ids: some(shared) }),
    ].filter((sentence) => sentence !== false),
  };
}
