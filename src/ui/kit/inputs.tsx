import { ChevronDown, type LucideIcon } from 'lucide-react';
import { useState, type ChangeEvent, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { m, type Words } from '../../model/words/message';
import { useHeldText } from './held-text';
import { say, t } from './words';
import './inputs.css';

type Replacing<Native, Own> = Omit<Native, keyof Own> & Own;

interface TextProps {
  value: string;
  onChange: (value: string) => void;
  /** Each change goes straight into the library, so Ctrl+Z here is Lorebench's undo and not the browser's. */
  stored?: boolean;
}

interface TextBinding {
  value: string;
  'data-stored': true | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
  onCompositionEnd: () => void;
}

/** What an input method is still composing stays out of the library, or an undo could bring back its raw spelling. */
function useTextBinding({ value, onChange, stored }: TextProps): TextBinding {
  const [composed, setComposed] = useState<string>();
  const held = useHeldText();
  function accept(text: string): void {
    held.release();
    setComposed(undefined);
    onChange(text);
  }
  return {
    value: composed ?? value,
    'data-stored': stored || undefined,
    onChange({ target: { value: text }, nativeEvent }) {
      if (!stored || !(nativeEvent as InputEvent).isComposing) return accept(text);
      setComposed(text);
      held.hold(() => accept(text));
    },
    onCompositionEnd: held.store,
  };
}

export function TextInput({
  value,
  onChange,
  stored,
  icon: Icon,
  className = '',
  ...rest
}: Replacing<ComponentProps<'input'>, TextProps & { icon?: LucideIcon }>): ReactElement {
  const binding = useTextBinding({ value, onChange, stored });
  const input = (
    <input
      type="text"
      autoComplete="off"
      {...binding}
      {...rest}
      className={`input ${Icon ? '' : className}`}
    />
  );
  if (!Icon) return input;
  return (
    <span className={`input-with-icon ${className}`}>
      <Icon />
      {input}
    </span>
  );
}

export function TextArea({
  value,
  onChange,
  stored,
  className = '',
  ...rest
}: Replacing<ComponentProps<'textarea'>, TextProps>): ReactElement {
  const binding = useTextBinding({ value, onChange, stored });
  return <textarea {...binding} {...rest} className={`input input-area ${className}`} />;
}

export type Options<V extends string> = readonly { value: V; label: string }[];

export function optionsOf<V extends string>(labels: Record<V, Words>): Options<V> {
  return Object.entries<Words>(labels).map(([value, label]) => ({ value: value as V, label: say(label) }));
}

interface SelectProps<V extends string> {
  value: V;
  options: Options<V>;
  onChange: (value: V) => void;
  /** `inline` reads as a word in a sentence. */
  look?: 'plain' | 'inline';
}

export function Select<V extends string>({
  options,
  onChange,
  look = 'plain',
  className = '',
  ...rest
}: Replacing<ComponentProps<'select'>, SelectProps<V>>): ReactElement {
  return (
    <span className={`select select-${look} ${className}`}>
      <select {...rest} onChange={(event) => onChange(event.target.value as V)}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({
  checked,
  onChange,
  ...rest
}: Replacing<ComponentProps<'button'>, ToggleProps>): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      {...rest}
      aria-checked={checked}
      onClick={() => onChange(!checked)}
    />
  );
}

export function Checkbox({
  onChange,
  children,
  ...rest
}: Replacing<ComponentProps<'input'>, ToggleProps>): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

/** A label above one control, and help below it. */
export function Field({
  label,
  help,
  children,
}: {
  label: string;
  help?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="field">
      <label className="field">
        <span className="field-label">{label}</span>
        {children}
      </label>
      {help && <p className="soft small">{help}</p>}
    </div>
  );
}

interface OptionalFlagProps {
  value: boolean | undefined;
  unsetLabel?: string;
  onChange: (value: boolean | undefined) => void;
}

/** Yes, no, or unset, which is neither. */
export function OptionalFlag({
  value,
  unsetLabel = t('Not set'),
  onChange,
  ...rest
}: Replacing<ComponentProps<'select'>, OptionalFlagProps>): ReactElement {
  const options = optionsOf({ '': unsetLabel, true: m('Yes'), false: m('No') });
  return (
    <Select<string>
      {...rest}
      options={options}
      value={String(value ?? '')}
      onChange={(chosen) => onChange(chosen ? chosen === 'true' : undefined)}
    />
  );
}
