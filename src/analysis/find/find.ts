import {
  recordKind,
  searchedTexts,
  type SearchedPart,
  type WrittenRecord,
  type WrittenTable,
} from '../../model/record-kinds';
import { escapePattern, slashPattern } from '../../model/syntax/patterns';
import { compileQuery, replacementFor, type Query } from './query';
import { isWholeWord, splitsLetter } from './word-edges';

/** An entry, a character or a persona. Only its texts are needed, and whether its keys are patterns. */
export interface Searched<R extends object = WrittenRecord> {
  table: WrittenTable;
  record: R;
}

export interface Hit {
  field: string;
  /** Which of the field's keys or greetings it is in; 0 for a field that is one text. */
  item: number;
  from: number;
  to: number;
  /** What would take its place. */
  insert: string;
}

export interface Findings {
  /** In the order of the fields, and of the text. They do not overlap. */
  hits: Hit[];
  /** How many matches were passed over because they are part of a longer word. */
  partials: number;
}

/** Blanks out the escapes and the flags of a pattern key, so that “Maren” is a whole word in `/\bMaren\b/i`. */
function wordsOfPattern(key: string): string {
  const blank = (syntax: string): string => '\0'.repeat(syntax.length);
  const blanked = key.replace(/\\[^]/g, (escape) => (/[a-z]/i.test(escape) ? blank(escape) : escape));
  return slashPattern(key) ? blanked.replace(/^\/|\/[a-z]*$/g, blank) : blanked;
}

/** Searches records for one query. An author's pattern may never return, so run it where it can be stopped. */
export class Finder {
  private readonly pattern: RegExp;
  /** The same, held to a place and to the end of a word, so that `Mar|Maren` tries its longer choice. */
  private readonly toWordEnd: RegExp;

  constructor(private readonly query: Query) {
    this.pattern = compileQuery(query);
    const { source, flags } = this.pattern;
    const letter = /[uv]/.test(flags) ? '[\\p{L}\\p{N}\\p{M}]' : '\\w';
    this.toWordEnd = new RegExp(`(?:${source})(?!${letter})`, flags.replace('g', 'y'));
  }

  /** Gives up once it has more than `mostHits`. */
  findIn({ table, record }: Searched<object>, mostHits = Infinity): Findings {
    const findings: Findings = { hits: [], partials: 0 };
    const hasPatterns = 'useRegex' in record && Boolean(record.useRegex);
    for (const [part, fields] of Object.entries(recordKind(table).searched)) {
      if (!this.query.parts.includes(part as SearchedPart)) continue;
      for (const field of fields) {
        searchedTexts(record, field).forEach((text, item) => {
          // Plain text must leave a pattern key a working pattern.
          const guarded = part === 'keys' && !this.query.isPattern && (hasPatterns || slashPattern(text));
          for (const match of this.matches(guarded ? wordsOfPattern(text) : text, findings)) {
            if (findings.hits.length > mostHits) break;
            const insert = replacementFor(match, this.query);
            const [from, to] = [match.index, match.index + match[0].length];
            findings.hits.push({ field, item, from, to, insert: guarded ? escapePattern(insert) : insert });
          }
        });
      }
    }
    return findings;
  }

  private *matches(text: string, findings: Findings): Generator<RegExpExecArray> {
    let lastEnd = -1;
    for (let at = 0; at <= text.length;) {
      this.pattern.lastIndex = at;
      const found = this.pattern.exec(text);
      if (!found) return;
      const match = this.accepted(text, found);
      const end = found.index + (match?.[0].length ?? 0);
      if (!match && this.query.wholeWords && found.index >= lastEnd) findings.partials++;
      // An empty match straight after another is skipped: `.*` would otherwise replace each line twice.
      if (match && end !== lastEnd) yield match;
      lastEnd = match ? end : found.index + found[0].length;
      at = end > found.index ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
    }
  }

  private accepted(text: string, match: RegExpExecArray): RegExpExecArray | undefined {
    const { wholeWords, isPattern } = this.query;
    const [from, to] = [match.index, match.index + match[0].length];
    if (!wholeWords)
      return isPattern || !(splitsLetter(text, from) || splitsLetter(text, to)) ? match : undefined;
    if (isWholeWord(text, from, to)) return match;
    if (!isPattern) return undefined;
    this.toWordEnd.lastIndex = from;
    const longer = this.toWordEnd.exec(text);
    return longer && isWholeWord(text, from, from + longer[0].length) ? longer : undefined;
  }
}

/** Stops once there are more than `mostHits`. */
export function findAll(query: Query, records: readonly Searched<object>[], mostHits: number): Findings[] {
  const finder = new Finder(query);
  const all: Findings[] = [];
  for (const searched of records) {
    const findings = finder.findIn(searched, mostHits);
    all.push(findings);
    mostHits -= findings.hits.length;
    if (mostHits < 0) break;
  }
  return all;
}
