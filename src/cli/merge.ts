import { parseArgs } from 'node:util';
import type { Book } from '../core/api';
import { publicBook } from '../core/books';
import { mergeBooks } from '../core/merge';
import { writeBook } from '../core/write';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { UsageError, type Command } from './command';
import { noticeLines, printable } from './print';
import { readSide, type FileSide } from './read-side';
import { writeOutput } from './write-output';

const bookOf = ({ contents, card, draft: { bindings, blobs } }: FileSide): Book =>
  publicBook({ contents, card, bindings, blobs });

export const merge: Command = {
  usage: 'lorebench merge BASE MINE THEIRS -o OUT [--force] [--json]',
  summary: m(
    'Merges two edited copies of BASE, in MINE’s format. A conflict keeps MINE’s side, and is reported.',
  ),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        out: { type: 'string', short: 'o' },
        force: { type: 'boolean', default: false },
        json: { type: 'boolean', default: false },
      },
    });
    const [basePath, minePath, theirPath, ...more] = positionals;
    const { out, force, json } = values;
    if (!basePath || !minePath || !theirPath || more.length > 0 || !out)
      throw new UsageError(m('Name three files, BASE, MINE and THEIRS, and a file after -o.'));
    if (json && out === '-') throw new UsageError(m('With --json, name a file after -o.'));

    const base = await readSide(basePath, 'base');
    const mine = await readSide(minePath, 'mine');
    const theirs = await readSide(theirPath, 'theirs');
    const { book, taken: count, conflicts } = await mergeBooks(bookOf(base), bookOf(mine), bookOf(theirs));
    const { bytes, report } = await writeBook(book);
    writeOutput(out, bytes, force);

    const warnings = [base, mine, theirs].flatMap(({ draft }) => draft.warnings);
    for (const line of [...noticeLines('Warning', warnings), ...noticeLines('Export', report)])
      console.error(line);
    for (const { entry: title, label: what } of conflicts) {
      console.error(
        printable(inEnglish(m('Conflict in “{title}”: {what}. MINE’s side is kept.', { title, what }))),
      );
    }
    if (json)
      console.log(
        JSON.stringify({ conflicts: conflicts.map(({ entry, field }) => ({ entry, field })) }, undefined, 2),
      );
    else if (out !== '-')
      console.log(
        inEnglish(m('Took {count, plural, one {# change} other {# changes}} from THEIRS.', { count })),
      );
    return conflicts.length > 0 ? 1 : 0;
  },
};
