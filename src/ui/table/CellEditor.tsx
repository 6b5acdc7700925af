import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import type { FieldValue } from '../../model/field-values';
import { editField } from '../editor/edit-field';
import { FieldControl } from '../editor/FieldControl';
import { dropHeldTexts, storeHeldTexts, useHeldText } from '../kit/held-text';
import { useEditor } from '../store/use-editor';
import { cursorStore } from './cursor';

/** Where the cursor goes after an edit, in rows and columns. Without one, the focus has gone elsewhere. */
export type CursorStep = readonly [rows: number, columns: number];

interface CellEditorProps {
  entry: Entry;
  field: EntryField;
  /** Typing on a cell starts afresh, as in a spreadsheet. */
  replacing: boolean;
  onDone: (step?: CursorStep) => void;
}

/** Whatever is typed or chosen is held until Enter, Tab or a click elsewhere, and Escape drops all of it. */
export function CellEditor({ entry, field, replacing, onDone }: CellEditorProps): ReactElement {
  const editor = useEditor();
  const [draft, setDraft] = useState<{ value: FieldValue }>();
  const frame = useRef<HTMLDivElement>(null);
  const cancelled = useRef(false);
  // The control may hold text of its own, which has to reach the draft before that is stored.
  useEffect(() => () => storeHeldTexts(editor), [editor]);
  const held = useHeldText();

  useEffect(() => {
    const control = frame.current?.querySelector<HTMLElement>('input, textarea, select');
    const { typed } = cursorStore(editor).getState();
    cursorStore(editor).setState({ typed: undefined });
    control?.focus();
    if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
      control.setSelectionRange(replacing ? 0 : control.value.length, control.value.length);
      if (!typed) return;
      control.setRangeText(typed, 0, control.value.length, 'end');
      control.dispatchEvent(new InputEvent('input', { bubbles: true }));
    }
  }, [editor, replacing]);

  function change(value: FieldValue): void {
    if (cancelled.current) return;
    setDraft({ value });
    held.hold(() => editField(editor, entry, field, value));
  }

  /** Captured, since the box for keys would use Escape up on the key being typed. */
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    cancelled.current = true;
    dropHeldTexts(editor);
    onDone([0, 0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const back = event.shiftKey ? -1 : 1;
    if (event.key === 'Tab') onDone([0, back]);
    else if (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement && event.shiftKey))
      onDone([back, 0]);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={frame}
      className="cell-editor"
      onKeyDownCapture={cancelOnEscape}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.stopPropagation()}
      onClick={(event) => event.stopPropagation()}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && onDone()}
    >
      <FieldControl
        field={field}
        stored={false}
        value={draft ? draft.value : entry[field]}
        onChange={change}
      />
    </div>
  );
}
