import type { AST } from '@eslint-community/regexpp';

/** Which of some sample characters a part of a pattern accepts, a bit for each. */
export type Accepts = (element: AST.Node) => bigint;

/** A place in a pattern where one character is read. */
interface Position {
  accepts: bigint;
  /** A position that is here twice can be reached in two ways. */
  next: Position[];
}

interface Part {
  first: Position[];
  last: Position[];
  optional: boolean;
}

const NOTHING: Part = { first: [], last: [], optional: true };
/** A repeat with a higher bound is as good as endless. */
const FEW_REPEATS = 4;
const MOST_COPIES = 32;
const MOST_POSITIONS = 400;

export function isLoop(quantifier: AST.Quantifier): boolean {
  return quantifier.max > FEW_REPEATS;
}

function connect(from: readonly Position[], to: readonly Position[]): void {
  for (const position of from) position.next = position.next.concat(to);
}

function join(a: Part, b: Part): Part {
  connect(a.last, b.first);
  return {
    first: a.optional ? a.first.concat(b.first) : a.first,
    last: b.optional ? b.last.concat(a.last) : b.last,
    optional: a.optional && b.optional,
  };
}

/** The position automaton of a repeat. Assertions accept nothing, so no ambiguity is claimed across one. */
function positionsOf(loop: AST.Quantifier, accepts: Accepts): Position[] {
  const positions: Position[] = [];

  function repeated({ element, min }: AST.Quantifier): Part {
    const part = build(element);
    connect(part.last, part.first);
    return { ...part, optional: part.optional || min === 0 };
  }

  function copied({ element, min, max }: AST.Quantifier): Part {
    let rest = NOTHING;
    for (let copy = max; copy > 0; copy--) {
      rest = join(build(element), rest);
      if (copy > min) rest = { ...rest, optional: true };
    }
    return rest;
  }

  function build(element: AST.Element): Part {
    if (positions.length > MOST_POSITIONS) return NOTHING;
    if (element.type === 'Quantifier') {
      const exact = element.min === element.max && element.max <= MOST_COPIES;
      return isLoop(element) && !exact ? repeated(element) : copied(element);
    }
    if (element.type === 'Group' || element.type === 'CapturingGroup') {
      const parts = element.alternatives.map(({ elements }) => elements.map(build).reduce(join, NOTHING));
      return {
        first: parts.flatMap(({ first }) => first),
        last: parts.flatMap(({ last }) => last),
        optional: parts.some(({ optional }) => optional),
      };
    }
    const position = { accepts: accepts(element), next: [] };
    positions.push(position);
    return { first: [position], last: [position], optional: false };
  }

  repeated(loop);
  return positions.length > MOST_POSITIONS ? [] : positions.filter((position) => position.accepts);
}

/**
 * Whether one text can go round a repeat in two ways, as "aa" can in `(a+)+`. The ways then double with every round,
 * and an engine that backtracks tries them all before it gives up.
 */
export function isAmbiguous(loop: AST.Quantifier, accepts: Accepts): boolean {
  const positions = positionsOf(loop, accepts);
  const parted = new Map(positions.map((position) => [position, new Set<Position>()]));
  const waiting = positions.map((position): [Position, Position] => [position, position]);
  for (let pair = waiting.pop(); pair; pair = waiting.pop()) {
    const [left, right] = pair;
    for (const [leftWay, a] of left.next.entries()) {
      for (const [rightWay, b] of right.next.entries()) {
        if (!(a.accepts & b.accepts) || (left === right && leftWay === rightWay)) continue;
        if (a === b) return true;
        if (parted.get(a)?.has(b)) continue;
        parted.get(a)?.add(b);
        waiting.push([a, b]);
      }
    }
  }
  return false;
}
