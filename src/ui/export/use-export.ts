import type { ExportedFile, ExportRequest } from '../../formats/export-book';
import { blobsToExport } from '../../formats/export-targets';
import type { Id } from '../../model/ids';
import { exportInWorker } from '../../workers/transfer-client';
import { useAnswer, type Answer } from '../store/use-answer';
import { library } from '../store/workspace';
import { useKnownWorlds } from './known-worlds';
import { asPng } from './picture-file';

export type ExportChoices = Omit<ExportRequest, 'blobs'>;

export async function writeExport(choices: ExportChoices, signal: AbortSignal): Promise<ExportedFile> {
  const { contents, character, container } = choices;
  const blobs = new Map<Id, Uint8Array>();
  for (const id of blobsToExport(contents, character)) {
    const bytes = await library().readBlob(id);
    if (bytes) blobs.set(id, bytes);
  }
  const ownPicture = blobs.get(character?.pictureId ?? '');
  // Only a browser can turn a CHARX's WebP into the PNG that a card needs. If it cannot, the report says so.
  const drawn = container === 'png' && ownPicture && (await asPng(ownPicture).catch(() => undefined));
  const pictureAsPng = !choices.picture && drawn && drawn !== ownPicture ? drawn : undefined;
  return exportInWorker(
    { ...choices, blobs, pictureAsPng, knownWorlds: useKnownWorlds.getState().worlds },
    signal,
  );
}

/** Writes the file as soon as the choices are made, so that the report is about the very bytes that are downloaded. */
export function useExport(choices: ExportChoices): Answer<ExportedFile> {
  const { waiting, ...answer } = useAnswer((signal) => writeExport(choices, signal), choices);
  return waiting ? {} : answer;
}
