import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { Editor } from '../../editor/editor';
import { myAppsStore, setMyApp } from '../../editor/my-apps';
import { APP_IDS } from '../../model/chat';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Checkbox } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import './my-apps.css';

export function MyAppsChoice(): ReactElement {
  const editor = useEditor();
  const { apps } = useEditorStore(myAppsStore);
  return (
    <div role="group" aria-label={t('My apps')} className="my-apps">
      {APP_IDS.map((app) => (
        <Checkbox key={app} checked={apps.includes(app)} onChange={(isMine) => setMyApp(editor, app, isMine)}>
          {say(APPS[app].name)}
        </Checkbox>
      ))}
    </div>
  );
}

/** Asked until it is answered or skipped. It stays while it is being answered, since an answer may take several clicks. */
export function MyAppsQuestion(): ReactElement | undefined {
  const editor = useEditor();
  const { apps, isAsked } = useEditorStore(myAppsStore);
  const [isShown, setShown] = useState(!isAsked);
  if (!isShown) return undefined;
  function close(): void {
    myAppsStore(editor).setState({ isAsked: true });
    setShown(false);
  }
  return (
    <div className="my-apps-question">
      <p>
        <strong>{t('Which apps do you write for?')}</strong>{' '}
        <span className="soft">{t('The others’ fields and files are then folded away.')}</span>{' '}
        <Button look="link" onPress={close}>
          {apps.length > 0 ? t('That’s all') : t('Skip')}
        </Button>
      </p>
      <MyAppsChoice />
    </div>
  );
}

export function showMyApps(editor: Editor): void {
  showDialog(editor, (close) => (
    <Dialog title={t('My apps')} footer={<Button onPress={close}>{t('Done')}</Button>} onClose={close}>
      <p>
        {t(
          'Problems are checked for all of these, and Export offers their files first. The fields of other apps are folded away, unless they are set.',
        )}
      </p>
      <MyAppsChoice />
      <p className="soft">{t('With none chosen, Lorebench goes by the app that each book is tested as.')}</p>
    </Dialog>
  ));
}
