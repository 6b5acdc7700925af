import { useState, type ReactElement } from 'react';
import type { BulkOperation } from '../../model/edits/bulk-edit';
import { ENTRY_FIELDS, type EntryField, type FieldInfo } from '../../model/entry-fields';
import type { FieldValue } from '../../model/field-values';
import type { NumberRules } from '../../model/syntax/typed-number';
import { m } from '../../model/words/message';
import { FieldControl } from '../editor/FieldControl';
import { Button } from '../kit/Button';
import { Field } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { Segmented } from '../kit/Segmented';
import { say, t } from '../kit/words';

const WAY_LABELS = {
  set: m('Set'),
  add: m('Add'),
  remove: m('Remove'),
  raise: m('Raise'),
  lower: m('Lower'),
  renumber: m('Renumber'),
  clear: m('Clear'),
};
type Way = keyof typeof WAY_LABELS;

function waysFor({ kind }: FieldInfo): [Way, ...Way[]] {
  if (kind === 'list' || kind === 'links') return ['add', 'remove', 'set', 'clear'];
  return kind === 'number' ? ['set', 'raise', 'lower', 'renumber', 'clear'] : ['set', 'clear'];
}

interface Inputs {
  value: FieldValue;
  amount?: number;
  from?: number;
  step?: number;
}

/** Undefined while something is still to be filled in. */
function operationOf(way: Way, { value, amount, from, step }: Inputs): BulkOperation | undefined {
  switch (way) {
    case 'clear':
      return { op: 'set', value: undefined };
    case 'set':
      return value === undefined ? undefined : { op: 'set', value };
    case 'add':
    case 'remove':
      return Array.isArray(value) ? { op: way, items: value } : undefined;
    case 'raise':
    case 'lower':
      return amount === undefined ? undefined : { op: 'raise', by: way === 'raise' ? amount : -amount };
    case 'renumber':
      return from === undefined || step === undefined ? undefined : { op: 'renumber', from, step };
  }
}

interface OperationFormProps {
  field: EntryField;
  /** How many entries are chosen. */
  count: number;
  onApply: (operation: BulkOperation | undefined) => void;
}

/** How to change one field. Give it a new key for each field. */
export function OperationForm({ field, count, onApply }: OperationFormProps): ReactElement {
  const info = ENTRY_FIELDS[field];
  const ways = waysFor(info);
  const [way, setWay] = useState(ways[0]);
  const [inputs, setInputs] = useState<Inputs>({
    value: info.kind === 'number' ? undefined : info.assumed,
    from: 10,
    step: 10,
  });
  // Once the inputs are applied, Ctrl Z in their boxes takes back the edit, and not the typing.
  const [applied, setApplied] = useState(false);
  function fill(filled: Partial<Inputs>): void {
    setInputs({ ...inputs, ...filled });
    setApplied(false);
  }
  const numberBox = (input: 'amount' | 'from' | 'step', rules: NumberRules): ReactElement => (
    <NumberInput
      stored={applied}
      rules={rules}
      value={inputs[input]}
      onChange={(number) => fill({ [input]: number })}
    />
  );
  const difference = { whole: info.whole, percent: info.percent };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(operationOf(way, inputs));
        setApplied(true);
      }}
    >
      <Segmented
        label={t('How to change it')}
        value={way}
        options={ways.map((value) => ({ value, label: say(WAY_LABELS[value]) }))}
        onChange={setWay}
      />
      {(way === 'set' || way === 'add' || way === 'remove') && (
        <div className="field">
          <span className="field-label">{t('Value')}</span>
          <FieldControl
            field={field}
            label={t('Value')}
            stored={applied}
            value={inputs.value}
            onChange={(value) => fill({ value })}
          />
        </div>
      )}
      {(way === 'raise' || way === 'lower') && (
        <Field label={t('By')}>{numberBox('amount', { ...difference, min: 0 })}</Field>
      )}
      {way === 'renumber' && (
        <>
          <div className="row">
            <Field label={t('First number')}>{numberBox('from', info)}</Field>
            <Field label={t('Step')}>{numberBox('step', difference)}</Field>
          </div>
          <p className="soft small">{t('In the order that the table shows.')}</p>
        </>
      )}
      <Button look="primary" type="submit">
        {t('Apply to {count, plural, one {# entry} other {# entries}}', { count })}
      </Button>
    </form>
  );
}
