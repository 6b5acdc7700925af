import { parseArgs } from 'node:util';
import { exportWithReport } from '../analysis/export/export-with-report';
import { changeLabel, changeTitle } from '../analysis/merge/change-words';
import { mergeWork } from '../analysis/merge/merge';
import { addRecords } from '../model/change';
import { addBooks } from '../model/edits/book-changes';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import { UsageError, type Command } from './command';
import { noticeLines, printable } from './print';
import { readSide } from './read-side';
import { writeOutput } from './write-output';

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
    const merged = mergeWork({ base, mine, theirs });
    const workspace = applyChange(EMPTY_WORKSPACE, {
      steps: [
        ...addBooks([mine.contents]),
        addRecords('characters', mine.card ? [mine.card] : []),
        ...merged.steps(),
      ],
    });
    const { bytes, report } = await exportWithReport({
      contents: bookContents(workspace, mine.contents.book.id) ?? mine.contents,
      character: workspace.characters[0],
      blobs: new Map([...theirs.draft.blobs, ...mine.draft.blobs]),
      format: 'same',
      // Every note here came in one of the files, and leaving one out would lose it.
      notes: true,
    });
    writeOutput(out, bytes, force);

    const clashing = merged.changes.filter(({ conflict }) => conflict);
    const warnings = [base, mine, theirs].flatMap(({ draft }) => draft.warnings);
    for (const line of [...noticeLines('Warning', warnings), ...noticeLines('Export', report)])
      console.error(line);
    for (const change of clashing) {
      const [title, what] = [changeTitle(change), changeLabel(change)];
      console.error(
        printable(inEnglish(m('Conflict in “{title}”: {what}. MINE’s side is kept.', { title, what }))),
      );
    }
    const conflicts = clashing.map((change) => ({
      entry: inEnglish(changeTitle(change)),
      field: change.field || change.kind,
    }));
    const count = merged.changes.length - clashing.length;
    if (json) console.log(JSON.stringify({ conflicts }, undefined, 2));
    else if (out !== '-')
      console.log(
        inEnglish(m('Took {count, plural, one {# change} other {# changes}} from THEIRS.', { count })),
      );
    return clashing.length > 0 ? 1 : 0;
  },
};
