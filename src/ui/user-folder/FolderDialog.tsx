import { FolderInput } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { openFolder } from '../../analysis/user-folder/open-folder';
import { moveFocus } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { wordsOf } from '../../model/refusal';
import type { Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { importTicked, type ChosenFolder } from './bring-in';
import { pickFolder, type BrowserFolder } from './browser-folders';
import { FolderChoices, itemsOf, type FolderItem } from './FolderChoices';
import { keptFolder } from './kept-folder';
import { SettingsSummary } from './SettingsSummary';
import './user-folder.css';

interface Shown {
  open: ChosenFolder;
  items: readonly FolderItem[];
  ticked: ReadonlySet<FolderItem>;
}

async function shownOf(folder: BrowserFolder | undefined): Promise<Shown | undefined> {
  if (!folder) return undefined;
  const open = { ...(await openFolder(folder)), folder };
  const items = itemsOf(open);
  return { open, items, ticked: new Set(items.filter(({ scope }) => scope)) };
}

function NoFolder({ cause, onChoose }: { cause?: Words; onChoose: () => void }): ReactElement {
  const button = (
    <Button look="primary" onPress={onChoose}>
      {t('Choose the folder')}
    </Button>
  );
  return cause ? (
    <FailedState title={t('The folder could not be read')} cause={say(cause)}>
      {button}
    </FailedState>
  ) : (
    <EmptyState icon={FolderInput} title={t('Edit the books that you play with')}>
      <p>
        {t(
          'Choose data/default-user, inside SillyTavern. Nothing is uploaded, and your API keys are never opened.',
        )}
      </p>
      {button}
    </EmptyState>
  );
}

function FolderDialog({ onClose }: { onClose: () => void }): ReactElement {
  const editor = useEditor();
  const [shown, setShown] = useState<Shown>();
  const [cause, setCause] = useState<Words>();
  const [isImporting, setImporting] = useState(false);
  const importing = useRef<AbortController>(undefined);

  const show = useCallback((coming: Promise<BrowserFolder | undefined>): void => {
    coming.then(shownOf).then(
      (next) => {
        if (!next) return;
        setShown(next);
        setCause(undefined);
      },
      (error: unknown) => setCause(wordsOf(error)),
    );
  }, []);
  useEffect(() => {
    show(keptFolder(editor));
    return () => importing.current?.abort();
  }, [editor, show]);

  function tick(items: readonly FolderItem[], isTicked: boolean): void {
    const ticked = new Set(shown?.ticked);
    for (const item of items) ticked[isTicked ? 'add' : 'delete'](item);
    setShown(shown && { ...shown, ticked });
  }
  function start({ open, items, ticked }: Shown): void {
    const names = (kind: FolderItem['kind']): string[] =>
      items.flatMap((item) => (item.kind === kind && ticked.has(item) ? item.name : []));
    setImporting(true);
    importing.current = new AbortController();
    importTicked(
      editor,
      open,
      { worlds: names('world'), cards: names('character') },
      importing.current.signal,
    )
      .then(
        (isDone) => {
          if (!isDone) return;
          onClose();
          moveFocus(editor, 'view');
        },
        (error: unknown) => setCause(wordsOf(error)),
      )
      .finally(() => setImporting(false));
  }

  const promise = shown?.open.folder.handle
    ? t('Only the worlds’ files are ever written, and only when you save.')
    : t('This browser cannot write to the folder. Export a world, and put it in place of its file.');
  const footer = shown && (
    <>
      <p role="status" className={`grow ${cause ? 'bad' : 'soft'}`}>
        {cause ? say(cause) : promise}
      </p>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" isPending={isImporting} onPress={() => start(shown)}>
        {t('Import')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('SillyTavern’s folder')} size="large" footer={footer} onClose={onClose}>
      {shown ? (
        <div className="user-folder-preview">
          <div className="user-folder-head">
            <div className="row">
              <h3 className="grow truncate">{shown.open.folder.name}</h3>
              <Button isDisabled={isImporting} onPress={() => show(pickFolder())}>
                {t('Choose another')}
              </Button>
            </div>
            <SettingsSummary settings={shown.open.settings} />
            {shown.open.settings.warnings.map(({ code, message }) => (
              <p key={code} className="warn small">
                {say(message)}
              </p>
            ))}
          </div>
          <FolderChoices items={shown.items} ticked={shown.ticked} onTick={tick} />
        </div>
      ) : (
        <NoFolder cause={cause} onChoose={() => show(pickFolder())} />
      )}
    </Dialog>
  );
}

export function showFolderDialog(editor: Editor): void {
  showDialog(editor, (close) => <FolderDialog onClose={close} />);
}
