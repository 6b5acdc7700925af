import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import { folderOf, folderTree, type FolderNode } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import type { FileSource } from '../../model/source';
import { byPlace } from '../../model/workspace';
import { withUnixLines } from '../containers/csv';
import { targetNamed, writtenName, type PlainField } from './field-names';
import { asJson, writeField, readField, saysSomething } from './field-text';
import { outline, type Section } from './markdown-outline';
import { PlainBook, type PlainReading } from './plain-book';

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

const FIELD_LINE = /^(?:[-*] )?[*_]{0,2}([\p{L} ]{1,30})[*_]{0,2}[:：](?:[*_]{1,2}(?=\s|$))?([^\n]*)$/u;
/** Marks a heading that has nothing under it as a folder, and spells out a name that a heading cannot hold. */
const MARK_LINE = /^<!-- (folder|title "[^\n]*") -->$/;
const LIST_ITEM = /^\s*[-*+] (.+)$/;
const LORE_WORDS = /^(alias|trigger|filter|secondary$|active)/i;

interface Body {
  fields: Partial<Entry>;
  title: string;
  text: string;
  markedFolder: boolean;
}

function withoutBlankEnds(lines: readonly string[]): string[] {
  const isText = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}

function sectionContent(lines: readonly string[]): string {
  const text = withoutBlankEnds(lines);
  const fence = /^(`{3,})verbatim$/.exec(text[0] ?? '')?.[1];
  return (fence && text.indexOf(fence) === text.length - 1 ? text.slice(1, -1) : text).join('\n');
}

/** Takes the backticks off a list whose every item is set as code. */
function withoutCodeMarks(text: string): string {
  return /^\s*(?:`[^`]+`[\s,;]*)+$/.test(text)
    ? JSON.stringify(Array.from(text.matchAll(/`([^`]+)`/g), ([, item]) => item))
    : text;
}

/** The items of a list that stands right under a bare label such as "Keys:". */
function itemsUnder(lines: readonly string[], index: number): string[] {
  const items: string[] = [];
  if (FIELD_LINE.exec(lines[index] ?? '')?.[2]?.trim() !== '') return items;
  for (let at = index + 1; ; at++) {
    const line = lines[at] ?? '';
    const item = LIST_ITEM.exec(line)?.[1];
    if (!item || readFieldLine(line)) return items;
    items.push(item);
  }
}

function readFieldLine(line: string): Partial<Entry> | undefined {
  const [, name = '', text = ''] = FIELD_LINE.exec(line) ?? [];
  const field = MARKDOWN_FIELDS.find((known) => known === targetNamed(name));
  if (!field || LORE_WORDS.test(name)) return undefined;
  const value = readField(field, withoutCodeMarks(text)) ?? (field === 'keys' ? [] : undefined);
  return value === undefined ? undefined : { [field]: value };
}

function readBody({ heading, lines, level }: Section): Body {
  const body: Body = { fields: {}, title: heading, text: '', markedFolder: false };
  const rest = withoutBlankEnds(lines);
  let taken = 0;
  while (level > 0 && taken < rest.length) {
    const line = rest[taken] ?? '';
    const items = itemsUnder(rest, taken);
    const mark = MARK_LINE.exec(line)?.[1];
    const title = asJson(mark?.slice('title'.length) ?? '');
    const field = readFieldLine(`${line} ${items.join(', ')}`);
    if (typeof title === 'string') body.title = title;
    else if (mark === 'folder') body.markedFolder = true;
    else if (field && !Object.keys(field).some((name) => name in body.fields))
      Object.assign(body.fields, field);
    else break;
    taken += 1 + items.length;
  }
  // Keys may also close an entry.
  const closing = level > 0 && !body.fields.keys ? readFieldLine(rest.at(-1) ?? '') : undefined;
  if (closing?.keys?.length) {
    body.fields.keys = closing.keys;
    rest.pop();
  }
  return { ...body, text: sectionContent(rest.slice(taken)) };
}

export function hasHeadings(text: string): boolean {
  return outline(withUnixLines(text)).sections.length > 1;
}

/** A heading with headings under it is a folder, and any other an entry. One heading above all others names the book. */
export function readMarkdown(
  text: string,
  file: { name: string; source: Omit<FileSource, 'format' | 'record'> },
  newId: NewId,
): PlainReading {
  const { sections, unclosedFenceLine } = outline(withUnixLines(text));
  if (unclosedFenceLine) {
    throw new Refusal(
      `The text is cut off: the code fence that opens on line ${unclosedFenceLine} is never closed.`,
    );
  }
  const [preface, first, ...others] = sections;
  const top = first && readBody(first);
  const namesBook =
    top !== undefined &&
    first?.level === 1 &&
    !top.fields.keys &&
    (others.length > 0 ? others.every(({ level }) => level > 1) : top.markedFolder);
  const headed = sections.slice(namesBook ? 2 : 1);
  const book = new PlainBook(newId);
  const open: { level: number; id: Id }[] = [];
  headed.forEach((section, index) => {
    const { level } = section;
    const { fields, title, text: content, markedFolder } = readBody(section);
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    const isFolder = markedFolder || (headed[index + 1]?.level ?? 0) > level;
    if (isFolder) open.push({ level, id: book.addFolder(title, open.at(-1)?.id) });
    if (!isFolder || content || Object.keys(fields).length > 0) {
      book.addEntry({ ...fields, title, content }, open.at(-1)?.id);
    }
  });
  const opening =
    namesBook && first && Object.keys(top.fields).length > 0 ? sectionContent(first.lines) : top?.text;
  const description = [sectionContent(preface.lines), namesBook ? opening : ''].filter(Boolean).join('\n\n');
  return book.finish({
    name: namesBook ? top.title : file.name,
    ...(description && { description }),
    source: { ...file.source, format: 'markdown', record: {} },
  });
}

/** Text goes as it is where it would be read back the same, and otherwise inside a fence. */
function textBlock(text: string): string[] {
  const lines = text.split('\n');
  const { sections, unclosedFenceLine } = outline(`#\n\n${text}`);
  const isPlain =
    sections.length === 2 &&
    !unclosedFenceLine &&
    !text.includes('\r') &&
    readBody({ level: 1, heading: '', lines }).text === text;
  if (isPlain) return text ? [text] : [];
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return [`${fence}verbatim\n${text}\n${fence}`];
}

function sectionText(level: number, title: string, lines: readonly string[], text = ''): string {
  const heading = `${'#'.repeat(level)} ${title.replace(/\s+/g, ' ')}`.trimEnd();
  const isExact = outline(heading).sections[1]?.heading === title;
  const spelt = `<!-- title ${JSON.stringify(title).replaceAll('>', '\\u003e')} -->`;
  return [[heading, ...(isExact ? [] : [spelt]), ...lines].join('\n'), ...textBlock(text)].join('\n\n');
}

function lineValue(value: FieldValue): string {
  const text = writeField(value);
  return withoutCodeMarks(text) === text ? text : JSON.stringify(value);
}

function entryText(entry: Entry, level: number): string {
  const lines = MARKDOWN_FIELDS.filter((field) => field === 'keys' || saysSomething(entry, field)).map(
    (field) => `- ${writtenName(field)}: ${lineValue(entry[field])}`.trimEnd(),
  );
  return sectionText(level, entry.title, lines, entry.content);
}

/** The entries of a folder that is off must already be disabled. */
export function writeMarkdown({ book, folders, entries }: BookContents): string {
  const tree = folderTree(folders);
  const inside = new Map<FolderNode | undefined, (Entry | FolderNode)[]>([[undefined, [...tree.roots]]]);
  for (const node of tree.byId.values()) inside.set(node, [...node.children]);
  for (const entry of entries) inside.get(folderOf(tree, entry.folderId))?.push(entry);
  const recordOf = (item: Entry | FolderNode): { id: Id; place: number } =>
    'folder' in item ? item.folder : item;

  const parts: string[] = [];
  const waiting: { item: Entry | FolderNode; level: number }[] = [];
  const enter = (node: FolderNode | undefined, level: number, name: string, text?: string): void => {
    const items = (inside.get(node) ?? []).sort((a, b) => byPlace(recordOf(b), recordOf(a)));
    parts.push(sectionText(level, name, items.length > 0 ? [] : ['<!-- folder -->'], text));
    for (const item of items) waiting.push({ item, level: level + 1 });
  };
  enter(undefined, 1, book.name, book.description);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { item, level } = next;
    if ('folder' in item) enter(item, level, item.folder.name);
    else parts.push(entryText(item, level));
  }
  return `${parts.join('\n\n')}\n`;
}
