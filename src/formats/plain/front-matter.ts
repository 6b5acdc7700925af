import { isMap, isScalar, parseDocument } from 'yaml';
import type { Entry } from '../../model/entry';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { MARKDOWN_FIELDS, SETTING_FIELDS } from './field-lines';
import { ALIASES, targetNamed } from './field-names';
import { readField } from './field-text';
import { withoutNoteMarks } from './note-marks';

export interface FrontMatter {
  /** As it was written, with its rules. */
  source: string;
  title?: string;
  aliases: string[];
  fields: Partial<Entry>;
  /** The lines of the properties that are no field of an entry. */
  others: string;
}

const FRONT_MATTER =
  /^\s{0,20}---[ \t]*\n(?=["\p{L}_][^:\n]{0,60}:)([^]{0,100000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/u;
const OPTIONS = { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent', prettyErrors: false } as const;
const FIELDS = [...MARKDOWN_FIELDS, ...SETTING_FIELDS, 'tags', 'kind'] as const;

/** A property's text, or its list as JSON. Nothing for what is nested deeper than a link, which YAML takes for a list. */
function textOf(value: unknown): string | undefined {
  if (!Array.isArray(value)) return typeof value === 'string' ? withoutNoteMarks(value).text : undefined;
  const items: unknown[] = value.flat(2).filter(Boolean);
  return items.every((item) => typeof item === 'string')
    ? JSON.stringify(items.map((item) => withoutNoteMarks(item).text))
    : undefined;
}

function takeProperty(front: FrontMatter, name: string, text: string): boolean {
  const field = FIELDS.find((known) => known === targetNamed(name));
  const value = field && readField(field, text);
  if (ALIASES.test(name))
    front.aliases = front.aliases.concat((readField('keys', text) as string[] | undefined) ?? []);
  else if (/^(?:title|name)$/i.test(name) && front.title === undefined) front.title = text;
  else if (field && value !== undefined && !(field in front.fields))
    Object.assign(front.fields, { [field]: value });
  else return text === '';
  return true;
}

/** Where the YAML is faulty, all of it is kept among the `others`, beside what could be read. */
export function splitFrontMatter(text: string): { front?: FrontMatter; rest: string } {
  const [source, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (source === undefined) return { rest: text };
  const document = parseDocument(yaml, OPTIONS);
  const front: FrontMatter = { source: source.trim(), aliases: [], fields: {}, others: '' };
  let isFaulty = document.errors.length > 0;
  let values: Record<string, unknown> = {};
  try {
    values = document.toJS() as typeof values;
  } catch (error) {
    if (/alias count/.test(String(error)))
      throw new Refusal(m('The front matter repeats its YAML aliases more often than the limit allows.'));
    // Such as "mood: *grim*", which names an alias that is not there.
    isFaulty = true;
    values = parseDocument(yaml.replaceAll('*', ''), OPTIONS).toJS() as typeof values;
  }
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const others = pairs.flatMap(({ key }, at) => {
    const name = isScalar(key) ? String(key.value) : '';
    const value = textOf(values[name]);
    return value !== undefined && takeProperty(front, name, value)
      ? []
      : yaml.slice(key.range[0], pairs[at + 1]?.key.range[0]);
  });
  return {
    front: { ...front, others: (isFaulty ? yaml : others.join('')).trim() },
    rest: text.slice(source.length),
  };
}
