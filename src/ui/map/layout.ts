import type { MapLink, MapNode } from '../../analysis/triggers/map-shape';

export const NODE_HEIGHT = 26;
const ROW = 34;
/** The room in which a link bends, between a column and the next one's labels. */
const BEND = 40;
const PART_GAP = { x: 44, y: 10 };
const MARGIN = 16;

/** A node's place. Its label sits on the link, in `labelWidth` before it or, for an upstream node, after it. */
interface Box {
  x: number;
  /** Of its middle. */
  y: number;
  width: number;
  labelWidth: number;
}

export interface Layout {
  boxes: Box[];
  width: number;
  height: number;
}

interface Sizes {
  node: (place: number) => number;
  label: (place: number) => number;
}

interface Part {
  places: number[];
  width: number;
  height: number;
}

/** The roots, in sets whose trees have links between them. Within a set, linked trees are neighbours. */
function linkedRoots(nodes: readonly MapNode[], links: readonly MapLink[]): number[][] {
  const rootOf: number[] = [];
  nodes.forEach(({ parent }, place) => rootOf.push(parent === undefined ? place : (rootOf[parent] ?? place)));
  const neighbours = new Map(rootOf.map((root) => [root, new Set<number>()]));
  for (const link of links) {
    const [a = 0, b = 0] = [rootOf[link.from], rootOf[link.to]];
    neighbours.get(a)?.add(b);
    neighbours.get(b)?.add(a);
  }
  const seen = new Set<number>();
  const gather = (root: number): number[] =>
    seen.has(root) || !seen.add(root) ? [] : [root, ...[...(neighbours.get(root) ?? [])].flatMap(gather)];
  return [...neighbours.keys()].map(gather).filter((roots) => roots.length > 0);
}

/** One column a pass. A leaf takes a row, and every other node sits level with the middle of its children. */
function layOutPart(roots: readonly number[], nodes: readonly MapNode[], boxes: Box[], sizes: Sizes): Part {
  const columns = new Map<number, number[]>();
  const childrenOf = (parent: number, upstream: boolean): number[] =>
    nodes.flatMap((node, place) =>
      node.parent === parent && Boolean(node.upstream) === upstream ? place : [],
    );
  let rows = 0;

  function put(place: number, column: number, y: number): number {
    columns.set(column, [...(columns.get(column) ?? []), place]);
    boxes[place] = { x: 0, y, width: 0, labelWidth: 0 };
    return y;
  }

  function hang(place: number, column: number): number {
    const ys = childrenOf(place, false).map((child) => hang(child, column + 1));
    const [first, last] = [ys[0], ys.at(-1)];
    return put(place, column, first === undefined || last === undefined ? ROW * rows++ : (first + last) / 2);
  }

  for (const root of roots) {
    const y = hang(root, 0);
    const wakers = childrenOf(root, true);
    wakers.forEach((place, row) => put(place, -1, y + (row - (wakers.length - 1) / 2) * ROW));
  }
  const places = [...columns.values()].flat();
  const ys = places.map((place) => boxes[place]?.y ?? 0);
  const top = Math.min(...ys);
  const height = Math.max(...ys) - top + ROW;
  // A tall fan of links needs more room to be told apart.
  const bend = Math.min(3 * BEND, Math.max(BEND, height / 8));
  let x = 0;
  for (const [column, members] of [...columns].sort(([a], [b]) => a - b)) {
    const width = Math.max(...members.map(sizes.node));
    const labelWidth = Math.max(...members.map(sizes.label));
    if (column >= 0) x += labelWidth;
    for (const place of members)
      boxes[place] = { x, y: (boxes[place]?.y ?? 0) - top + ROW / 2, width, labelWidth };
    x += width + bend + (column < 0 ? labelWidth : 0);
  }
  return { places, width: x - bend, height };
}

/** Lays the trees out from left to right, and stacks those that have nothing to do with each other to suit the frame. */
export function layOut(
  nodes: readonly MapNode[],
  links: readonly MapLink[],
  sizes: Sizes,
  frame: { width: number; height: number },
): Layout {
  const boxes: Box[] = [];
  const parts = linkedRoots(nodes, links).map((roots) => layOutPart(roots, nodes, boxes, sizes));
  const area = parts.reduce(
    (sum, { width, height }) => sum + (width + PART_GAP.x) * (height + PART_GAP.y),
    0,
  );
  const tallest = Math.max(
    frame.height - 2 * MARGIN,
    area / (frame.width - 2 * MARGIN),
    ...parts.map(({ height }) => height),
  );
  const size = { width: 0, height: 0 };
  let [left, top] = [0, 0];
  for (const { places, width, height } of parts) {
    if (top > 0 && top + height > tallest) [left, top] = [size.width + PART_GAP.x, 0];
    for (const box of places.flatMap((place) => boxes[place] ?? [])) {
      box.x += MARGIN + left;
      box.y += MARGIN + top;
    }
    size.width = Math.max(size.width, left + width);
    size.height = Math.max(size.height, top + height);
    top += height + PART_GAP.y;
  }
  return { boxes, width: size.width + 2 * MARGIN + BEND, height: size.height + 2 * MARGIN };
}

/**
 * The line and the arrowhead of a link. It runs from the right of one node, under the label, to the left of the other.
 * One that leads back ends at the right instead, and so keeps clear of the labels.
 */
export function linkPaths(from: Box, to: Box, isFromUpstream: boolean): [line: string, head: string] {
  const start = from.x + from.width;
  if (to.x <= from.x) {
    const [x, y] = [to.x + to.width + 1, to.y + 6];
    const bulge = Math.min(2 * BEND, 18 + Math.abs(to.y - from.y) / 8);
    const under = from.y + NODE_HEIGHT / 2;
    const line =
      to.x === from.x
        ? `M${start} ${from.y - 6}C${start + bulge} ${from.y - 6} ${x + bulge} ${y} ${x} ${y}`
        : `M${from.x + 12} ${under}C${from.x - BEND} ${under + 16} ${x + 2 * BEND} ${y} ${x} ${y}`;
    return [line, `M${x + 5} ${y - 3.5}l-5 3.5l5 3.5`];
  }
  const bendFrom = start + (isFromUpstream ? from.labelWidth : 0);
  const bendTo = to.x - to.labelWidth;
  const middle = (bendFrom + bendTo) / 2;
  return [
    `M${start} ${from.y}H${bendFrom}C${middle} ${from.y} ${middle} ${to.y} ${bendTo} ${to.y}H${to.x - 1}`,
    `M${to.x - 6} ${to.y - 3.5}l5 3.5l-5 3.5`,
  ];
}
