import type { Editor } from '../../editor/editor';
import { standInIdsStore } from '../../editor/open-card';
import { loadBook, loadedBook } from '../../editor/workspace';
import { isOwnCard } from '../../formats/card-link';
import { emptyBookOf } from '../../formats/card-lore';
import type { ExportedFile } from '../../formats/export-book';
import { wordsOf } from '../../model/refusal';
import type { Words } from '../../model/words/message';
import { writeExport } from '../export/use-export';
import { usualCharacterId, usualExport } from '../export/usual-export';
import type { Work } from './works';

export interface ExportedWork {
  work: Work;
  file?: ExportedFile;
  /** Why there is no file. */
  cause?: Words;
}

/** As Export would give it. A card whose book would go out without it is written as a card. */
async function fileFor(
  editor: Editor,
  { id, name, book, character }: Work,
  signal: AbortSignal,
): Promise<ExportedFile> {
  if (book) await loadBook(editor, book.id);
  const standInId = standInIdsStore(editor).getState()[id] ?? id;
  const contents = book ? loadedBook(editor, book.id) : emptyBookOf(character ?? { name }, standInId);
  const cameTogether = isOwnCard(contents.book, character);
  const isItsCard = usualCharacterId(editor, contents.book) === id && (cameTogether || !contents.book.source);
  if (!character || isItsCard) return usualExport(editor, contents, signal);
  const target = cameTogether
    ? ({ format: 'same' } as const)
    : ({ format: 'card_v3', container: 'png' } as const);
  return writeExport(editor, { contents, character, ...target }, signal);
}

/** "Maren (2).png" after "Maren.png". Many file systems take no notice of case. */
function freeName(fileName: string, taken: Set<string>): string {
  let name = fileName;
  for (let number = 2; taken.has(name.toLowerCase()); number++)
    name = fileName.replace(/(\.[^.]*)?$/, ` (${number})$1`);
  taken.add(name.toLowerCase());
  return name;
}

/** One that cannot be written does not stop the others. */
export async function exportWorks(
  editor: Editor,
  works: readonly Work[],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ExportedWork[]> {
  const exported: ExportedWork[] = [];
  const taken = new Set<string>();
  for (const work of works) {
    signal.throwIfAborted();
    exported.push(
      await fileFor(editor, work, signal).then(
        (file) => ({ work, file: { ...file, fileName: freeName(file.fileName, taken) } }),
        (error: unknown) => ({ work, cause: wordsOf(error) }),
      ),
    );
    onProgress(exported.length / works.length);
  }
  return exported;
}
