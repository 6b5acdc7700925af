import { APPS } from '../../activation/apps/descriptions';
import { usualApp } from '../../activation/apps/usual-app';
import { bestFile } from '../../analysis/export/best-file';
import { myApps } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { myAppsStore } from '../../editor/my-apps';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { isOwnCard } from '../../formats/card-link';
import type { ExportedFile } from '../../formats/export-book';
import { exportTargets, type ExportTarget } from '../../formats/export-targets';
import { outgrowsOlderCard } from '../../formats/older-cards';
import type { Book, BookContents } from '../../model/book';
import type { AppId } from '../../model/chat';
import { FORMATS } from '../../model/formats';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { lastExportsStore, lastPicture } from './last-exports';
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

/** One line of the choice of what to export. */
export interface ExportOption {
  id: string;
  label: Words;
  target: ExportTarget;
  /** Set where it stands for the best file for these apps, whatever that is. */
  apps?: readonly AppId[];
}

/** The best file for all the author's apps together and for each, and then every kind of file. */
export function exportOptions(editor: Editor, book: Book, { needsCard = false } = {}): ExportOption[] {
  const { characters, entries } = workspaceStore(editor).getState();
  const targets = exportTargets(book, {
    hasOwnCard: characters.some((character) => isOwnCard(book, character)),
  });
  const answer = myAppsStore(editor).getState().apps;
  const isOpen = navigationStore(editor).getState().bookId === book.id;
  const mine = isOpen ? myApps(editor) : answer.length > 0 ? answer : [usualApp(book, answer)];
  const hasCharacter = ownCharacterId(editor, book) !== undefined;
  const forApps = [...(mine.length > 1 ? [mine] : []), ...mine.map((app) => [app])].flatMap((apps) => {
    const described = apps.map((app) => APPS[app]);
    const target = bestFile(described, targets, { book, entries: entries[book.id], hasCharacter, needsCard });
    const label = m('For {apps}', {
      apps: described.map(({ name, nameInSentence = name }) => nameInSentence),
    });
    return target ? { id: apps.join(), label, target, apps } : [];
  });
  const files = targets.map((target) => ({
    id: JSON.stringify([target.format, target.container, target.delimiter]),
    label: target.label,
    target,
  }));
  return [...forApps, ...files];
}

/**
 * Last time's, or else the one for the author's apps. While the author has not said which apps are theirs, a file goes back
 * as it came, unless it would lose decorators.
 */
export function usualOption(editor: Editor, book: Book, options: readonly ExportOption[]): ExportOption {
  const hasAnswered = myAppsStore(editor).getState().apps.length > 0;
  const isOutgrown = outgrowsOlderCard(book, workspaceStore(editor).getState().entries[book.id]);
  const asItCame =
    hasAnswered || isOutgrown
      ? undefined
      : options.find(({ apps, target }) => !apps && target.format === 'same');
  const last = options.find(({ id }) => id === lastExportsStore(editor).getState()[book.id]?.option);
  return (last ?? asItCame ?? options[0]) as ExportOption;
}

/** The card that a book goes into with a card format: last time's if it is still there, or else the book's own. */
export function usualCharacterId(editor: Editor, book: Book): Id | undefined {
  const last = lastExportsStore(editor).getState()[book.id]?.characterId;
  const { characters } = workspaceStore(editor).getState();
  return characters.find(({ id }) => id === last)?.id ?? ownCharacterId(editor, book);
}

/** What is offered first in place of a CHARX that would lose its scripts. */
export function saferOption(
  { report }: ExportedFile,
  options: readonly ExportOption[],
): ExportOption | undefined {
  const dropsModule = report.some(({ code }) => code === 'module-dropped');
  return dropsModule
    ? options.find(
        ({ apps, target: { format } }) => !apps && format !== 'same' && FORMATS[format].sparesModule,
      )
    : undefined;
}

/** The file that Export gives if the author changes nothing in its dialog. */
export async function usualExport(
  editor: Editor,
  contents: BookContents,
  signal: AbortSignal,
): Promise<ExportedFile> {
  const { book } = contents;
  const options = exportOptions(editor, book);
  const { clean } = lastExportsStore(editor).getState()[book.id] ?? {};
  async function write({
    target: { format, container, delimiter, isCard },
  }: ExportOption): Promise<ExportedFile> {
    const choosesCard = isCard && format !== 'same';
    const characterId = choosesCard ? usualCharacterId(editor, book) : ownCharacterId(editor, book);
    const character = workspaceStore(editor)
      .getState()
      .characters.find(({ id }) => id === characterId);
    const picture = choosesCard && container !== 'json' ? await lastPicture(editor, book.id) : undefined;
    return writeExport(editor, { contents, format, container, delimiter, character, clean, picture }, signal);
  }
  const first = await write(usualOption(editor, book, options));
  const safer = saferOption(first, options);
  return safer ? write(safer) : first;
}

export async function usualExportName(
  editor: Editor,
  contents: BookContents,
  signal: AbortSignal,
): Promise<string> {
  return (await usualExport(editor, contents, signal)).fileName;
}
