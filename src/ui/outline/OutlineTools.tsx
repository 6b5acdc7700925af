import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { moveFocus } from '../../editor/command';
import type { Id } from '../../model/ids';
import { addEntry } from '../entries/entry-actions';
import { setFilters, useTableView } from '../entries/table-view';
import { Button } from '../kit/Button';
import { TextInput } from '../kit/inputs';
import { t } from '../kit/words';
import { RecipeButton } from '../recipes/RecipeButton';
import { useEditor } from '../store/use-editor';

export function OutlineTools({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { filters } = useTableView(bookId);
  return (
    <div className="outline-tools row">
      <TextInput
        type="search"
        className="grow"
        aria-label={t('Filter')}
        placeholder={t('Filter')}
        value={filters.text ?? ''}
        onChange={(text) => setFilters(editor, bookId, { text })}
        onKeyDown={({ key }) => key === 'ArrowDown' && moveFocus(editor, 'table')}
      />
      <Button icon={Plus} aria-label={t('New entry')} onPress={() => addEntry(editor)}>
        {t('Entry')}
      </Button>
      <RecipeButton />
    </div>
  );
}
