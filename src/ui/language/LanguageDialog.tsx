import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { LANGUAGES } from '../../locales/languages';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { languageStore } from './language';

function LanguageDialog({ onClose }: { onClose: () => void }): ReactElement {
  const editor = useEditor();
  const chosen = useEditorStore(languageStore);
  return (
    <Dialog title={t('Language')} footer={<Button onPress={onClose}>{t('Done')}</Button>} onClose={onClose}>
      <div role="radiogroup" aria-label={t('Language')} className="stack">
        {[{ tag: undefined, name: t('Follow the browser') }, ...LANGUAGES].map(({ tag, name }) => (
          <label key={name} lang={tag} className="row">
            <input
              type="radio"
              name="language"
              checked={tag === chosen.tag}
              // The whole page is drawn again in the new language, this dialog too.
              autoFocus={tag === chosen.tag}
              onChange={() => languageStore(editor).setState({ tag })}
            />
            {name}
          </label>
        ))}
      </div>
      <p className="soft">
        {t('Chinese and Korean are model-translated, and may have mistakes. The help is in English.')}
      </p>
    </Dialog>
  );
}

export function showLanguages(editor: Editor): void {
  showDialog(editor, (close) => <LanguageDialog onClose={close} />);
}
