import type { ReactElement } from 'react';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { MODE_LABELS, modeOf, valueText, type FieldValue } from '../../model/field-values';
import { m, type Words } from '../../model/words/message';
import { ChipInput } from '../kit/ChipInput';
import { OptionalFlag, optionsOf, Select, Switch, TextArea, TextInput } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { say } from '../kit/words';
import { LinksInput } from './LinksInput';

interface FieldControlProps {
  field: EntryField;
  value: FieldValue;
  /** The accessible name, where the field's own label is not it. */
  label?: string;
  id?: string;
  /** As for `TextInput`. */
  stored: boolean;
  onChange: (value: FieldValue, typing: boolean) => void;
}

const LONG_TEXTS: readonly EntryField[] = ['content', 'note'];

/** A whole number stays a number, as most files have it. */
function asFileId(text: string): string | number | undefined {
  return /^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text || undefined;
}

/** The control for any field of an entry, in the editor, a table cell or a bulk edit. */
export function FieldControl({
  field,
  value,
  label = say(ENTRY_FIELDS[field].label),
  id,
  stored,
  onChange,
}: FieldControlProps): ReactElement {
  const { kind, choices, assumed, unsetLabel } = ENTRY_FIELDS[field];
  const named = { id, 'aria-label': label };
  const choose = (chosen: FieldValue): void => onChange(chosen, false);
  const type = (typed: FieldValue): void => onChange(typed, true);
  const list = Array.isArray(value) ? value : [];
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (field === 'constant')
    return (
      <Select
        {...named}
        value={modeOf(value)}
        options={optionsOf(MODE_LABELS)}
        onChange={(mode) => choose(mode === 'always')}
      />
    );
  switch (kind) {
    case 'flag':
      if (assumed !== undefined)
        return <Switch {...named} checked={Boolean(value ?? assumed)} onChange={choose} />;
      return (
        <OptionalFlag
          {...named}
          value={value as boolean | undefined}
          unsetLabel={say(unsetLabel)}
          onChange={choose}
        />
      );
    case 'choice': {
      const shown = String(value ?? assumed ?? '');
      // A file may hold a value that is not one of ours; it stays on offer.
      const labels: Record<string, Words> = {
        ...(assumed === undefined && { '': unsetLabel ?? m('Not set') }),
        ...choices,
        [shown]: say(valueText(field, value)),
      };
      return (
        <Select
          {...named}
          value={shown}
          options={optionsOf(labels)}
          onChange={(chosen) => choose(chosen || undefined)}
        />
      );
    }
    case 'number':
      return (
        <NumberInput
          {...named}
          stored={stored}
          rules={ENTRY_FIELDS[field]}
          placeholder={say(valueText(field, undefined))}
          value={value as number | undefined}
          onChange={choose}
        />
      );
    case 'list':
      return (
        <ChipInput
          label={label}
          stored={stored}
          values={list}
          suggestions={choices && Object.keys(choices)}
          onChange={choose}
        />
      );
    case 'links':
      return <LinksInput label={label} ids={list} onChange={choose} />;
    case 'id':
      return (
        <TextInput {...named} stored={stored} value={text} onChange={(typed) => type(asFileId(typed))} />
      );
    case 'text': {
      const Box = LONG_TEXTS.includes(field) ? TextArea : TextInput;
      return <Box {...named} stored={stored} value={text} onChange={(typed) => type(typed || undefined)} />;
    }
  }
}
