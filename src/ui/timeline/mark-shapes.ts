import type { Mark, Run } from '../../analysis/timeline/track';
import { m, type Message } from '../../model/words/message';

export const ROW_HEIGHT = 24;
/** Under this many pixels to a turn, marks are told apart by their height and level instead of their outline. */
export const DETAILED_WIDTH = 12;
const MIDDLE = ROW_HEIGHT / 2;

export const MARK_LABELS: Record<Mark, Message> = {
  hit: m('Fired'),
  sticky: m('Sticky'),
  cooldown: m('Cooldown'),
  delay: m('Delay'),
  cut: m('Budget cut'),
  stopped: m('Stopped'),
  silent: m('No text'),
};

/** An SVG path for the stretch from `left` to `right`. */
type Shape = (left: number, right: number, turnWidth: number) => string;

const band =
  (top: number, height: number): Shape =>
  (left, right) =>
    `M${left} ${top}h${Math.max(1, right - left)}v${height}H${left}z`;

const onEachTurn =
  (glyph: (centre: number) => string): Shape =>
  (left, right, turnWidth) =>
    Array.from({ length: Math.round((right - left) / turnWidth) }, (_, turn) =>
      glyph(left + (turn + 0.5) * turnWidth),
    ).join('');

const circle = (radius: number): Shape =>
  onEachTurn(
    (x) =>
      `M${x - radius} ${MIDDLE}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`,
  );

const zigzag: Shape = (left, right) =>
  `M${left + 1} ${MIDDLE + 2}${'l3 -4l3 4'.repeat(Math.floor((right - left) / 6))}`;

const DETAILED: Record<Mark, Shape> = {
  hit: circle(4.5),
  sticky: band(MIDDLE - 2.5, 5),
  cooldown: zigzag,
  delay: (left, right) => `M${left + 2} ${MIDDLE}H${right}`,
  cut: onEachTurn((x) => `M${x - 3.5} ${MIDDLE - 3.5}l7 7m0 -7l-7 7`),
  stopped: circle(3.5),
  silent: circle(1.5),
};

const COMPACT: Record<Mark, Shape> = {
  hit: band(5, 14),
  sticky: band(9, 6),
  cooldown: band(18, 2),
  delay: band(4, 2),
  cut: (...stretch) => band(4, 5)(...stretch) + band(15, 5)(...stretch),
  stopped: band(11, 2),
  silent: band(14, 1),
};

/** One path for each kind of mark, however many runs there are. */
export function pathsOf(runs: readonly Run[], turnWidth: number): Map<Mark, string> {
  const shapes = turnWidth < DETAILED_WIDTH ? COMPACT : DETAILED;
  const paths = new Map<Mark, string>();
  for (const { mark, start, end } of runs)
    paths.set(mark, (paths.get(mark) ?? '') + shapes[mark](start * turnWidth, end * turnWidth, turnWidth));
  return paths;
}
