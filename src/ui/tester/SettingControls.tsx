import type { ReactElement } from 'react';
import type { Setting } from '../../activation/app-description';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Checkbox, Field, Select, TextArea } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { say, t } from '../kit/words';

interface SettingsProps {
  settings: readonly Setting[];
  /** Only those that differ from their defaults. */
  values: JsonObject;
  onChange: (values: JsonObject) => void;
}

interface ControlProps {
  setting: Setting;
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

function Control({ setting, value, onChange }: ControlProps): ReactElement {
  const label = say(setting.label);
  const help = say(setting.help);
  switch (setting.kind) {
    case 'flag':
    case 'group':
      return (
        <div className="field">
          <Checkbox
            checked={Boolean(value ?? setting.default)}
            onChange={(on) => onChange(setting.kind === 'flag' ? on : on ? {} : undefined)}
          >
            {label}
          </Checkbox>
          <p className="soft small">{help}</p>
          {setting.kind === 'group' && isJsonObject(value) && (
            <div className="setting-group stack">
              <SettingControls settings={setting.settings} values={value} onChange={onChange} />
            </div>
          )}
        </div>
      );
    case 'number':
      return (
        <div className="setting-number">
          <Field label={label} help={help}>
            <NumberInput
              rules={{ ...setting, whole: true }}
              placeholder={String(setting.default ?? t('Not set'))}
              value={typeof value === 'number' ? value : undefined}
              onChange={onChange}
            />
          </Field>
        </div>
      );
    case 'text':
      return (
        <Field label={label} help={help}>
          <TextArea
            value={typeof value === 'string' ? value : ''}
            onChange={(text) => onChange(text || undefined)}
          />
        </Field>
      );
    case 'choice':
      return (
        <Field label={label} help={help}>
          <Select
            value={JSON.stringify(value ?? setting.default)}
            options={setting.choices.map((choice) => ({
              value: JSON.stringify(choice.value),
              label: say(choice.label),
            }))}
            onChange={(chosen) => onChange(JSON.parse(chosen) as Json)}
          />
        </Field>
      );
  }
}

export function SettingControls({ settings, values, onChange }: SettingsProps): ReactElement[] {
  return settings.map((setting) => {
    const { [setting.name]: value, ...others } = values;
    const isUsual = (given: Json | undefined): boolean => given === undefined || given === setting.default;
    return (
      <Control
        key={setting.name}
        setting={setting}
        value={value}
        onChange={(given) => onChange(isUsual(given) ? others : { ...others, [setting.name]: given })}
      />
    );
  });
}
