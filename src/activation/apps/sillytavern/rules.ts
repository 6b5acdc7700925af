import { speakerOf, type AppRules, type Context, type ReadBook } from '../../app-rules';
import { BoundedCache } from '../../bounded-cache';
import { unexpandedMacro, VECTOR_MATCH } from '../../caveats';
import { lazily } from '../../lazily';
import { BUGS } from './bugs';
import { sillyTavernKey } from './keys';
import { conditionTrap } from './macros/condition-traps';
import { expandOutsideTurn, SteadyExpansions } from './macros/expander';
import { fromRisuAi } from './macros/from-risuai';
import { tagsNotRun } from './macros/syntax';
import { priorityList } from './priority-list';
import { readWorldEntry, type WorldEntry } from './reading';
import { RegexScripts } from './regex-scripts';
import type { Books } from './scan';
import { settingsOf } from './settings';
import { worldFields, worldTraits } from './traits';
import { isChatSettled, playTurn } from './turn';

function writtenKeys({ keys, secondaryKeys }: WorldEntry): string[] {
  return keys.concat(secondaryKeys).map(({ written }) => written);
}

function takeIn(read: readonly ReadBook<WorldEntry>[], context: Context): Books {
  const { entries, replacedBy } = priorityList(read, settingsOf(context));
  const timed = new Map(entries.filter(({ isTimed }) => isTimed).map((entry) => [entry.id, entry]));
  const everyEntry = lazily(() => new Map(entries.map((entry) => [entry.id, entry])));
  const contents = new BoundedCache((content) => expandOutsideTurn(content, context));
  return {
    context,
    keyless: entries.filter(({ constant, force }) => constant || force === 'on'),
    computed: entries.filter(({ hasComputedKeys, disabled }) => hasComputedKeys && !disabled),
    carryOver: timed.size > 0 || entries.some(({ setsVariables }) => setsVariables),
    entry: (id) => timed.get(id) ?? everyEntry().get(id),
    replacedBy,
    levels: Array.from(new Set(entries.filter(({ level }) => level).map(({ level }) => level))).sort(
      (a, b) => a - b,
    ),
    deepest: entries.reduce((deepest, { scanDepth = 0 }) => (scanDepth > deepest ? scanDepth : deepest), 0),
    scripts: new RegexScripts(context),
    steady: new SteadyExpansions(),
    contentOf: (entry) => (entry.hasMacros ? contents.get(entry.content) : entry.content),
  };
}

export const sillyTavernRules: AppRules<WorldEntry> = {
  quirks: {
    patterns: 'needs-slashes',
    wholeWords: 'beside-latin',
    strictDecoratorLines: true,
    needsCardLink: true,
    rerunsGreetings: true,
    // It passes over the sign of RisuAI's sums, and takes `$hp` in one for a global variable.
    misreadsMacro: ({ from }, text) => text.startsWith('{{? ', from),
    conditionTrap,
  },
  rewriteMacros: fromRisuAi,
  key: (written, options) => sillyTavernKey(written, options),

  reader(book, context) {
    const settings = settingsOf(context);
    return {
      signature: `${book.format} ${settings.world_info_case_sensitive} ${settings.world_info_match_whole_words}`,
      read: (row) => readWorldEntry(row, book, context),
    };
  },

  actingFields: worldFields,

  scanner(read, context) {
    const settings = settingsOf(context);
    const books = takeIn(read, context);
    return {
      messageText(message) {
        const { content } = message;
        return (
          settings.world_info_include_names ? `${speakerOf(message, context)}: ${content}` : content
        ).trim();
      },
      scan: (input) => playTurn(books, input),
      ignoresPast: (messages) => !books.carryOver && isChatSettled(books, messages),
      otherPatterns: [...books.scripts.patterns, ...books.computed.flatMap(writtenKeys)],
      recursionText: (entry) =>
        settings.world_info_recursive && !entry.disabled && !entry.world.preventRecursion
          ? books.contentOf(entry)
          : undefined,
      traits: (entry) => worldTraits(entry, books),
      canWake: (_, entry) => entry.rank >= 0 && !entry.disabled && !entry.world.excludeRecursion,
      caveats: (entry) => [
        ...(entry.world.vectorized && !entry.disabled ? [VECTOR_MATCH] : []),
        ...(Number.isNaN(entry.order) ? [BUGS.missingOrder] : []),
        ...unexpandedMacro([entry.content, ...writtenKeys(entry)].flatMap(tagsNotRun)),
      ],
    };
  },
};
