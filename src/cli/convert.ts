import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { exportWithReport } from '../analysis/export/export-with-report';
import type { Target } from '../formats/deliver';
import type { Draft } from '../formats/draft';
import { bookTitle, type BookContents } from '../model/book';
import { isCardFormat, isChatFormat } from '../model/formats';
import { Refusal } from '../model/refusal';
import { FORMAT_IDS, type ContainerId } from '../model/source';
import { inEnglish } from '../model/words/language';
import { m, series } from '../model/words/message';
import { UsageError, type Command } from './command';
import { noticeLines, printable } from './print';
import { readDraft } from './read-input';
import { writeOutput } from './write-output';

const TARGETS: readonly Target[] = ['same', ...FORMAT_IDS.filter((format) => !isChatFormat(format))];

const CONTAINERS_BY_ENDING: Record<string, ContainerId> = {
  '.json': 'json',
  '.png': 'png',
  '.apng': 'png',
  '.charx': 'charx',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.byaf': 'byaf',
};

/** `number` counts from 1, as the refusal lists them: titles may repeat. */
function chooseBook({ books }: Draft, path: string, number: string | undefined): BookContents {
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

export const convert: Command = {
  usage: 'lorebench convert FILE --to FORMAT -o OUT [--force] [--clean] [--notes] [--book N]',
  summary: m('Exports a file’s book, and reports what the target loses. FORMAT: {formats}.', {
    formats: series(TARGETS),
  }),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        to: { type: 'string' },
        out: { type: 'string', short: 'o' },
        force: { type: 'boolean', default: false },
        clean: { type: 'boolean' },
        notes: { type: 'boolean' },
        book: { type: 'string' },
      },
    });
    const [path, ...more] = positionals;
    const { to, out, clean, notes } = values;
    if (path === undefined || more.length > 0 || !to || !out)
      throw new UsageError(m('Name one file, a format after --to, and a file after -o.'));
    const format = TARGETS.find((target) => target === to);
    if (!format)
      throw new UsageError(
        m('There is no format “{given}”. Choose from {formats}.', { given: to, formats: series(TARGETS) }),
      );

    const draft = await readDraft(path);
    const contents = chooseBook(draft, path, values.book);
    // A misnamed card stays in its own container if OUT is named likewise.
    const ending = extname(out).toLowerCase();
    const keepsContainer =
      format === 'same' && (!isCardFormat(draft.format) || ending === extname(path).toLowerCase());
    const container = keepsContainer ? undefined : CONTAINERS_BY_ENDING[ending];
    const { bytes, report } = await exportWithReport({
      contents,
      character: draft.characters.find(({ origin }) => !origin),
      delimiter: ending === '.tsv' ? '\t' : undefined,
      blobs: draft.blobs,
      format,
      container,
      clean,
      notes,
    });
    writeOutput(out, bytes, values.force);
    for (const line of [...noticeLines('Warning', draft.warnings), ...noticeLines('Export', report)])
      console.error(line);
    return 0;
  },
};
