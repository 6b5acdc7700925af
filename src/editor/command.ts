import type { Message } from '../model/words/message';
import { editorStore, type Editor } from './editor';
import { navigationStore, viewInSight, type Navigation } from './navigation';
import { reportFailure } from './toasts';

const inPane = (pane: Navigation['pane']) => (): Partial<Navigation> => ({ pane });
const inView =
  (view: string) =>
  (editor: Editor): Partial<Navigation> => ({ ...viewInSight(editor), view });

/** The parts of the page that the keyboard can be sent to, and what brings each into sight. */
const IN_SIGHT = {
  /** The table, the outline, or whatever has taken their place. */
  view: inPane('view'),
  /** The table, or in Write the outline. */
  table: inView('entries'),
  find: inView('find'),
  /** The card's name. */
  card: inView('card'),
  /** The open entry's title, or the bulk edit. */
  entry: inPane('entry'),
  title: inPane('entry'),
  keys: inPane('entry'),
  content: inPane('entry'),
  message: inPane('test'),
} satisfies Record<string, (editor: Editor) => Partial<Navigation>>;

export type FocusPlace = keyof typeof IN_SIGHT;

/** Where the keyboard is to go as soon as that is on the screen. The shell takes it there. */
export const wantedFocusStore = editorStore<{ place?: FocusPlace }>(() => ({}));

export function moveFocus(editor: Editor, place: FocusPlace): void {
  navigationStore(editor).setState(IN_SIGHT[place](editor));
  wantedFocusStore(editor).setState({ place });
}

/** Something that an author can do from anywhere: by its shortcut, or from the command palette. */
export interface EditorCommand {
  /** Such as `entry.duplicate`. It stays when the label changes. */
  id: string;
  label: Message;
  /** As `isShortcut` reads them. The first is the one shown. */
  shortcuts?: readonly string[];
  available?: (editor: Editor) => boolean;
  /** Where the keyboard is afterwards: in a place, in the dialog that the command opens, or where it was. */
  focus: FocusPlace | 'dialog' | 'unchanged';
  /** For `runCommand` to call. A command that only moves the focus has none. */
  run?: (editor: Editor) => Promise<void> | void;
}

export function isAvailable(editor: Editor, command: EditorCommand): boolean {
  return command.available?.(editor) ?? true;
}

/** Does what the command does, then moves the focus. A failure is shown to the author. */
export function runCommand(editor: Editor, { run, focus }: EditorCommand): void {
  function finish(): void {
    if (focus !== 'dialog' && focus !== 'unchanged') moveFocus(editor, focus);
  }
  try {
    // The focus moves within the key press if it can, so that the next key lands in the right place.
    const running = run?.(editor);
    if (running instanceof Promise) running.then(finish, (error) => reportFailure(editor, error));
    else finish();
  } catch (error) {
    reportFailure(editor, error);
  }
}
