import type { Id, NewId } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { withUnixLines } from '../containers/csv';
import { isAboutFile, splitSignOff } from './chatter';
import { splitFrontMatter, type FrontMatter } from './front-matter';
import { labelledBlocks } from './labelled-blocks';
import { listedEntries, type Listed } from './listed-entries';
import { outline } from './markdown-outline';
import { isSameName, noteEntry } from './note';
import { withCommentsInLine, withoutNoteMarks } from './note-marks';
import { PlainBook, type PlainFile, type PlainReading } from './plain-book';
import { joinNotes, readBody, type Body, type Section } from './section';
import { foldAspects, foldBelow, hasOwnEntries } from './subsections';
import { isAspect, plainTitle } from './titles';

export interface NotesOptions {
  /** That of the headings that make entries. At 0 the whole text is one. */
  level?: number;
  /** Whether each "Name: text" line is an entry. Unset, it is guessed. */
  asGlossary?: boolean;
  /** The text under the top heading is about the subject, as a wiki page's is. */
  opensWithEntry?: boolean;
}

export interface NotesReading extends PlainReading {
  /** Those of its headings. */
  levels: number[];
}

export function hasHeadings(text: string): boolean {
  return /#|===|---/.test(text) && outline(splitFrontMatter(withUnixLines(text)).rest).sections.length > 1;
}

function headed({ heading, lines }: Section): Body & { title: string } {
  const body = readBody(lines);
  if (body.title !== undefined) return { ...body, title: body.title };
  const { text, asides } = withoutNoteMarks(heading);
  return {
    ...body,
    title: plainTitle(text.trim()),
    fields: { ...body.fields, ...joinNotes(...asides, body.fields.note) },
  };
}

/** Whether the first heading stands above all the others. */
function hasTopHeading([, first, ...others]: readonly Section[]): boolean {
  return first?.level === 1 && others.every(({ level }) => level > 1);
}

/** A text about one subject has aliases or keys in its front matter, or headings that name only sides of it. */
function isOneNote(sections: readonly Section[], front: FrontMatter | undefined, name: string): boolean {
  const topped = hasTopHeading(sections);
  const [preface, first] = sections;
  const parts = sections.slice(topped ? 2 : 1);
  if (parts.filter(({ level }) => level === 1).length > 1 || hasOwnEntries(parts)) return false;
  if (front && (front.aliases.length > 0 || front.fields.keys || sections.length === 1)) return true;
  const opening = readBody((topped ? first : preface)?.lines ?? []);
  if (parts.length === 0 || opening.markedFolder) return false;
  if (topped && opening.fields.keys) return true;
  const titles = parts
    .filter(({ level }) => level <= (parts[0]?.level ?? 0))
    .map(({ heading }) => plainTitle(heading));
  const isNamed = topped && isSameName(plainTitle(first?.heading ?? ''), name);
  if (opening.text === '')
    return titles.every(isAspect) && titles.some((title) => /appearance|personality/i.test(title));
  return (
    titles.every(isAspect) ||
    ((isNamed || front !== undefined) && titles.filter(isAspect).length * 2 >= titles.length)
  );
}

/** Whether the text under a top heading tells of what it names: the file has that name, or the text opens with it. */
function isOfSubject({ title, text }: Body & { title: string }, fileName: string): boolean {
  const opensWithIt = text.replaceAll('*', '').startsWith(`${title} `) || /^(?:He|She|They) /.test(text);
  return isSameName(title, fileName) || (opensWithIt && !isAboutFile(title, text));
}

/** A heading with headings or a list of entries under it is a folder, and any other an entry. */
function addSections(
  book: PlainBook,
  sections: readonly Section[],
  listed: ReadonlyMap<Section, Listed>,
): void {
  // Where no heading has several blocks under it, each heading only announces its entry.
  const headsFolders = [...listed.values()].some(({ entries, isBlock }) => entries.length > 1 || !isBlock);
  const open: { level: number; id: Id }[] = [];
  sections.forEach((section, index) => {
    const { level } = section;
    const { before = section.lines, entries = [] } = listed.get(section) ?? {};
    const { fields, title, text: content, markedFolder } = headed({ ...section, lines: before });
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    const isFolder =
      markedFolder || (sections[index + 1]?.level ?? 0) > level || (headsFolders && entries.length > 0);
    if (isFolder) open.push({ level, id: book.addFolder(title, open.at(-1)?.id) });
    const folderId = open.at(-1)?.id;
    const [sole] = isFolder ? [] : entries;
    if (sole) {
      const text = [content, sole.content].filter(Boolean).join('\n\n');
      const note = joinNotes(
        sole.title !== undefined && sole.title !== title ? title : '',
        fields.note,
        sole.note,
      );
      book.addEntry({ title, ...fields, ...sole, ...note, content: text }, folderId);
      return;
    }
    if (!isFolder || content || Object.keys(fields).length > 0)
      book.addEntry({ ...fields, title, content }, folderId);
    for (const entry of entries) book.addEntry(entry, folderId);
  });
}

/** Rules round the first of several labelled blocks only look like front matter. */
function splitText(text: string): ReturnType<typeof splitFrontMatter> {
  const split = splitFrontMatter(text);
  if (!split.front) return split;
  const found = labelledBlocks(text.split('\n', 400));
  const isBlock = found?.before.length === 0 && (found.blocks.length > 1 || !split.rest.trim());
  return isBlock && !/^#/m.test(split.rest) ? { rest: text } : split;
}

/** Reads notes into folders and entries. One heading above all others names the book. */
export function readMarkdown(
  text: string,
  file: PlainFile,
  newId: NewId,
  options: NotesOptions = {},
): NotesReading {
  const { level, asGlossary, opensWithEntry } = options;
  const unix = withUnixLines(text);
  const { front, rest } = splitText(unix);
  const { lore, signOff } = splitSignOff(rest);
  const { sections, unclosedFenceLine } = outline(withCommentsInLine(lore));
  if (unclosedFenceLine && level !== 0) {
    const line = unclosedFenceLine + (front?.source.split('\n').length ?? 0);
    throw new Refusal(
      m('The text is cut off: the code fence that opens on line {line, number} is never closed.', { line }),
    );
  }
  const levels = [...new Set(sections.slice(1).map((section) => section.level))].sort((a, b) => a - b);
  const source = { ...file.source, format: 'markdown' as const, record: {} };
  const book = new PlainBook(newId);
  const asOneNote = (): NotesReading => {
    const { title } = book.addEntry(noteEntry(file.name, rest, front, false), undefined);
    return { ...book.finish({ name: title, source }), levels };
  };
  if (level === 0 || (level === undefined && !asGlossary && isOneNote(sections, front, file.name)))
    return asOneNote();

  const [preface, first, ...others] = sections;
  const hasTop = first && hasTopHeading(sections) && level !== 1 && !readBody(first.lines).fields.keys;
  const below = hasTop ? others : sections.slice(1);
  const parts = level === undefined ? foldAspects(below) : foldBelow(below, level);
  const opening = hasTop ? [preface, first] : [preface];
  const listed = listedEntries(
    [...opening, ...parts],
    asGlossary ?? (level === undefined ? undefined : false),
  );
  if (sections.length === 1 && listed.size === 0) return asOneNote();
  const linesOf = (section: Section): string[] => listed.get(section)?.before ?? section.lines;
  const top = hasTop ? headed({ ...first, lines: linesOf(first) }) : undefined;
  const namesBook = first && top && (others.length > 0 || top.markedFolder || listed.has(first));
  if (first && hasTop && !namesBook) parts.push(first);

  const above = readBody(linesOf(preface), false);
  const under = namesBook ? top : undefined;
  // A note's opening paragraph is about its subject. In a file that lists keys, or has another name, it is about the file.
  const isLore =
    under !== undefined &&
    under.text !== '' &&
    !under.markedFolder &&
    (opensWithEntry || (isOfSubject(under, file.name) && !hasOwnEntries(parts)));
  const opensNote =
    !hasTop &&
    above.text !== '' &&
    !listed.has(preface) &&
    !hasOwnEntries(parts) &&
    !isAboutFile(front?.title ?? file.name, above.text);
  if (opensNote) book.addEntry(noteEntry(file.name, preface.lines.join('\n'), front, false), undefined);
  if (isLore) book.addEntry({ ...under.fields, title: under.title, content: under.text }, undefined);
  for (const section of namesBook ? opening : [preface]) {
    for (const entry of listed.get(section)?.entries ?? []) book.addEntry(entry, undefined);
  }
  addSections(book, parts, listed);

  // A line such as "Order: 3" is no field of a book.
  const hasFields = Object.keys(under?.fields ?? {}).some((field) => field !== 'note');
  const about = isLore ? undefined : first && hasFields ? readBody(linesOf(first), false) : under;
  const description = (opensNote ? [] : [front?.source, above.text, about?.text])
    .filter(Boolean)
    .join('\n\n');
  return {
    ...book.finish({ name: under?.title ?? file.name, ...(description && { description }), source }),
    unplaced: [
      description,
      (!opensNote && above.fields.note) || '',
      about?.fields.note ?? '',
      signOff,
    ].filter(Boolean),
    levels,
  };
}
