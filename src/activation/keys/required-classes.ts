import { RegExpParser, type AST } from '@eslint-community/regexpp';
import { BoundedCache } from '../bounded-cache';

/** Character classes that match one after another. Each is a pattern for one character, such as `\d` or `[a-f]`. */
export type ClassRun = readonly string[];

const ANYWHERE: readonly ClassRun[] = [[]];
/** Bounds the work at one position of a text. */
const MAX_RUN_LENGTH = 24;
/** How much of this a class matches is a guess at how much of a book it does. */
const PROSE = [...'The old ferry crosses at nine, when the bell is rung. Quick boats may join it as a gift.'];
/** A class that matches more, such as `.`, narrows nothing and would keep a walk going for ever. */
const WIDEST_SHARE = 0.9;

const parser = new RegExpParser();

/** Each is asked for as its flags, a slash and its source. `bits` says how surprising a match is. */
const compiled = new BoundedCache((written) => {
  const slash = written.indexOf('/');
  const pattern = new RegExp(written.slice(slash + 1), written.slice(0, slash));
  const share = (PROSE.filter((letter) => pattern.test(letter)).length + 0.5) / PROSE.length;
  return { pattern, bits: share > WIDEST_SHARE ? 0 : -Math.log2(share) };
});

export function classPattern(source: string, flags: string): RegExp {
  return compiled.get(`${flags}/${source}`).pattern;
}

/** The flags that change what a class matches. */
export function classFlags({ flags }: RegExp): string {
  return flags.replace(/[^isuv]/g, '');
}

/** Goes through a sequence of a pattern, and keeps the rarest of the runs that a match must hold. */
class RunFinder {
  private best = { runs: ANYWHERE, bits: 0 };
  private run: { source: string; bits: number }[] = [];

  constructor(private readonly flags: string) {}

  static of(alternatives: readonly AST.Alternative[], flags: string): RunFinder['best'] {
    const found = alternatives.map(({ elements }) => {
      const finder = new RunFinder(flags);
      for (const element of elements) finder.read(element);
      return finder.best;
    });
    const bits = found.reduce((least, each) => Math.min(least, each.bits), Infinity);
    return { runs: bits > 0 ? found.flatMap(({ runs }) => runs) : ANYWHERE, bits };
  }

  private read(element: AST.Element): void {
    const source = this.classOf(element);
    if (source !== undefined) return this.extend(source, 1);
    if (element.type === 'Quantifier') return this.repeat(element);
    if (element.type === 'Assertion') {
      // It takes up no text, so the run goes on across it.
      if ('alternatives' in element && !element.negate) this.offer(element.alternatives);
    } else if (element.type === 'CapturingGroup' || (element.type === 'Group' && !element.modifiers)) {
      const [only, ...others] = element.alternatives;
      if (only && others.length === 0) return only.elements.forEach((inner) => this.read(inner));
      this.offer(element.alternatives);
      this.run = [];
    } else this.run = [];
  }

  /** The fewest copies end the run before them, and also start the next. */
  private repeat({ element, min, max }: AST.Quantifier): void {
    const source = this.classOf(element);
    if (source === undefined) {
      if (min > 0) this.read(element);
      if (min !== 1 || max !== 1) this.run = [];
      return;
    }
    this.extend(source, min);
    if (max === min && min <= MAX_RUN_LENGTH) return;
    this.run = [];
    this.extend(source, min);
  }

  private classOf(element: AST.Element): string | undefined {
    if (element.type === 'Character') {
      const code = element.value.toString(16);
      return /[uv]/.test(this.flags) ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`;
    }
    // Under the flag `v` a class can match several characters at once.
    const isClass = element.type === 'CharacterClass' || element.type === 'CharacterSet';
    return isClass && !this.flags.includes('v') ? element.raw : undefined;
  }

  private extend(source: string, copies: number): void {
    const { bits } = compiled.get(`${this.flags}/${source}`);
    if (bits === 0) return void (this.run = []);
    for (let copy = 0; copy < Math.min(copies, MAX_RUN_LENGTH); copy++) {
      if (this.run.push({ source, bits }) > MAX_RUN_LENGTH) this.run.shift();
      const sum = this.run.reduce((total, each) => total + each.bits, 0);
      if (sum > this.best.bits) this.best = { runs: [this.run.map((each) => each.source)], bits: sum };
    }
  }

  private offer(alternatives: readonly AST.Alternative[]): void {
    const found = RunFinder.of(alternatives, this.flags);
    if (found.bits > this.best.bits) this.best = found;
  }
}

/** Runs of which one is in whatever the pattern matches. `[[]]` if none can be named. */
export function requiredClasses(pattern: RegExp): readonly ClassRun[] {
  const { source, flags } = pattern;
  try {
    const modes = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
    const { alternatives } = parser.parsePattern(source, 0, source.length, modes);
    return RunFinder.of(alternatives, classFlags(pattern)).runs;
  } catch {
    return ANYWHERE;
  }
}
