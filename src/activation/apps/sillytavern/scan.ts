import type { Id } from '../../../model/ids';
import type { Context, ScanInput, ScanOutput } from '../../app-rules';
import { ComputedKey, type Key } from '../../keys/key';
import { holds } from '../../keys/key-logic';
import { firstSighting } from '../../keys/key-search';
import { asWritten, type Expansion } from '../../macros/expansion';
import { lastMessages } from '../../reason-text';
import { admits, matchedBy, stoppedBy } from '../../trace';
import type { KeyTally, Rejection, Sighting, Verdict } from '../../verdict';
import { ScanBudget } from './budget';
import { BUGS, wholeWordBug } from './bugs';
import { standingGate } from './gates';
import { settleGroups, type Loss } from './groups';
import { sillyTavernKey } from './keys';
import type { Expander, SteadyExpansions } from './macros/expander';
import type { WorldEntry } from './reading';
import type { RegexScripts } from './regex-scripts';
import { ScanText, type ExtraText } from './scan-text';
import { settingsOf, type Settings } from './settings';
import { ScanTimers } from './timers';

/** What every scan needs to know of the books, worked out once for each edit. */
export interface Books {
  context: Context;
  /** The entries that need no key. */
  keyless: readonly WorldEntry[];
  /** The entries whose keys have to be expanded in every pass, in the order of the priority list. */
  computed: readonly WorldEntry[];
  /** An entry has a timer or sets a variable. */
  carryOver: boolean;
  entry: (id: Id) => WorldEntry | undefined;
  replacedBy: ReadonlyMap<WorldEntry, Id>;
  /** The recursion levels, ascending. */
  levels: readonly number[];
  /** The greatest scan depth of an entry's own. */
  deepest: number;
  scripts: RegexScripts;
  steady: SteadyExpansions;
  /** Outside any turn: the macros that vary stay as they are written. */
  contentOf: (entry: WorldEntry) => string;
}

interface ScanResult extends Omit<ScanOutput<WorldEntry>, 'prompt'> {
  /** The active entries, in the order of admission. */
  admitted: WorldEntry[];
  expansions: Map<Id, Expansion>;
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
  /** Of the entries whose turn for admission has come. */
  private readonly expansions = new Map<Id, Expansion>();
  /** What each computed key last came to. While that stays, no text is searched for it twice. */
  private readonly computedKeys = new Map<Key, { expanded: string; key: Key }>();
  private kind: PassKind = 'first';
  private openLevel = 0;

  constructor(
    private readonly books: Books,
    private readonly input: ScanInput<WorldEntry>,
    private readonly expander: Expander,
    extras: readonly ExtraText[],
  ) {
    const { chat, search, tokens, trace } = input;
    const meet = (entry: WorldEntry | undefined): void => {
      if (entry && entry.rank >= 0 && !this.settled.has(entry)) this.waiting.add(entry);
    };
    this.settings = settingsOf(books.context);
    this.timers = new ScanTimers(input.timers, chat.length, books.entry);
    this.budget = new ScanBudget(this.settings, tokens, trace);
    // These go first, so that they are judged in order: their keys can change variables.
    books.computed.forEach(meet);
    this.text = new ScanText(chat, search, meet, this.settings.world_info_depth, books.deepest, extras);
    books.keyless.forEach(meet);
    for (const entry of search.unanchored()) meet(entry);
    for (const id of this.timers.sticky.keys()) meet(books.entry(id));
  }

  run(): ScanResult {
    const { books, budget, text } = this;
    const { trace, tokens } = this.input;
    const maxPasses = this.settings.world_info_max_recursion_steps || Infinity;
    for (; trace.pass <= maxPasses; trace.pass++) {
      const feed = this.pass().map((entry) => ({ entry, content: this.contentOf(entry) }));
      const next = this.nextKind(feed.length > 0);
      if (!next || trace.pass + 1 > maxPasses) break;
      const block = feed.length === 1 && feed[0]?.content === '' ? [] : feed;
      text.addBlock(block);
      budget.endPass(block.map(({ content }) => content));
      text.startPass((this.kind = next) === 'deeper');
    }
    const active = Array.from(this.active.values());
    return {
      admitted: active,
      expansions: new Map(active.map(({ id }) => [id, this.expansions.get(id) ?? asWritten('')])),
      active: active.map((entry) => ({ id: entry.id, tokens: tokens.count(this.contentOf(entry)) })),
      budget: { limit: budget.limit, used: budget.used, unit: 'tokens' },
      depth: text.depth,
      timers: this.timers.after(active),
      unvisited: unvisitedVerdicts(books.replacedBy, text.depth),
    };
  }

  /** An entry that the budget passed over was never expanded. */
  private contentOf(entry: WorldEntry): string {
    return this.expansions.get(entry.id)?.text ?? entry.content;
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
    const { trace } = this.input;
    // Behind a gate SillyTavern expands no key. It is done here only to tell what the gate stopped, and must leave no mark.
    const isAside = entry.hasComputedKeys && this.gate(entry) !== undefined;
    const match = this.match(entry, isAside ? this.expander.aside() : this.expander);
    if (!match) return false;
    const gate = this.gate(entry);
    // Being out of a later pass says less than what stopped it in its own.
    const isLate = gate?.code === 'not-by-recursion' || gate?.code === 'waits-for-recursion';
    if (!isLate || !trace.verdicts.has(entry.id)) trace.decide(entry, gate ? stoppedBy(gate, match) : match);
    return !gate && admits(match);
  }

  private gate(entry: WorldEntry): Rejection | undefined {
    const twin = this.active.get(entry.identity);
    if (twin) return { code: 'repeated-id', entryId: twin.id };
    return standingGate(entry, this.books.context, this.input.chat.length) ?? this.passGate(entry);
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
  private match(entry: WorldEntry, expander: Expander): Verdict | undefined {
    const { text } = this;
    if (entry.force) return { code: entry.force === 'on' ? 'forced' : 'forced-off' };
    if (entry.constant) return { code: 'constant' };
    const left = this.timers.left('sticky', entry);
    if (left !== undefined) return { code: 'sticky', left };
    const found = firstSighting(entry.keys, (key) =>
      key instanceof ComputedKey ? this.findComputed(entry, key, expander) : text.findIndexed(entry, key),
    );
    if (!found || !entry.world.selective || entry.secondaryKeys.length === 0)
      return found && matchedBy(found);
    const tally = this.tallySecondaries(entry, expander);
    if (!entry.logic) return { code: 'condition', needs: { kind: 'known-logic' }, found };
    if (holds(tally)) return matchedBy(found);
    const within = { depth: text.depthOf(entry), withActiveEntries: text.hasRecursionBlock };
    return { code: 'secondary-keys', tally, within, found };
  }

  private findComputed(entry: WorldEntry, computed: Key, expander: Expander): Sighting | undefined {
    const { written } = computed;
    const expanded = expander.text(written, { kind: 'entry', id: entry.id });
    if (expanded === '') return undefined;
    const last = this.computedKeys.get(computed);
    const key = last?.expanded === expanded ? last.key : sillyTavernKey(written, entry, expanded.trim());
    this.computedKeys.set(computed, { expanded, key });
    return this.text.find(entry, key);
  }

  /** Once the answer is known no more keys are expanded, so those are left out. */
  private tallySecondaries(entry: WorldEntry, expander: Expander): KeyTally {
    const tally: KeyTally = { logic: entry.logic ?? 'all', present: [], absent: [] };
    for (const key of entry.secondaryKeys) {
      const isComputed = key instanceof ComputedKey;
      if (isComputed && (tally.logic === 'any' || tally.logic === 'not_all') && holds(tally)) continue;
      const sighting = isComputed ? this.findComputed(entry, key, expander) : this.text.find(entry, key);
      if (sighting) tally.present.push(sighting);
      else tally.absent.push(key.written);
    }
    return tally;
  }

  private tryToAdmit(entry: WorldEntry): 'active' | 'refused' | 'unlucky' {
    const { trace, roll } = this.input;
    const { useProbability, probability } = entry.world;
    if (this.budget.passesOver(entry, this.books.contentOf)) return 'refused';
    if (useProbability && probability !== 100 && !this.timers.sticky.has(entry.id)) {
      const rolled = roll(entry.id);
      if (!(rolled * 100 <= Number(probability))) {
        trace.overrule(entry, { code: 'chance', percent: Number(probability) || 0, roll: rolled });
        this.settle(entry);
        return 'unlucky';
      }
    }
    const { id, content, hasMacros } = entry;
    const expansion = hasMacros ? this.expander.expand(content, { kind: 'entry', id }) : asWritten(content);
    this.expansions.set(id, expansion);
    if (!this.budget.admits(entry, expansion.text)) return 'refused';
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
