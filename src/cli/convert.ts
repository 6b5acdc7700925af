import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { exportWithReport } from '../analysis/export/export-with-report';
import { characterOf } from '../core/books';
import { TARGETS } from '../core/write';
import { formatWithBook } from '../formats/adapters/card-body';
import { booksOf } from '../formats/card-lore';
import type { Draft } from '../formats/draft';
import { isOnlyRead } from '../formats/export-targets';
import { bookTitle, type BookContents } from '../model/book';
import { isCardFormat, type CardFormat } from '../model/formats';
import { countingIds } from '../model/ids';
import { Refusal } from '../model/refusal';
import type { Character } from '../model/scopes';
import type { ContainerId } from '../model/source';
import { inEnglish } from '../model/words/language';
import { m, series } from '../model/words/message';
import { UsageError, type Command } from './command';
import { noticeLines, printable } from './print';
import { READ_OPTIONS, readChoices } from './read-choices';
import { readDraft } from './read-input';
import { writeOutput } from './write-output';

const CONTAINERS_BY_ENDING: Record<string, ContainerId> = {
  '.json': 'json',
  '.png': 'png',
  '.apng': 'png',
  '.charx': 'charx',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.byaf': 'byaf',
  '.webp': 'webp',
};

/** `number` counts from 1, as the refusal lists them: titles may repeat. */
function chooseBook(books: readonly BookContents[], path: string, number: string | undefined): BookContents {
  if (books.length === 0) throw new Refusal(m('{path} holds no lorebook.', { path }));
  const chosen = number === undefined && books.length > 1 ? undefined : books[Number(number ?? 1) - 1];
  if (chosen) return chosen;
  const choices = books.map(({ book }, index) => printable(`  ${index + 1}  ${inEnglish(bookTitle(book))}`));
  const lead = m('{path} holds {count, plural, one {# book} other {# books}}. Choose one with --book N:', {
    path,
    count: books.length,
  });
  throw new Refusal([inEnglish(lead), ...choices].join('\n'));
}

interface Card {
  draft: Draft;
  character: Character;
  format: CardFormat;
}

async function readCard(path: string): Promise<Card> {
  const draft = await readDraft(path, countingIds('card'));
  const [character] = draft.characters;
  if (!character || !isCardFormat(draft.format))
    throw new Refusal(m('{path} is not a character card.', { path }));
  return { draft, character, format: formatWithBook(draft.format) };
}

export const convert: Command = {
  usage:
    'lorebench convert FILE (--to FORMAT | --into CARD) -o OUT [--force] [--clean] [--notes] [--book N] [--as KIND] [--level N]',
  summary: m('Exports a file’s book, and reports what the target loses. FORMAT: {formats}.', {
    formats: series(TARGETS),
  }),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        to: { type: 'string' },
        into: { type: 'string' },
        out: { type: 'string', short: 'o' },
        force: { type: 'boolean', default: false },
        clean: { type: 'boolean' },
        notes: { type: 'boolean' },
        book: { type: 'string' },
        ...READ_OPTIONS,
      },
    });
    const [path, ...more] = positionals;
    const { to, into, out, clean, notes } = values;
    if (path === undefined || more.length > 0 || !(to || into) || !out)
      throw new UsageError(
        m('Name one file, a format after --to or a card after --into, and a file after -o.'),
      );
    const named = TARGETS.find((target) => target === to);
    if (to && !named)
      throw new UsageError(
        m('There is no format “{given}”. Choose from {formats}.', { given: to, formats: series(TARGETS) }),
      );
    if (into && named && (named === 'same' || !isCardFormat(named)))
      throw new UsageError(m('With --into, --to takes only a card’s format, or can be left out.'));

    const draft = await readDraft(path, undefined, readChoices(values));
    if (named === 'same' && isOnlyRead(draft.container))
      throw new Refusal(m('{path} cannot be written as it came. Name a format after --to.', { path }));
    const card = into ? await readCard(into) : undefined;
    // A misnamed card stays in its own container if OUT is named likewise.
    const ending = extname(out).toLowerCase();
    const format = named ?? (card && (ending === '.charx' ? 'card_v3' : card.format)) ?? 'same';
    const contents = chooseBook(card ? draft.books : booksOf(draft), path, values.book);
    const keepsContainer =
      format === 'same' &&
      (!isCardFormat(contents.book.source?.format) || ending === extname(path).toLowerCase());
    const container = keepsContainer ? undefined : (CONTAINERS_BY_ENDING[ending] ?? card?.draft.container);
    const { bytes, report } = await exportWithReport({
      contents,
      character: card?.character ?? characterOf(draft, contents),
      delimiter: ending === '.tsv' ? '\t' : undefined,
      blobs: new Map([...draft.blobs, ...(card?.draft.blobs ?? [])]),
      format,
      container,
      clean,
      notes,
    });
    writeOutput(out, bytes, values.force);
    for (const line of [
      ...noticeLines(m('Warning'), [...draft.warnings, ...(card?.draft.warnings ?? [])]),
      ...noticeLines(
        m('Note'),
        draft.notes.filter(({ code }) => code === 'unplaced-text' || code === 'files-passed-over'),
      ),
      ...noticeLines(m('Export'), report),
    ])
      console.error(line);
    return 0;
  },
};
