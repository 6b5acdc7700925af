import { useId, type ReactElement } from 'react';
import type { Options } from './inputs';
import './segmented.css';

interface SegmentedProps<V extends string> {
  label: string;
  value: V;
  options: Options<V>;
  onChange: (value: V) => void;
}

/** A choice of two to four, all in view. */
export function Segmented<V extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<V>): ReactElement {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="segmented">
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
