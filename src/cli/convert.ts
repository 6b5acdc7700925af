import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { isCardFormat } from '../formats/adapters/card-body';
import type { Target } from '../formats/deliver';
import { exportBook } from '../formats/export-book';
import { Refusal } from '../model/refusal';
import { FORMAT_IDS, type ContainerId } from '../model/source';
import { quoted } from '../model/wording';
import { UsageError, type Command } from './command';
import { noticeLines, readDraft, refusalAt } from './read-input';

const TARGETS: readonly Target[] = ['same', ...FORMAT_IDS.filter((format) => format !== 'chat')];

const CONTAINERS_BY_ENDING: Record<string, ContainerId> = {
  '.json': 'json',
  '.png': 'png',
  '.apng': 'png',
  '.charx': 'charx',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.byaf': 'byaf',
};

/** OUT may be the only copy of the book, so it is replaced in one step. */
function writeSafely(path: string, bytes: Uint8Array): void {
  const isDevice = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  const draft = isDevice ? path : `${path}.${process.pid}.part`;
  try {
    writeFileSync(draft, bytes);
    if (!isDevice) renameSync(draft, path);
  } catch (error) {
    if (!isDevice) rmSync(draft, { force: true });
    throw refusalAt(path, error);
  }
}

export const convert: Command = {
  usage: 'lorebench convert FILE --to FORMAT -o OUT [--clean]',
  summary: `Exports a file’s book, and reports what the target loses. FORMAT: ${TARGETS.join(', ')}.`,
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { to: { type: 'string' }, out: { type: 'string', short: 'o' }, clean: { type: 'boolean' } },
    });
    const [path, ...more] = positionals;
    const { to, out, clean } = values;
    if (path === undefined || more.length > 0 || !to || !out)
      throw new UsageError('Name one file, a format after --to, and a file after -o.');
    const format = TARGETS.find((target) => target === to);
    if (!format) throw new UsageError(`There is no format ${quoted(to)}. Choose from ${TARGETS.join(', ')}.`);

    const draft = await readDraft(path);
    const [contents, ...others] = draft.books;
    if (!contents) throw new Refusal(`${path} holds no lorebook.`);
    if (others.length > 0)
      throw new Refusal(`${path} holds ${draft.books.length} books. Import it on the page, and export each.`);
    // A misnamed card stays in its own container if OUT is named likewise.
    const ending = extname(out).toLowerCase();
    const keepsContainer =
      format === 'same' && (!isCardFormat(draft.format) || ending === extname(path).toLowerCase());
    const container = keepsContainer ? undefined : CONTAINERS_BY_ENDING[ending];
    const { bytes, report } = exportBook({
      contents,
      character: draft.characters[0],
      blobs: draft.blobs,
      format,
      container,
      clean,
    });
    writeSafely(out, bytes);
    for (const line of [...noticeLines('Warning', draft.warnings), ...noticeLines('Export', report)])
      console.error(line);
    return 0;
  },
};
