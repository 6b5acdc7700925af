import { memo, type ReactElement } from 'react';
import type { Series } from '../../analysis/timeline/series';
import type { TurnCost } from '../../analysis/timeline/timeline';
import { MARKS, runsOf, type Track } from '../../analysis/timeline/track';
import { say, t } from '../kit/words';
import { DETAILED_WIDTH, MARK_LABELS, pathsOf, ROW_HEIGHT } from './mark-shapes';

/** The turns that are drawn, from `from` up to `to`: those in sight, and some on each side. */
interface Stretch {
  from: number;
  to: number;
  turnWidth: number;
}

export const Marks = memo(function Marks({ track, from, to, turnWidth }: Stretch & { track: Track }) {
  const runs = runsOf(track, from, to).map(({ mark, start, end }) => ({
    mark,
    start: Math.max(start, from),
    end: Math.min(end, to),
  }));
  const look = turnWidth < DETAILED_WIDTH ? 'compact' : 'detailed';
  return (
    <svg aria-hidden className={`marks-${look}`} width={to * turnWidth} height={ROW_HEIGHT}>
      {Array.from(pathsOf(runs, turnWidth), ([mark, path]) => (
        <path key={mark} className={`mark-${mark}`} d={path} />
      ))}
    </svg>
  );
});

const PLOT_MARGIN = 4;

/** A variable's value by turn, from its least at the foot of the row to its most at the top. */
export const Plot = memo(function Plot({ series, from, to, turnWidth }: Stretch & { series: Series }) {
  const { steps, least, most } = series;
  let path = '';
  steps.forEach(({ turn, value }, place) => {
    const [start, end] = [Math.max(turn, from), Math.min(steps[place + 1]?.turn ?? to, to)];
    if (value === undefined || start >= end) return;
    const share = most === least ? 0.5 : (value - least) / (most - least);
    const y = ROW_HEIGHT - PLOT_MARGIN - share * (ROW_HEIGHT - 2 * PLOT_MARGIN);
    const isJoined = path !== '' && steps[place - 1]?.value !== undefined;
    path += `${isJoined ? 'L' : 'M'}${start * turnWidth} ${y}H${end * turnWidth}`;
  });
  return (
    <svg aria-hidden className="variable-plot" width={to * turnWidth} height={ROW_HEIGHT}>
      <path d={path} />
    </svg>
  );
});

export function Legend({ turnWidth, hasSilent }: { turnWidth: number; hasSilent: boolean }): ReactElement {
  const width = turnWidth < DETAILED_WIDTH ? 8 : 14;
  return (
    <ul aria-label={t('Legend')} className="timeline-legend soft">
      {MARKS.map(
        (mark, code) =>
          (hasSilent || mark !== 'silent') && (
            <li key={mark}>
              <Marks track={[code, 0, 1]} from={0} to={1} turnWidth={width} />
              {say(MARK_LABELS[mark])}
            </li>
          ),
      )}
    </ul>
  );
}

export const COST_HEIGHT = 46;
const BAR_HEIGHT = 26;
const LABEL_WIDTH = 26;

/** Every turn, or every 2nd, 5th, 10th and so on, as there is room to number. */
function labelStep(turnWidth: number, turnCount: number): number {
  const room = turnCount < 100 ? LABEL_WIDTH * 0.7 : LABEL_WIDTH * 1.6;
  for (let power = 1; ; power *= 10)
    for (const step of [power, 2 * power, 5 * power]) if (step * turnWidth >= room) return step;
}

interface CostBarsProps extends Stretch {
  turns: readonly TurnCost[];
  peak: number;
}

/** What each turn's lore costs, over the turns' numbers. A turn on which the budget cut something has a cap. */
export const CostBars = memo(function CostBars({ turns, peak, from, to, turnWidth }: CostBarsProps) {
  const width = Math.max(1, turnWidth * (turnWidth < 4 ? 1 : 0.7));
  const step = labelStep(turnWidth, turns.length);
  let [bars, caps] = ['', ''];
  const labels: ReactElement[] = [];
  turns.slice(from, to).forEach(({ used, cutCount }, offset) => {
    const number = from + offset + 1;
    const centre = (number - 0.5) * turnWidth;
    const height = (BAR_HEIGHT * used) / Math.max(1, peak);
    const foot = BAR_HEIGHT + 6;
    bars += `M${centre - width / 2} ${foot}h${width}v${-height}h${-width}z`;
    if (cutCount > 0) caps += `M${centre - width / 2} ${foot - height - 2}h${width}v-2h${-width}z`;
    if (number % step === 0)
      labels.push(
        <text key={number} x={centre} y={COST_HEIGHT - 3}>
          {number}
        </text>,
      );
  });
  return (
    <svg aria-hidden className="cost-bars" width={to * turnWidth} height={COST_HEIGHT}>
      <path d={bars} />
      <path className="mark-cut" d={caps} />
      {labels}
    </svg>
  );
});
