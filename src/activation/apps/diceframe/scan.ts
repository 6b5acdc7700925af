import { m } from '../../../model/words/message';
import type { Context, ScanInput } from '../../app-rules';
import { appBug } from '../../caveats';
import type { Passage } from '../../keys/key-search';
import { admits } from '../../trace';
import type { Rejection, Verdict } from '../../verdict';
import type { Database } from './database';
import { settleGroups } from './groups';
import { groupScore, matchText, roundOf, THIS_ROUND, type Find, type Round } from './matching';
import type { StoredEntry } from './reading';
import { RoundTimers } from './timers';

/** How a pass came to look at an entry. */
interface Reach {
  verdict: Verdict;
  /** In the text that reached it. */
  find: Find;
  /** Some parent's content matched it, and that parent has no link to it. */
  byContent: boolean;
}

const EVERYONE = ['*', 'all', 'everyone', 'public', 'party', 'players', '公开', '所有人', '全体玩家'];
const LAST_LINK_PASS = 2;
const MAX_RECURSIVE_CANDIDATES = 2000;
const FEWEST_TO_STOP_AT = 32;

const WAKING_TEXT = m('the text that reached it');

const JUDGED_ONCE = appBug(
  'judged-once',
  m(
    'DiceFrame judges each entry once, so an entry that waits for recursion is out for good once the round’s own text matches it.',
  ),
);

/** Which entries activate in one round, before the budgets. DiceFrame counts its passes from 0. */
export class Scan {
  readonly round: Round;
  readonly timers: RoundTimers;
  /** What each pass activated, in rank order. */
  readonly passes: StoredEntry[][] = [];
  private readonly judged = new Set<StoredEntry>();
  private readonly settledGroups = new Map<string, StoredEntry>();

  constructor(
    private readonly database: Database,
    private readonly context: Context,
    private readonly input: ScanInput<StoredEntry>,
  ) {
    this.round = roundOf(input.chat, input.search, context);
    this.timers = new RoundTimers(input.timers, context.settings.viewer === 'gm');
    let winners = this.pass(this.direct());
    const directCount = this.judged.size;
    for (let active = winners.length; winners.length > 0;) {
      input.trace.pass++;
      winners = this.pass(this.reachedBy(winners), MAX_RECURSIVE_CANDIDATES + directCount - this.judged.size);
      active += winners.length;
      if (active >= FEWEST_TO_STOP_AT && active >= 2 * this.mostThatFit()) break;
    }
  }

  readonly byId = (a: StoredEntry, b: StoredEntry): number => {
    const [first, second] = [this.database.storedId(a), this.database.storedId(b)];
    return first < second ? -1 : Number(first > second);
  };

  /** The rank, but for direct entries coming before the others. */
  readonly byRank = (a: StoredEntry, b: StoredEntry): number =>
    Number(b.constant) - Number(a.constant) ||
    b.priority - a.priority ||
    (a.order || 100) - (b.order || 100) ||
    this.byId(a, b);

  /** A character's book is used only while that player acts or is the viewer. */
  isInUse(entry: StoredEntry): boolean {
    const scope = this.database.books.get(entry.bookId)?.scope;
    if (scope !== 'character' && scope !== 'persona') return !this.database.lost.has(entry);
    const { settings, persona } = this.context;
    const isPresent =
      settings.viewer === 'character' ||
      (settings.viewer === 'gm' && this.round.players.includes(persona.name));
    return isPresent && !this.database.lost.has(entry);
  }

  private mayMatch(passage: Passage<StoredEntry>): StoredEntry[] {
    const met = [
      ...passage.postings.map(({ owner }) => owner),
      ...this.input.search.unanchored(),
      ...this.database.keyless,
    ];
    return Array.from(new Set(met)).filter((entry) => !this.judged.has(entry) && this.isInUse(entry));
  }

  private direct(): Map<StoredEntry, Reach> {
    const { database, round, timers } = this;
    const { trace } = this.input;
    const reached = new Map<StoredEntry, Reach>();
    const offer = (entry: StoredEntry, verdict: Verdict | undefined, needsText: boolean): void => {
      if (!verdict) return;
      const stop = admits(verdict)
        ? ((needsText ? vectorGate(entry) : undefined) ?? this.cooling(entry))
        : verdict;
      if (stop) trace.decide(entry, { ...stop, found: verdict.found });
      else reached.set(entry, { verdict, find: round.find, byContent: false });
    };
    for (const entry of this.mayMatch(round.whole))
      offer(entry, matchText(entry, round.find, THIS_ROUND), true);
    if (reached.size === 0) {
      for (const entry of database.fuzzy.filter((other) => this.isInUse(other))) {
        const verdict = matchText(entry, round.findFuzzily, THIS_ROUND);
        if (verdict && admits(verdict))
          offer(entry, verdict.found ? { code: 'fuzzy', found: verdict.found } : verdict, true);
      }
    }
    for (const id of timers.sticky.keys()) {
      const entry = database.entry(id);
      if (entry && this.isInUse(entry))
        offer(entry, { code: 'sticky', left: timers.left('sticky', entry) ?? 0 }, false);
    }
    for (const entry of database.constants)
      if (this.isInUse(entry)) offer(entry, { code: 'constant' }, false);
    return reached;
  }

  private reachedBy(winners: readonly StoredEntry[]): Map<StoredEntry, Reach> {
    const { database } = this;
    const { search, trace } = this.input;
    const reached = new Map<StoredEntry, Reach>();
    for (const parent of winners.filter(({ wakesNoOthers }) => !wakesNoOthers).sort(this.byId)) {
      const content = [search.passage(parent.content, { kind: 'entry', entryId: parent.id })] as const;
      const find: Find = (key) => search.find(key, content);
      const links = new Set(parent.links.flatMap((link) => database.linked(link) ?? []));
      for (const entry of links) {
        if (this.judged.has(entry) || !this.isInUse(entry)) continue;
        const earlier = reached.get(entry);
        reached.set(entry, {
          verdict: { code: 'linked', entryId: parent.id },
          byContent: false,
          ...earlier,
          find,
        });
      }
      for (const entry of database.books.get(parent.bookId)?.recursive ? this.mayMatch(content[0]) : []) {
        const verdict = links.has(entry) ? undefined : matchText(entry, find, WAKING_TEXT);
        if (verdict && admits(verdict)) reached.set(entry, { verdict, find, byContent: true });
        else if (verdict?.found && !trace.verdicts.has(entry.id)) trace.decide(entry, verdict);
      }
    }
    for (const [entry, { byContent }] of reached) {
      if (byContent || this.passes.length <= LAST_LINK_PASS) continue;
      trace.decide(entry, { code: 'recursion-limit', limit: LAST_LINK_PASS });
      reached.delete(entry);
    }
    return reached;
  }

  private pass(reached: ReadonlyMap<StoredEntry, Reach>, room = Infinity): StoredEntry[] {
    const { trace, roll } = this.input;
    const candidates = Array.from(reached)
      .sort(([a], [b]) => this.byRank(a, b))
      .slice(0, room);
    const survivors = candidates.flatMap(([entry, { verdict, byContent }]) => {
      const gate = this.gate(entry, byContent);
      this.judged.add(entry);
      trace.decide(entry, gate ? { ...gate, found: verdict.found } : verdict);
      return gate ? [] : entry;
    });
    const score = (entry: StoredEntry): number =>
      groupScore(entry, reached.get(entry)?.find ?? this.round.find);
    const winners = settleGroups(survivors, {
      trace,
      roll,
      score,
      byId: this.byId,
      settled: this.settledGroups,
    });
    this.passes.push(winners);
    return winners;
  }

  private cooling(entry: StoredEntry): Rejection | undefined {
    const left = this.timers.left('cooldown', entry);
    return left === undefined ? undefined : { code: 'cooldown', left };
  }

  private gate(entry: StoredEntry, byContent: boolean): Rejection | undefined {
    const { tick, sticky } = this.timers;
    const pass = this.passes.length;
    if (!entry.enabled) return { code: 'off' };
    const stop = this.hidden(entry) ?? (byContent ? vectorGate(entry) : undefined) ?? this.cooling(entry);
    if (stop) return stop;
    if (tick < entry.delay && !sticky.has(entry.id))
      return { code: 'delay', until: entry.delay, now: tick, unit: 'round' };
    if (pass === 0 && entry.waitsForRecursion) {
      this.input.trace.flag(entry, JUDGED_ONCE);
      return { code: 'waits-for-recursion', level: 1 };
    }
    if (pass > 0 && entry.nonRecursable) return { code: 'not-by-recursion' };
    if (pass > 0 && pass < entry.recursionLevel)
      return { code: 'waits-for-recursion', level: entry.recursionLevel };
    if (entry.passLimit > 0 && pass > entry.passLimit)
      return { code: 'recursion-limit', limit: entry.passLimit };
    const roll = entry.probability < 100 ? this.input.roll(entry.id) : 0;
    return Math.floor(roll * 100) + 1 > entry.probability
      ? { code: 'chance', percent: entry.probability, roll }
      : undefined;
  }

  private hidden({ visibleTo }: StoredEntry): Rejection | undefined {
    const { settings, persona } = this.context;
    if (settings.viewer === 'gm' || visibleTo.some((viewer) => EVERYONE.includes(viewer))) return undefined;
    if (settings.viewer === 'character' && visibleTo.includes(persona.name.trim().toLowerCase()))
      return undefined;
    return {
      code: 'hidden',
      needs:
        settings.viewer === 'party' ? { kind: 'visible-to-all' } : { kind: 'visible-to', name: persona.name },
    };
  }

  private mostThatFit(): number {
    let room = Number(this.context.settings.overall_budget);
    const lengths = this.database.lengths();
    const firstMisfit = lengths.findIndex((length) => (room -= length) < 0);
    return firstMisfit < 0 ? lengths.length : firstMisfit;
  }
}

function vectorGate({ vectorActivation }: StoredEntry): Rejection | undefined {
  return vectorActivation === 'vector_only'
    ? { code: 'vector-only', needs: { kind: 'vector-match' } }
    : undefined;
}
