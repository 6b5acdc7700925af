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
import { m, moment, type Message, type Words } from '../../model/words/message';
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
import { confirmDeletion, type DeletionWords } from './confirm-deletion';
import './history.css';
import { useHistory } from './use-history';
import { Waiting } from './Waiting';

const SHOWN_ITEMS = 300;

const KINDS: Partial<Record<Table, Message>> = {
  books: m('Book'),
  folders: m('Folder'),
  entries: m('Entry'),
  worlds: m('World'),
  characters: m('Character'),
  personas: m('Persona'),
  chats: m('Chat'),
  messages: m('Message'),
  tests: m('Saved test'),
  templates: m('Template'),
  profiles: m('Profile'),
};

function titleOf({ table, record }: BinItem): Words {
  if (table === 'entries') return entryTitle(record as Entry);
  if (table === 'messages')
    return (record as StoredMessage).name?.trim() || ROLE_LABELS[(record as StoredMessage).role];
  return (record.name as string).trim() || m('Untitled');
}

/** What undo calls a restoring, and how it is announced. */
interface Restoring {
  label: Message;
  announce: Message;
}

function restoringOne(item: BinItem): Restoring {
  if (item.table === 'messages') return { label: m('Restore a message'), announce: m('Restored a message') };
  const title = titleOf(item);
  return { label: m('Restore “{title}”', { title }), announce: m('Restored “{title}”', { title }) };
}

function restoringMany(count: number): Restoring {
  return {
    label: m('Restore {count, plural, one {# item} other {# items}}', { count }),
    announce: m('Restored {count, plural, one {# item} other {# items}}', { count }),
  };
}

function deletingOne(item: BinItem): DeletionWords {
  if (item.table === 'messages')
    return { warning: m('This deletes a message. It cannot be undone.'), announce: m('Deleted a message') };
  const title = titleOf(item);
  return {
    warning: m('This deletes “{title}”. It cannot be undone.', { title }),
    announce: m('Deleted “{title}”', { title }),
  };
}

function deletingAll(count: number): DeletionWords {
  return {
    warning: m(
      'This deletes {count, plural, one {# item} other {# items}} in the bin. It cannot be undone.',
      { count },
    ),
    announce: m('Deleted {count, plural, one {# item} other {# items}} in the bin', { count }),
  };
}

async function restoreNow(
  editor: Editor,
  items: readonly Id[],
  { label, announce }: Restoring,
): Promise<void> {
  const steps = await library(editor).query('stepsFromBin', items, `${newId()}~`, t('Restored from the bin'));
  const change = makeChange(label, steps);
  const owners = touchedBooks(change);
  for (const { id } of workspaceStore(editor).getState().books)
    if (owners.has(id)) await loadBook(editor, id);
  commit(editor, change, { announce });
}

const restores = editorPart(() => ({ last: Promise.resolve() }));

/** One at a time, since two items may each bring back the same book. */
function restore(editor: Editor, items: readonly Id[], words: Restoring): Promise<void> {
  const run = (): Promise<void> => restoreNow(editor, items, words);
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
  const book = useBook(record.bookId as Id | undefined, (found) => say(bookTitle(found)));
  const heir = useBook(mergedInto, (found) => say(bookTitle(found)));
  const chat = useEditorStore(workspaceStore, ({ chats }) => chats.find(({ id }) => id === record.chatId));
  const from = chat ? chatTitle(chat) : book;
  const when = moment(time);
  const merged = heir
    ? t('merged into {book} {when}', { book: heir, when })
    : t('merged into another book {when}', { when });
  const facts = [
    say(KINDS[table]),
    (table === 'books' || entries > 0) &&
      t('{count, plural, one {# entry} other {# entries}}', { count: entries }),
    from && t('from {bookOrChat}', { bookOrChat: from }),
    mergedInto ? merged : t('deleted {when}', { when }),
  ];
  return (
    <div className="history-item row wrap">
      <div className="history-note">
        <div className="truncate">
          <strong>{say(titleOf(item))}</strong>{' '}
          <span className="soft">{typeof record.content === 'string' && record.content.slice(0, 200)}</span>
        </div>
        <div className="soft small">{facts.filter(Boolean).join(' · ')}</div>
      </div>
      {together.length > 1 && (
        <TaskButton look="quiet" task={() => restore(editor, together, restoringMany(together.length))}>
          {t('Restore all {count, number} deleted together', { count: together.length })}
        </TaskButton>
      )}
      <TaskButton task={() => restore(editor, [record.id], restoringOne(item))}>{t('Restore')}</TaskButton>
      <IconButton
        icon={Trash2}
        label={t('Delete for good')}
        onPress={() => confirmDeletion(editor, deletingOne(item), deletion)}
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
            t('The latest {shown, number} of {all, number}. Search to find others.', {
              shown: items.length,
              all: all.length,
            })}
        </span>
        <Button
          isDisabled={all.length === 0 || text !== ''}
          onPress={() => confirmDeletion(editor, deletingAll(all.length), deletionOf(idsOf(all)))}
        >
          {t('Empty the bin')}
        </Button>
      </div>
      {!page && <Waiting cause={cause} />}
      {page && items.length === 0 && (
        <EmptyState icon={Trash2} title={text ? t('Nothing in the bin matches') : t('The bin is empty')}>
          <p>{text ? t('Try fewer words.') : t('What you delete stays here until you empty it.')}</p>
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
