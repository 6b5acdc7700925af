import { StrictMode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import type { Editor } from '../../editor/editor';
import { guardHeldTexts } from '../kit/held-text';
import { dropStrayClicks } from '../kit/second-click';
import { followLanguage } from '../language/language';
import { EditorContext } from '../store/use-editor';
import { App, preloadWorkbench } from './App';
import { keepForOffline } from './offline';

export function drawPage(editor: Editor): void {
  guardHeldTexts(editor);
  dropStrayClicks();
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
}
