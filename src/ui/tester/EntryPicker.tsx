import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { bestFits, fitFor, looseForm } from '../../analysis/name-search';
import { workspaceStore } from '../../editor/workspace';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';

const MOST_LISTED = 30;

interface EntryPickerProps {
  label: string;
  /** They must be loaded. */
  bookIds: readonly Id[];
  except: ReadonlySet<Id>;
  onPick: (entry: Entry) => void;
}

/** Finds an entry of a test's books by its title. */
export function EntryPicker({ label, bookIds, except, onPick }: EntryPickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const byBook = useEditorStore(workspaceStore, ({ entries }) => entries);
  const fit = fitFor(query);
  const found = bestFits(
    // With nothing to list, the list closes after a pick instead of opening again.
    query ? bookIds.flatMap((id) => byBook[id] ?? []) : [],
    (entry) => (except.has(entry.id) ? undefined : fit(looseForm(say(entryTitle(entry))))),
    MOST_LISTED,
  ).map(({ item }) => item);
  function pick(id: unknown): void {
    const entry = found.find((candidate) => candidate.id === id);
    if (entry) onPick(entry);
    setQuery('');
  }
  return (
    <ComboBox
      aria-label={label}
      className="input-with-icon"
      items={found}
      allowsEmptyCollection={query !== ''}
      inputValue={query}
      onInputChange={setQuery}
      value={null}
      onChange={pick}
    >
      <Plus />
      <Input className="input" placeholder={label} />
      <Popover className="popover" placement="bottom start" offset={4} maxHeight={240}>
        <ListBox<Entry>
          className="menu"
          renderEmptyState={() => <p className="menu-item soft">{t('No title has that.')}</p>}
        >
          {(entry) => (
            <ListBoxItem className="menu-item" textValue={say(entryTitle(entry))}>
              <span className="truncate">{say(entryTitle(entry))}</span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
