import type { Id } from '../../../model/ids';
import type { Context, ScanInput, ScanOutput } from '../../app-rules';
import { holds, tallyKeys } from '../../keys/key-logic';
import { firstSighting } from '../../keys/key-search';
import { lastMessages } from '../../reason-text';
import { admits, matchedBy, stoppedBy } from '../../trace';
import type { Rejection, Verdict } from '../../verdict';
import { ScanBudget } from './budget';
import { BUGS, wholeWordBug } from './bugs';
import { standingGate } from './gates';
import { settleGroups, type Loss } from './groups';
import { place } from './placement';
import type { WorldEntry } from './reading';
import { ScanText, type ExtraText } from './scan-text';
import { settingsOf, type Settings } from './settings';
import { ScanTimers } from './timers';

/** What every scan needs to know of the books, worked out once for each edit. */
export interface Books {
  context: Context;
  /** The entries that need no key. */
  keyless: readonly WorldEntry[];
  entry: (id: Id) => WorldEntry | undefined;
  replacedBy: ReadonlyMap<WorldEntry, Id>;
  /** The recursion levels, ascending. */
  levels: readonly number[];
  /** The greatest scan depth of an entry's own. */
  deepest: number;
  extras: readonly ExtraText[];
  /** With its macros expanded. */
  contentOf: (entry: WorldEntry) => string;
}

type PassKind = 'first' | 'recursion' | 'deeper';

/** One turn of SillyTavern's World Info scan. */
export class Scan {
  private readonly settings: Settings;
  private readonly timers: ScanTimers;
  private readonly budget: ScanBudget;
  private readonly text: ScanText;
  /** The entries that may yet match: those whose keys the index has seen, and those that need none. */
  private readonly waiting = new Set<WorldEntry>();
  private readonly settled = new Set<WorldEntry>();
  /** By identity. */
  private readonly active = new Map<string, WorldEntry>();
  private readonly wonGroups = new Set<string>();
  private readonly groupLosses = new Map<WorldEntry, Loss>();
  private kind: PassKind = 'first';
  private openLevel = 0;

  constructor(
    private readonly books: Books,
    private readonly input: ScanInput<WorldEntry>,
  ) {
    const { chat, search, tokens, trace } = input;
    const meet = (entry: WorldEntry | undefined): void => {
      if (entry && entry.rank >= 0 && !this.settled.has(entry)) this.waiting.add(entry);
    };
    this.settings = settingsOf(books.context);
    this.timers = new ScanTimers(input.timers, chat.length, books.entry);
    this.budget = new ScanBudget(this.settings, tokens, trace);
    this.text = new ScanText(chat, search, meet, this.settings.world_info_depth, books.deepest, books.extras);
    books.keyless.forEach(meet);
    for (const entry of search.unanchored()) meet(entry);
    for (const id of this.timers.sticky.keys()) meet(books.entry(id));
  }

  run(): ScanOutput<WorldEntry> {
    const { books, budget, text } = this;
    const { trace, tokens } = this.input;
    const maxPasses = this.settings.world_info_max_recursion_steps || Infinity;
    for (; trace.pass <= maxPasses; trace.pass++) {
      const feed = this.pass().map((entry) => ({ entry, content: books.contentOf(entry) }));
      const next = this.nextKind(feed.length > 0);
      if (!next || trace.pass + 1 > maxPasses) break;
      const block = feed.length === 1 && feed[0]?.content === '' ? [] : feed;
      text.addBlock(block);
      budget.endPass(block.map(({ content }) => content));
      text.startPass((this.kind = next) === 'deeper');
    }
    const active = Array.from(this.active.values());
    return {
      active: active.map((entry) => ({ id: entry.id, tokens: tokens.count(books.contentOf(entry)) })),
      prompt: place(active, books.contentOf),
      budget: { limit: budget.limit, used: budget.used, unit: 'tokens' },
      depth: text.depth,
      timers: this.timers.after(active),
      unvisited: unvisitedVerdicts(books.replacedBy, text.depth),
    };
  }

  /** Returns the entries that feed the next pass. */
  private pass(): WorldEntry[] {
    const { text, timers } = this;
    const { trace, roll } = this.input;
    const lateness = (entry: WorldEntry): number => Number(!timers.sticky.has(entry.id));
    const candidates = Array.from(this.waiting)
      .filter((entry) => this.judge(entry))
      .sort((a, b) => lateness(a) - lateness(b) || a.rank - b.rank);
    const scoresByDefault = this.settings.world_info_use_group_scoring;
    const winners = settleGroups(candidates, {
      text,
      timers,
      trace,
      roll,
      active: this.active.values(),
      losses: this.groupLosses,
      scoresByDefault,
    });
    // Bug: an entry that the budget refused feeds the next pass too.
    return winners.filter((entry) => this.tryToAdmit(entry) !== 'unlucky' && !entry.world.preventRecursion);
  }

  private nextKind(hasFeed: boolean): PassKind | undefined {
    const { settings, text } = this;
    if (!this.budget.overflowed) {
      if (settings.world_info_recursive && (hasFeed || (this.kind === 'deeper' && text.hasRecursionBlock))) {
        return 'recursion';
      }
      // Bug: the depth is checked before it grows, so it ends up one past its maximum.
      const maxDepth = Math.min(
        this.input.chat.length,
        settings.world_info_min_activations_depth_max || Infinity,
      );
      if (this.active.size < settings.world_info_min_activations && text.depth <= maxDepth) return 'deeper';
    }
    // Bug: a waiting level opens even with recursion off.
    if (this.openLevel + 1 >= this.books.levels.length) return undefined;
    this.openLevel++;
    return 'recursion';
  }

  private judge(entry: WorldEntry): boolean {
    const { trace, chat } = this.input;
    const match = this.match(entry);
    if (!match) return false;
    const twin = this.active.get(entry.identity);
    const gate: Rejection | undefined = twin
      ? { code: 'repeated-id', entryId: twin.id }
      : (standingGate(entry, this.books.context, chat.length) ?? this.passGate(entry));
    // Being out of a later pass says less than what stopped it in its own.
    const isLate = gate?.code === 'not-by-recursion' || gate?.code === 'waits-for-recursion';
    if (!isLate || !trace.verdicts.has(entry.id)) trace.decide(entry, gate ? stoppedBy(gate, match) : match);
    return !gate && admits(match);
  }

  private passGate(entry: WorldEntry): Rejection | undefined {
    if (this.timers.sticky.has(entry.id)) return undefined;
    const left = this.timers.left('cooldown', entry);
    if (left !== undefined) return { code: 'cooldown', left };
    const isRecursion = this.kind === 'recursion';
    if (entry.level && (!isRecursion || entry.level > (this.books.levels[this.openLevel] ?? 0))) {
      return { code: 'waits-for-recursion', level: entry.level };
    }
    const isExcluded = isRecursion && this.settings.world_info_recursive && entry.world.excludeRecursion;
    return isExcluded ? { code: 'not-by-recursion' } : undefined;
  }

  /** Nothing if the entry needs a key and none is there. */
  private match(entry: WorldEntry): Verdict | undefined {
    const { text } = this;
    if (entry.force) return { code: entry.force === 'on' ? 'forced' : 'forced-off' };
    if (entry.constant) return { code: 'constant' };
    const left = this.timers.left('sticky', entry);
    if (left !== undefined) return { code: 'sticky', left };
    const found = firstSighting(entry.keys, (key) => text.findIndexed(entry, key));
    if (!found || !entry.world.selective || entry.secondaryKeys.length === 0)
      return found && matchedBy(found);
    if (!entry.logic) return { code: 'condition', needs: { kind: 'known-logic' }, found };
    const tally = tallyKeys(entry.secondaryKeys, entry.logic, (key) => text.find(entry, key));
    if (holds(tally)) return matchedBy(found);
    const within = { depth: text.depthOf(entry), withActiveEntries: text.hasRecursionBlock };
    return { code: 'secondary-keys', tally, within, found };
  }

  private tryToAdmit(entry: WorldEntry): 'active' | 'refused' | 'unlucky' {
    const { trace, roll } = this.input;
    const { useProbability, probability } = entry.world;
    const content = this.books.contentOf(entry);
    if (this.budget.passesOver(entry, content)) return 'refused';
    if (useProbability && probability !== 100 && !this.timers.sticky.has(entry.id)) {
      const rolled = roll(entry.id);
      if (!(rolled * 100 <= Number(probability))) {
        trace.overrule(entry, { code: 'chance', percent: Number(probability) || 0, roll: rolled });
        this.settle(entry);
        return 'unlucky';
      }
    }
    if (!this.budget.admits(entry, content)) return 'refused';
    const twin = this.active.get(entry.identity);
    if (twin) trace.overrule(twin, { code: 'repeated-id', entryId: entry.id });
    this.active.set(entry.identity, entry);
    this.settle(entry);
    this.flagBugs(entry);
    for (const name of entry.groups) this.wonGroups.add(name);
    return 'active';
  }

  private settle(entry: WorldEntry): void {
    this.waiting.delete(entry);
    this.settled.add(entry);
  }

  private flagBugs(entry: WorldEntry): void {
    const { settings } = this;
    const { trace, chat } = this.input;
    const found = trace.verdicts.get(entry.id)?.found;
    const place = found?.place;
    const wordBug = found && entry.wholeWords && wholeWordBug(entry, found, this.input.search);
    if (wordBug) trace.flag(entry, wordBug);
    const maxDepth = settings.world_info_min_activations_depth_max || Infinity;
    if (this.kind === 'recursion' && !settings.world_info_recursive)
      trace.flag(entry, BUGS.levelForcesRecursion);
    if (this.kind === 'deeper' && place?.kind === 'message' && chat.ageOf(place.index) >= maxDepth) {
      trace.flag(entry, BUGS.depthMaxPassed);
    }
    if (place?.kind === 'entry' && trace.verdicts.get(place.entryId)?.code === 'budget') {
      trace.flag(entry, BUGS.refusedTextWakes);
    }
    if (this.kind !== 'first' && entry.groups.some((name) => this.wonGroups.has(name))) {
      trace.flag(entry, BUGS.multiGroupWinner);
    }
  }
}

function unvisitedVerdicts(replacedBy: Books['replacedBy'], depth: number): (entry: WorldEntry) => Verdict {
  return (entry) => {
    const entryId = replacedBy.get(entry);
    if (entryId !== undefined) return { code: 'repeated-id', entryId };
    if (entry.disabled) return { code: 'off' };
    if (entry.force === 'off') return { code: 'forced-off' };
    if (entry.keys.every(({ written }) => written === '')) return { code: 'no-keys' };
    return { code: 'no-key-found', within: lastMessages(entry.scanDepth ?? depth) };
  };
}
