import { useState, type ReactElement, type ReactNode } from 'react';
import { importedBefore } from '../../analysis/import-plan';
import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { Notice } from '../../formats/draft';
import { bookTitle } from '../../model/book';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Callout } from '../kit/notices';
import { Tabs } from '../kit/Tabs';
import { rich, say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import { ColumnMapping } from './ColumnMapping';
import { Destination } from './Destination';
import { DraftHead } from './DraftHead';
import { EntryList } from './EntryList';
import { correctEntry, planBook, readAgain, type ReadFile } from './import-queue';
import { BesideSource, ReadAs } from './ReadAs';
import { UpdateTab } from './UpdateTab';

function BookList({ queued }: { queued: ReadFile }): ReactElement {
  const editor = useEditor();
  const { draft, plan } = queued.reading;
  const stored = useEditorStore(workspaceStore, ({ books }) => books);
  return (
    <ul aria-label={t('Books in the file')}>
      {draft.books.map(({ book, entries }) => (
        <li key={book.id} className="import-entry">
          <div className="row">
            <strong className="truncate">{say(bookTitle(book))}</strong>
            <span className="soft">
              {t('{count, plural, one {# entry} other {# entries}}', { count: entries.length })}
            </span>
            {importedBefore(book, stored) && <Chip>{t('Already in your library')}</Chip>}
          </div>
          <Destination
            draft={draft}
            book={book}
            plan={plan.books[book.id] ?? { action: 'skip' }}
            onChange={(choices) => planBook(editor, queued, book.id, choices)}
          />
        </li>
      ))}
    </ul>
  );
}

interface Tab {
  value: string;
  label: string;
  content: ReactNode;
}

function differenceTabs(editor: Editor, queued: ReadFile): Tab[] {
  const { draft, plan } = queued.reading;
  return draft.books.flatMap((incoming) => {
    const { book } = incoming;
    const { action, intoId, choices, everyDifference } = plan.books[book.id] ?? {};
    if (action !== 'update' || !intoId) return [];
    const content = (
      <UpdateTab
        key={intoId}
        draft={draft}
        incoming={incoming}
        intoId={intoId}
        chosen={{ choices, everyDifference }}
        onChange={(chosen) => planBook(editor, queued, book.id, chosen)}
      />
    );
    return [
      {
        value: `changes ${book.id}`,
        label: draft.books.length > 1 ? t('Changes to {book}', { book: bookTitle(book) }) : t('Changes'),
        content,
      },
    ];
  });
}

/** A file that holds lore: where it will go, what was noticed in it, and its entries. */
export function BookPreview({ queued }: { queued: ReadFile }): ReactElement {
  const editor = useEditor();
  const { draft } = queued.reading;
  const { books, warnings, notes, table } = draft;
  const [chosenTab, setChosenTab] = useState<string>();
  const [about, setAbout] = useState<Notice>();
  const entryCount = books.reduce((sum, { entries }) => sum + entries.length, 0);

  function showEntries(notice?: Notice): void {
    setAbout(notice);
    setChosenTab('entries');
  }
  const noticeTab: Tab = {
    value: 'notices',
    label:
      warnings.length > 0
        ? t('Warnings {count, number}', { count: warnings.length })
        : t('Notes {count, number}', { count: notes.length }),
    content: (
      <NoticeList
        label={t('Warnings and notes')}
        warnings={warnings}
        notes={notes}
        action={(notice) => (
          <Button look="link" onPress={() => showEntries(notice)}>
            {t('{count, plural, one {Show entry} other {Show #}}', { count: notice.entryIds.length })}
          </Button>
        )}
      />
    ),
  };
  const tabs = [
    books.length > 1 && {
      value: 'books',
      label: t('Books {count, number}', { count: books.length }),
      content: <BookList queued={queued} />,
    },
    ...differenceTabs(editor, queued),
    table && {
      value: 'columns',
      label: t('Columns'),
      content: (
        <ColumnMapping
          table={table}
          onChange={(mapping) => readAgain(editor, queued, { ...queued.choices, table: mapping })}
        />
      ),
    },
    warnings.length > 0 && noticeTab,
    {
      value: 'entries',
      label: t('Entries {count, number}', { count: entryCount }),
      content: (
        <BesideSource draft={draft}>
          <EntryList
            draft={draft}
            about={about && [...warnings, ...notes].includes(about) ? about : undefined}
            onShowAll={() => showEntries()}
            onCorrect={
              draft.guess && ((entry, correction) => correctEntry(editor, queued, entry, correction))
            }
          />
        </BesideSource>
      ),
    },
    warnings.length === 0 && notes.length > 0 && noticeTab,
  ].filter((tab): tab is Tab => Boolean(tab));
  const tab = tabs.find(({ value }) => value === chosenTab) ?? tabs[0];

  function chooseTab(value: string): void {
    setAbout(undefined);
    setChosenTab(value);
  }
  return (
    <>
      <DraftHead queued={queued} onUpdate={() => setChosenTab(undefined)}>
        <ReadAs queued={queued} />
        {notes
          .filter(({ code }) => code === 'unsaved-rows' || code === 'risu-module')
          .map(({ code, message, detail }) => (
            <Callout key={code}>
              {rich('<b>{headline}.</b> {detail}', {
                b: (text) => <strong>{text}</strong>,
                headline: say(message),
                detail: say(detail),
              })}
            </Callout>
          ))}
      </DraftHead>
      <Tabs label={t('Preview')} value={tab?.value ?? ''} tabs={tabs} onChange={chooseTab}>
        {tab?.content}
      </Tabs>
    </>
  );
}
