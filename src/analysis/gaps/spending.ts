import type { Turn } from '../../activation/turn';
import type { Verdict } from '../../activation/verdict';
import type { Id } from '../../model/ids';

export const TOKEN_CAUSES = ['always', 'common-key', 'recursion', 'kept', 'key'] as const;
export type TokenCause = (typeof TOKEN_CAUSES)[number];

const CAUSES: Partial<Record<Verdict['code'], TokenCause>> = {
  constant: 'always',
  forced: 'always',
  'keys-absent': 'always',
  recursion: 'recursion',
  linked: 'recursion',
  pinned: 'recursion',
  sticky: 'kept',
  remembered: 'kept',
};

/** A key is common if it brings its entry in on this share of the turns. */
const COMMON_SHARE = 0.5;
/** On fewer turns than this, “often” means nothing. */
export const FEWEST_TURNS = 5;

/** What one entry cost for one reason. */
export interface Expense {
  entryId: Id;
  cause: TokenCause;
  /** The key that brought it in. */
  key?: string;
  turns: number;
  tokens: number;
}

/** Adds up the tokens that a replay sends, by entry and by why the entry was active. */
export class Spending {
  private readonly byReason = new Map<string, Expense>();

  record({ active, verdicts }: Turn): void {
    for (const { id: entryId, tokens } of active) {
      const { code = 'key', found } = verdicts.get(entryId) ?? {};
      const cause = CAUSES[code] ?? (found?.place.kind === 'entry' ? 'recursion' : 'key');
      const key = cause === 'key' || cause === 'recursion' ? found?.key : undefined;
      const reason = `${entryId} ${cause} ${key}`;
      const expense = this.byReason.get(reason) ?? { entryId, cause, key, turns: 0, tokens: 0 };
      expense.turns++;
      expense.tokens += tokens;
      this.byReason.set(reason, expense);
    }
  }

  /** The costliest first. */
  expenses(turnCount: number): Expense[] {
    const isCommon = ({ cause, turns }: Expense): boolean =>
      cause === 'key' && turnCount >= FEWEST_TURNS && turns >= COMMON_SHARE * turnCount;
    return Array.from(this.byReason.values(), (expense): Expense =>
      isCommon(expense) ? { ...expense, cause: 'common-key' } : expense,
    ).sort((a, b) => b.tokens - a.tokens);
  }
}
