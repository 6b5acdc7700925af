import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import { folderOf, folderTree, type FolderNode } from '../../model/folder';
import type { Id } from '../../model/ids';
import { byPlace } from '../../model/workspace';
import { MARKDOWN_FIELDS, withoutCodeMarks } from './field-lines';
import { writtenName } from './field-names';
import { saysSomething, writeField } from './field-text';
import { FOLDER_MARK, readBody } from './section';

/** A title that has nothing in it for the reader to take off. */
const PLAIN_TITLE = /^(?:\p{L}[\p{L}\p{Mc}\p{N} ,.'’()/!?–—-]*|)$/u;
/** What may open a heading, a fence or a comment, and so reach past its own text. */
const STRUCTURE = /^ {0,3}(?:#|```|~~~|===|---)|%%|\r/m;

function markLine(name: 'title' | 'note', text: string): string {
  return `<!-- ${name} ${JSON.stringify(text).replaceAll('>', '\\u003e')} -->`;
}

/** Text goes as it is where it would be read back the same under `head`, and otherwise inside a fence. */
function textBlock(text: string, head: readonly string[]): string[] {
  // With no keys above them, labelled lines, lists and tables would be read as entries.
  const mayList = !head[0]?.startsWith('- Keys') && /[:：|=–—]| - |\*\*|__/.test(text);
  if (!STRUCTURE.test(text) && !mayList && readBody([...head, '', ...text.split('\n')]).text === text)
    return text ? [text] : [];
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return [`${fence}verbatim\n${text}\n${fence}`];
}

function sectionText(level: number, title: string, lines: readonly string[], text = ''): string {
  const heading = `${'#'.repeat(level)} ${title.replace(/\s+/g, ' ').replace(/%+/g, '%')}`.trimEnd();
  const isExact = PLAIN_TITLE.test(title) && !/^(?:[IVX]+[.)]|entry #?\d)| {2}| $/i.test(title);
  return [
    [heading, ...(isExact ? [] : [markLine('title', title)]), ...lines].join('\n'),
    ...textBlock(text, lines),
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
