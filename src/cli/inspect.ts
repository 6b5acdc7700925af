import { parseArgs } from 'node:util';
import { publicNotices } from '../core/notices';
import type { Draft } from '../formats/draft';
import { CONTAINER_LABELS } from '../formats/export-targets';
import { bookTitle } from '../model/book';
import { FORMATS, isChatFormat } from '../model/formats';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { UsageError, type Command } from './command';
import { noticeLines, printable } from './print';
import { READ_OPTIONS, readChoices } from './read-choices';
import { readDraft } from './read-input';

function preview({ format, container, books, chats, warnings, notes, unplaced }: Draft): object {
  const entries = books.flatMap((contents) => contents.entries);
  return {
    format,
    container,
    entries: entries.length,
    folders: books.reduce((sum, { folders }) => sum + folders.length, 0),
    ...(isChatFormat(format) && { messages: chats.reduce((sum, { messages }) => sum + messages.length, 0) }),
    warnings: publicNotices(warnings, entries),
    notes: publicNotices(notes, entries),
    unplaced,
  };
}

function previewLines({ format, container, characters, books, chats, warnings, notes }: Draft): string[] {
  return [
    `${inEnglish(FORMATS[format].label)} (${inEnglish(CONTAINER_LABELS[container])})`,
    ...characters.map(({ name }) => inEnglish(m('Character: {name}', { name }))),
    ...books.map(({ book, entries, folders }) =>
      inEnglish(
        m(
          'Book: {book}, {entries, plural, one {# entry} other {# entries}}, {folders, plural, one {# folder} other {# folders}}',
          { book: bookTitle(book), entries: entries.length, folders: folders.length },
        ),
      ),
    ),
    ...chats.map(({ messages }) =>
      inEnglish(m('Chat: {count, plural, one {# message} other {# messages}}', { count: messages.length })),
    ),
    ...noticeLines(m('Warning'), warnings),
    ...noticeLines(m('Note'), notes),
  ].map(printable);
}

export const inspect: Command = {
  usage: 'lorebench inspect FILE [--json] [--as KIND] [--level N]',
  summary: m('Says what a file holds, and what is wrong with it.'),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' }, ...READ_OPTIONS },
    });
    const [path, ...more] = positionals;
    if (path === undefined || more.length > 0) throw new UsageError(m('Name one file to inspect.'));
    const draft = await readDraft(path, undefined, readChoices(values));
    console.log(values.json ? JSON.stringify(preview(draft)) : previewLines(draft).join('\n'));
    return 0;
  },
};
