import type { Fold, SearchText } from './folding';
import { requiredLiterals } from './required-literals';

/** From `start` up to `end`, in UTF-16 units of the text as it was written. */
export interface Span {
  start: number;
  end: number;
}

/** Lets a host stop a pattern that runs away. Patterns are named by their key, as it is written. */
export interface PatternWatch {
  /** These are not run, and their entries' reasons say so. */
  skip?: ReadonlySet<string>;
  /** Nor are these, which may be as slow: those in `skip` have spent the deadline that they share. */
  untried?: ReadonlySet<string>;
  before?: (key: string) => void;
  after?: (key: string) => void;
}

/** One key as one app understands it. */
export interface Key {
  readonly written: string;
  /** A text holds the key only if it holds one of these, in some letter case. An empty one is in every text. */
  readonly literals: readonly string[];
  /** Where the key first occurs, or -1. Only a pattern's position is exact; `spansIn` has the others'. */
  indexIn(text: SearchText, watch: PatternWatch): number;
  spansIn(text: SearchText, watch: PatternWatch): Span[];
}

export interface PlainRule {
  fold: Fold;
  /** Whether an occurrence in the folded text counts, going by what is beside it. Any does, without this. */
  standsAlone?: (text: string, start: number, end: number) => boolean;
}

export class PlainKey implements Key {
  private readonly needle: string;

  constructor(
    readonly written: string,
    readonly rule: PlainRule,
    /** What is looked for, once the app has trimmed the key or expanded its macros. */
    readonly sought = written,
  ) {
    this.needle = rule.fold(sought);
  }

  get literals(): string[] {
    return [this.needle];
  }

  indexIn(text: SearchText): number {
    return this.nextIn(text.folded(this.rule.fold), 0);
  }

  spansIn(text: SearchText): Span[] {
    if (this.needle === '' || this.indexIn(text) < 0) return [];
    const { folded, origins } = traceFold(text, this.rule.fold);
    const spans: Span[] = [];
    for (let at = this.nextIn(folded, 0); at >= 0; at = this.nextIn(folded, at + this.needle.length)) {
      const [first, last] = [origins[at], origins[at + this.needle.length - 1]];
      if (first && last) spans.push({ start: first.start, end: last.end });
    }
    return spans;
  }

  private nextIn(folded: string, from: number): number {
    const { needle, rule } = this;
    for (let at = folded.indexOf(needle, from); at >= 0; at = folded.indexOf(needle, at + 1)) {
      if (!rule.standsAlone || rule.standsAlone(folded, at, at + needle.length)) return at;
      if (at === folded.length) break;
    }
    return -1;
  }
}

const tracedFolds = new WeakMap<SearchText, Map<Fold, { folded: string; origins: Span[] }>>();

/** A folded text, with the character that each of its units came from, since folding can change lengths. */
function traceFold(text: SearchText, fold: Fold): { folded: string; origins: Span[] } {
  const known = tracedFolds.get(text)?.get(fold);
  if (known) return known;
  const origins: Span[] = [];
  let byLetter = '';
  let start = 0;
  for (const letter of text.raw) {
    const form = fold(letter);
    const origin = { start, end: (start += letter.length) };
    for (let unit = 0; unit < form.length; unit++) origins.push(origin);
    byLetter += form;
  }
  const whole = text.folded(fold);
  const traced = { folded: whole.length === byLetter.length ? whole : byLetter, origins };
  tracedFolds.set(text, new Map([[fold, traced]]));
  return traced;
}

export class PatternKey implements Key {
  readonly literals: readonly string[];

  constructor(
    readonly written: string,
    readonly pattern: RegExp,
  ) {
    this.literals = requiredLiterals(pattern);
  }

  indexIn(text: SearchText, watch: PatternWatch): number {
    return watched(watch, this.written, () => text.raw.search(this.pattern)) ?? -1;
  }

  spansIn(text: SearchText, watch: PatternWatch): Span[] {
    const everywhere = new RegExp(this.pattern, `${this.pattern.flags.replace('g', '')}g`);
    const matches = watched(watch, this.written, () => Array.from(text.raw.matchAll(everywhere))) ?? [];
    return matches
      .map((match) => ({ start: match.index, end: match.index + match[0].length }))
      .filter(({ start, end }) => end > start);
  }
}

/** Runs an author's pattern under the watch. Nothing if it is skipped, or fails. */
export function watched<Result>(watch: PatternWatch, written: string, run: () => Result): Result | undefined {
  if (watch.skip?.has(written) || watch.untried?.has(written)) return undefined;
  watch.before?.(written);
  try {
    return run();
  } catch {
    // A pattern too large or too deep for the engine only fails when it is run.
    return undefined;
  } finally {
    watch.after?.(written);
  }
}

/** A key whose macros vary. What it looks for is known only during a scan, so it is in no text by itself. */
export class ComputedKey implements Key {
  readonly literals = [];

  constructor(readonly written: string) {}

  indexIn(): number {
    return -1;
  }

  spansIn(): Span[] {
    return [];
  }
}

/** A key that is in no text: the app cannot use it, or Lorebench cannot run it. */
export class DeadKey implements Key {
  readonly literals = [];

  constructor(
    readonly written: string,
    readonly why: 'empty' | 'invalid' | 'ignored' | 'python-only',
  ) {}

  indexIn(): number {
    return -1;
  }

  spansIn(): Span[] {
    return [];
  }
}

export function tryPattern(body: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(body, flags);
  } catch {
    return undefined;
  }
}

export function patternKey(written: string, body: string, flags: string): PatternKey | DeadKey {
  const pattern = tryPattern(body, flags);
  return pattern ? new PatternKey(written, pattern) : new DeadKey(written, 'invalid');
}

const ASCII_WORD_UNITS = Array.from({ length: 128 }, (_, unit) => /\w/.test(String.fromCharCode(unit)));

/** Whether the unit at `index` is one of `A-Z a-z 0-9 _`, which are all that JavaScript's `\b` knows. */
export function isAsciiWordAt(text: string, index: number): boolean {
  return ASCII_WORD_UNITS[text.charCodeAt(index)] === true;
}
