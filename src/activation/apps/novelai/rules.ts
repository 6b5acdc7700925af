import type { JsonObject } from '../../../model/json';
import { m } from '../../../model/words/message';
import type { AppRules, ChatWindow, ScanInput } from '../../app-rules';
import { notRun } from '../../caveats';
import { SearchText } from '../../keys/folding';
import type { Key } from '../../keys/key';
import { firstSighting, type Passage } from '../../keys/key-search';
import { traits } from '../../traits';
import { objectOf, textOf } from '../../row-values';
import { matchedBy } from '../../trace';
import type { Caveat, Place, Rejection, Sighting, Verdict } from '../../verdict';
import { fillContext } from './context';
import { novelAiKey, readStoryEntry, type StoryEntry } from './reading';

interface Books {
  forced: readonly StoryEntry[];
  widestRange: number;
  categories: ReadonlyMap<string, JsonObject>;
}

const USUAL_RANGE = 1000;
const MEMORY: Place = { kind: 'field', label: m('Memory') };
const AUTHORS_NOTE: Place = { kind: 'field', label: m('the Author’s Note') };

function barred(entry: StoryEntry, { categories }: Books): Rejection | undefined {
  if (!entry.enabled || categories.get(entry.category)?.enabled === false) return { code: 'off' };
  return entry.text === '' ? { code: 'empty' } : undefined;
}

/** The last characters of the story, which is the messages with a newline between them. Newest first. */
function storyEnd(chat: ChatWindow<StoryEntry>, range: number): Passage<StoryEntry>[] {
  const passages: Passage<StoryEntry>[] = [];
  for (let age = 0, left = range; age < chat.length && left > 0; age++) {
    const passage = chat.passage(age);
    const { raw } = passage.text;
    passages.push(raw.length <= left ? passage : { ...passage, text: new SearchText(raw.slice(-left)) });
    left -= raw.length + 1;
  }
  return passages;
}

function match(
  books: Books,
  settings: JsonObject,
  { chat, search, trace }: ScanInput<StoryEntry>,
): StoryEntry[] {
  const met = new Set([...books.forced, ...search.unanchored()]);
  const meet = (entry: StoryEntry): void => void met.add(entry);
  const ends = new Map<number, Passage<StoryEntry>[]>();
  const cascade: Passage<StoryEntry>[] = [];
  const joined = new Set<StoryEntry>();
  const addToCascade = (passage: Passage<StoryEntry>): void => {
    cascade.push(passage);
    search.add(passage, meet, ({ cascading }) => cascading);
  };
  const find = (entry: StoryEntry, key: Key): Sighting | undefined => {
    const end = ends.get(entry.range) ?? storyEnd(chat, entry.range);
    ends.set(entry.range, end);
    const leads = search.leadsFor(key);
    const others = leads.length > 0 ? leads.filter(({ place }) => place.kind !== 'message') : cascade;
    return search.find(key, end) ?? (entry.cascading ? search.find(key, others) : undefined);
  };
  const verdictOn = (entry: StoryEntry): Verdict | undefined => {
    if (entry.forced) return { code: 'constant' };
    const found = firstSighting(entry.keys, (key) => {
      const isPossible = search.isUnanchored(key) || search.leadsFor(key).length > 0;
      const hasCompanions =
        isPossible && (entry.companions.get(key) ?? []).every((part) => find(entry, part));
      return hasCompanions ? find(entry, key) : undefined;
    });
    if (entry.companions.size > 0) joined.add(entry);
    return found && matchedBy(found);
  };
  /** For a key `a & b` of which only the first part is there. */
  const halfMatch = (entry: StoryEntry): Verdict | undefined => {
    for (const [key, parts] of entry.companions) {
      const sighting = find(entry, key);
      if (!sighting) continue;
      const absent = parts.filter((part) => !find(entry, part)).map(({ written }) => written);
      const found = { ...sighting, key: key.written.split(' & ')[0] ?? '' };
      return { code: 'condition', needs: { kind: 'key-parts', key: key.written, absent }, found };
    }
    return undefined;
  };

  for (const passage of storyEnd(chat, books.widestRange)) search.add(passage, meet);
  addToCascade(search.passage(textOf(settings.memory), MEMORY));
  addToCascade(search.passage(textOf(settings.authors_note), AUTHORS_NOTE));
  const matched: StoryEntry[] = [];
  for (let before = -1; before < matched.length; trace.pass++) {
    before = matched.length;
    for (const entry of met) {
      const verdict = trace.verdicts.has(entry.id) ? undefined : verdictOn(entry);
      if (!verdict) continue;
      const stop = barred(entry, books);
      trace.decide(entry, stop ? { ...stop, found: verdict.found } : verdict);
      if (!stop) matched.push(entry);
    }
    met.clear();
    for (const { id, text } of matched.slice(before))
      addToCascade(search.passage(text, { kind: 'entry', entryId: id }));
    for (const entry of search.unanchored()) meet(entry);
  }
  for (const entry of joined) {
    const verdict = trace.verdicts.has(entry.id) ? undefined : halfMatch(entry);
    if (verdict) trace.decide(entry, { ...(barred(entry, books) ?? verdict), found: verdict.found });
  }
  return matched;
}

function caveats(entry: StoryEntry, { categories }: Books): Caveat[] {
  const category = categories.get(entry.category);
  return [
    entry.companions.size > 0 &&
      notRun('joined-key', m('A key written “a & b” is taken to need both parts. No source confirms that.')),
    entry.keys.some(({ written }) => written.startsWith('$')) &&
      notRun('placeholder', m('Lorebench does not fill in a scenario’s placeholders in keys.')),
    entry.hasConditions &&
      notRun('conditions', m('Its advanced conditions are for NovelAI’s newer models, and are not run.')),
    entry.keyRelative &&
      notRun('key-relative', m('NovelAI places it by where its key is, which is not shown here.')),
    category?.createSubcontext === true &&
      notRun('subcontext', m('Its category is laid out as one block, which is not shown here.')),
  ].flatMap((caveat) => caveat || []);
}

export const novelAiRules: AppRules<StoryEntry> = {
  quirks: { wholeWords: 'unknown' },
  key: (written) => novelAiKey(written),

  reader: () => ({ signature: '', read: readStoryEntry }),

  actingFields: ({ priority, range, cascading }) => ({
    order: priority,
    searchRange: range,
    cascading,
    excludeRecursion: !cascading,
    matchWholeWords: true,
  }),

  scanner(read, { settings }) {
    const entries = ([] as StoryEntry[]).concat(...read.map((book) => book.entries));
    entries.forEach((entry, rank) => (entry.rank = rank));
    const categories = read.flatMap(({ book }) =>
      Array.isArray(book.categories) ? book.categories.map(objectOf) : [],
    );
    const books: Books = {
      forced: entries.filter(({ forced }) => forced),
      widestRange: entries.reduce((widest, { range }) => Math.max(widest, range), 0),
      categories: new Map(
        categories.filter(({ id }) => id).map((category) => [textOf(category.id), category]),
      ),
    };
    return {
      messageText: ({ content }) => content,
      scan: (input) => ({
        ...fillContext(match(books, settings, input), settings, input),
        depth: storyEnd(input.chat, USUAL_RANGE).length,
        timers: { ...input.timers, clock: input.chat.length },
        unvisited: (entry) =>
          barred(entry, books) ??
          (entry.keys.length === 0
            ? { code: 'no-keys' }
            : {
                code: 'no-key-found',
                within: m('the last {count, plural, one {# character} other {# characters}} of the story', {
                  count: entry.range,
                }),
              }),
      }),
      ignoresPast: () => true,
      recursionText: (entry) => (barred(entry, books) ? undefined : entry.text),
      traits: (entry) =>
        traits(
          { isOff: barred(entry, books)?.code === 'off', isAlways: entry.forced },
          { text: entry.text, hasOtherWayIn: entry.hasConditions },
        ),
      canWake: (_, entry) => entry.cascading && !barred(entry, books),
      caveats: (entry) => caveats(entry, books),
    };
  },
};
