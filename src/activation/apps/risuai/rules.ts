import type { Scope } from '../../../model/scopes';
import { m } from '../../../model/words/message';
import { literalText } from '../../../model/syntax/macro-tree';
import type { AppRules, ScanInput, ScanOutput } from '../../app-rules';
import { appBug, skippedAmong, unexpandedMacro } from '../../caveats';
import { DeadKey } from '../../keys/key';
import { asWritten } from '../../macros/expansion';
import { lastMessages } from '../../reason-text';
import type { Caveat, Verdict } from '../../verdict';
import { defaultVariables, togglesOf } from './macros/card-variables';
import { conditionTrap } from './macros/condition-traps';
import { fromSillyTavern } from './macros/from-sillytavern';
import { tagsNotRun } from './macros/syntax';
import { place } from './placement';
import { cutComments, plainKey, readQuery, risuMisreading } from './queries';
import { readLoreEntry, settingsOf, type LoreEntry } from './reading';
import { regexScriptsOf } from './regex-scripts';
import { Scan, windowSize, type Activation, type Books } from './scan';
import { loreFields, loreTraits } from './traits';
import { TurnTexts, type CardRules } from './turn-texts';

const BUGS = {
  enabledIgnored: appBug('enabled-ignored', m('It is switched off in the card, but RisuAI ignores that.')),
  regexKeys: appBug(
    'regex-keys',
    m(
      'RisuAI keeps the opening slash in a pattern, needs flags after the closing one, and mostly tests only the oldest scanned message.',
    ),
  ),
  shortWindow: appBug(
    'short-chat-window',
    m('The chat is shorter than the scan depth, and RisuAI then leaves out its older messages.'),
  ),
};

/** A message with no macro but the two names comes to the same whenever it is run. */
const BEYOND_NAMES = /\{\{(?!(?:user|char)\}\})/i;

function parentsOf(list: readonly LoreEntry[]): Map<LoreEntry, LoreEntry> {
  const parents = new Map<LoreEntry, LoreEntry>();
  const firstById = new Map<string | undefined, LoreEntry>();
  for (const entry of list) {
    const first = firstById.get(entry.fileId);
    if (!first) firstById.set(entry.fileId, entry);
    else if (entry.isChild) parents.set(entry, first);
  }
  return parents;
}

/** Keeps each entry that still fits, by priority. A cut entry has still woken others, and is still remembered. */
function withinBudget(activations: Activation[], limit: number, { tokens, trace }: ScanInput<LoreEntry>) {
  const priority = ({ entry, body }: Activation): number => body.decorated.priority ?? entry.order;
  let used = 0;
  const kept = activations
    .sort((a, b) => priority(b) - priority(a))
    .filter(({ entry, body }) => {
      const cost = tokens.count(body.decorated.text);
      const over = used + cost - limit;
      if (over > 0) trace.overrule(entry, { code: 'budget', limit, unit: 'tokens', cost, over });
      else used += cost;
      return over <= 0;
    });
  return { kept, used };
}

function scan(books: Books, input: ScanInput<LoreEntry>, card: CardRules): ScanOutput<LoreEntry> {
  const { chat, tokens, timers, trace, search } = input;
  const { depth, budget: limit } = books.settings;
  const texts = new TurnTexts(card, input, search.watch);
  texts.receiveMessages();
  const { activations, remembered } = books.breaker ? { ...timers, activations: [] } : new Scan(books, input);
  const { kept, used } = withinBudget(activations, limit, input);
  const size = windowSize(depth, chat.length);
  for (let age = size; age < Math.min(depth, chat.length); age++) {
    const passage = chat.passage(age);
    for (const { key, owner } of passage.postings) {
      const isMissed = !trace.verdicts.has(owner.id) && owner.decorated.scanDepth === undefined;
      if (isMissed && search.find(key, [passage])) trace.flag(owner, BUGS.shortWindow);
    }
  }
  const unvisited = ({ isSkipped, keys, decorated }: LoreEntry): Verdict => {
    if (books.breaker) return { code: 'scan-fails', entryId: books.breaker.id };
    if (decorated.forces.at(-1) === 'dont_activate') return { code: 'forced-off' };
    if (isSkipped || keys.length === 0) return { code: 'no-keys' };
    return {
      code: 'no-key-found',
      within: lastMessages(windowSize(decorated.scanDepth ?? depth, chat.length)),
    };
  };
  // An entry that is injected into another has no text of its own.
  const expansions = new Map(kept.map(({ entry }) => [entry.id, asWritten('')]));
  const prompt = place(kept, (id, written) => {
    const expansion = texts.entry(id, written);
    expansions.set(id, expansion);
    return expansion.text;
  });
  return {
    active: kept.map(({ entry, body }) => ({ id: entry.id, tokens: tokens.count(body.decorated.text) })),
    prompt,
    expansions,
    fieldText: (field, text) => texts.field(field, text),
    caveats: [
      ...texts.caveats,
      ...skippedAmong(
        card.scripts.map(({ find }) => find),
        search.watch,
      ),
    ],
    budget: { limit, used, unit: 'tokens' },
    depth: size,
    timers: { ...timers, clock: chat.length, remembered },
    unvisited,
  };
}

/** The character's lore, the chat's, and then the modules. */
const LIST_ORDER: Record<Scope, number> = { character: 0, chat: 1, global: 2, world: 2, persona: 2 };

export const risuRules: AppRules<LoreEntry> = {
  quirks: {
    patterns: 'keeps-slash',
    failsWithoutValue: ['position'],
    hidesOrphans: true,
    setsOnlyInMessages: true,
    wakesBeforeMacros: true,
    fragileElse: true,
    misreadsMacro: ({ name, args: [first] }) =>
      first ? name === 'roll' && /^\d*d\d+[+-]\d+$/.test(literalText(first) ?? '') : name === 'trim',
    conditionTrap,
    readsBookBudget: (format) => format !== 'risuai',
  },
  cut: cutComments,
  misreading: risuMisreading,
  rewriteMacros: fromSillyTavern,

  key: (written, { useRegex, wholeWords = false }) =>
    useRegex
      ? (readQuery([written.trim()], true, false).keys[0] ?? new DeadKey(written, 'ignored'))
      : plainKey(written.trim(), wholeWords),

  reader(book, context, books) {
    const settings = settingsOf(books, context);
    return {
      signature: `${book.format} ${book.scope === 'character'} ${settings.fullWord}`,
      read: (row) => readLoreEntry(row, book, settings),
    };
  },

  actingFields: loreFields,
  toggles: togglesOf,

  scanner(read, context) {
    const settings = settingsOf(read, context);
    const inOrder = read.toSorted((a, b) => LIST_ORDER[a.scope] - LIST_ORDER[b.scope]);
    const list = ([] as LoreEntry[]).concat(...inOrder.map(({ entries }) => entries));
    list.forEach((entry, rank) => (entry.rank = rank));
    const books: Books = {
      settings,
      greeting: Number(context.settings.fmIndex) + 1,
      keyless: list.filter(
        ({ alwaysActive, isChild, decorated }) =>
          alwaysActive || isChild || decorated.forces.some((line) => !line.startsWith('dont_')),
      ),
      depths: [settings.depth, ...new Set(list.flatMap(({ decorated }) => decorated.scanDepth ?? []))],
      parents: list.some(({ isChild }) => isChild) ? parentsOf(list) : new Map(),
      breaker: list.find(({ isSkipped, decorated }) => !isSkipped && decorated.breaksScan),
    };
    const { extensions } = context.character;
    const card: CardRules = {
      context,
      defaults: defaultVariables(extensions),
      scripts: regexScriptsOf(
        extensions,
        inOrder.map(({ regexScripts }) => regexScripts),
      ),
    };
    return {
      messageText: ({ content }) => content,
      scan: (input) => scan(books, input, card),
      defaultVariables: card.defaults,
      ignoresPast: (messages) =>
        messages.every(
          ({ content, raw }) => !BEYOND_NAMES.test(content) && !(raw && card.scripts.length > 0),
        ) && !list.some(({ decorated }) => decorated.forces.some((line) => line.endsWith('_after_match'))),
      recursionText: ({ decorated }) =>
        (decorated.recursive ?? settings.recursive) ? decorated.text : undefined,
      traits: loreTraits,
      canWake: (_, { decorated }) =>
        !decorated.skipsRecursionTexts && decorated.forces.at(-1) !== 'dont_activate',
      caveats: ({ isMeantAsOff, rounds, decorated }): Caveat[] => [
        ...(isMeantAsOff && !decorated.forces.includes('dont_activate') ? [BUGS.enabledIgnored] : []),
        ...(rounds ? [BUGS.regexKeys] : []),
        ...unexpandedMacro(tagsNotRun(decorated.text)),
      ],
    };
  },
};
