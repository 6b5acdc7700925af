import '@fontsource-variable/inter/wght.css';
// These come before any component, whose own styles must win over them.
import './styles/tokens.css';
import './styles/base.css';
import { prepareLastTest } from '../editor/ask-workers';
import { createEditor } from '../editor/create-editor';
import { libraryStore } from '../editor/workspace';
import { t } from './kit/words';
import { noteArrivals } from './library/arrivals';
import { BROWSER_HOST } from './shell/browser-host';
import { followScreenWidth } from './shell/narrow-screen';
import { followTheme } from './shell/theme';
import { keepBackupFolder } from './storage/backup-folder';
import { watchForBackups } from './storage/backup-state';

// The editor needs no React, so the library is read while the code that draws it loads.
const drawing = import('./shell/draw-page');
const editor = createEditor(BROWSER_HOST);
followTheme(editor);
followScreenWidth(editor);
noteArrivals(editor);
watchForBackups(editor);
keepBackupFolder(editor);
libraryStore(editor).subscribe(() => prepareLastTest(editor));
drawing.then(
  ({ drawPage }) => drawPage(editor),
  () =>
    document.body.prepend(
      t('{name} could not be loaded. Check your connection, and reload.', { name: 'Lorebench' }),
    ),
);
