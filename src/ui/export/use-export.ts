import { useEffect, useState } from 'react';
import type { ExportedFile, ExportRequest } from '../../formats/export-book';
import { blobsToExport } from '../../formats/export-targets';
import type { Id } from '../../model/ids';
import { causeOf } from '../../model/wording';
import { exportInWorker } from '../../workers/transfer-client';
import { library } from '../store/workspace';
import { asPng } from './picture-file';

export type ExportChoices = Omit<ExportRequest, 'blobs'>;
export type Outcome = { file: ExportedFile } | { cause: string };

async function write(choices: ExportChoices, signal: AbortSignal): Promise<ExportedFile> {
  const { contents, character, container } = choices;
  const blobs = new Map<Id, Uint8Array>();
  for (const id of blobsToExport(contents, character)) {
    const bytes = await library().readBlob(id);
    if (bytes) blobs.set(id, bytes);
  }
  const ownPicture = blobs.get(character?.pictureId ?? '');
  // Only a browser can turn a CHARX's WebP into the PNG that a card needs. If it cannot, the report says so.
  const drawn = container === 'png' && ownPicture && (await asPng(ownPicture).catch(() => undefined));
  const picture = choices.picture ?? (drawn && drawn !== ownPicture ? drawn : undefined);
  return exportInWorker({ ...choices, blobs, picture }, signal);
}

/** Writes the file as soon as the choices are made, so that the report is about the very bytes that are downloaded. */
export function useExport(choices: ExportChoices): Outcome | undefined {
  const [done, setDone] = useState<{ choices: ExportChoices; outcome: Outcome }>();
  useEffect(() => {
    const controller = new AbortController();
    const finish = (outcome: Outcome): void => {
      if (!controller.signal.aborted) setDone({ choices, outcome });
    };
    write(choices, controller.signal).then(
      (file) => finish({ file }),
      (error: unknown) => finish({ cause: causeOf(error) }),
    );
    return () => controller.abort();
  }, [choices]);
  return done?.choices === choices ? done.outcome : undefined;
}
