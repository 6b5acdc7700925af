import { LineScale, type TokenCounter } from '../../tokens';
import type { Trace } from '../../trace';
import { BUGS } from './bugs';
import type { WorldEntry } from './reading';
import type { Settings } from './settings';

/** SillyTavern's budget over one scan. It counts joined text, of this pass and of what earlier ones fed on. */
export class ScanBudget {
  readonly limit: number;
  overflowed = false;
  private spent = 0;
  private fresh: LineScale;
  /** The weights of all the admitted text that the budget applies to, and of that which it does not. */
  private bound = 0;
  private exempt = 0;

  constructor(
    settings: Settings,
    private readonly tokens: TokenCounter,
    private readonly trace: Trace,
  ) {
    const share =
      Math.round((settings.world_info_budget * (settings.max_context - settings.amount_gen)) / 100) || 1;
    this.limit = settings.world_info_budget_cap > 0 ? Math.min(share, settings.world_info_budget_cap) : share;
    this.fresh = new LineScale(tokens);
  }

  get used(): number {
    return this.tokens.tokensOf(this.bound + this.exempt);
  }

  /** Refuses an entry whose turn comes after the overflow, before any roll is made for it. */
  passesOver(entry: WorldEntry, contentOf: (entry: WorldEntry) => string): boolean {
    if (!this.overflowed || entry.world.ignoreBudget) return false;
    this.trace.overrule(entry, {
      code: 'budget',
      limit: this.limit,
      unit: 'tokens',
      cost: this.tokens.count(contentOf(entry)),
    });
    return true;
  }

  admits(entry: WorldEntry, content: string): boolean {
    const { tokens, trace, limit } = this;
    const weight = tokens.weighLine(content);
    // Bug: the text of an entry that ignores the budget still counts against the others.
    this.fresh.add(content);
    if (entry.world.ignoreBudget) {
      this.exempt += weight;
      return true;
    }
    const over = tokens.tokensOf(this.spent) + tokens.tokensOf(this.fresh.weight) - limit;
    const reallyFits = tokens.tokensOf(this.bound + weight) < limit;
    if (over >= 0) {
      this.overflowed = true;
      trace.overrule(entry, { code: 'budget', limit, unit: 'tokens', cost: tokens.count(content), over });
      if (reallyFits && this.exempt > 0) trace.flag(entry, BUGS.exemptTextSpends);
      return false;
    }
    if (!reallyFits) trace.flag(entry, BUGS.forgottenText);
    this.bound += weight;
    return true;
  }

  /** Bug: only the text that feeds the next pass is remembered as spent. */
  endPass(fed: readonly string[]): void {
    const block = new LineScale(this.tokens);
    for (const content of fed) block.add(content);
    this.spent += block.weight;
    this.fresh = new LineScale(this.tokens);
  }
}
