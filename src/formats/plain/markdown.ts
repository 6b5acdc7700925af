import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import { folderOf, folderTree, type FolderNode } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import type { FileSource } from '../../model/source';
import { m } from '../../model/words/message';
import { byPlace } from '../../model/workspace';
import { withUnixLines } from '../containers/csv';
import {
  itemsUnder,
  MARKDOWN_FIELDS,
  readFieldLine,
  withoutBlankEnds,
  withoutCodeMarks,
} from './field-lines';
import { writtenName } from './field-names';
import { asJson, writeField, saysSomething } from './field-text';
import { labelledBlocks, type LabelledBlocks } from './labelled-blocks';
import { FOLDER_MARK, outline, type Section } from './markdown-outline';
import { PlainBook, type PlainReading } from './plain-book';

/** Marks a heading that has nothing under it as a folder, spells out a name that a heading cannot hold, or holds a note. */
const MARK_LINE = /^<!-- (?:folder|(title|note) ("[^\n]*")) -->$/;

function markLine(name: 'title' | 'note', text: string): string {
  return `<!-- ${name} ${JSON.stringify(text).replaceAll('>', '\\u003e')} -->`;
}

interface Body {
  fields: Partial<Entry>;
  title: string;
  text: string;
  markedFolder: boolean;
}

function sectionContent(lines: readonly string[]): string {
  const text = withoutBlankEnds(lines);
  const fence = /^(`{3,})verbatim$/.exec(text[0] ?? '')?.[1];
  return (fence && text.indexOf(fence) === text.length - 1 ? text.slice(1, -1) : text).join('\n');
}

function readBody({ heading, lines, level }: Section): Body {
  const body: Body = { fields: {}, title: heading, text: '', markedFolder: false };
  const rest = withoutBlankEnds(lines);
  let taken = 0;
  while (level > 0 && taken < rest.length) {
    const line = rest[taken] ?? '';
    const items = itemsUnder(rest, taken);
    const [mark, marked, json = ''] = MARK_LINE.exec(line) ?? [];
    const text = asJson(json);
    const field = readFieldLine(`${line} ${items.join(', ')}`);
    if (typeof text === 'string' && marked === 'title') body.title = text;
    else if (typeof text === 'string') body.fields.note = text;
    else if (mark === FOLDER_MARK) body.markedFolder = true;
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

/** Text under a heading's own fields is content whatever it looks like, and front matter describes the file. */
function blocksIn({ level, lines }: Section, isAlone: boolean): LabelledBlocks | undefined {
  const opening = withoutBlankEnds(lines).find((line) => !MARK_LINE.test(line));
  if (level > 0) return readFieldLine(opening ?? '') ? undefined : labelledBlocks(lines);
  const found = labelledBlocks(lines);
  return !isAlone && opening === '---' && found?.blocks.length === 1 ? undefined : found;
}
export function hasHeadings(text: string): boolean {
  return /#|===|---/.test(text) && outline(withUnixLines(text)).sections.length > 1;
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
      m('The text is cut off: the code fence that opens on line {line, number} is never closed.', {
        line: unclosedFenceLine,
      }),
    );
  }
  const labelled = new Map<Section, Partial<Entry>[]>();
  for (const section of sections) {
    const found = blocksIn(section, sections.length === 1);
    if (!found) continue;
    labelled.set(section, found.blocks);
    section.lines = found.before;
  }
  // Where no heading has several blocks under it, each heading only announces its entry.
  const headsFolders = [...labelled.values()].some((blocks) => blocks.length > 1);
  const [preface, first, ...others] = sections;
  const top = first && readBody(first);
  const namesBook =
    top !== undefined &&
    first?.level === 1 &&
    !top.fields.keys &&
    (others.length > 0 ? others.every(({ level }) => level > 1) : top.markedFolder || labelled.has(first));
  const headed = sections.slice(namesBook ? 2 : 1);
  const book = new PlainBook(newId);
  const open: { level: number; id: Id }[] = [];
  for (const section of sections.slice(0, namesBook ? 2 : 1)) {
    for (const block of labelled.get(section) ?? []) book.addEntry(block, undefined);
  }

  headed.forEach((section, index) => {
    const { level } = section;
    const { fields, title, text: content, markedFolder } = readBody(section);
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    const blocks = labelled.get(section) ?? [];
    const isFolder =
      markedFolder || (headed[index + 1]?.level ?? 0) > level || (headsFolders && blocks.length > 0);
    if (isFolder) open.push({ level, id: book.addFolder(title, open.at(-1)?.id) });
    const folderId = open.at(-1)?.id;
    const [sole] = isFolder ? [] : blocks;
    if (sole) {
      const text = [content, sole.content].filter(Boolean).join('\n\n');
      const note = sole.title !== undefined && sole.title !== title ? { note: title } : {};
      book.addEntry({ title, ...fields, ...sole, ...note, content: text }, folderId);
      return;
    }
    if (!isFolder || content || Object.keys(fields).length > 0)
      book.addEntry({ ...fields, title, content }, folderId);
    for (const block of blocks) book.addEntry(block, folderId);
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
    !labelledBlocks(lines) &&
    readBody({ level: 1, heading: '', lines }).text === text;
  if (isPlain) return text ? [text] : [];
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return [`${fence}verbatim\n${text}\n${fence}`];
}

function sectionText(level: number, title: string, lines: readonly string[], text = ''): string {
  const heading = `${'#'.repeat(level)} ${title.replace(/\s+/g, ' ')}`.trimEnd();
  const isExact = outline(heading).sections[1]?.heading === title;
  return [
    [heading, ...(isExact ? [] : [markLine('title', title)]), ...lines].join('\n'),
    ...textBlock(text),
  ].join('\n\n');
}

function lineValue(value: FieldValue): string {
  const text = writeField(value);
  return withoutCodeMarks(text) === text ? text : JSON.stringify(value);
}

function entryText(entry: Entry, level: number): string {
  const lines = MARKDOWN_FIELDS.filter((field) => field === 'keys' || saysSomething(entry, field)).map(
    (field) => `- ${writtenName(field)}: ${lineValue(entry[field])}`.trimEnd(),
  );
  if (entry.note) lines.push(markLine('note', entry.note));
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
    parts.push(sectionText(level, name, items.length > 0 ? [] : [FOLDER_MARK], text));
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
