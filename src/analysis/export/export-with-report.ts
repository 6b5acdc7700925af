import type { Notice } from '../../formats/draft';
import { exportAnyFile } from '../../formats/export-any-file';
import type { ExportedFile, ExportRequest } from '../../formats/export-request';
import type { BookContents } from '../../model/book';
import { m } from '../../model/words/message';
import { readingsReport } from './readings-report';

export type ReportedFile = Omit<ExportedFile, 'delivery' | 'olderCopy'>;

function isAbout({ code, field }: Notice, reading: Notice): boolean {
  return field === undefined ? code === reading.code : field === reading.field;
}

/** The writer knows only what a file has room for. A reading that speaks of the same replaces that, for its own entries. */
function leftToSay(notice: Notice, readings: readonly Notice[]): Notice[] {
  const told = new Set(readings.flatMap((reading) => (isAbout(notice, reading) ? reading.entryIds : [])));
  const entryIds = notice.entryIds.filter((id) => !told.has(id));
  if (entryIds.length === 0) return [];
  const { point = notice.message } = notice;
  const message = m('{point}: {count, plural, one {# other entry} other {# other entries}}', {
    point,
    count: entryIds.length,
  });
  return [{ ...notice, message, entryIds }];
}

/** Adds to the writer's report all that the apps which read the file will do differently. */
export function withReadings(
  { delivery, olderCopy, report, ...file }: ExportedFile,
  contents: BookContents,
): ReportedFile {
  const copies = [delivery, olderCopy].filter((copy) => copy !== undefined);
  const readings = readingsReport(contents, copies);
  const explained = readings.map((reading) => ({
    ...reading,
    detail: reading.detail ?? report.find((notice) => isAbout(notice, reading))?.detail,
  }));
  const isReplaced = (notice: Notice): boolean => readings.some((reading) => isAbout(notice, reading));
  const untouched = report.filter((notice) => !isReplaced(notice));
  const left = report.filter(isReplaced).flatMap((notice) => leftToSay(notice, readings));
  return { ...file, report: [...untouched, ...explained, ...left] };
}

/** The file, with all that the format cannot hold and all that its apps will do differently. */
export async function exportWithReport(request: ExportRequest): Promise<ReportedFile> {
  return withReadings(await exportAnyFile(request), request.contents);
}
