import type { ReactElement, ReactNode } from 'react';
import type { ScriptOption } from '../../activation/script-dialect';
import type { JsonObject } from '../../model/json';
import { Fold } from '../kit/Fold';
import { Checkbox, Field, optionsOf, Select, TextArea, TextInput } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { editScript, memberText, type ScriptPlace } from './script-actions';

interface ScriptProps {
  place: ScriptPlace;
  script: JsonObject;
}

function OptionControl({ place, script, option }: ScriptProps & { option: ScriptOption }): ReactElement {
  const editor = useEditor();
  const label = say(option.label);
  function setter<Value>(
    access: { write(value: Value, script: JsonObject): JsonObject },
    box?: string,
  ): (value: Value) => void {
    return (value) => editScript(editor, place, (now) => access.write(value, now), box);
  }
  function control(): ReactElement {
    switch (option.kind) {
      case 'flag':
        return (
          <Checkbox checked={option.read(script)} onChange={setter(option)}>
            {label}
          </Checkbox>
        );
      case 'choice': {
        const value = option.read(script);
        // A value that Lorebench does not know is shown as the file has it.
        const choices = value in option.choices ? option.choices : { ...option.choices, [value]: value };
        return <Select value={value} options={optionsOf(choices)} onChange={setter(option)} />;
      }
      case 'number':
        return (
          <NumberInput
            stored
            placeholder={t('No limit')}
            rules={{ min: option.min, whole: true }}
            value={option.read(script)}
            onChange={setter(option)}
          />
        );
      case 'line':
        return <TextInput stored value={option.read(script)} onChange={setter(option, label)} />;
      case 'lines':
        return <TextArea stored value={option.read(script)} onChange={setter(option, label)} />;
    }
  }
  if (option.kind === 'flag') return control();
  return (
    <Field label={label} help={option.help && say(option.help)}>
      {control()}
    </Field>
  );
}

/** `sample` comes straight after the pattern and its replacement, to be in sight while they are typed. */
export function ScriptForm({ place, script, sample }: ScriptProps & { sample: ReactNode }): ReactElement {
  const editor = useEditor();
  const { members, findHelp, replacementHelp, options, rareOptions } = place.dialect;
  const bound = (member: string): { stored: true; value: string; onChange: (text: string) => void } => ({
    stored: true,
    value: memberText(script, member),
    onChange: (text) => editScript(editor, place, () => ({ [member]: text }), member),
  });
  const controls = (shown: readonly ScriptOption[]): ReactElement => (
    <div className="script-options">
      {shown.map((option, index) => (
        <OptionControl key={index} {...{ place, script, option }} />
      ))}
    </div>
  );
  return (
    <>
      <Field label={t('Name')}>
        <TextInput {...bound(members.name)} autoFocus={memberText(script, members.find) === ''} />
      </Field>
      <Field label={t('Pattern')} help={say(findHelp)}>
        <TextArea {...bound(members.find)} className="script-code" spellCheck={false} rows={1} />
      </Field>
      <Field label={t('Replace with')} help={say(replacementHelp)}>
        <TextArea {...bound(members.replacement)} className="script-code" spellCheck={false} rows={1} />
      </Field>
      {sample}
      {controls(options)}
      <Fold title={t('More settings')}>{controls(rareOptions)}</Fold>
    </>
  );
}
