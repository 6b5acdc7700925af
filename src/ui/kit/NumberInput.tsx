import { useRef, useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { dismissToast, showToast, toastStore } from '../../editor/toasts';
import { readTypedNumber, type NumberRules } from '../../model/syntax/typed-number';
import { m, sentences, type Words } from '../../model/words/message';
import { useEditor } from '../store/use-editor';
import { useHeldText } from './held-text';
import { TextInput } from './inputs';
import { say } from './words';

interface NumberInputProps extends Pick<ComponentProps<'input'>, 'id' | 'aria-label' | 'placeholder'> {
  /** An empty box is unset. */
  value: number | undefined;
  rules: NumberRules;
  onChange: (value: number | undefined) => void;
  /** As for `TextInput`. */
  stored?: boolean;
}

function refusalOf(text: string, rules: NumberRules): string | undefined {
  const read = readTypedNumber(text, rules);
  return 'refusal' in read ? say(read.refusal) : undefined;
}

/** The toasts that refuse a number, so that a right one can take them away. */
const refusals = new WeakSet<object>();

function refuse(editor: Editor, refusal: Words): void {
  const toast = { text: sentences(refusal, m('The old value is kept.')) };
  refusals.add(toast);
  showToast(editor, toast);
}

/**
 * A number counts once it is ended, by Enter or by leaving the box, so 150 is never taken for 15. A wrong one is
 * refused with the reason, and the value stays as it was.
 */
export function NumberInput({ value, rules, onChange, stored, ...rest }: NumberInputProps): ReactElement {
  const editor = useEditor();
  const [draft, setDraft] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const held = useHeldText();
  const refusal = draft === undefined ? undefined : refusalOf(draft, rules);

  function drop(): void {
    held.release();
    setDraft(undefined);
    box.current?.setCustomValidity('');
  }

  function end(text: string): void {
    drop();
    const read = readTypedNumber(text, rules);
    if ('refusal' in read) return refuse(editor, read.refusal);
    // The refusal of an earlier try would now be untrue.
    const { toast } = toastStore(editor).getState();
    if (toast && refusals.has(toast)) dismissToast(editor);
    if (read.value !== value) onChange(read.value);
  }

  function type(text: string): void {
    setDraft(text);
    const wrong = refusalOf(text, rules);
    box.current?.setCustomValidity(wrong ?? '');
    // In a form, wrong text stays and stops it, or its button would apply the number from before.
    if (wrong && box.current?.form) held.release();
    else held.hold(() => end(text));
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape' && (stored || refusal)) drop();
    if (event.key !== 'Enter') return;
    if (!refusal) return held.store();
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.checkValidity();
  }

  return (
    <TextInput
      {...rest}
      ref={box}
      // A phone's number pad has no minus sign.
      inputMode={(rules.min ?? -1) < 0 ? 'text' : rules.whole ? 'numeric' : 'decimal'}
      className="number"
      data-stored={(stored && draft === undefined) || undefined}
      value={draft ?? String(value ?? '')}
      aria-invalid={refusal !== undefined || undefined}
      title={refusal}
      onChange={type}
      onKeyDown={onKeyDown}
      onBlur={held.store}
      onInvalid={(event) => {
        event.preventDefault();
        event.currentTarget.focus();
        event.currentTarget.select();
        refuse(editor, event.currentTarget.validationMessage);
      }}
    />
  );
}
