import { RegExpParser, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { tryPattern } from '../../activation/keys/key';
import type { SlashPattern } from '../../model/syntax/patterns';
import { isAmbiguous, isLoop, type Accepts } from './ambiguity';

export interface Slowness {
  /** The part of the pattern that is to blame. */
  part: string;
  /** `exponential`: a line of text can take hours. `latent`: so it could, if anything came after. */
  growth: 'exponential' | 'latent' | 'polynomial';
}

const parser = new RegExpParser();
/** The first two stand for prose: a repeat that takes both runs to the end of a line. */
const USUAL_SAMPLES = Array.from('e E7_.\n-éж日');
const PROSE = 0b11n;

function acceptsIn(pattern: AST.Pattern, flags: string): Accepts {
  const named = new Set(USUAL_SAMPLES);
  visitRegExpAST(pattern, { onCharacterEnter: ({ value }) => named.add(String.fromCodePoint(value)) });
  const samples = [...named];
  return (element) => {
    if (element.type === 'Assertion' || element.type === 'Backreference') return 0n;
    const test = tryPattern(`^${element.raw}$`, flags.replace(/[gym]/g, ''));
    return samples.reduce(
      (bits, sample, bit) => (test?.test(sample) ? bits | (1n << BigInt(bit)) : bits),
      0n,
    );
  };
}

function isOptional(element: AST.Element): boolean {
  return element.type === 'Quantifier' && element.min === 0;
}

/** Whether something after the node can fail, and so make the engine go back into it. */
function isFollowed(node: AST.Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.type === 'Quantifier' && parent.min > 1) return true;
  const later = parent.type === 'Alternative' ? parent.elements.filter(({ start }) => start >= node.end) : [];
  return !later.every(isOptional) || isFollowed(parent);
}

/** The endless repeat of one character that an element is, with or without brackets round it. */
function runIn(element: AST.Element): AST.Quantifier | undefined {
  if (element.type === 'Quantifier') {
    return element.max === Infinity && !('alternatives' in element.element) ? element : undefined;
  }
  if (element.type !== 'Group' && element.type !== 'CapturingGroup') return undefined;
  const [only, ...others] = element.alternatives.flatMap(({ elements }) => elements);
  return only && others.length === 0 ? runIn(only) : undefined;
}

/** Repeats side by side that take the same characters, as in `.*.*x`. Each multiplies the work by the text's length. */
function rivalRuns({ elements, raw, start }: AST.Alternative, accepts: Accepts): string | undefined {
  let rivals: AST.Element[] = [];
  let shared = 0n;
  for (const element of elements) {
    const run = runIn(element);
    const taken = run ? accepts(run.element) : 0n;
    if (shared & taken) [rivals, shared] = [[...rivals, element], shared & taken];
    else if (!isOptional(element) || rivals.length === 0) [rivals, shared] = [run ? [element] : [], taken];
    const enough = (shared & PROSE) === PROSE ? 2 : 4;
    if (rivals.length >= enough && isFollowed(element)) {
      return raw.slice((rivals[0]?.start ?? start) - start, element.end - start);
    }
  }
  return undefined;
}

/** Why a pattern can run away, going by its shape. It is never run. One that does not parse is not judged. */
export function slownessOf({ body, flags }: SlashPattern): Slowness | undefined {
  if (!/[*+{]/.test(body)) return undefined;
  const found: Slowness[] = [];
  try {
    const modes = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
    const pattern = parser.parsePattern(body, 0, body.length, modes);
    const accepts = acceptsIn(pattern, flags);
    visitRegExpAST(pattern, {
      // Inner repeats are judged first. If one is at fault so is any that holds it, which would cost far more to judge.
      onQuantifierLeave(loop) {
        if (found.some(({ part, growth }) => growth !== 'polynomial' && loop.raw.includes(part))) return;
        if (!isLoop(loop) || !('alternatives' in loop.element) || !isAmbiguous(loop, accepts)) return;
        found.push({ part: loop.raw, growth: isFollowed(loop) || loop.min > 1 ? 'exponential' : 'latent' });
      },
      onAlternativeEnter(alternative) {
        const part = rivalRuns(alternative, accepts);
        if (part !== undefined) found.push({ part, growth: 'polynomial' });
      },
    });
  } catch {
    return undefined;
  }
  return found.find(({ growth }) => growth === 'exponential') ?? found[0];
}
