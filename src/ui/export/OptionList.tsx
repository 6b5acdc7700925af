import { useState, type ReactElement } from 'react';
import { myAppsStore } from '../../editor/my-apps';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import type { ExportOption } from './usual-export';

interface OptionListProps {
  options: readonly ExportOption[];
  chosen: ExportOption;
  onChoose: (option: ExportOption) => void;
}

/** Once the author has said which apps are theirs, the list of formats is folded away. */
export function OptionList({ options, chosen, onChoose }: OptionListProps): ReactElement {
  const [showsAll, setShowsAll] = useState(useEditorStore(myAppsStore, ({ apps }) => apps.length === 0));
  const shown = options.filter(
    (option) => showsAll || option.apps !== undefined || option.target.format === 'same' || option === chosen,
  );
  return (
    <div className="transfer-side export-targets">
      <div role="radiogroup" aria-label={t('Export as')}>
        {shown.map((option) => (
          <label key={option.id} className="transfer-choice row" data-for-apps={option.apps && ''}>
            <input
              type="radio"
              name="export-target"
              checked={option === chosen}
              onChange={() => onChoose(option)}
            />
            {say(option.label)}
          </label>
        ))}
      </div>
      <Button
        look="link"
        className="export-more"
        aria-expanded={showsAll}
        onPress={() => setShowsAll(!showsAll)}
      >
        {showsAll ? t('Fewer formats') : t('Other formats')}
      </Button>
    </div>
  );
}
