import type { Entry } from '../../model/entry';
import { withoutBlankEnds } from '../../model/support/lists';
import {
  FIELD_LINE,
  itemsUnder,
  OWN_KEYS_LINE,
  readFieldLine,
  readSettingLine,
  withColon,
} from './field-lines';
import { asJson } from './field-text';
import { withoutNoteMarks } from './note-marks';

/** A heading, with the lines up to the next one. The text before the first heading is level 0. */
export interface Section {
  level: number;
  heading: string;
  lines: string[];
}

export const FOLDER_MARK = '<!-- folder -->';
/** Marks a heading that has nothing under it as a folder, spells out a name that a heading cannot hold, or holds a note. */
export const MARK_LINE = /^<!-- (?:folder|(title|note) ("[^\n]*")) -->$/;

/** What stands under a heading. */
export interface Body {
  fields: Partial<Entry>;
  /** Where a mark spells it out. */
  title?: string;
  text: string;
  markedFolder: boolean;
  /** The text was fenced off, so nothing in it has a meaning. */
  isVerbatim: boolean;
}

const RULE = /^ {0,3}([-*_=])(?: ?\1){2,}\s*$/;
const CONTENT_LABEL =
  /^(?:[-*] )?[*_]{0,2}(?:content|entry|entry text|text|description|lore)[*_]{0,2}[:：][*_]{0,2}\s*/i;
/** Further down than this, a labelled line is not taken for part of the head. */
const LONGEST_HEAD = 60;

const isBlank = (line: string): boolean => line.trim() === '';

function withoutClosingRule(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line) && !RULE.test(line)) + 1);
}

function verbatimText(lines: readonly string[]): string | undefined {
  const fence = /^(`{3,})verbatim$/.exec(lines[0] ?? '')?.[1];
  return fence && lines.indexOf(fence) === lines.length - 1 ? lines.slice(1, -1).join('\n') : undefined;
}

function takeMark(body: Body, line: string): boolean {
  const [mark, marked, json = ''] = MARK_LINE.exec(line) ?? [];
  const text = asJson(json);
  if (typeof text === 'string' && marked === 'title') body.title = text;
  else if (typeof text === 'string') body.fields.note = text;
  else if (mark === FOLDER_MARK) body.markedFolder = true;
  else return false;
  return true;
}

/** Each field is taken from its first line. */
function take(fields: Partial<Entry>, field: Partial<Entry> | undefined): boolean {
  const isNew = field !== undefined && !Object.keys(field).some((name) => name in fields);
  if (isNew) Object.assign(fields, field);
  return isNew;
}

/** The labelled lines at the top, each with the list under it. The head that we write is a list, and ends with it. */
function headOf(lines: readonly string[]): { line: string; from: number; to: number }[] {
  const isOwn = OWN_KEYS_LINE.test(lines.find((line) => !MARK_LINE.test(line)) ?? '');
  const head = [];
  for (let at = 0; at < Math.min(lines.length, LONGEST_HEAD); at++) {
    const line = withColon(lines[at] ?? '');
    if (isBlank(line)) continue;
    const isSetApart = isOwn && at > 0 && isBlank(lines[at - 1] ?? '') && !line.startsWith('- ');
    if (isSetApart || !(FIELD_LINE.test(line) || MARK_LINE.test(line))) break;
    const items = itemsUnder(lines, at);
    // As a first line this names the keys. Further down, it is what upsets a character.
    const named = at === 0 ? line.replace(/^([-*_ ]{0,4})Triggers?(?=[*_]{0,2}:)/i, '$1Keys') : line;
    head.push({
      line: items.length > 0 ? `${named} ${items.join(', ')}` : named,
      from: at,
      to: at + items.length,
    });
    at += items.length;
  }
  return head;
}

/** Gives the lines that are left. Beside a line of keys, settings may stand among lines of lore such as "Role: captain". */
function takeHead(body: Body, lines: readonly string[]): string[] {
  const head = headOf(lines);
  const hasKeys = head.some(({ line }) => readFieldLine(line)?.keys);
  const taken = new Set<number>();
  for (const { line, from, to } of head) {
    const field = readFieldLine(line) ?? (hasKeys ? readSettingLine(line) : undefined);
    if (takeMark(body, line) || take(body.fields, field)) for (let at = from; at <= to; at++) taken.add(at);
    else if (!hasKeys) break;
  }
  return withoutBlankEnds(lines.filter((_, at) => !taken.has(at)));
}

/** Keys may also close an entry, with settings beside them. */
function takeTail(body: Body, lines: readonly string[]): string[] {
  const isLabelled = (line: string): boolean =>
    isBlank(line) || FIELD_LINE.test(withColon(line)) || /^\s*[-*+] /.test(line);
  const top = Math.max(lines.findLastIndex((line) => !isLabelled(line)) + 1, lines.length - LONGEST_HEAD);
  const start = lines.findIndex((line, at) => at >= top && readFieldLine(line));
  if (start < 0) return [...lines];
  const tail: Body = { ...body, fields: { ...body.fields } };
  const left = takeHead(tail, lines.slice(start));
  if (!tail.fields.keys?.length) return [...lines];
  body.fields = tail.fields;
  return withoutBlankEnds([...lines.slice(0, start), ...left]);
}

export function joinNotes(...notes: (string | undefined)[]): Pick<Entry, 'note'> {
  const note = notes.filter(Boolean).join('\n\n');
  return note ? { note } : {};
}

/** `hasFields` is false for a text that is no entry's, where a labelled line is only text. */
export function readBody(source: readonly string[], hasFields = true): Body {
  const body: Body = { fields: {}, text: '', markedFolder: false, isVerbatim: false };
  const { text, asides } = withoutNoteMarks(source.join('\n'));
  let lines = withoutClosingRule(withoutBlankEnds(text.split('\n')));
  if (hasFields) lines = takeHead(body, lines);
  const verbatim = verbatimText(lines);
  if (hasFields && verbatim === undefined && !body.fields.keys)
    lines = withoutClosingRule(takeTail(body, lines));
  const isOwn = source.some((line) => OWN_KEYS_LINE.test(line)) && !lines[0]?.startsWith('- ');
  if (body.fields.keys && !isOwn) {
    const at = lines.slice(0, LONGEST_HEAD).findIndex((line) => CONTENT_LABEL.test(line));
    if (at >= 0) lines = withoutBlankEnds(lines.with(at, lines[at]?.replace(CONTENT_LABEL, '') ?? ''));
  }
  Object.assign(body.fields, joinNotes(body.fields.note, asides.join('\n\n')));
  return { ...body, text: verbatim ?? lines.join('\n'), isVerbatim: verbatim !== undefined };
}
