import { useState, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { analysisWorker } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import { fileNameFor } from '../../formats/file-names';
import { bookTitle } from '../../model/book';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import { testTitle, type SavedTest } from '../../model/saved-test';
import type { Words } from '../../model/words/message';
import { bookContents } from '../../model/workspace';
import { usualExportName } from '../export/usual-export';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/download';
import { Field, optionsOf, TextInput } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { TaskButton } from '../kit/TaskButton';
import { rich, say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { loadBooksOf } from '../trial/run-saved-tests';

const RUN_COMMAND = 'lorebench test FILE';

/** The file that Export writes. The one that a book came from is the old book, which a test would pass on for ever. */
async function usualPaths(
  editor: Editor,
  tests: readonly SavedTest[],
  signal: AbortSignal,
): Promise<Map<Id, string>> {
  const { books = [] } = await loadBooksOf(editor, tests);
  const paths = new Map<Id, string>();
  for (const id of books) {
    const contents = bookContents(workspaceStore(editor).getState(), id);
    if (contents) paths.set(id, await usualExportName(editor, contents, signal));
  }
  return paths;
}

interface ExportTestsProps {
  tests: readonly SavedTest[];
  onClose: () => void;
}

export function ExportTestsDialog({ tests, onClose }: ExportTestsProps): ReactElement {
  const editor = useEditor();
  const [form, setForm] = useState<'whole' | 'paths'>('whole');
  const [typedPaths, setTypedPaths] = useState<Record<Id, string>>({});
  const [cause, setCause] = useState<Words>();
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books).filter(({ id }) =>
    tests.some((test) => test.books.some(({ bookId }) => bookId === id)),
  );
  const named = form === 'paths' ? books : [];
  const usual = useAnswer((signal) => usualPaths(editor, form === 'paths' ? tests : [], signal), form);
  const usualPath = (id: Id): string => usual.value?.get(id) ?? '';
  const paths = new Map(named.map(({ id }) => [id, typedPaths[id]?.trim() || usualPath(id)]));
  const fault = cause ?? usual.cause;

  async function write(): Promise<void> {
    const { text, ending } = await analysisWorker(editor).call(await loadBooksOf(editor, tests), (remote) =>
      remote.writeScenarios(tests, paths),
    );
    const [first, second] = tests;
    const home = books.find(({ id }) => id === first?.bookId);
    const title = first && !second ? testTitle(first) : home && bookTitle(home);
    download(fileNameFor(say(title ?? ''), `test.${ending}`), new Blob([text], { type: 'application/json' }));
    onClose();
  }

  const command = <code>{RUN_COMMAND}</code>;
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <TaskButton
        look="primary"
        isDisabled={Array.from(paths.values()).includes('')}
        task={() => write().catch((error) => setCause(wordsOf(error)))}
      >
        {t('Download')}
      </TaskButton>
    </>
  );
  return (
    <Dialog
      title={t('Export {count, plural, one {# test} other {# tests}}', { count: tests.length })}
      footer={footer}
      onClose={onClose}
    >
      <Segmented
        label={t('Kind of file')}
        value={form}
        options={optionsOf({ whole: t('With the books inside'), paths: t('Beside the books’ files') })}
        onChange={setForm}
      />
      <p className="soft">
        {form === 'whole'
          ? rich(
              'One scenario file with the chat, the settings and the whole of each book, to send to someone. They can import it, or run it with {command}.',
              { command },
            )
          : rich(
              'A small scenario file that names each book by its path, for a book that is kept in git. Export the books too, and run it with {command}.',
              { command },
            )}
      </p>
      {named.map((book) => (
        <Field
          key={book.id}
          label={t('Path to {book}', { book: bookTitle(book) })}
          help={t(
            'From the folder of the scenario file. Export gives this name, unless you choose another format.',
          )}
        >
          <TextInput
            placeholder={usualPath(book.id)}
            value={typedPaths[book.id] ?? usualPath(book.id)}
            onChange={(path) => setTypedPaths({ ...typedPaths, [book.id]: path })}
          />
        </Field>
      ))}
      <div role="alert">{fault !== undefined && <Callout tone="bad">{say(fault)}</Callout>}</div>
    </Dialog>
  );
}
