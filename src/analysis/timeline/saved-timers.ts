import { readSavedTimers } from '../../activation/apps/diceframe/saved-timers';
import type { StartingTimer } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Json } from '../../model/json';
import { addTo } from '../../model/support/lists';
import { Refusal } from '../../model/refusal';
import { causeOf, quoted, someOf } from '../../model/wording';
import { inEnglish } from '../../model/words/language';

export interface LoadedTimers {
  timers: StartingTimer[];
  /** A sentence for each kind of timer that was left out. */
  leftOut: string[];
}

const MOST_NAMED = 8;

const some = (names: readonly string[]): string => someOf(names.map(quoted), MOST_NAMED);
function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    throw new Refusal(`This is not JSON: ${causeOf(error)}.`);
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
    return entry ? inEnglish(entryTitle(entry)) : id;
  });
  return {
    timers: Array.from(counters).flatMap(([id, left]) => {
      const entry = soleEntry(id);
      return entry ? { entryId: entry.id, ...left } : [];
    }),
    leftOut: [
      delayed.length > 0 &&
        `“Delayed” is dropped for ${some(delayedTitles)}, as DiceFrame drops it: an entry’s own delay now counts rounds.`,
      unknown.length > 0 && `No entry in this test has the id ${some(unknown)}.`,
      shared.length > 0 && `Several entries have the id ${some(shared)}, so set those by hand.`,
    ].filter((sentence) => sentence !== false),
  };
}
