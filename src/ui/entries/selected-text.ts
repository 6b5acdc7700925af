import { TextSelect } from 'lucide-react';
import { editorStore, type Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { addEntry } from './entry-actions';

const LONGEST_NAME = 40;
const MOST_WORDS_IN_A_NAME = 5;
const ENDS_A_CLAUSE = /[\n,;!?。、，！？]|\.$/;

/** The text that the author has selected, and the entry, message or text of a card that it is in. */
export const selectedTextStore = editorStore<{ ownerId?: Id; text?: string }>(() => ({}));

/** With a blank text, says that nothing in this owner is selected. */
export function noteSelectedText(editor: Editor, ownerId: Id, text: string): void {
  const store = selectedTextStore(editor);
  if (text.trim()) store.setState({ ownerId, text: text.trim() });
  else if (store.getState().ownerId === ownerId) store.setState({}, true);
}

/** A name becomes the title and the key. A passage becomes the content, under a title of its first words. */
function fieldsFrom(text: string): Partial<Entry> {
  const words = text.split(/\s+/, MOST_WORDS_IN_A_NAME + 1);
  const isName =
    text.length <= LONGEST_NAME && words.length <= MOST_WORDS_IN_A_NAME && !ENDS_A_CLAUSE.test(text);
  if (isName) return { title: text, keys: [text] };
  const [opening = ''] = words.slice(0, MOST_WORDS_IN_A_NAME).join(' ').split(ENDS_A_CLAUSE);
  return { title: Array.from(opening).slice(0, LONGEST_NAME).join(''), content: text };
}

export const FROM_SELECTION_COMMAND: Command = {
  id: 'entry.from-selection',
  label: m('New entry from selection'),
  focus: 'title',
  icon: TextSelect,
  shortcuts: ['Alt+Shift+N'],
  available: (editor) =>
    selectedTextStore(editor).getState().text !== undefined && openContents(editor) !== undefined,
  run(editor) {
    const { text } = selectedTextStore(editor).getState();
    selectedTextStore(editor).setState({}, true);
    if (text) addEntry(editor, fieldsFrom(text));
  },
};
