import '@fontsource-variable/inter/wght.css';
// These come before any component, whose own styles must win over them.
import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { createEditor } from '../editor/create-editor';
import { guardHeldTexts } from './kit/held-text';
import { dropStrayClicks } from './kit/second-click';
import { followLanguage } from './language/language';
import { App, preloadWorkbench } from './shell/App';
import { BROWSER_HOST } from './shell/browser-host';
import { followScreenWidth } from './shell/narrow-screen';
import { keepForOffline } from './shell/offline';
import { followTheme } from './shell/theme';
import { keepBackupFolder } from './storage/backup-folder';
import { watchForBackups } from './storage/backup-state';
import { EditorContext } from './store/use-editor';

const editor = createEditor(BROWSER_HOST);
followTheme(editor);
followScreenWidth(editor);
guardHeldTexts(editor);
dropStrayClicks();
watchForBackups(editor);
keepBackupFolder(editor);
preloadWorkbench(editor);
if (import.meta.env.PROD) void keepForOffline(editor);

const root = createRoot(document.getElementById('root') ?? document.body);
followLanguage(editor, (tag) =>
  root.render(
    <StrictMode>
      <EditorContext value={editor}>
        <I18nProvider locale={tag}>
          <App key={tag} />
        </I18nProvider>
      </EditorContext>
    </StrictMode>,
  ),
);
