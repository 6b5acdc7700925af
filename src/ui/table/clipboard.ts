import { useEffect, type RefObject } from 'react';
import * as z from 'zod/mini';
import type { Editor } from '../../editor/editor';
import { shownFolder } from '../../editor/open-book';
import { showFailure, showToast } from '../../editor/toasts';
import { entrySchema, entryTitle, type Entry } from '../../model/entry';
import { m } from '../../model/words/message';
import { addCopies, deleteEntries, entriesName } from '../entries/entry-actions';
import { TEXT_BOXES } from '../kit/keyboard';
import { say } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { chosenRows } from './cursor';
import type { Listed } from './listing';

const COPIED_ENTRIES = 'application/x-lorebench-entries';

function copy(editor: Editor, event: ClipboardEvent, entries: readonly Entry[]): void {
  if (entries.length === 0 || !event.clipboardData) return;
  event.preventDefault();
  event.clipboardData.setData(COPIED_ENTRIES, JSON.stringify(entries));
  event.clipboardData.setData(
    'text/plain',
    entries.map((entry) => `# ${say(entryTitle(entry))}\n\n${entry.content}\n`).join('\n'),
  );
  if (event.type === 'cut') deleteEntries(editor, entries);
  else
    showToast(editor, {
      text: m('Copied {entries}. Paste in any book’s table.', { entries: entriesName(entries) }),
    });
}

function readEntries(json: string): Entry[] | undefined {
  try {
    return z.array(entrySchema).parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function paste(editor: Editor, event: ClipboardEvent): void {
  const json = event.clipboardData?.getData(COPIED_ENTRIES);
  if (!json || document.activeElement?.closest(`${TEXT_BOXES}, [role=dialog]`)) return;
  // Pasted text would otherwise be offered as an import as well.
  event.stopPropagation();
  event.preventDefault();
  const entries = readEntries(json);
  if (entries)
    addCopies(
      editor,
      m('Paste {entries}', { entries: entriesName(entries) }),
      entries,
      () => shownFolder(editor)?.id,
    );
  else
    showFailure(
      editor,
      m('Those entries were copied from another version of Lorebench, and cannot be pasted here.'),
    );
}

/** Copy and cut while the table has the focus; paste anywhere outside a text box or a dialog. */
export function useEntryClipboard(keyboard: RefObject<HTMLElement | null>, listed: readonly Listed[]): void {
  const editor = useEditor();
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function copyFromGrid(event: ClipboardEvent): void {
      if (document.activeElement === keyboard.current) copy(editor, event, chosenRows(editor, listed));
    }
    window.addEventListener('copy', copyFromGrid, options);
    window.addEventListener('cut', copyFromGrid, options);
    window.addEventListener('paste', (event) => paste(editor, event), options);
    return () => listening.abort();
  }, [editor, keyboard, listed]);
}
