import type { Entry } from '../../model/entry';
import { targetNamed, type PlainField } from './field-names';
import { readField } from './field-text';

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

export const FIELD_LINE =
  /^(?:[-*] )?[*_]{0,2}([\p{L} ]{1,30})[*_]{0,2}[:：](?:[*_]{1,2}(?=\s|$))?([^\n]*)$/u;

const LIST_ITEM = /^\s*[-*+] (.+)$/;

const LORE_WORDS = /^(alias|trigger|filter|secondary$|active)/i;

export function withoutBlankEnds(lines: readonly string[]): string[] {
  const isText = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}

/** Takes the backticks off a list whose every item is set as code. */
export function withoutCodeMarks(text: string): string {
  return /^\s*(?:`[^`]+`[\s,;]*)+$/.test(text)
    ? JSON.stringify(Array.from(text.matchAll(/`([^`]+)`/g), ([, item]) => item))
    : text;
}

/** The items of a list that stands right under a bare label such as "Keys:". */
export function itemsUnder(lines: readonly string[], index: number): string[] {
  const items: string[] = [];
  if (FIELD_LINE.exec(lines[index] ?? '')?.[2]?.trim() !== '') return items;
  for (let at = index + 1; ; at++) {
    const line = lines[at] ?? '';
    const item = LIST_ITEM.exec(line)?.[1];
    if (!item || readFieldLine(line)) return items;
    items.push(item);
  }
}

export function readFieldLine(line: string): Partial<Entry> | undefined {
  const [, name = '', text = ''] = FIELD_LINE.exec(line) ?? [];
  const field = MARKDOWN_FIELDS.find((known) => known === targetNamed(name));
  if (!field || LORE_WORDS.test(name)) return undefined;
  const value = readField(field, withoutCodeMarks(text)) ?? (field === 'keys' ? [] : undefined);
  return value === undefined ? undefined : { [field]: value };
}
