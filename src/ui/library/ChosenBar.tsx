import { Globe, Trash2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import { nameOf } from '../books/owners';
import { Button } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { distinctOptions } from '../kit/record-options';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { bindToWorld, deleteWorks } from './work-actions';
import type { Work } from './works';

interface ChosenBarProps {
  chosen: readonly Work[];
  listed: readonly Work[];
  onChoose: (works: readonly Work[]) => void;
}

/** What can be done to many at once. It floats over the list, so that no tile moves when the first is chosen. */
export function ChosenBar({ chosen, listed, onChoose }: ChosenBarProps): ReactElement {
  const editor = useEditor();
  const worlds = useEditorStore(workspaceStore, (workspace) => workspace.worlds);
  return (
    <div role="group" aria-label={t('Chosen cards and books')} className="library-chosen row wrap">
      <strong role="status">{t('{count, number} chosen', { count: chosen.length })}</strong>
      {chosen.length < listed.length && (
        <Button look="link" onPress={() => onChoose(listed)}>
          {t('Choose all {count, number}', { count: listed.length })}
        </Button>
      )}
      <Button look="link" onPress={() => onChoose([])}>
        {t('Choose none')}
      </Button>
      <span className="grow" />
      <TaskButton
        icon={Upload}
        task={async () => (await import('./ExportManyDialog')).showExportMany(editor, chosen)}
      >
        {t('Export…')}
      </TaskButton>
      {worlds.length > 0 && (
        <Menu
          label={t('Bind to a world')}
          actions={() =>
            distinctOptions(worlds, nameOf).map(({ value, label }) => ({
              label,
              run: () => bindToWorld(editor, chosen, { id: value, name: label }),
            }))
          }
        >
          <Button icon={Globe}>{t('Bind to a world')}</Button>
        </Menu>
      )}
      <TaskButton icon={Trash2} task={() => deleteWorks(editor, chosen).then(() => onChoose([]))}>
        {t('Delete')}
      </TaskButton>
    </div>
  );
}
