import { playerNotes } from '../../analysis/releases/player-notes';
import { versionFault } from '../../analysis/releases/versions';
import { commit } from '../../editor/commit';
import { remembered, type Editor } from '../../editor/editor';
import { newId } from '../../editor/workspace';
import { releaseAddition } from '../../model/edits/release-changes';
import type { Id } from '../../model/ids';
import type { Work } from '../../model/release';
import { rememberWorld } from '../export/known-worlds';
import { releasedWork } from '../history/past-contents';
import { say } from '../kit/words';
import { openWork, releasesOfWork, type OpenWork } from './open-work';
import { releasedPart, type MadeRelease } from './release-files';

/** Notes that the author has edited, by book. They are kept until they are published, so that leaving to mend a problem loses none. */
export const editedNotesStore = remembered<Partial<Record<Id, string>>>('release-notes', {});

export function setEditedNotes(editor: Editor, work: OpenWork, notes: string | undefined): void {
  editedNotesStore(editor).setState({ [work.open.book.id]: notes });
}

/** `released` is the part of `work` that the files hold. */
export async function draftNotes(editor: Editor, work: OpenWork, released: Work): Promise<string> {
  const [last] = releasesOfWork(editor, work);
  const lines = playerNotes(last && (await releasedWork(editor, last)), released);
  return lines.map((line) => say(line)).join('\n');
}

/**
 * Stores the release. False if the library refuses it, if its version is taken, as at a second press, or if the work has
 * changed since the files were made. It is no undo step, since the files may be with players by then.
 */
export function publish(editor: Editor, { plan, files }: MadeRelease, notes: string): boolean {
  const { work, version, options, clean } = plan;
  const now = openWork(editor);
  const isCurrent = now?.card === work.card && now?.open.book === work.open.book;
  if (!isCurrent || versionFault(version, releasesOfWork(editor, work))) return false;
  const stored = files.map((file) => ({ ...file, blobId: newId() }));
  const change = releaseAddition(releasedPart(plan), {
    id: newId(),
    time: Date.now(),
    version,
    notes,
    files: stored.map(({ fileName, mediaType, blobId }) => ({ fileName, mediaType, blobId })),
    choices: { options: options.map(({ id }) => id), clean },
  });
  const blobs = new Map(stored.map(({ blobId, bytes }) => [blobId, bytes]));
  if (!commit(editor, change, { undoable: false, blobs })) return false;
  for (const { world } of files) if (world) rememberWorld(editor, world);
  setEditedNotes(editor, work, undefined);
  return true;
}
