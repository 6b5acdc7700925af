import type { Entry } from '../../model/entry';
import { targetNamed, type PlainField } from './field-names';
import { asJson, readField } from './field-text';

/** The fields that may stand under a heading. They are few, since a line such as "Role: captain" is lore. */
export const MARKDOWN_FIELDS = [
  'keys',
  'secondaryKeys',
  'selective',
  'selectiveLogic',
  'useRegex',
  'constant',
  'enabled',
  'order',
] as const satisfies PlainField[];

/** These are read too, but only beside a line of keys. */
export const SETTING_FIELDS = [
  'position',
  'depth',
  'probability',
  'priority',
  'scanDepth',
  'caseSensitive',
  'sticky',
  'cooldown',
] as const satisfies PlainField[];

export const FIELD_LINE =
  /^(?:[-*+•>] )?(?:\p{Extended_Pictographic}\ufe0f? ?)?[*_]{0,3}([\p{L} ]{1,30})(?:\([^()\n]{1,30}\))?[*_]{0,3} ?(?:::?|：)(?:[*_]{1,3}(?=\s|$))?([^\n]*)$/u;

/** As we write keys. Such a line is taken to the letter. */
export const OWN_KEYS_LINE = /^- (?:Keys|Secondary keys):/;

const LIST_ITEM = /^\s*[-*+] (.+)$/;

const LORE_WORDS = /^(alias|triggers?$|filter|secondary$|active)/i;

/** Takes the backticks off a list whose every item is set as code. */
export function withoutCodeMarks(text: string): string {
  return /^\s*(?:`[^`]+`[\s,;]*)+$/.test(text)
    ? JSON.stringify(Array.from(text.matchAll(/`([^`]+)`/g), ([, item]) => item))
    : text;
}

/** The items of a list that stands right under a bare label such as "Keys:", in bullets or on one line. */
export function itemsUnder(lines: readonly string[], index: number): string[] {
  const items: string[] = [];
  const [label = '', next = ''] = lines.slice(index, index + 2);
  if (FIELD_LINE.exec(withColon(label))?.[2]?.trim() !== '') return items;
  const isRow =
    /^[^-*+:.!?。][^:.!?。]*$/.test(next) && next.split(',').every((key) => key.trim().split(' ').length < 4);
  if (isRow && next.trim() && !OWN_KEYS_LINE.test(label) && readFieldLine(label)?.keys) return [next];
  for (let at = index + 1; ; at++) {
    const line = lines[at] ?? '';
    const item = LIST_ITEM.exec(line)?.[1];
    if (!item || readFieldLine(line)) return items;
    items.push(item);
  }
}

/** "Key: held by the abbot, who never sleeps." */
function isSentence(name: string, text: string): boolean {
  const longest = text
    .split(/[,;，、]/)
    .reduce((most, item) => Math.max(most, item.trim().split(' ').length), 0);
  const isClosed = /[.!?。]$/.test(text);
  if (longest > 3 && /^[^,;"`[/]*\b(?:is|are|was|were|has|have) [^,;]*$/.test(text)) return true;
  return /^key$/i.test(name.trim())
    ? isClosed || longest > 4
    : isClosed && longest > 3 && !/^["`[/]/.test(text);
}

/** Takes off what people put round a list and its items: brackets, quotation marks, emphasis and a full stop. */
export function bareKeys(text: string): string[] {
  const list = withoutCodeMarks(text.replaceAll('\u00a0', ' ').replace(/(?<=[^.]{3})[.。]$/, ''));
  const keys = readField(
    'keys',
    asJson(list) === undefined ? list.replace(/^\[([^[\]]*)\]$/, '$1') : list,
  ) as string[] | undefined;
  return (keys ?? []).map((key) => key.replace(/^(?:\*{1,2}|["“'`])(.+?)(?:\*{1,2}|["”'`])$/, '$1'));
}

function readLine(line: string, fields: readonly PlainField[]): Partial<Entry> | undefined {
  const [, name = '', said = ''] = FIELD_LINE.exec(line) ?? [];
  const target = name && targetNamed(name);
  const field = fields.find((known) => known === target);
  if (!field || LORE_WORDS.test(name)) return undefined;
  // Emphasis that opens before the label may close after the value.
  const isWrapped = /^(?:[-*+•>] )?[*_]{1,3}[^*_:：]+[:：](?![*_])/.test(line);
  const text = (isWrapped ? said.trimEnd().replace(/[*_]{1,3}$/, '') : said).trim();
  const isKeys = field === 'keys' || field === 'secondaryKeys';
  if (isKeys && !OWN_KEYS_LINE.test(line))
    return isSentence(name, text) ? undefined : { [field]: bareKeys(text) };
  const value = readField(field, withoutCodeMarks(text)) ?? (field === 'keys' ? [] : undefined);
  return value === undefined ? undefined : { [field]: value };
}

/** Keys in brackets, or after a bold label and a dash, as a line with a colon. */
export function withColon(line: string): string {
  return line
    .replace(/^[*_]{0,2}[([]((?:keys|keywords):.*)[)\]][*_]{0,2}\s*$/i, '$1')
    .replace(/^(?:[-*+] )?\*\*(keys|keywords|trigger words)\*\*(?: [-–—] |\s*$)/i, '$1: ');
}

/** Several fields may share a line: "Keys: eel | Order: 5". */
export function readFieldLine(line: string): Partial<Entry> | undefined {
  const [first = '', ...others] = OWN_KEYS_LINE.test(line) ? [line] : line.split(/ [|·•] /, 20);
  const beside = others.map((part) => readLine(part, [...MARKDOWN_FIELDS, ...SETTING_FIELDS]));
  if (!beside.every(Boolean)) return readLine(withColon(line), MARKDOWN_FIELDS);
  const field = readLine(withColon(first), MARKDOWN_FIELDS);
  return field && beside.reduce((all, more) => ({ ...more, ...all }), field);
}

export function readSettingLine(line: string): Partial<Entry> | undefined {
  return readLine(line, SETTING_FIELDS);
}
