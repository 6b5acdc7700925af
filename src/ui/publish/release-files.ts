import { withVersion, worldName } from '../../analysis/releases/versions';
import type { Editor } from '../../editor/editor';
import { booksOfCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import { hasLore } from '../../formats/card-lore';
import type { ExportedFile } from '../../formats/export-book';
import type { ExportTarget } from '../../formats/export-targets';
import { fileNameFor, fileStem } from '../../formats/file-names';
import { bookTitle, type BookContents } from '../../model/book';
import type { AppId } from '../../model/chat';
import type { Work } from '../../model/release';
import type { Character } from '../../model/scopes';
import { sameItems } from '../../model/support/lists';
import { inEnglish } from '../../model/words/language';
import { lastExportsStore, lastPicture } from '../export/last-exports';
import { writeExport } from '../export/use-export';
import { exportOptions, saferOption, type ExportOption } from '../export/usual-export';
import { releasesOfWork, type OpenWork } from './open-work';

export interface ReleaseChoices {
  options: readonly ExportOption[];
  clean: boolean;
}

/** All that the files of a release are made from. */
interface ReleasePlan extends ReleaseChoices {
  work: OpenWork;
  version: string;
}

export interface MadeFile extends ExportedFile {
  target: ExportTarget;
  /** Those that it was chosen for. Empty if it was chosen as a kind of file. */
  apps: readonly AppId[];
}

export interface MadeRelease {
  plan: ReleasePlan;
  files: readonly MadeFile[];
}

/** A card file holds one book, so only a card's sole book can stand for the card. */
function isWholeCard(editor: Editor, { card, open }: OpenWork): boolean {
  const workspace = workspaceStore(editor).getState();
  return card !== undefined && booksOfCard(workspace, card.id).every((id) => id === open.book.id);
}

/** Tables and Markdown are left out: no app plays them, and they hold the author's private notes. */
export function publishOptions(editor: Editor, work: OpenWork): ExportOption[] {
  return exportOptions(editor, work.open.book, { needsCard: isWholeCard(editor, work) }).filter(
    ({ target }) => target.container !== 'text' && (work.contents !== undefined || target.isCard),
  );
}

/** Those of the last release, or else of the last export, or else one file for all the author's apps, or else one for each. */
export function usualChoices(
  editor: Editor,
  work: OpenWork,
  offered: readonly ExportOption[],
): ReleaseChoices {
  const released = releasesOfWork(editor, work)[0]?.choices;
  const exported = lastExportsStore(editor).getState()[work.open.book.id];
  const forApps = offered.filter(({ apps }) => apps);
  const candidates = [
    offered.filter(({ id }) => released?.options.includes(id)),
    offered.filter(
      ({ id, target }) => id === exported?.option && (target.isCard || !isWholeCard(editor, work)),
    ),
    forApps.filter(({ apps = [] }) => apps.length > 1),
    forApps,
  ];
  return {
    options: candidates.find((some) => some.length > 0) ?? offered.slice(0, 1),
    clean: (released ?? exported)?.clean ?? false,
  };
}

/**
 * The options with each that would lose a card's scripts replaced: one file for several apps by a file for each, and a CHARX
 * as Export replaces it. None if no file would.
 */
export function saferOptions(
  { plan, files }: MadeRelease,
  offered: readonly ExportOption[],
): ExportOption[] | undefined {
  const safer = plan.options.flatMap((option) => {
    const file = files.find(({ target }) => target === option.target);
    const shared = option.apps && option.apps.length > 1 ? option.apps : undefined;
    if (shared && file?.report.some(({ code }) => code === 'module-left-out'))
      return offered.filter(({ apps }) => apps?.length === 1 && shared.some((app) => apps.includes(app)));
    return (file && saferOption(file, offered)) ?? option;
  });
  return sameItems(safer, plan.options) ? undefined : [...new Set(safer)];
}

/** A card is part of a release only if a file holds it. */
export function releasedPart({ work, options }: Pick<ReleasePlan, 'work' | 'options'>): Work {
  return options.some(({ target }) => target.isCard) ? work : { contents: work.contents };
}

/** The records that are written. The library's own book keeps its name. */
function withVersions({ work, version }: ReleasePlan): { contents: BookContents; character: Character } {
  const contents = work.open;
  const { book } = contents;
  return {
    contents: hasLore(contents)
      ? { ...contents, book: { ...book, name: worldName(book, version) } }
      : contents,
    character: { ...(work.card ?? { id: '', name: inEnglish(bookTitle(book)) }), version },
  };
}

/** Files that would share a name are numbered. The number comes first, since a long name is cut at its end. */
function withDistinctNames(files: readonly MadeFile[]): MadeFile[] {
  return files.map((file, place) => {
    const namesakes = files.slice(0, place).filter(({ fileName }) => fileName === file.fileName).length;
    return namesakes === 0 ? file : { ...file, fileName: `(${namesakes + 1}) ${file.fileName}` };
  });
}

/** One file for each kind that the options come to. Private notes never go into them. */
export async function makeRelease(
  editor: Editor,
  plan: ReleasePlan,
  signal: AbortSignal,
): Promise<MadeRelease> {
  const { work, version, options, clean } = plan;
  const { contents, character } = withVersions(plan);
  const chosenPicture = character.pictureId ? undefined : await lastPicture(editor, contents.book.id);
  const files: MadeFile[] = [];
  for (const target of new Set(options.map((option) => option.target))) {
    const { format, container, isCard } = target;
    const file = await writeExport(
      editor,
      {
        contents,
        character: isCard ? character : work.card,
        picture: isCard && container !== 'json' ? chosenPicture : undefined,
        format,
        container,
        clean,
      },
      signal,
    );
    const ending = file.fileName.slice(fileStem(file.fileName).length + 1);
    const name = isCard && character.name.trim() ? character.name : contents.book.name;
    files.push({
      ...file,
      // A lorebook's file is named after its book, which has the version already.
      fileName: isCard ? fileNameFor(withVersion(name, version), ending) : file.fileName,
      target,
      apps: [...new Set(options.flatMap((option) => (option.target === target ? (option.apps ?? []) : [])))],
    });
  }
  return { plan, files: withDistinctNames(files) };
}
