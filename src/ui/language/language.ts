import { remembered, type Editor } from '../../editor/editor';
import { showFailure } from '../../editor/toasts';
import { languageFor } from '../../locales/languages';
import { m } from '../../model/words/message';
import { speak } from '../kit/words';

/** With no tag, the page follows the browser. */
export const languageStore = remembered<{ tag?: string }>('language', {});

/** Calls `draw` once the author's language has loaded, and again whenever they choose another. */
export function followLanguage(editor: Editor, draw: (tag: string) => void): void {
  const store = languageStore(editor);
  async function load(): Promise<void> {
    const choice = store.getState();
    const offered = languageFor(choice.tag ? [choice.tag] : navigator.languages);
    const language = await offered.load().catch(() => undefined);
    if (store.getState() !== choice) return;
    if (language) {
      speak(language);
      document.documentElement.lang = offered.tag;
    } else
      showFailure(
        editor,
        m('{name} could not be loaded. Check your connection, and reload.', { name: offered.name }),
      );
    draw(document.documentElement.lang);
  }
  store.subscribe(() => void load());
  void load();
}
