import { Copy, Download, History, Package, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { shownCard } from '../../editor/open-card';
import { library, workspaceStore } from '../../editor/workspace';
import { releaseDeletion } from '../../model/edits/release-changes';
import { Refusal } from '../../model/refusal';
import { releasesOf, type Release, type ReleasedFile } from '../../model/release';
import { m, moment } from '../../model/words/message';
import { Button } from '../kit/Button';
import { copyText } from '../kit/copy-text';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Menu, type MenuAction } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { CheckpointDialog } from './CheckpointDialog';
import { confirmDeletion } from './confirm-deletion';
import './history.css';
import { ReleaseComparison } from './ReleaseComparison';

async function downloadAgain(editor: Editor, { fileName, mediaType, blobId }: ReleasedFile): Promise<void> {
  const bytes = await library(editor).readBlob(blobId);
  if (!bytes)
    throw new Refusal(
      m('“{fileName}” is missing from the library. A backup may still have it.', { fileName }),
    );
  download(fileName, new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mediaType }));
}

function actionsFor(editor: Editor, release: Release): MenuAction[] {
  const { id, bookId, version, notes } = release;
  const deletionWords = {
    warning: m('This deletes the release {version}, with its files. It cannot be undone.', { version }),
    announce: m('Deleted the release {version}', { version }),
  };
  return [
    { label: t('Copy the notes'), icon: Copy, disabled: !notes, run: () => void copyText(editor, notes) },
    {
      label: t('Restore the book as it was…'),
      icon: History,
      disabled: bookId === undefined || bookId !== navigationStore(editor).getState().bookId,
      run: () => showDialog(editor, (close) => <CheckpointDialog id={id} title={version} onClose={close} />),
    },
    {
      label: t('Delete the release'),
      icon: Trash2,
      run: () => confirmDeletion(editor, deletionWords, releaseDeletion(release)),
    },
  ];
}

function ReleaseRow({ release }: { release: Release }): ReactElement {
  const editor = useEditor();
  const { version, time, notes, files } = release;
  return (
    <div className="history-item stack">
      <div className="row">
        <div className="grow">
          <strong>{version}</strong> <span className="soft">{say(moment(time))}</span>
        </div>
        <Button
          onPress={() =>
            showDialog(editor, (close) => <ReleaseComparison release={release} onClose={close} />)
          }
        >
          {t('Compare with now')}
        </Button>
        <Menu
          label={t('Actions for the release {version}', { version })}
          actions={() => actionsFor(editor, release)}
        />
      </div>
      {notes && <p className="release-notes">{notes}</p>}
      <div className="row wrap">
        {files.map((file) => (
          <TaskButton
            key={file.blobId}
            look="link"
            icon={Download}
            className="release-file"
            aria-label={t('Download {fileName}', { fileName: file.fileName })}
            task={() => downloadAgain(editor, file)}
          >
            <span className="truncate">{file.fileName}</span>
          </TaskButton>
        ))}
      </div>
    </div>
  );
}

/** Those of the open book and its card. */
export function Releases(): ReactElement {
  const editor = useEditor();
  const { bookId } = useEditorStore(navigationStore);
  const releases = useEditorStore(
    workspaceStore,
    useShallow((workspace) => releasesOf(workspace.releases, { bookId, characterId: shownCard(editor)?.id })),
  );
  if (releases.length === 0) {
    return (
      <EmptyState icon={Package} title={t('No releases yet')}>
        <p>
          {t('Choose Publish to name a version and make its files. You can then download them again here.')}
        </p>
      </EmptyState>
    );
  }
  return (
    <VirtualList label={t('Releases')} items={releases} rowHeight={100}>
      {(release) => <ReleaseRow key={release.id} release={release} />}
    </VirtualList>
  );
}

export function showReleases(editor: Editor): void {
  showDialog(editor, (close) => (
    <Dialog title={t('Releases')} size="large" onClose={close}>
      <Releases />
    </Dialog>
  ));
}
