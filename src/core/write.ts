import { exportWithReport } from '../analysis/export/export-with-report';
import type { Target } from '../formats/deliver';
import { isOnlyRead } from '../formats/export-targets';
import { FORMATS, isChatFormat } from '../model/formats';
import { Refusal } from '../model/refusal';
import { FORMAT_IDS } from '../model/source';
import type * as Api from './api';
import { heldBy } from './books';
import { chosen } from './chosen';
import { publicNotices } from './notices';

export const TARGETS: readonly Target[] = [
  'same',
  ...FORMAT_IDS.filter((format) => !isChatFormat(format) && !FORMATS[format].isNoTarget),
];

const CONTAINERS = ['json', 'png', 'charx'] as const;

export const writeBook: typeof Api.writeBook = async (book, options = {}) => {
  const { contents, card, blobs, isMerged } = heldBy(book);
  const format = chosen('format', options.format ?? 'same', TARGETS);
  const { source } = contents.book;
  if (format === 'same' && source && isOnlyRead(source.container))
    throw new Refusal(`${source.fileName} cannot be written as it came. Name a format.`);
  const { fileName, bytes, report } = await exportWithReport({
    contents,
    character: card,
    blobs,
    format,
    container: options.container && chosen('container', options.container, CONTAINERS),
    clean: options.clean,
    // Every note of a merged book came in one of the files, and leaving one out would lose it.
    notes: options.notes ?? (isMerged && format === 'same'),
  });
  // An unedited file is the very bytes that the book keeps.
  return { name: fileName, bytes: bytes.slice(), report: publicNotices(report, contents.entries) };
};
