import { RegExpParser, type AST } from '@eslint-community/regexpp';

const ANYWHERE = [''];
/** Beyond this length a literal is rare enough, and the earlier one is kept: authors put the name first. */
const RARE_LENGTH = 6;

const parser = new RegExpParser();

function rarity(literals: readonly string[]): number {
  return literals.reduce((least, literal) => Math.min(least, literal.trim().length), RARE_LENGTH);
}

function ofAlternatives(alternatives: readonly AST.Alternative[]): readonly string[] {
  const literals = alternatives.flatMap(({ elements }) => ofSequence(elements));
  return literals.includes('') ? ANYWHERE : literals;
}

function ofElement(element: AST.Element): readonly string[] {
  if (element.type === 'Group' || element.type === 'CapturingGroup')
    return ofAlternatives(element.alternatives);
  if (element.type === 'Assertion' && 'alternatives' in element && !element.negate) {
    return ofAlternatives(element.alternatives);
  }
  return element.type === 'Quantifier' && element.min > 0 ? ofSequence([element.element]) : ANYWHERE;
}

function ofSequence(elements: readonly AST.Element[]): readonly string[] {
  const choices: (readonly string[])[] = [];
  let run = '';
  for (const element of elements) {
    if (element.type === 'Character') {
      run += String.fromCodePoint(element.value);
    } else {
      choices.push([run], ofElement(element));
      run = '';
    }
  }
  choices.push([run]);
  return choices.reduce((best, choice) => (rarity(choice) > rarity(best) ? choice : best), ANYWHERE);
}

/** Texts of which one, in some letter case, is in whatever the pattern matches. `['']` if none can be named. */
export function requiredLiterals({ source, flags }: RegExp): readonly string[] {
  try {
    const modes = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
    return ofAlternatives(parser.parsePattern(source, 0, source.length, modes).alternatives);
  } catch {
    return ANYWHERE;
  }
}
