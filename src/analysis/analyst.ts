import { deliveryFor } from '../activation/app-description';
import { APPS } from '../activation/apps/descriptions';
import { RULES } from '../activation/apps/rules';
import { Engine, type Setup } from '../activation/engine';
import type { PatternWatch } from '../activation/keys/key';
import type { Outline } from '../activation/outline';
import { ESTIMATE } from '../activation/tokens';
import type { Turn } from '../activation/turn';
import type { BookContents } from '../model/book';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import { byId } from '../model/support/lists';
import type { Character } from '../model/scopes';
import type { FormatId } from '../model/source';
import { GuardedEngine } from './guarded-engine';
import { keySlowness } from './problems/pattern-checks';
import { TriggerGraph, type TriggerNode } from './triggers/trigger-graph';

export interface AnalysisSetup extends Omit<Setup, 'books' | 'rolls'> {
  contents: BookContents;
  character?: Omit<Character, 'id'> & { id?: Id };
  /** The id of one of the app's deliveries. */
  delivery?: string;
}

export interface AnalysisHost {
  watch?: PatternWatch;
  /** Called now and then in long work, so that a worker can show that it is alive. */
  heartbeat?: () => void;
}

/** One book as one app has read it, with its triggers. Keep it: given the book again, it redoes only what changed. */
export class Analyst {
  readonly graph: TriggerGraph;
  /** It also skips the patterns whose shape says that they run away. */
  readonly watch: PatternWatch;
  readonly heartbeat: () => void;
  contents!: BookContents;
  entries = new Map<Id, Entry>();
  format!: FormatId;
  /** A turn with only the always-active entries in the book, and nothing said. */
  bareTurn!: Turn;
  /** The most passes that a scan makes. */
  mostPasses = Infinity;
  private setup!: AnalysisSetup;
  private readonly skipped: Set<string>;
  private readonly engine: GuardedEngine;
  private readonly bareEngine: Engine;

  constructor(
    readonly app: AppId,
    setup: AnalysisSetup,
    { watch = {}, heartbeat = () => undefined }: AnalysisHost = {},
  ) {
    this.skipped = new Set(watch.skip);
    this.engine = new GuardedEngine(app, { books: [] }, watch);
    this.watch = { ...watch, skip: this.skipped, untried: this.engine.untried };
    this.heartbeat = heartbeat;
    this.bareEngine = new Engine(app, { books: [] }, this.watch);
    this.graph = new TriggerGraph(RULES[app].cut, this.watch, heartbeat);
    this.update(setup);
  }

  update(setup: AnalysisSetup): void {
    const { contents, delivery, settings } = (this.setup = setup);
    this.contents = contents;
    this.entries = byId(contents.entries, this.entries);
    this.format = deliveryFor(APPS[this.app], contents.book, delivery).format;
    const { passLimitSetting } = APPS[this.app];
    this.mostPasses = Number(passLimitSetting && settings?.[passLimitSetting]) || Infinity;
    this.engine.load(this.alone(contents));
    this.heartbeat();
    this.graph.update(this.outlines());
    const always = contents.entries.filter(
      ({ id }) => this.graph.nodes.get(id)?.outline.standing === 'always',
    );
    // Deliveries are cached by the identity of the list of folders, so a copy keeps the whole book's in the cache.
    this.bareEngine.load(this.alone({ ...contents, folders: [...contents.folders], entries: always }));
    this.bareTurn = this.bareEngine.firstTurn([{ role: 'user', content: '' }]);
  }

  get character(): AnalysisSetup['character'] {
    return this.setup.character;
  }

  /** Another analyst, of a book like this one that has only these entries. */
  withOnly(entries: readonly Entry[]): Analyst {
    const contents = { ...this.contents, folders: [...this.contents.folders], entries };
    return new Analyst(this.app, { ...this.setup, contents }, this);
  }

  /** Answers a question with these parts of its setup replaced, and then puts the real ones back. */
  supposing<Answer>(parts: Partial<AnalysisSetup>, question: () => Answer): Answer {
    const { setup } = this;
    this.update({ ...setup, ...parts });
    try {
      return question();
    } finally {
      this.update(setup);
    }
  }

  tokensOf(nodes: readonly TriggerNode[]): number {
    const { tokens = ESTIMATE } = this.setup;
    return nodes.reduce((sum, { outline }) => {
      this.heartbeat();
      return sum + tokens.count(outline.text);
    }, 0);
  }

  /** The app's budget for lore, in tokens. DiceFrame's is in characters, four of which it takes for a token. */
  get budget(): number | undefined {
    const { limit, unit } = this.bareTurn.budget;
    if (unit === 'tokens') return limit;
    const tightest = Math.min(
      Math.floor((limit ?? Infinity) / 4),
      this.contents.book.tokenBudget || Infinity,
    );
    return tightest < Infinity ? tightest : undefined;
  }

  private alone(contents: BookContents): Setup {
    const { contents: _, delivery, ...rest } = this.setup;
    const scope = APPS[this.app].analysisScope ?? 'character';
    return {
      ...rest,
      books: [{ contents, delivery, scope }],
      rolls: { kind: 'fail' },
    };
  }

  /** One at a time, since the graph keeps only the few that changed. */
  private *outlines(): Generator<Outline> {
    for (const outline of this.engine.outlines()) {
      if (!this.entries.has(outline.id)) continue;
      this.skipSlowPatterns(outline);
      yield outline;
    }
  }

  private skipSlowPatterns({ id, keys, conditions }: Outline): void {
    if (this.graph.nodes.get(id)?.outline.keys === keys) return;
    for (const key of keys.concat(conditions.flatMap((condition) => condition.keys))) {
      if (keySlowness(key)) this.skipped.add(key.written);
    }
  }
}
