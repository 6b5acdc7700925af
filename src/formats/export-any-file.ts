import type { Id } from '../model/ids';
import { isPng } from './containers/png';
import type { Zip } from './containers/zip';
import { writeZip } from './containers/zip-file';
import { composeFile } from './export-book';
import type { ExportedFile, ExportRequest } from './export-request';
import { openArchive } from './reading/open-archive';
import { restyle } from './restyle/restyle';

async function archivesOf({ contents, character, blobs }: ExportRequest): Promise<Map<Id, Zip>> {
  const archives = new Map<Id, Zip>();
  for (const [id, bytes] of blobs) {
    const isSource = id === contents.book.source?.blobId || id === character?.source?.blobId;
    const zip = isSource && !isPng(bytes) && (await openArchive(bytes));
    if (zip) archives.set(id, zip);
  }
  return archives;
}

/** `exportBook`, and archives too: they are opened before the file is composed, and packed after. */
export async function exportAnyFile(request: ExportRequest): Promise<ExportedFile> {
  const isYaml = request.contents.book.source?.container === 'yaml';
  const { yamlText } = isYaml ? await import('./containers/yaml') : {};
  const { bytes, ...file } = composeFile({ ...request, archives: await archivesOf(request), yamlText });
  if (!(bytes instanceof Uint8Array)) return { ...file, bytes: await writeZip(bytes) };
  return { ...file, bytes: request.replaces ? restyle(request.replaces, bytes) : bytes };
}
