import { useRef, useState, type CSSProperties, type ReactElement, type RefObject } from 'react';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { CURSOR_CELL_ID } from './EntryRow';
import { onGridKey, typeOnCell, type Grid } from './grid-keys';

interface GridKeyboardProps {
  ref: RefObject<HTMLInputElement | null>;
  grid: Grid;
  /** The id of the grid's element. */
  controls: string;
  cursorInView: boolean;
  /** It would raise a phone's keyboard at every tap on a row. */
  onTouchScreen: boolean;
}

function overCursor(): CSSProperties {
  const { top, left, width, height } = document.getElementById(CURSOR_CELL_ID)?.getBoundingClientRect() ?? {};
  return { top, left, width, height };
}

/**
 * An unseen box that has the focus for the table, since an input method starts only in a box. What is composed shows
 * over the cursor's cell, and then goes into that cell's editor.
 */
export function GridKeyboard({
  ref,
  grid,
  controls,
  cursorInView,
  onTouchScreen,
}: GridKeyboardProps): ReactElement {
  const editor = useEditor();
  const composing = useRef(false);
  const [place, setPlace] = useState<CSSProperties>();

  function handOver(box: HTMLInputElement): void {
    if (composing.current) return;
    const text = box.value;
    box.value = '';
    setPlace(undefined);
    if (text) typeOnCell(editor, grid, text);
  }

  return (
    <input
      ref={ref}
      data-keys-only
      aria-label={t('Table')}
      aria-controls={controls}
      aria-activedescendant={cursorInView ? CURSOR_CELL_ID : undefined}
      autoComplete="off"
      inputMode={onTouchScreen ? 'none' : undefined}
      className={`grid-keyboard ${place ? 'input' : 'visually-hidden'}`}
      style={place}
      onKeyDown={(event) =>
        event.currentTarget.value ? handOver(event.currentTarget) : onGridKey(editor, event, grid)
      }
      onInput={({ currentTarget: box, nativeEvent: { inputType } }) => {
        if (inputType === 'insertText') handOver(box);
        // Pasted text is offered as an import.
        else if (!/composition/i.test(inputType)) box.value = '';
      }}
      onCompositionStart={() => {
        composing.current = true;
        setPlace(overCursor());
      }}
      onCompositionEnd={({ currentTarget: box }) => {
        composing.current = false;
        // Korean starts its next syllable at once, which a move of the focus would break.
        setTimeout(() => handOver(box));
      }}
      onBlur={(event) => handOver(event.currentTarget)}
    />
  );
}
