import { m } from '../../../model/words/message';
import type { ScanInput } from '../../app-rules';
import { firstWhere } from '../../binary-search';
import { appBug } from '../../caveats';
import type { Key } from '../../keys/key';
import { holds, tallyKeys } from '../../keys/key-logic';
import { firstSighting, type Passage } from '../../keys/key-search';
import { admits, matchedBy } from '../../trace';
import type { KeyTally, Place, Rejection, Sighting, Verdict } from '../../verdict';
import type { Decorated, Gate } from './decorators';
import type { Query } from './queries';
import type { Condition, LoreEntry, Settings } from './reading';

export interface Books {
  settings: Settings;
  /** The greeting in use, counted as `@@is_greeting` does. */
  greeting: number;
  /** The entries that may activate without a key. */
  keyless: readonly LoreEntry[];
  /** Every scan depth that some entry has. */
  depths: readonly number[];
  parents: ReadonlyMap<LoreEntry, LoreEntry>;
  /** An entry on which the whole scan throws. */
  breaker: LoreEntry | undefined;
}

/** An entry that activated. A child has its parent as its `body`, for the content and the title. */
export interface Activation {
  entry: LoreEntry;
  body: LoreEntry;
}

const EXCLUDES_ONLY_IF_EVERYWHERE = appBug(
  'exclude-all-in-every-text',
  m('RisuAI stops it only if every excluded key is in every scanned text, not merely somewhere.'),
);

/** Bug: a depth beyond the chat's length wraps round, so at depth 5 a chat of 4 has 1 message scanned. */
export function windowSize(depth: number, length: number): number {
  if (Number.isNaN(depth)) return length;
  return depth <= length ? Math.max(0, depth) : Math.min(depth - length, length);
}

/** Which entries activate on one turn, before the budget. */
export class Scan {
  readonly activations: Activation[] = [];
  readonly remembered: Set<string>;
  private readonly activated = new Set<LoreEntry>();
  private readonly met = new Set<LoreEntry>();
  /** The entries met and not yet activated, in list order. `next` is how far the pass has got. */
  private waiting: LoreEntry[] = [];
  private next = 0;
  private readonly bodies = new Map<LoreEntry, LoreEntry>();
  /** Newest first. */
  private readonly messages: Passage<LoreEntry>[] = [];
  private readonly recursionTexts: Passage<LoreEntry>[] = [];

  constructor(
    private readonly books: Books,
    private readonly input: ScanInput<LoreEntry>,
  ) {
    const { chat, search, trace, timers } = input;
    this.remembered = new Set(timers.remembered);
    const meetAtFirst = (entry: LoreEntry): void => void (entry.isSkipped || this.met.add(entry));
    books.keyless.forEach(meetAtFirst);
    for (const entry of search.unanchored()) meetAtFirst(entry);
    const widest = books.depths.reduce((most, depth) => Math.max(most, windowSize(depth, chat.length)), 0);
    for (let age = 0; age < widest; age++) {
      this.messages.push(chat.passage(age));
      search.add(chat.passage(age), meetAtFirst, ({ decorated }) => age < this.windowOf(decorated));
    }
    this.waiting = Array.from(this.met).sort((a, b) => a.rank - b.rank);
    for (let textsBefore = -1; textsBefore < this.recursionTexts.length; trace.pass++) {
      textsBefore = this.recursionTexts.length;
      this.next = 0;
      for (let entry = this.waiting[this.next++]; entry; entry = this.waiting[this.next++]) this.judge(entry);
      this.waiting = this.waiting.filter((entry) => !this.activated.has(entry));
    }
  }

  /** An entry further down the list is judged in this same pass, one further up in the next. */
  private readonly meet = (entry: LoreEntry): void => {
    if (this.met.has(entry) || entry.isSkipped) return;
    this.met.add(entry);
    const place = firstWhere(this.waiting, ({ rank }) => rank > entry.rank);
    this.waiting.splice(place, 0, entry);
    if (place < this.next) this.next++;
  };

  private windowOf({ scanDepth }: Decorated): number {
    return windowSize(scanDepth ?? this.books.settings.depth, this.input.chat.length);
  }

  private judge(entry: LoreEntry): void {
    const { trace, search } = this.input;
    const parent = this.books.parents.get(entry);
    const canPin = parent !== undefined && !this.activated.has(parent);
    if (canPin) this.bodies.set(entry, this.bodies.get(parent) ?? parent);
    const body = this.bodies.get(entry) ?? entry;
    const { decorated } = body;
    const memoryName = entry.fileId ?? body.content;

    const force = decorated.forces.findLast(
      (line) => !line.endsWith('_after_match') || this.remembered.has(memoryName),
    );
    const match: Verdict | undefined = canPin ? { code: 'pinned', entryId: parent.id } : this.match(entry);
    const gate = force ? FORCED[force] : match && this.failedGate(entry, decorated, canPin);
    const verdict = gate ? { ...gate, found: admits(gate) ? undefined : match?.found } : match;
    if (!verdict || (!match && !admits(verdict))) return;
    trace.decide(entry, verdict);
    if (!admits(verdict)) return;

    this.activated.add(entry);
    this.activations.push({ entry, body });
    if (decorated.forces.some((line) => line.endsWith('_after_match'))) this.remembered.add(memoryName);
    if (decorated.recursive ?? this.books.settings.recursive) {
      const passage = search.passage(decorated.text, { kind: 'entry', entryId: entry.id });
      this.recursionTexts.push(passage);
      search.add(passage, this.meet, (other) => !other.decorated.skipsRecursionTexts);
    }
  }

  private failedGate(entry: LoreEntry, { gates }: Decorated, canPin: boolean): Rejection | undefined {
    if (entry.isChild && !canPin) {
      return { code: 'condition', needs: { kind: 'active-parent' } };
    }
    for (const [index, gate] of gates.entries()) {
      const rejection = this.tryGate(gate, `${entry.id} ${index} ${this.input.trace.pass}`);
      if (rejection) return rejection;
    }
    return undefined;
  }

  private tryGate({ name, value }: Gate, rollSubject: string): Rejection | undefined {
    // The greeting is counted as a message.
    const now = this.input.chat.length + 1;
    switch (name) {
      case 'activate_only_after':
        return now >= value ? undefined : { code: 'delay', until: value, now, unit: 'message' };
      case 'activate_only_every':
        return now % value === 0
          ? undefined
          : { code: 'condition', needs: { kind: 'message-multiple', every: value } };
      case 'is_greeting':
        return this.books.greeting === value
          ? undefined
          : { code: 'condition', needs: { kind: 'greeting', greeting: value } };
      case 'probability': {
        const roll = this.input.roll(rollSubject);
        return roll * 100 > value ? { code: 'chance', percent: value, roll } : undefined;
      }
    }
  }

  /** Nothing if the entry needs a key and none is there. */
  private match(entry: LoreEntry): Verdict | undefined {
    if (entry.alwaysActive) return { code: 'constant' };
    const { search, chat } = this.input;
    const { decorated } = entry;
    const size = this.windowOf(decorated);
    const sees = (place: Place): boolean =>
      place.kind === 'message' ? chat.ageOf(place.index) < size : !decorated.skipsRecursionTexts;
    const found = entry.rounds
      ? this.findByRegex(entry, decorated)
      : firstSighting(entry.keys, (key) => search.find(key, search.leadsFor(key), sees));
    if (!found) return undefined;
    for (const condition of entry.conditions) {
      const tally = this.tally(condition, entry);
      if (!holds(tally)) return { code: condition.code, tally, within: { depth: size }, found };
    }
    return matchedBy(found);
  }

  /** Oldest first. */
  private textsFor(decorated: Decorated): Passage<LoreEntry>[] {
    const window = this.messages.slice(0, this.windowOf(decorated)).reverse();
    return decorated.skipsRecursionTexts ? window : window.concat(this.recursionTexts);
  }

  private findByRegex({ rounds = [] }: Query, decorated: Decorated): Sighting | undefined {
    for (const [index, passage] of this.textsFor(decorated).entries()) {
      const patterns = rounds[index] ?? rounds.at(-1) ?? [];
      const found = firstSighting(patterns, (pattern) => this.input.search.find(pattern, [passage]));
      if (found || (patterns.length === 0 && index >= rounds.length)) return found;
    }
    return undefined;
  }

  private tally(condition: Condition, entry: LoreEntry): KeyTally {
    const { search, trace } = this.input;
    const { keys, logic } = condition;
    if (condition.rounds) {
      const found = this.findByRegex(condition, entry.decorated);
      const absent = found ? [] : Array.from(new Set(keys.map(({ written }) => written)));
      return { logic, present: found ? [found] : [], absent };
    }
    const texts = this.textsFor(entry.decorated);
    const somewhere = tallyKeys(keys, logic, (key) => search.find(key, texts));
    if (logic !== 'not_all' || holds(somewhere)) return somewhere;
    const isEverywhere = (key: Key): boolean => texts.every((text) => search.find(key, [text]));
    const everywhere = tallyKeys(keys, logic, (key) =>
      isEverywhere(key) ? search.find(key, texts) : undefined,
    );
    if (holds(everywhere)) trace.flag(entry, EXCLUDES_ONLY_IF_EVERYWHERE);
    return everywhere;
  }
}

const FORCED: Record<Decorated['forces'][number], Verdict> = {
  activate: { code: 'forced' },
  dont_activate: { code: 'forced-off' },
  keep_activate_after_match: { code: 'remembered' },
  dont_activate_after_match: { code: 'already-fired' },
};
