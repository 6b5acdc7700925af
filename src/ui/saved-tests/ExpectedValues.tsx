import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { variableKey } from '../../analysis/variables/variable-name';
import type { Failure } from '../../analysis/saved-tests/run';
import type { ExpectedValue } from '../../model/saved-test';
import { IconButton } from '../kit/Button';
import { Select, TextInput } from '../kit/inputs';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { reportStore } from '../tester/live-feed';
import { variableLabel } from '../tester/variable-label';
import { FailureNotes } from './FailureNotes';

interface ExpectedValuesProps {
  values: readonly ExpectedValue[];
  failures: readonly Failure[];
  onChange: (values: ExpectedValue[]) => void;
}

/** Offers the variables of the test on the screen, each with the value that it has there. */
export function ExpectedValues({
  values,
  failures,
  onChange,
}: ExpectedValuesProps): ReactElement | undefined {
  const rows = useEditorStore(reportStore, ({ value }) => value?.variables.rows);
  const taken = new Set(values.map(variableKey));
  const offered = rows?.filter((row) => !row.toggle && !taken.has(variableKey(row))) ?? [];
  if (values.length + offered.length === 0) return undefined;

  function add(key: string): void {
    const row = offered.find((one) => variableKey(one) === key);
    if (row)
      onChange([
        ...values,
        { scope: row.scope, name: row.name, value: typeof row.value === 'string' ? row.value : '' },
      ]);
  }
  return (
    <ul aria-label={t('Variables to check')} className="expectations">
      {values.map((expected) => {
        const [key, name] = [variableKey(expected), variableLabel(expected)];
        return (
          <li key={key}>
            <div className="row">
              <span className="grow truncate">{name}</span>
              <TextInput
                aria-label={t('Expected value of {name}', { name })}
                className="expected-value"
                value={expected.value}
                onChange={(value) =>
                  onChange(values.map((one) => (one === expected ? { ...one, value } : one)))
                }
              />
              <IconButton
                icon={X}
                label={t('Take out {entry}', { entry: name })}
                onPress={() => onChange(values.filter((one) => one !== expected))}
              />
            </div>
            <FailureNotes
              failures={failures.filter((failure) => 'scope' in failure && variableKey(failure) === key)}
            />
          </li>
        );
      })}
      {offered.length > 0 && (
        <li>
          <Select
            aria-label={t('Check a variable')}
            value=""
            options={[
              { value: '', label: t('Check a variable') },
              ...offered.map((row) => ({ value: variableKey(row), label: variableLabel(row) })),
            ]}
            onChange={add}
          />
        </li>
      )}
    </ul>
  );
}
