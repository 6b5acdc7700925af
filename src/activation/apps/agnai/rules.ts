import { m } from '../../../model/words/message';
import { speakerOf, type AppRules, type Context, type ScanInput, type ScanOutput } from '../../app-rules';
import { BoundedCache } from '../../bounded-cache';
import { appBug } from '../../caveats';
import type { Key } from '../../keys/key';
import { traits } from '../../traits';
import { lastMessages } from '../../reason-text';
import type { Caveat, Sighting, Verdict } from '../../verdict';
import { agnaiKey, agnaiMisreading, DELETED_PUNCTUATION, readMemoryEntry, type MemoryEntry } from './reading';

interface Match {
  entry: MemoryEntry;
  /** Of the newest message that it matches. */
  age: number;
}

function withNames(text: string, { character, persona }: Context): string {
  return text.replace(/\{\{(?:(user)|char|name)\}\}/gi, (_, isUser) =>
    isUser ? persona.name : character.name,
  );
}

/** The key that stands in for an always-active setting, which Agnai lacks. */
const isCatchAll = ({ written }: Key): boolean => written.trim() === '*';

function match({ chat, search, trace }: ScanInput<MemoryEntry>, depth: number): Match[] {
  const met = new Set(search.unanchored());
  for (let age = 0; age < Math.min(depth, chat.length); age++)
    search.add(chat.passage(age), (entry) => met.add(entry));
  const ageOf = ({ place }: Sighting): number => (place.kind === 'message' ? chat.ageOf(place.index) : 0);
  const matches: Match[] = [];
  for (const entry of met) {
    if (entry.rank < 0) continue;
    const sightings = entry.keys.flatMap((key) => search.find(key, search.leadsFor(key)) ?? []);
    const [found] = sightings.sort((a, b) => ageOf(a) - ageOf(b));
    if (!found) continue;
    const isAlways = !entry.barred && entry.keys.some(isCatchAll);
    trace.decide(entry, isAlways ? { code: 'constant' } : { ...(entry.barred ?? { code: 'key' }), found });
    if (!entry.barred) matches.push({ entry, age: ageOf(found) });
  }
  return matches;
}

function scan(
  input: ScanInput<MemoryEntry>,
  { settings }: Context,
  textOf: (entry: MemoryEntry) => string,
): ScanOutput<MemoryEntry> {
  const { tokens, trace, timers, chat } = input;
  const depth = Math.max(0, Number(settings.memoryDepth) || 50);
  const limit = Number(settings.memoryContextLimit) || 500;
  const byPriority = (a: Match, b: Match): number =>
    b.entry.priority - a.entry.priority || a.age - b.age || a.entry.rank - b.entry.rank;
  const kept: (Match & { cost: number })[] = [];
  let used = 0;
  let isFull = false;
  for (const { entry, age } of match(input, depth).sort(byPriority)) {
    const cost = tokens.tokensOf(tokens.weighLine(textOf(entry)));
    const over = isFull ? undefined : used + cost - limit;
    if (over !== undefined && over < 0) {
      used += cost;
      kept.push({ entry, age, cost });
    } else {
      isFull = true;
      trace.overrule(entry, { code: 'budget', limit, unit: 'tokens', cost, over });
    }
  }
  return {
    active: kept.map(({ entry, cost }) => ({ id: entry.id, tokens: cost })),
    prompt: kept
      .sort((a, b) => b.entry.weight - a.entry.weight || a.age - b.age)
      .reverse()
      .map(({ entry }) => ({ slot: 'memory', text: textOf(entry), entryId: entry.id })),
    budget: { limit, used, unit: 'tokens' },
    depth,
    timers: { ...timers, clock: chat.length },
    unvisited: (entry) => unvisited(entry, depth),
  };
}

function unvisited(entry: MemoryEntry, depth: number): Verdict {
  if (entry.rank < 0) {
    return { code: 'not-read', why: m('Agnai uses only two books, the character’s and one for the chat.') };
  }
  if (entry.barred) return entry.barred;
  if (entry.keys.length > 0) return { code: 'no-key-found', within: lastMessages(depth) };
  return entry.isMeantAsConstant
    ? { code: 'condition', needs: { kind: 'catch-all-key' } }
    : { code: 'no-keys' };
}

function caveats({ keys }: MemoryEntry): Caveat[] {
  const written = keys.map((key) => key.written.trim());
  const mangled = written.find((key) => key.search(DELETED_PUNCTUATION) >= 0);
  const foreign = written.find((key) => /^[^\0-\x7f]|[^\0-\x7f]$/.test(key));
  return [
    mangled &&
      appBug(
        'punctuation-deleted',
        m('Agnai reads the key “{key}” as “{sought}”.', {
          key: mangled,
          sought: mangled.replace(DELETED_PUNCTUATION, ''),
        }),
      ),
    foreign &&
      appBug(
        'ascii-boundaries',
        m(
          'Agnai misses “{key}” in ordinary text. Its keys must begin and end with one of A to Z or a digit.',
          { key: foreign },
        ),
      ),
    written.includes('') && appBug('empty-key', m('In Agnai an empty key matches every message.')),
  ].flatMap((caveat) => caveat || []);
}

export const agnaiRules: AppRules<MemoryEntry> = {
  quirks: { patterns: 'none', catchAllKey: '*' },
  key: agnaiKey,
  misreading: agnaiMisreading,

  reader: ({ format }) => ({ signature: format, read: (row) => readMemoryEntry(row, format !== 'agnai') }),

  // Every key has to be a whole word, and no entry wakes another.
  actingFields: ({ weight, priority }) => ({
    order: weight,
    priority,
    matchWholeWords: true,
    excludeRecursion: true,
    preventRecursion: true,
  }),

  scanner(books, context) {
    const others = books.filter(({ scope }) => scope !== 'character');
    const used = [
      books.find(({ scope }) => scope === 'character'),
      others.find(({ scope }) => scope === 'chat') ?? others[0],
    ];
    for (const book of books) if (!used.includes(book)) for (const entry of book.entries) entry.rank = -1;
    let rank = 0;
    for (const book of used) for (const entry of book?.entries ?? []) entry.rank = rank++;
    const texts = new BoundedCache((text) => withNames(text, context));
    return {
      messageText: (message) =>
        withNames(`${speakerOf(message, context)}: ${message.content}`, context).trim(),
      scan: (input) => scan(input, context, (entry) => texts.get(entry.text)),
      ignoresPast: () => true,
      recursionText: () => undefined,
      traits: ({ barred, keys, text }) =>
        traits({ isOff: barred?.code === 'off', isAlways: keys.some(isCatchAll) }, { text: texts.get(text) }),
      canWake: () => false,
      caveats,
    };
  },
};
