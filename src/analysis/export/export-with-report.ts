import type { Notice } from '../../formats/draft';
import { exportBook, type ExportedFile, type ExportRequest } from '../../formats/export-book';
import { olderCopy } from '../../formats/older-copy';
import { readingsReport } from './readings-report';

export type ReportedFile = Omit<ExportedFile, 'delivery'>;

/** The writer knows only what a file has room for. Where the apps' readings speak of the same, they replace it. */
function isAbout({ code, field }: Notice, reading: Notice): boolean {
  return field === undefined ? code === reading.code : field === reading.field;
}

/** The file, with all that the format cannot hold and all that the apps which read it will do differently. */
export function exportWithReport(request: ExportRequest): ReportedFile {
  const { delivery, report, ...file } = exportBook(request);
  const copies = [delivery, delivery && olderCopy(file.bytes, delivery)].filter((copy) => copy !== undefined);
  const readings = readingsReport(request.contents, copies);
  const explained = readings.map((reading) => ({
    ...reading,
    detail: reading.detail ?? report.find((notice) => isAbout(notice, reading))?.detail,
  }));
  const rest = report.filter((notice) => !readings.some((reading) => isAbout(notice, reading)));
  return { ...file, report: [...rest, ...explained] };
}
