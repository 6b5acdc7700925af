import { X } from 'lucide-react';
import { useId, useRef, useState, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { splitTypedKeys, TYPED_COMMAS } from '../../model/syntax/keys';
import { Button } from './Button';
import { keyChipClass, type Tone } from './Chip';
import { useHeldText } from './held-text';
import { isSecondClick } from './second-click';
import { t } from './words';

/** An entry can have thousands of keys; the earlier ones show on request. */
const SHOWN_AT_FIRST = 60;

const ENDS_WITH_COMMA = new RegExp(`[${TYPED_COMMAS}]$`);
const HAS_SEPARATOR = new RegExp(`[${TYPED_COMMAS}\r\n]`);

interface ChipInputProps {
  label: string;
  placeholder?: string;
  values: readonly string[];
  suggestions?: readonly string[];
  toneOf?: (value: string) => Tone;
  /** As for `TextInput`, but true unless it is given. */
  stored?: boolean;
  onChange: (values: string[]) => void;
}

/** A list of short texts. Enter or a comma ends one, a click edits one, and a pasted list is split. */
export function ChipInput({
  label,
  placeholder = t('Add'),
  values,
  suggestions,
  toneOf,
  stored = true,
  onChange,
}: ChipInputProps): ReactElement {
  const [draft, setDraft] = useState('');
  /** The place of the value that the draft will replace. It stays in the list until then, so nothing can lose it. */
  const [editing, setEditing] = useState<number>();
  const [showAll, setShowAll] = useState(false);
  const held = useHeldText();
  const input = useRef<HTMLInputElement>(null);
  const suggestionsId = useId();
  const folded = showAll ? 0 : Math.max(0, values.length - SHOWN_AT_FIRST);

  function reset(): void {
    setDraft('');
    setEditing(undefined);
    held.release();
  }

  function accept(text: string): void {
    reset();
    const edited = editing === undefined ? undefined : values[editing];
    if (text === (edited ?? '')) return;
    const others = new Set(values.filter((_, index) => index !== editing));
    // A value that came with a comma in it stays one value.
    const typed =
      edited !== undefined && splitTypedKeys(edited).length > 1 && text.trim()
        ? [text]
        : splitTypedKeys(text);
    const fresh = [...new Set(typed)].filter((value) => !others.has(value));
    const at = editing ?? values.length;
    onChange([...values.slice(0, at), ...fresh, ...values.slice(at + 1)]);
  }

  function type(text: string, composing: boolean): void {
    // A comma may be part of a pattern that is still being typed.
    const ended =
      !composing && editing === undefined && ENDS_WITH_COMMA.test(text) && !text.trimStart().startsWith('/');
    if (ended) return accept(text);
    setDraft(text);
    if (text.trim() === '') held.release();
    else held.hold(() => accept(text));
  }

  function edit(index: number): void {
    held.release();
    setEditing(index);
    setDraft(values[index] ?? '');
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const busy = draft !== '' || editing !== undefined;
    if (event.key === 'Enter' && busy) accept(draft);
    else if (event.key === 'Escape' && busy) reset();
    else if (event.key === 'Backspace' && !busy && !event.repeat) onChange(values.slice(0, -1));
    else if (event.key === 'ArrowLeft' && !draft && values.length > 0) edit(values.length - 1);
    else if (event.key === 'ArrowUp' && editing && draft === values[editing]) edit(editing - 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData('text/plain');
    if (!HAS_SEPARATOR.test(pasted)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    accept(draft.slice(0, selectionStart ?? 0) + pasted + draft.slice(selectionEnd ?? 0));
  }

  return (
    <div
      role="group"
      aria-label={label}
      className="chip-input"
      onClick={(event) => event.target === event.currentTarget && input.current?.focus()}
    >
      {folded > 0 && (
        <Button look="link" className="small" onPress={() => setShowAll(true)}>
          {t('Show {count, number} more', { count: folded })}
        </Button>
      )}
      {values.map(
        (value, index) =>
          index >= folded &&
          index !== editing && (
            <span key={index} className={keyChipClass(value, toneOf?.(value) ?? 'plain')}>
              <button
                type="button"
                tabIndex={-1}
                title={t('Edit')}
                onClick={(event) => isSecondClick(event) || edit(index)}
              >
                <span className="truncate">{value.trim() ? value : t('(blank)')}</span>
              </button>
              <button
                type="button"
                tabIndex={-1}
                className="chip-remove"
                aria-label={t('Remove {value}', { value })}
                onClick={(event) => isSecondClick(event) || onChange(values.toSpliced(index, 1))}
              >
                <X />
              </button>
            </span>
          ),
      )}
      <input
        ref={input}
        type="text"
        aria-label={label}
        placeholder={placeholder}
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="enter"
        list={suggestions && suggestionsId}
        data-stored={(stored && draft === '') || undefined}
        value={draft}
        onChange={(event) => type(event.target.value, (event.nativeEvent as InputEvent).isComposing)}
        onCompositionEnd={(event) => type(event.currentTarget.value, false)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onBlur={() => accept(draft)}
      />
      {suggestions && (
        <datalist id={suggestionsId}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </div>
  );
}
