import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import { isOwnCard } from '../../formats/card-link';
import type { ExportedFile } from '../../formats/export-book';
import { exportTargets, type ExportTarget } from '../../formats/export-targets';
import type { Book, BookContents } from '../../model/book';
import { FORMATS } from '../../model/formats';
import type { Id } from '../../model/ids';
import { writeExport } from './use-export';

/** The card that the book came out of, however it is bound now; or else a character that it is bound to. */
export function ownCharacterId(editor: Editor, { id, source }: Book): Id | undefined {
  const { characters, bindings } = workspaceStore(editor).getState();
  const bound = bindings
    .filter(({ bookId, scope }) => bookId === id && scope === 'character')
    .map(({ targetId }) => targetId);
  const fromFile = characters.filter(
    (character) => source?.digest && character.source?.digest === source.digest,
  );
  return (fromFile.find((character) => bound.includes(character.id)) ?? fromFile[0])?.id ?? bound[0];
}

export function targetsFor(editor: Editor, book: Book): ExportTarget[] {
  const hasOwnCard = workspaceStore(editor)
    .getState()
    .characters.some((character) => isOwnCard(book, character));
  return exportTargets(book, { hasOwnCard });
}

/** What is offered first in place of a CHARX that would lose its scripts. */
export function saferTarget(
  { report }: ExportedFile,
  targets: readonly ExportTarget[],
): ExportTarget | undefined {
  const dropsModule = report.some(({ code }) => code === 'module-dropped');
  return dropsModule
    ? targets.find(({ format }) => format !== 'same' && FORMATS[format].sparesModule)
    : undefined;
}

/** The name of the file that Export gives if the author changes nothing in its dialog. */
export async function usualExportName(
  editor: Editor,
  contents: BookContents,
  signal: AbortSignal,
): Promise<string> {
  const targets = targetsFor(editor, contents.book);
  const ownId = ownCharacterId(editor, contents.book);
  const character = workspaceStore(editor)
    .getState()
    .characters.find(({ id }) => id === ownId);
  const write = ({ format, container }: ExportTarget): Promise<ExportedFile> =>
    writeExport(editor, { contents, format, container, character }, signal);
  const first = await write(targets[0] as ExportTarget);
  const safer = saferTarget(first, targets);
  return (safer ? await write(safer) : first).fileName;
}
