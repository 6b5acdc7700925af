import { Search, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { commit } from '../../editor/commit';
import { editorPart, type Editor } from '../../editor/editor';
import { library, loadBook, newId, workspaceStore } from '../../editor/workspace';
import type { BinItem } from '../../library/history/bin';
import { bookTitle } from '../../model/book';
import { makeChange, touchedBooks, type Change } from '../../model/change';
import { chatTitle, ROLE_LABELS, type StoredMessage } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import { binDeletion } from '../../model/edits/history-changes';
import type { Id } from '../../model/ids';
import type { Table } from '../../model/tables';
import { counted, formatCount, formatMoment, quoted } from '../../model/wording';
import { Button, IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useBook } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { confirmDeletion } from './confirm-deletion';
import './history.css';
import { useHistory } from './use-history';
import { Waiting } from './Waiting';

const SHOWN_ITEMS = 300;

const KINDS: Partial<Record<Table, string>> = {
  books: 'Book',
  folders: 'Folder',
  entries: 'Entry',
  worlds: 'World',
  characters: 'Character',
  personas: 'Persona',
  chats: 'Chat',
  messages: 'Message',
  tests: 'Saved test',
};

function titleOf({ table, record }: BinItem): string {
  if (table === 'entries') return say(entryTitle(record as Entry));
  if (table === 'messages')
    return (record as StoredMessage).name?.trim() || say(ROLE_LABELS[(record as StoredMessage).role]);
  return (record.name as string).trim() || 'Untitled';
}

async function restoreNow(editor: Editor, items: readonly Id[], what: string): Promise<void> {
  const change = makeChange(
    `restore ${what}`,
    await library(editor).query('stepsFromBin', items, `${newId()}~`),
  );
  const owners = touchedBooks(change);
  for (const { id } of workspaceStore(editor).getState().books)
    if (owners.has(id)) await loadBook(editor, id);
  commit(editor, change, { announce: `Restored ${what}` });
}

const restores = editorPart(() => ({ last: Promise.resolve() }));

/** One at a time, since two items may each bring back the same book. */
function restore(editor: Editor, items: readonly Id[], what: string): Promise<void> {
  const run = (): Promise<void> => restoreNow(editor, items, what);
  return (restores(editor).last = restores(editor).last.then(run, run));
}

interface BinRowProps {
  item: BinItem;
  /** All that the same change deleted, given with the first of them. */
  together: readonly Id[];
  deletion: Change;
}

function BinRow({ item, together, deletion }: BinRowProps): ReactElement {
  const editor = useEditor();
  const { table, record, time, entries, mergedInto } = item;
  const name = table === 'messages' ? 'a message' : quoted(titleOf(item));
  const book = useBook(record.bookId as Id | undefined, (book) => say(bookTitle(book)));
  const heir = useBook(mergedInto, (book) => say(bookTitle(book)));
  const chat = useEditorStore(workspaceStore, ({ chats }) => chats.find(({ id }) => id === record.chatId));
  const from = chat ? say(chatTitle(chat)) : book;
  const facts = [
    KINDS[table],
    (table === 'books' || entries > 0) && counted(entries, 'entry'),
    from && `from ${from}`,
    `${mergedInto ? `merged into ${heir ?? 'another book'}` : 'deleted'} ${formatMoment(time)}`,
  ];
  return (
    <div className="history-item row wrap">
      <div className="history-note">
        <div className="truncate">
          <strong>{titleOf(item)}</strong>{' '}
          <span className="soft">{typeof record.content === 'string' && record.content.slice(0, 200)}</span>
        </div>
        <div className="soft small">{facts.filter(Boolean).join(' · ')}</div>
      </div>
      {together.length > 1 && (
        <TaskButton look="quiet" task={() => restore(editor, together, counted(together.length, 'item'))}>
          Restore all {formatCount(together.length)} deleted together
        </TaskButton>
      )}
      <TaskButton task={() => restore(editor, [record.id], name)}>{t('Restore')}</TaskButton>
      <IconButton
        icon={Trash2}
        label={t('Delete for good')}
        onPress={() => confirmDeletion(editor, name, deletion)}
      />
    </div>
  );
}

/** What has been deleted from the whole library. */
export function Bin(): ReactElement {
  const editor = useEditor();
  const [text, setText] = useState('');
  const { value: page, cause } = useHistory('listBin', text, SHOWN_ITEMS);
  const { items = [], all = [] } = page ?? {};
  const idsOf = (some: typeof all): Id[] => some.map(({ id }) => id);
  const deletionOf = (ids: Id[]): Change =>
    binDeletion(ids.flatMap((id) => [id, ...(page?.repeats.get(id) ?? [])]));
  return (
    <>
      <div className="history-bar row wrap">
        <TextInput
          icon={Search}
          className="history-search"
          aria-label={t('Search the bin')}
          placeholder={t('Search the bin')}
          value={text}
          onChange={setText}
        />
        <span className="soft grow">
          {all.length > items.length &&
            `The latest ${items.length} of ${formatCount(all.length)}. Search to find others.`}
        </span>
        <Button
          isDisabled={all.length === 0 || text !== ''}
          onPress={() =>
            confirmDeletion(editor, `${counted(all.length, 'item')} in the bin`, deletionOf(idsOf(all)))
          }
        >
          {t('Empty the bin')}
        </Button>
      </div>
      {!page && <Waiting cause={cause} />}
      {page && items.length === 0 && (
        <EmptyState icon={Trash2} title={text ? 'Nothing in the bin matches' : 'The bin is empty'}>
          <p>{text ? 'Try fewer words.' : 'What you delete stays here until you empty it.'}</p>
        </EmptyState>
      )}
      {items.length > 0 && (
        <VirtualList label={t('Bin')} items={items} rowHeight={54}>
          {(item, index) => (
            <BinRow
              key={item.record.id}
              item={item}
              deletion={deletionOf([item.record.id])}
              together={
                items[index - 1]?.seq === item.seq ? [] : idsOf(all.filter(({ seq }) => seq === item.seq))
              }
            />
          )}
        </VirtualList>
      )}
    </>
  );
}

/** For when there is no book to show it beside. */
export function showBin(editor: Editor): void {
  showDialog(editor, (close) => (
    <Dialog title={t('Bin')} size="large" onClose={close}>
      <Bin />
    </Dialog>
  ));
}
