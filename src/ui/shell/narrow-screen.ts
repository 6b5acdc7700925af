import type { Editor } from '../../editor/editor';
import { screenStore } from '../../editor/layouts';

export function followScreenWidth(editor: Editor): void {
  const query = matchMedia('(width < 960px)');
  const note = (): void => screenStore(editor).setState({ narrow: query.matches });
  query.addEventListener('change', note);
  note();
}
