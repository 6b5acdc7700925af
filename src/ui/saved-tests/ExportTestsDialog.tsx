import { useState, type ReactElement } from 'react';
import { fileNameFor } from '../../formats/file-names';
import { bookTitle, type Book } from '../../model/book';
import type { Id } from '../../model/ids';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { causeOf, counted } from '../../model/wording';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { download } from '../kit/download';
import { Field, optionsOf, TextInput } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { TaskButton } from '../kit/TaskButton';
import { replayWorker } from '../store/replay-clients';
import { useWorkspace } from '../store/workspace';
import { loadBooksOf } from './outcomes';

const FORMS = optionsOf({ whole: 'With the books inside', paths: 'Beside the books’ files' });

const usualPath = (book: Book): string => book.source?.fileName ?? fileNameFor(bookTitle(book), 'json');

interface ExportTestsProps {
  tests: readonly SavedTest[];
  onClose: () => void;
}

export function ExportTestsDialog({ tests, onClose }: ExportTestsProps): ReactElement {
  const [form, setForm] = useState<'whole' | 'paths'>('whole');
  const [typedPaths, setTypedPaths] = useState<Record<Id, string>>({});
  const [cause, setCause] = useState<string>();
  const books = useWorkspace((workspace) => workspace.books).filter(({ id }) =>
    tests.some((test) => test.books.some(({ bookId }) => bookId === id)),
  );

  async function write(): Promise<void> {
    const named = form === 'paths' ? books : [];
    const paths = new Map(named.map((book) => [book.id, typedPaths[book.id]?.trim() || usualPath(book)]));
    const { text, ending } = await replayWorker.call(await loadBooksOf(tests), (remote) =>
      remote.writeScenarios(tests, paths),
    );
    const [first, second] = tests;
    const home = books.find(({ id }) => id === first?.bookId);
    const title = first && !second ? testTitle(first) : home && bookTitle(home);
    download(fileNameFor(title ?? '', `test.${ending}`), new Blob([text], { type: 'application/json' }));
    onClose();
  }

  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <TaskButton look="primary" task={() => write().catch((error) => setCause(causeOf(error)))}>
        Download
      </TaskButton>
    </>
  );
  return (
    <Dialog title={`Export ${counted(tests.length, 'test')}`} footer={footer} onClose={onClose}>
      <Segmented label="Form of the file" value={form} options={FORMS} onChange={setForm} />
      <p className="soft">
        {form === 'whole'
          ? 'One scenario file with the chat, the settings and the whole of each book, to send to someone. They can import it, or run it with '
          : 'A small scenario file that names each book by its path, for a book that is kept in git. Export the books too, and run it with '}
        <code>lorebench test FILE</code>.
      </p>
      {form === 'paths' &&
        books.map((book) => (
          <Field
            key={book.id}
            label={`Path to ${bookTitle(book)}`}
            help="From the folder of the scenario file."
          >
            <TextInput
              placeholder={usualPath(book)}
              value={typedPaths[book.id] ?? usualPath(book)}
              onChange={(path) => setTypedPaths({ ...typedPaths, [book.id]: path })}
            />
          </Field>
        ))}
      <div role="alert">{cause !== undefined && <Callout tone="bad">{cause}</Callout>}</div>
    </Dialog>
  );
}
