import type { ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { bookAtPath, scenarioImport, testsOfScenarios } from '../../analysis/saved-tests/from-scenarios';
import type { ReadScenarios } from '../../analysis/saved-tests/read-scenarios';
import { chooseChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { loadBook, newId, workspaceStore } from '../../editor/workspace';
import type { Notice } from '../../formats/draft';
import { fileNotice } from '../../formats/notices';
import { bookTitle } from '../../model/book';
import { m } from '../../model/words/message';
import { Chip } from '../kit/Chip';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import type { OtherFile } from '../transfer/other-file';
import { showSavedTests } from './test-actions';

function noticesOf(
  editor: Editor,
  { scenarios, heldBooks }: ReadScenarios,
): { warnings: Notice[]; notes: Notice[] } {
  const { books } = workspaceStore(editor).getState();
  const warnings: Notice[] = [];
  const notes = heldBooks.slice(0, 1).map(() =>
    fileNotice(
      'held-books',
      m('{count, plural, one {# book} other {# books}} in the file will be added', {
        count: heldBooks.length,
      }),
      m('Your own books are not changed, and no other chat will see these.'),
    ),
  );
  const byPath = new Map(scenarios.flatMap((scenario) => scenario.books).map((book) => [book.path, book]));
  byPath.forEach((named, path) => {
    if (path === undefined) return;
    const book = bookAtPath(books, named);
    if (book)
      notes.push(
        fileNotice(
          'book-found',
          m('“{path}” is taken to be your book “{book}”', { path, book: bookTitle(book) }),
        ),
      );
    else
      warnings.push(
        fileNotice(
          'book-missing',
          m('“{path}” is not in the library', { path }),
          m('Import that file together with this one, or first.'),
        ),
      );
  });
  if (scenarios.some(({ seed }) => seed !== undefined))
    warnings.push(
      fileNotice(
        'seed-dropped',
        m('Seeds are not kept'),
        m('A saved test has one fixed roll, so chance may fall differently.'),
      ),
    );
  if (scenarios.some(({ now }) => now))
    warnings.push(
      fileNotice(
        'macro-inputs-dropped',
        m('A set time is not kept'),
        m('Macros may give other texts here. “lorebench test” runs the file as it is.'),
      ),
    );
  if (scenarios.some(({ turns }) => turns.some(({ prompt, request }) => prompt ?? request)))
    warnings.push(
      fileNotice(
        'prompt-dropped',
        m('Expected prompts are not kept'),
        m('A saved test checks which entries fire. “lorebench test” checks prompts too.'),
      ),
    );
  return { warnings, notes };
}

function ScenarioPreview({ read }: { read: ReadScenarios }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <div className="import-head">
        <h3>
          {t('{count, plural, one {# scenario} other {# scenarios}}', { count: read.scenarios.length })}
        </h3>
        <p className="soft">{t('These become saved tests, and the first one’s chat is opened.')}</p>
      </div>
      <div className="import-chat-notices">
        <NoticeList label={t('Warnings and notes')} {...noticesOf(editor, read)} />
      </div>
      <VirtualList label={t('Scenarios in the file')} items={read.scenarios}>
        {({ name, app, chat }) => (
          <div className="import-entry row">
            <strong className="grow truncate">{name}</strong>
            <span className="soft">
              {t('{count, plural, one {# message} other {# messages}}', { count: chat.length })}
            </span>
            <Chip>{say(APPS[app].name)}</Chip>
          </div>
        )}
      </VirtualList>
    </>
  );
}

export async function scenarioFile(editor: Editor, read: ReadScenarios): Promise<OtherFile> {
  const named = read.scenarios.flatMap(({ books }) => books.filter(({ path }) => path !== undefined));
  const found = named.flatMap((book) => bookAtPath(workspaceStore(editor).getState().books, book) ?? []);
  await Promise.all(found.map(({ id }) => loadBook(editor, id)));
  // A fault shows in the preview, unless a book that settles it may yet come with the file.
  if (named.length === 0) testsOfScenarios(read, workspaceStore(editor).getState(), newId, say);
  return {
    summary: t('Tests · {count, plural, one {# scenario} other {# scenarios}}', {
      count: read.scenarios.length,
    }),
    preview: <ScenarioPreview read={read} />,
    prepare(workspace) {
      const { steps, bookId, chatId } = scenarioImport(read, workspace, newId, say);
      function afterwards(): void {
        if (bookId !== undefined && chatId !== undefined) chooseChat(editor, bookId, chatId);
        showSavedTests(editor);
      }
      return { steps, bookId, afterwards };
    },
  };
}
