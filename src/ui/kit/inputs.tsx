import { ChevronDown, type LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import './inputs.css';

type Replacing<Native, Own> = Omit<Native, keyof Own> & Own;

interface TextProps {
  value: string;
  onChange: (value: string) => void;
  /** Each change goes straight into the library, so Ctrl+Z here is Lorebench's undo and not the browser's. */
  stored?: boolean;
}

export function TextInput({
  onChange,
  stored,
  icon: Icon,
  className = '',
  ...rest
}: Replacing<ComponentProps<'input'>, TextProps & { icon?: LucideIcon }>): ReactElement {
  const input = (
    <input
      type="text"
      autoComplete="off"
      {...rest}
      className={`input ${Icon ? '' : className}`}
      data-stored={stored || undefined}
      onChange={(event) => onChange(event.target.value)}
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
  onChange,
  stored,
  className = '',
  ...rest
}: Replacing<ComponentProps<'textarea'>, TextProps>): ReactElement {
  return (
    <textarea
      {...rest}
      className={`input input-area ${className}`}
      data-stored={stored || undefined}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

interface NumberProps {
  /** An empty box is unset. */
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  stored?: boolean;
  min?: number;
  max?: number;
}

/** A typed number: `undefined` for nothing, `NaN` for text that is no number in range. Full-width digits count. */
function parseNumber(
  text: string,
  { min = -Infinity, max = Infinity }: { min?: number; max?: number } = {},
): number | undefined {
  if (text.trim() === '') return undefined;
  const number = Number(text.normalize('NFKC'));
  return Number.isFinite(number) && number >= min && number <= max ? number : NaN;
}

export function NumberInput({
  value,
  onChange,
  min,
  max,
  className = '',
  onBlur,
  ...rest
}: Replacing<ComponentProps<'input'>, NumberProps>): ReactElement {
  // Half-typed text such as "-" or "1." shows for as long as the value is the one that it left.
  const [draft, setDraft] = useState<{ text: string; value: number | undefined }>();
  const text = draft && draft.value === value ? draft.text : String(value ?? '');
  const invalid = text === draft?.text && Number.isNaN(parseNumber(text, { min, max }));
  function type(typed: string): void {
    const number = parseNumber(typed, { min, max });
    const next = Number.isNaN(number) ? value : number;
    setDraft({ text: typed, value: next });
    if (next !== value) onChange(next);
  }
  const range = [min !== undefined && ` from ${min}`, max !== undefined && ` up to ${max}`]
    .filter(Boolean)
    .join('');
  return (
    <TextInput
      {...rest}
      inputMode={min === undefined ? 'text' : 'decimal'}
      className={`number ${className}`}
      value={text}
      aria-invalid={invalid || undefined}
      title={invalid ? `Needs a number${range}` : rest.title}
      onChange={type}
      onBlur={(event) => {
        setDraft(undefined);
        onBlur?.(event);
      }}
    />
  );
}

export type Options<V extends string> = readonly { value: V; label: string }[];

export function optionsOf<V extends string>(labels: Record<V, string>): Options<V> {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as V, label }));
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
  unsetLabel = 'Not set',
  onChange,
  ...rest
}: Replacing<ComponentProps<'select'>, OptionalFlagProps>): ReactElement {
  const options = optionsOf({ '': unsetLabel, true: 'Yes', false: 'No' });
  return (
    <Select<string>
      {...rest}
      options={options}
      value={String(value ?? '')}
      onChange={(chosen) => onChange(chosen ? chosen === 'true' : undefined)}
    />
  );
}
