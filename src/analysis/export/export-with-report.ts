import type { Notice } from '../../formats/draft';
import { exportAnyFile } from '../../formats/export-any-file';
import type { ExportedFile, ExportRequest } from '../../formats/export-request';
import { olderCopy } from '../../formats/older-copy';
import type { BookContents } from '../../model/book';
import { readingsReport } from './readings-report';

export type ReportedFile = Omit<ExportedFile, 'delivery'>;

/** The writer knows only what a file has room for. Where the apps' readings speak of the same, they replace it. */
function isAbout({ code, field }: Notice, reading: Notice): boolean {
  return field === undefined ? code === reading.code : field === reading.field;
}

/** Adds to the writer's report all that the apps which read the file will do differently. */
export function withReadings(
  { delivery, report, ...file }: ExportedFile,
  contents: BookContents,
): ReportedFile {
  const copies = [delivery, delivery && olderCopy(file.bytes, delivery)].filter((copy) => copy !== undefined);
  const readings = readingsReport(contents, copies);
  const explained = readings.map((reading) => ({
    ...reading,
    detail: reading.detail ?? report.find((notice) => isAbout(notice, reading))?.detail,
  }));
  const rest = report.filter((notice) => !readings.some((reading) => isAbout(notice, reading)));
  return { ...file, report: [...rest, ...explained] };
}

/** The file, with all that the format cannot hold and all that its apps will do differently. */
export async function exportWithReport(request: ExportRequest): Promise<ReportedFile> {
  return withReadings(await exportAnyFile(request), request.contents);
}
