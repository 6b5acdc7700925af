import { ListFilter, Plus, SearchX } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { navigationStore } from '../../editor/navigation';
import { folderOf, folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, series } from '../../model/words/message';
import { addEntry } from '../entries/entry-actions';
import { isFiltered } from '../entries/filter-tests';
import { setFilters, setTableView, useTableView } from '../entries/table-view';
import { Button } from '../kit/Button';
import { TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { RecipeButton } from '../recipes/RecipeButton';
import { liveStore } from '../store/live';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { ColumnChooser } from './ColumnChooser';
import { EntryGrid } from './EntryGrid';
import { FilterChooser } from './FilterChooser';
import { useListing, type Listed } from './listing';
import './table.css';

function Totals({ listed, filtered }: { listed: readonly Listed[]; filtered: boolean }): string {
  const counts = useEditorStore(liveStore, (live) => live.tokens);
  const tokens = useMemo(
    () => listed.reduce((sum, { id }) => sum + (counts.get(id) ?? 0), 0),
    [listed, counts],
  );
  const count = listed.length;
  const rows = filtered
    ? m('{count, plural, one {# match} other {# matches}}', { count })
    : m('{count, plural, one {# entry} other {# entries}}', { count });
  return say(
    tokens > 0 ? series([rows, m('{tokens, plural, one {# token} other {# tokens}}', { tokens })]) : rows,
  );
}

export function EntriesView({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const tree = useFolderTree(bookId);
  const folder = useEditorStore(navigationStore, ({ folderId }) => folderOf(tree, folderId)?.folder);
  const { filters } = useTableView(bookId);
  const listed = useListing(bookId);
  const filtered = isFiltered(filters);
  const clearFilters = (): void => setTableView(editor, bookId, { filters: {} });

  const tools = (
    <>
      <TextInput
        type="search"
        icon={ListFilter}
        className="table-filter"
        aria-label={t('Filter')}
        placeholder={t('Filter')}
        value={filters.text ?? ''}
        onChange={(text) => setFilters(editor, bookId, { text })}
      />
      <FilterChooser bookId={bookId} />
      <ColumnChooser />
      <Button icon={Plus} onPress={() => addEntry(editor)}>
        {t('New entry')}
      </Button>
      <RecipeButton />
    </>
  );
  return (
    <View
      title={folder ? say(folderTitle(folder)) : t('All entries')}
      summary={<Totals listed={listed} filtered={filtered} />}
      tools={tools}
    >
      <EntryGrid bookId={bookId} listed={listed} />
      {listed.length === 0 &&
        (filtered ? (
          <EmptyState icon={SearchX} title={t('No entry here matches')}>
            <Button onPress={clearFilters}>{t('Clear the filters')}</Button>
          </EmptyState>
        ) : (
          <EmptyState title={folder ? t('This folder is empty') : t('This book is empty')}>
            <p>
              {folder
                ? t('Choose New entry, or drag entries onto the folder.')
                : t('Choose New entry to write the first one.')}
            </p>
          </EmptyState>
        ))}
    </View>
  );
}
