import '@fontsource-variable/inter/wght.css';
// These come before any component, whose own styles must win over them.
import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createEditor } from '../editor/create-editor';
import { guardHeldTexts } from './kit/held-text';
import { dropStrayClicks } from './kit/second-click';
import { App, preloadWorkbench } from './shell/App';
import { BROWSER_HOST } from './shell/browser-host';
import { chooseLanguage } from './shell/language';
import { followScreenWidth } from './shell/narrow-screen';
import { keepForOffline } from './shell/offline';
import { followTheme } from './shell/theme';
import { keepBackupFolder } from './storage/backup-folder';
import { watchForBackups } from './storage/backup-state';
import { EditorContext } from './store/use-editor';

function start(): void {
  const editor = createEditor(BROWSER_HOST);
  followTheme(editor);
  followScreenWidth(editor);
  guardHeldTexts(editor);
  dropStrayClicks();
  watchForBackups(editor);
  keepBackupFolder(editor);
  preloadWorkbench(editor);
  if (import.meta.env.PROD) void keepForOffline(editor);

  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <EditorContext value={editor}>
        <App />
      </EditorContext>
    </StrictMode>,
  );
}

// No top-level await: a language's chunk imports from this one, and each would wait for the other.
void chooseLanguage().then(start);
