// Ctrl S for a book with no linked file, which in Firefox and Safari is every book.
import type { Editor } from '../../editor/editor';
import { mergeFile, sideOf, workIdsFor } from '../../editor/merging';
import { openContents } from '../../editor/open-book';
import { showToast } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import type { ExportedFile } from '../../formats/export-book';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { showExportDialog } from '../export/ExportDialog';
import { rememberWorld } from '../export/known-worlds';
import { lastExportsStore } from '../export/last-exports';
import { usualExport } from '../export/usual-export';
import { download } from '../kit/download';
import { draftOf } from './held-file';
import { pointsToSee } from '../export/losses';
import { makeItBase } from './sync';

/** So that the file merges from here when it is dropped again. */
async function noteAsBase(editor: Editor, bookId: Id, { fileName, bytes }: ExportedFile): Promise<void> {
  // A file that cannot be read back will not be dropped again either.
  const draft = await draftOf(editor, { name: fileName, bytes }).catch(() => undefined);
  if (!draft) return;
  const side = sideOf(draft);
  await makeItBase(
    editor,
    await mergeFile(editor, workIdsFor(workspaceStore(editor).getState(), bookId, side), side),
  );
}

/** Shows the export's dialog instead the first time, and whenever the file would lose or tell more than the author has seen there. */
export async function repeatExport(editor: Editor): Promise<void> {
  const contents = openContents(editor);
  if (!contents) return;
  const bookId = contents.book.id;
  const { fileName, seen = [] } = lastExportsStore(editor).getState()[bookId] ?? {};
  const file = fileName && (await usualExport(editor, contents, new AbortController().signal));
  if (!file || !pointsToSee(file, contents).every((point) => seen.includes(point)))
    return showExportDialog(editor, (exported) => noteAsBase(editor, bookId, exported));
  download(fileName, new Blob([file.bytes], { type: file.mediaType }));
  if (file.world) rememberWorld(editor, file.world);
  showToast(editor, { text: m('Exported “{fileName}”', { fileName }) });
  await noteAsBase(editor, bookId, { ...file, fileName });
}
