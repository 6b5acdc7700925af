import { m, type Message } from '../../model/words/message';
import type { Totals } from './before-and-after';

/** "1,200 → 800 (−33%)": the lore tokens of the mean turn. */
export function tokensATurn({ tokens, turnCount }: Totals): Message {
  const [before, after] = [Math.round(tokens.old / turnCount), Math.round(tokens.new / turnCount)];
  const share = Math.abs(tokens.new - tokens.old) / tokens.old;
  if (!Number.isFinite(share) || share < 0.005)
    return m('{before, number} → {after, number}', { before, after });
  return tokens.new > tokens.old
    ? m('{before, number} → {after, number} (+{share, number, percent})', { before, after, share })
    : m('{before, number} → {after, number} (−{share, number, percent})', { before, after, share });
}

export function tokensInAll({ tokens, turnCount }: Totals): Message {
  return m(
    '{before, number} → {after, number} in all, over {turnCount, plural, one {# turn} other {# turns}}',
    {
      before: tokens.old,
      after: tokens.new,
      turnCount,
    },
  );
}

/** How many entries fire on a turn where they did not, and the reverse. */
export function entriesMoved({ entries }: Totals): Message {
  return m('{gained, number} gained, {lost, number} lost', {
    gained: entries.filter(({ gained }) => gained > 0).length,
    lost: entries.filter(({ lost }) => lost > 0).length,
  });
}

export function entriesSilenced({ entries }: Totals): Message {
  return m(
    '{count, plural, =0 {None is silenced} one {# no longer fires at all} other {# no longer fire at all}}',
    {
      count: entries.filter(({ fired }) => fired.new === 0).length,
    },
  );
}

export function cacheBreakShares({ cacheBreaks }: Totals): Message {
  return m('{before, number, percent} → {after, number, percent}', {
    before: cacheBreaks.old,
    after: cacheBreaks.new,
  });
}

/** The two figures in one line. */
export function figuresLine(totals: Totals): Message {
  return m('Lore tokens a turn: {tokens}. Entries: {entries}.', {
    tokens: tokensATurn(totals),
    entries: entriesMoved(totals),
  });
}
