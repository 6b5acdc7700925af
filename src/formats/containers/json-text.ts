import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Json } from '../../model/json';
import { isLongNumber, markedJson } from '../../model/support/long-numbers';
import { Refusal } from '../../model/refusal';
import { firstFew, inQuotes, m, type Message } from '../../model/words/message';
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
  type Repair,
} from './json-repairs';

export interface ParsedJson {
  value: Json;
  warnings: Notice[];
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
    m(
      'The JSON has a list of over {records, number} records, and a book’s limit is {entries, number} entries. Split it into several files.',
      { records: MAX_RECORDS, entries: MAX_ENTRIES },
    ),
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
        throw new Refusal(
          m('The JSON is nested deeper than the limit of {limit, number} levels.', { limit: MAX_NESTING }),
        );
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

function syntaxFault(name: string, line: number): Message {
  switch (name) {
    case 'CommaExpected':
      return m(
        'The JSON is damaged at line {line, number}: a comma is missing, or a quotation mark inside text needs a backslash.',
        { line },
      );
    case 'ColonExpected':
      return m('The JSON is damaged at line {line, number}: a colon is missing.', { line });
    case 'PropertyNameExpected':
      return m('The JSON is damaged at line {line, number}: a name in double quotes should stand here.', {
        line,
      });
    case 'ValueExpected':
      return m('The JSON is damaged at line {line, number}: a value is missing.', { line });
    case 'EndOfFileExpected':
      return m('The JSON is damaged at line {line, number}: more text follows its end.', { line });
    case 'UnexpectedEndOfString':
      return m('The JSON is damaged at line {line, number}: a closing quotation mark is missing.', { line });
    case 'InvalidEscapeCharacter':
      return m('The JSON is damaged at line {line, number}: a backslash inside text must be doubled.', {
        line,
      });
    case 'InvalidSymbol':
      return m(
        'The JSON is damaged at line {line, number}: names and text must be in straight double quotes.',
        { line },
      );
    default:
      return m('The JSON is damaged at line {line, number}: it has a character that does not belong there.', {
        line,
      });
  }
}

const REPAIRS: Record<Repair, Message> = {
  fence: m('The JSON had a code fence around it'),
  invisibles: m('The JSON had invisible characters outside its text'),
  comments: m('The JSON had comments'),
  'last-comma': m('The JSON had a comma before a closing bracket'),
  'non-numbers': m('The JSON had NaN or Infinity, which count as unset'),
  'line-breaks': m('The JSON had line breaks or tabs inside quotes'),
};

function refuseSyntax(text: string, linesAbove: number): never {
  const lineAt = (offset: number): number => linesAbove + text.slice(0, offset).split(/\r\n?|\n/).length;
  const last = text.trimEnd().length;
  const cutOff = (): Refusal =>
    new Refusal(
      m('The JSON is cut off at line {line, number}. Download or save the file again.', {
        line: lineAt(last),
      }),
    );
  visit(text, {
    onError(code, offset, length) {
      const name = printParseErrorCode(code);
      if (offset + length >= last && name !== 'EndOfFileExpected' && surveyText(text).unclosed)
        throw cutOff();
      throw new Refusal(syntaxFault(name, lineAt(offset)));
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

function parseMended(text: string, repairs: Set<Repair>, linesAbove: number): Parsed {
  const unfenced = withoutFence(text);
  if (unfenced !== undefined) repairs.add('fence');
  const mended = mendSyntax(unfenced ?? text, repairs);
  const parsed = tryParse(mended);
  if (parsed) return parsed;
  repairs.add('line-breaks');
  return tryParse(escapeLineBreaks(mended)) ?? refuseSyntax(mended, linesAbove);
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

/** Parses JSON as people save it. Every repair is reported, and a refusal names the line, counting `linesAbove` too. */
export function parseJson(text: string, linesAbove = 0): ParsedJson {
  const repairs = new Set<Repair>();
  const parsed = withLongNumbers(tryParse(text) ?? parseMended(text, repairs, linesAbove));
  const warnings = Array.from(repairs, (repair) =>
    fileNotice('repaired', REPAIRS[repair], m('It was read all the same. Exports are plain JSON.')),
  );
  if (parsed.members === countMembers(parsed.value)) return { value: parsed.value, warnings };

  const renamed = new Set<string>();
  const value = JSON.parse(renameRepeats(parsed.text, renamed)) as Json;
  warnings.push(
    fileNotice(
      'repaired',
      m('The JSON had the same name twice in one place: {names}', {
        names: firstFew([...renamed].map(inQuotes)),
      }),
      m('Apps read only the last. The earlier ones are kept, with “repeat” added to the name.'),
    ),
  );
  return { value, warnings };
}
