import { Search } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { ESTIMATE } from '../../activation/tokens';
import { select, selectionStore } from '../../editor/navigation';
import { entryTitle, type Entry } from '../../model/entry';
import { Button } from '../kit/Button';
import { Checkbox, TextInput } from '../kit/inputs';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';

/** Ticks the entries to send, which are those chosen in the table. */
export function EntryChoice({ entries }: { entries: readonly Entry[] }): ReactElement {
  const editor = useEditor();
  const { ids } = useEditorStore(selectionStore);
  const [filter, setFilter] = useState('');
  const listed = useMemo(() => {
    const sought = filter.trim().toLowerCase();
    return entries.filter(({ title, keys, content }) =>
      [title, ...keys, content].some((text) => !sought || text.toLowerCase().includes(sought)),
    );
  }, [entries, filter]);
  function tick(some: readonly Entry[], isTicked: boolean): void {
    const next = new Set(ids);
    for (const { id } of some) next[isTicked ? 'add' : 'delete'](id);
    select(editor, next);
  }
  return (
    <div className="revise-entries">
      <TextInput
        icon={Search}
        aria-label={t('Filter')}
        placeholder={t('Filter')}
        value={filter}
        onChange={setFilter}
      />
      <div className="row wrap">
        <Button look="link" isDisabled={listed.length === 0} onPress={() => tick(listed, true)}>
          {t('Choose all listed entries')}
        </Button>
        <Button look="link" isDisabled={ids.size === 0} onPress={() => select(editor, [])}>
          {t('Choose none')}
        </Button>
      </div>
      <VirtualList label={t('Entries to send')} items={listed} rowHeight={28}>
        {(entry) => (
          <Checkbox checked={ids.has(entry.id)} onChange={(isTicked) => tick([entry], isTicked)}>
            <span className="grow truncate">{say(entryTitle(entry))}</span>{' '}
            <span className="soft small number">
              {t('{count, plural, one {# token} other {# tokens}}', { count: ESTIMATE.count(entry.content) })}
            </span>
          </Checkbox>
        )}
      </VirtualList>
    </div>
  );
}
