import { useMemo, type ReactElement } from 'react';
import type { Pair, TurnDifference } from '../../analysis/improve/before-and-after';
import { numeral } from '../../model/words/message';
import { say, t } from '../kit/words';

/** More turns than this share their steps, each of which shows a mean. */
const MOST_STEPS = 200;

function stepsOf(turns: readonly TurnDifference[], side: keyof Pair): number[] {
  const count = Math.min(turns.length, MOST_STEPS);
  const start = (step: number): number => Math.floor((step * turns.length) / count);
  return Array.from({ length: count }, (_, step) => {
    const shared = turns.slice(start(step), start(step + 1));
    return Math.round(shared.reduce((sum, { tokens }) => sum + tokens[side], 0) / shared.length);
  });
}

/** In a box that is 1 wide and 1 high. */
function outline(steps: readonly number[], top: number): string {
  return steps
    .map((tokens, step) => `${step === 0 ? 'M0 ' : 'V'}${1 - tokens / top}H${(step + 1) / steps.length}`)
    .join('');
}

/** The lore tokens of each turn, before as an area and after as a line. The chats follow one another. */
export function TokenPlot({ turns }: { turns: readonly TurnDifference[] }): ReactElement {
  const [before, after] = useMemo(() => [stepsOf(turns, 'old'), stepsOf(turns, 'new')], [turns]);
  const top = Math.max(1, ...before, ...after);
  const chatStarts = turns.flatMap(({ chat }, index) =>
    index > 0 && chat !== turns[index - 1]?.chat ? `M${index / turns.length} 0V1` : [],
  );
  return (
    <figure className="token-plot small">
      <div className="token-plot-scale soft number" aria-hidden>
        <span>{say(numeral(top))}</span>
        <span>{say(numeral(0))}</span>
      </div>
      <svg role="img" aria-label={t('Lore tokens by turn')} viewBox="0 0 1 1" preserveAspectRatio="none">
        <path className="token-plot-old" d={`${outline(before, top)}V1H0Z`} />
        <path className="token-plot-chats" d={chatStarts.join('')} />
        <path className="token-plot-new" d={outline(after, top)} />
      </svg>
      <figcaption className="row wrap soft">
        <span className="grow">{t('Lore tokens by turn')}</span>
        <span className="token-plot-key token-plot-key-old">{t('Before')}</span>
        <span className="token-plot-key token-plot-key-new">{t('After')}</span>
      </figcaption>
    </figure>
  );
}
