// Ctrl S for a book with no linked file, which in Firefox and Safari is every book.
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { showToast } from '../../editor/toasts';
import { m } from '../../model/words/message';
import { showExportDialog } from '../export/ExportDialog';
import { rememberWorld } from '../export/known-worlds';
import { lastExportsStore } from '../export/last-exports';
import { pointsToSee } from '../export/losses';
import { noteExport } from '../export/note-export';
import { usualExport } from '../export/usual-export';
import { download } from '../kit/download';

/** Shows the export's dialog instead the first time, and whenever the file would lose or tell more than the author has seen there. */
export async function repeatExport(editor: Editor): Promise<void> {
  const contents = openContents(editor);
  if (!contents) return;
  const bookId = contents.book.id;
  const { fileName, seen = [] } = lastExportsStore(editor).getState()[bookId] ?? {};
  const file = fileName && (await usualExport(editor, contents, new AbortController().signal));
  if (!file || !pointsToSee(file, contents).every((point) => seen.includes(point)))
    return showExportDialog(editor);
  download(fileName, new Blob([file.bytes], { type: file.mediaType }));
  if (file.world) rememberWorld(editor, file.world);
  showToast(editor, { text: m('Exported “{fileName}”', { fileName }) });
  await noteExport(editor, bookId, { ...file, fileName });
}
