import { Engine, type Setup } from '../activation/engine';
import { PatternKey, type PatternWatch } from '../activation/keys/key';
import type { AppId } from '../model/chat';
import { keySlowness } from './problems/pattern-checks';

const hasRepeat = ({ pattern }: PatternKey): boolean => /[*+{]/.test(pattern.source.replace(/\\./g, ''));

/** The patterns to skip untried, because they look as slow as those in `ranAway`, which used up the deadline. */
function alsoOutOfTime(patterns: readonly PatternKey[], ranAway: readonly PatternKey[]): PatternKey[] {
  if (ranAway.length === 0) return [];
  const unforeseen = new Set(ranAway.flatMap((key) => (keySlowness(key) ? [] : key.written)));
  // Once several patterns that looked harmless have run away, every pattern with a repeat is suspect.
  return patterns.filter(unforeseen.size > 1 ? hasRepeat : keySlowness);
}

/** An engine that does not wait for one slow pattern after another. Only runaways in its own books count. */
export class GuardedEngine extends Engine {
  /** The patterns of its books and its regex scripts that ran away. */
  ranAway: string[] = [];
  /** Those that it leaves untried for that reason. It is one set for the life of the engine. */
  readonly untried: Set<string>;
  private readonly skip: ReadonlySet<string>;

  constructor(app: AppId, setup: Setup, watch: PatternWatch = {}) {
    const untried = new Set<string>();
    super(app, setup, { ...watch, untried });
    this.untried = untried;
    this.skip = watch.skip ?? new Set();
    this.sortPatterns();
  }

  override load(setup: Setup): void {
    super.load(setup);
    this.sortPatterns();
  }

  private sortPatterns(): void {
    const patterns = this.skip.size > 0 ? [...this.patterns()] : [];
    const ranAway = patterns.filter(({ written }) => this.skip.has(written));
    const others = this.otherPatterns.filter((written) => this.skip.has(written));
    this.ranAway = [...new Set([...ranAway.map(({ written }) => written), ...others])];
    this.untried.clear();
    for (const { written } of alsoOutOfTime(patterns, ranAway))
      if (!this.skip.has(written)) this.untried.add(written);
  }

  private *patterns(): Generator<PatternKey> {
    const finder = this.keys;
    for (const { id, keys, conditions } of this.outlines()) {
      const all = keys.concat(finder.of(id).secondaryKeys, ...conditions.map((condition) => condition.keys));
      yield* all.filter((key) => key instanceof PatternKey);
    }
  }
}
