import type { ReactElement } from 'react';
import type { ExportOption } from '../export/usual-export';
import { Fold } from '../kit/Fold';
import { Checkbox } from '../kit/inputs';
import { say, t } from '../kit/words';
import type { ReleaseChoices } from './release-files';

interface FileChoiceProps {
  offered: readonly ExportOption[];
  choices: ReleaseChoices;
  onChange: (choices: ReleaseChoices) => void;
}

/** Folded, since the choices of last time usually stand. */
export function FileChoice({ offered, choices, onChange }: FileChoiceProps): ReactElement {
  const { options, clean } = choices;
  const tick = (option: ExportOption, isOn: boolean): void =>
    onChange({
      clean,
      options: offered.filter((other) => (other === option ? isOn : options.includes(other))),
    });
  return (
    <Fold title={t('Choose the files')} summary={options.map(({ label }) => say(label)).join(' · ')}>
      <div role="group" aria-label={t('Files to make')} className="publish-options">
        {offered.map((option) => (
          <Checkbox
            key={option.id}
            checked={options.includes(option)}
            onChange={(isOn) => tick(option, isOn)}
          >
            {say(option.label)}
          </Checkbox>
        ))}
      </div>
      <Checkbox checked={clean} onChange={(isOn) => onChange({ options, clean: isOn })}>
        <span>
          {t('Clean copy')}{' '}
          <span className="soft">{t('leaves out what only Lorebench would read back')}</span>
        </span>
      </Checkbox>
    </Fold>
  );
}
