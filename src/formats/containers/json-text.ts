import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Json } from '../../model/json';
import { isLongNumber, markedJson } from '../../model/support/long-numbers';
import { Refusal } from '../../model/refusal';
import { formatCount, quoted, someOf } from '../../model/wording';
import type { Notice } from '../draft';
import { MAX_ENTRIES, MAX_NESTING } from '../limits';
import { fileNotice } from '../notices';
import {
  endOfString,
  escapeLineBreaks,
  FENCE,
  mendSyntax,
  renameRepeats,
  withoutFence,
} from './json-repairs';

export interface ParsedJson {
  value: Json;
  warnings: Notice[];
}

function lineAt(text: string, offset: number): string {
  return formatCount(text.slice(0, offset).split(/\r\n?|\n/).length);
}

/** Whether text is meant as JSON, however damaged. Notes that merely start with `[link]` or `{{char}}` are not. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 20_000).replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/, '');
  if (/^(?:\{\s*(?:["'“}/]|\w+\s*:|$)|\[\s*(?:[{"\]/]|\[\s*[[{"\]]|[\d\s,.-]+\]\s*$|$))/.test(start))
    return true;
  // Notes may quote JSON under a heading; a chatbot's answer has a sentence or two before it.
  const fence = FENCE.exec(start);
  if (!fence || fence.index >= 400) return false;
  const before = start.slice(0, fence.index);
  const isInQuotedCell = before.split('"').length % 2 === 0;
  return !isInQuotedCell && !/^#/m.test(before);
}

interface Survey {
  /** Of all objects together. */
  members: number;
  unclosed: boolean;
  /** The numbers that would be written back with other digits. */
  longNumbers: { at: number; spelt: string }[];
}

const NUMBER = /[\d.eE+-]+/y;

/** A book's entries and its folders may share one list. */
const MAX_RECORDS = 2 * MAX_ENTRIES;

export function refuseLongList(records: number): void {
  if (records <= MAX_RECORDS) return;
  throw new Refusal(
    `The JSON has a list of over ${formatCount(MAX_RECORDS)} records, and a book’s limit is ${formatCount(MAX_ENTRIES)} entries. Split it into several files.`,
  );
}

/** Also refuses nesting that would overflow the stack of whatever walks it, and lists too long to be worth parsing. */
function surveyText(text: string): Survey {
  const longNumbers: Survey['longNumbers'] = [];
  let members = 0;
  let depth = 0;
  /** By depth, the objects so far in the list or object that is open there. */
  const records: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"') at = endOfString(text, at) - 1;
    else if (character === '-' || (character >= '0' && character <= '9')) {
      NUMBER.lastIndex = at;
      NUMBER.test(text);
      const number = text.slice(at, NUMBER.lastIndex);
      if (number.length > 4 && isLongNumber(number)) longNumbers.push({ at, spelt: number });
      at += number.length - 1;
    } else if (character === ':') members++;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (character === '{') refuseLongList((records[depth] = (records[depth] ?? 0) + 1));
      if (++depth > MAX_NESTING)
        throw new Refusal(`The JSON is nested deeper than the limit of ${MAX_NESTING} levels.`);
      records[depth] = 0;
    }
  }
  return { members, unclosed: depth > 0, longNumbers };
}

function countMembers(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inner = Array.isArray(value) ? value : Object.values(value);
  let count = inner === value ? 0 : inner.length;
  for (const item of inner) if (typeof item === 'object') count += countMembers(item);
  return count;
}

const SYNTAX_FAULTS: Record<string, string> = {
  CommaExpected: 'a comma is missing, or a quotation mark inside text needs a backslash',
  ColonExpected: 'a colon is missing',
  PropertyNameExpected: 'a name in double quotes should stand here',
  ValueExpected: 'a value is missing',
  EndOfFileExpected: 'more text follows its end',
  UnexpectedEndOfString: 'a closing quotation mark is missing',
  InvalidEscapeCharacter: 'a backslash inside text must be doubled',
  InvalidSymbol: 'names and text must be in straight double quotes',
};

function refuseSyntax(text: string): never {
  const last = text.trimEnd().length;
  const cutOff = (): Refusal =>
    new Refusal(`The JSON is cut off at line ${lineAt(text, last)}. Download or save the file again.`);
  visit(text, {
    onError(code, offset, length) {
      const name = printParseErrorCode(code);
      if (offset + length >= last && name !== 'EndOfFileExpected' && surveyText(text).unclosed)
        throw cutOff();
      const fault = SYNTAX_FAULTS[name] ?? 'it has a character that does not belong there';
      throw new Refusal(`The JSON is damaged at line ${lineAt(text, offset)}: ${fault}.`);
    },
  });
  throw cutOff();
}

type Parsed = Survey & { value: Json; text: string };

function tryParse(text: string): Parsed | undefined {
  const survey = surveyText(text);
  try {
    return { ...survey, value: JSON.parse(text) as Json, text };
  } catch {
    return undefined;
  }
}

function parseMended(text: string, repairs: Set<string>): Parsed {
  const unfenced = withoutFence(text);
  if (unfenced !== undefined) repairs.add('a code fence round it');
  const mended = mendSyntax(unfenced ?? text, repairs);
  const parsed = tryParse(mended);
  if (parsed) return parsed;
  repairs.add('line breaks or tabs inside quotes');
  return tryParse(escapeLineBreaks(mended)) ?? refuseSyntax(mended);
}

function withLongNumbers(parsed: Parsed): Parsed {
  if (parsed.longNumbers.length === 0) return parsed;
  let text = '';
  let copied = 0;
  for (const { at, spelt } of parsed.longNumbers) {
    text += parsed.text.slice(copied, at) + markedJson(spelt);
    copied = at + spelt.length;
  }
  text += parsed.text.slice(copied);
  return { ...parsed, text, value: JSON.parse(text) as Json };
}

/** `JSON.parse`, but a long number keeps its digits. Undefined if the text is not JSON. */
export function parseStrictJson(text: string): Json | undefined {
  const parsed = tryParse(text);
  return parsed && withLongNumbers(parsed).value;
}

/** Parses JSON as people save it. Every repair is reported, and a refusal names the line. */
export function parseJson(text: string): ParsedJson {
  const repairs = new Set<string>();
  const parsed = withLongNumbers(tryParse(text) ?? parseMended(text, repairs));
  const warnings = Array.from(repairs, (repair) =>
    fileNotice('repaired', `The JSON had ${repair}`, 'It was read all the same. Exports are plain JSON.'),
  );
  if (parsed.members === countMembers(parsed.value)) return { value: parsed.value, warnings };

  const renamed = new Set<string>();
  const value = JSON.parse(renameRepeats(parsed.text, renamed)) as Json;
  warnings.push(
    fileNotice(
      'repaired',
      `The JSON had the same name twice in one place: ${someOf(Array.from(renamed, quoted))}`,
      'Apps read only the last. The earlier ones are kept, with “repeat” added to the name.',
    ),
  );
  return { value, warnings };
}
