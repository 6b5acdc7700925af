import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { shownCard } from '../../editor/open-card';
import { withoutStandIn } from '../../editor/stand-in-book';
import { workspaceStore } from '../../editor/workspace';
import type { Notice } from '../../formats/draft';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { askInDialog, dialogsStore } from '../kit/dialogs';
import { storeHeldTexts } from '../kit/held-text';
import { t } from '../kit/words';
import { showFileMerge } from '../merge/file-merge-dialog';
import { sideOf, workIdsFor } from '../merge/merging';
import { NoticeList } from '../transfer/NoticeList';
import '../transfer/transfer.css';
import { changeLink, linkFile, linksLoaded, type FileLink } from './file-links';
import { cancelled } from './handles';
import { draftOf, readHeld } from './held-file';
import { isOwnKind } from './link-imported';
import { openLink } from './link-state';
import { noticeChanges, reviewChanges, saveToFile, type Questions } from './sync';

interface LossProps {
  fileName: string;
  losses: Notice[];
  onEnd: (isAgreed: boolean) => void;
}

function LossDialog({ fileName, losses, onEnd }: LossProps): ReactElement {
  const footer = (
    <>
      <p className="grow soft">{t('What the file holds now can be restored.')}</p>
      <Button onPress={() => onEnd(false)}>{t('Cancel')}</Button>
      <Button look="primary" onPress={() => onEnd(true)}>
        {t('Save to file')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('Before saving to {fileName}', { fileName })}
      footer={footer}
      onClose={() => onEnd(false)}
    >
      <NoticeList label={t('What will be different')} warnings={losses} />
    </Dialog>
  );
}

export const QUESTIONS: Questions = {
  merge: showFileMerge,
  lose: (editor, fileName, losses) =>
    askInDialog(editor, (end) => <LossDialog fileName={fileName} losses={losses} onEnd={end} />),
};

export async function saveOpenWork(editor: Editor): Promise<void> {
  storeHeldTexts(editor);
  await linksLoaded(editor);
  const link = openLink(editor);
  await (link
    ? saveToFile(editor, link.id, QUESTIONS)
    : (await import('./repeat-export')).repeatExport(editor));
}

/** The offer to merge waits in the top bar if the author is in another dialog, or has gone to another book. */
export function lookAtFile(editor: Editor, { id }: Pick<FileLink, 'id'>): Promise<void> {
  const isFree = (): boolean =>
    dialogsStore(editor).getState().open.length === 0 && openLink(editor)?.id === id;
  return noticeChanges(editor, id, () => (isFree() ? QUESTIONS : undefined));
}

/** Links the open book or card to a file that the author picks, and offers what differs in it for merging. */
export async function chooseFile(editor: Editor): Promise<void> {
  const [handle] = (await showOpenFilePicker().catch(cancelled)) ?? [];
  if (!handle) return;
  const old = openLink(editor);
  const draft = await draftOf(editor, await readHeld(handle), old?.table);
  const workspace = withoutStandIn(workspaceStore(editor).getState());
  const book = workspace.books.find(({ id }) => id === navigationStore(editor).getState().bookId);
  const ids =
    old ?? (book ? workIdsFor(workspace, book.id, sideOf(draft)) : { characterId: shownCard(editor)?.id });
  if (!isOwnKind(editor, ids, draft) || (ids.characterId !== undefined && !sideOf(draft).card))
    throw new Refusal(
      m('“{fileName}” is another kind of file than this came from.', { fileName: handle.name }),
    );
  await linkFile(editor, ids, handle, { table: draft.table });
  const link = openLink(editor);
  if (link) await reviewChanges(editor, link.id, QUESTIONS);
}

/** For a file that has been deleted. */
export async function saveAnew(editor: Editor, link: FileLink): Promise<void> {
  const handle = await showSaveFilePicker({ suggestedName: link.handle.name }).catch(cancelled);
  if (!handle) return;
  await changeLink(editor, link.id, (now) => now && { ...now, handle });
  await saveToFile(editor, link.id, QUESTIONS);
}
