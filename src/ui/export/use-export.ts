import type { Answer } from '../../editor/answers';
import type { Editor } from '../../editor/editor';
import { library } from '../../editor/workspace';
import type { ExportedFile, ExportRequest } from '../../formats/export-book';
import { blobsToExport } from '../../formats/export-targets';
import type { Id } from '../../model/ids';
import { exportInWorker } from '../../workers/transfer-client';
import { useAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { knownWorldsStore } from './known-worlds';
import { asPng } from './picture-file';

export type ExportChoices = Omit<ExportRequest, 'blobs'>;

export async function writeExport(
  editor: Editor,
  choices: ExportChoices,
  signal: AbortSignal,
  unstored?: ReadonlyMap<Id, Uint8Array>,
): Promise<ExportedFile> {
  const { contents, character, container } = choices;
  const blobs = new Map<Id, Uint8Array>();
  for (const id of blobsToExport(contents, character)) {
    const bytes = unstored?.get(id) ?? (await library(editor).readBlob(id));
    if (bytes) blobs.set(id, bytes);
  }
  const ownPicture = blobs.get(character?.pictureId ?? '');
  // Only a browser can turn a CHARX's WebP into the PNG that a card needs. If it cannot, the report says so.
  const drawn = container === 'png' && ownPicture && (await asPng(ownPicture).catch(() => undefined));
  const pictureAsPng = !choices.picture && drawn && drawn !== ownPicture ? drawn : undefined;
  return exportInWorker(
    editor.host.workers,
    { ...choices, blobs, pictureAsPng, knownWorlds: knownWorldsStore(editor).getState().worlds },
    signal,
  );
}

/** Writes the file as soon as the choices are made, so that the report is about the very bytes that are downloaded. */
export function useExport(choices: ExportChoices): Answer<ExportedFile> {
  const editor = useEditor();
  const { stale, ...answer } = useAnswer((signal) => writeExport(editor, choices, signal), choices);
  return stale ? {} : answer;
}
