import type { BookPlan, ImportPlan } from '../../analysis/import-plan';
import { editorPart, editorStore, type Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import type { Draft } from '../../formats/draft';
import type { ReadChoices } from '../../formats/plain/read-as';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import { transferWorker } from '../../workers/transfer-client';
import { withCorrection, withCorrections, type Correction, type MadeCorrection } from './correct-entry';
import { readQueued } from './read-queued';
import type { Reading } from './reading';

export interface QueuedFile {
  key: number;
  file: File;
  reading: Reading;
  /** What the author said that it is to be read as. */
  choices?: ReadChoices;
  /** They outlast a change of `choices`. */
  corrections?: MadeCorrection[];
}

export type ReadFile = QueuedFile & { reading: { status: 'read' } };

/** The files in the import preview, which shows for as long as there are any. */
export const importQueueStore = editorStore<{ files: QueuedFile[]; shownKey?: number }>(() => ({
  files: [],
}));

/** Files are read one at a time, each in its `turn`, so that several large ones do not fill the memory together. */
const reader = editorPart(({ host }) => ({
  lastKey: 0,
  running: new Map<number, AbortController>(),
  turn: Promise.resolve(),
  /** It lasts for as long as files are waiting. */
  worker: transferWorker(host.workers),
}));

const PROGRESS_STEP = 0.1;

function setReading(editor: Editor, key: number, reading: Reading): void {
  importQueueStore(editor).setState(({ files }) => ({
    files: files.map((queued) => (queued.key === key ? { ...queued, reading } : queued)),
  }));
}

function startReading(editor: Editor, { key, file, choices }: QueuedFile): void {
  reader(editor).running.get(key)?.abort();
  const controller = new AbortController();
  reader(editor).running.set(key, controller);
  reader(editor).worker.start();
  const readInTurn = async (): Promise<void> => {
    let shown = 0;
    function show(share: number): void {
      // Each step draws the preview again, and a small file tells only of its start and its end.
      if (share - shown < PROGRESS_STEP || share === 1) return;
      setReading(editor, key, { status: 'reading', share: (shown = share) });
    }
    const reading = await readQueued(editor, reader(editor).worker, file, {
      ...choices,
      signal: controller.signal,
      onProgress: choices ? undefined : show,
    }).catch((error): Reading => ({ status: 'failed', cause: wordsOf(error) }));
    if (controller.signal.aborted) return;
    reader(editor).running.delete(key);
    if (reading.status === 'read' && reading.draft.files) {
      importFiles(
        editor,
        reading.draft.files.map(({ name, bytes }) => new File([bytes.slice()], name)),
      );
      for (const { message } of reading.draft.notes) showToast(editor, { text: message });
      return removeFile(editor, key);
    }
    const { reading: before, corrections = [] } =
      importQueueStore(editor)
        .getState()
        .files.find((queued) => queued.key === key) ?? {};
    if (reading.status === 'read') reading.draft = withCorrections(reading.draft, corrections);
    setReading(
      editor,
      key,
      before?.status === 'read' && reading.status === 'read' ? withChoices(reading, before) : reading,
    );
  };
  reader(editor).turn = reader(editor)
    .turn.then(readInTurn)
    .then(() => {
      if (reader(editor).running.size === 0) reader(editor).worker.stop();
    });
}

/** A file that is read again has new ids, but is still meant for the same book. */
function withChoices(now: Reading & { status: 'read' }, before: Reading & { status: 'read' }): Reading {
  const [id] = Object.keys(now.plan.books);
  const [plan] = Object.values(before.plan.books);
  return plan && id ? { ...now, plan: { books: { [id]: { ...plan, choices: undefined } } } } : now;
}

/** Shows files in the import preview, beside any that are already there. */
export function importFiles(editor: Editor, files: Iterable<File>): void {
  const added = Array.from(files, (file): QueuedFile => ({
    key: ++reader(editor).lastKey,
    file,
    reading: { status: 'reading' },
  }));
  // The worker's script is asked for before the preview's, which it would otherwise wait behind.
  for (const queued of added) startReading(editor, queued);
  importQueueStore(editor).setState((queue) => ({
    files: queue.files.concat(added),
    shownKey: added[0]?.key ?? queue.shownKey,
  }));
}

export function importText(editor: Editor, text: string): void {
  importFiles(editor, [new File([text], 'Pasted text')]);
}

/** Reads a file again as the author says. The old reading stays in view meanwhile. */
export function readAgain(editor: Editor, queued: QueuedFile, choices: ReadChoices): void {
  const again = { ...queued, choices };
  const { reading } = queued;
  if (choices.table && reading.status === 'read' && reading.draft.table) {
    const table = { ...reading.draft.table, mapping: choices.table };
    again.reading = { ...reading, draft: { ...reading.draft, table } };
  }
  importQueueStore(editor).setState(({ files }) => ({
    files: files.map((each) => (each.key === queued.key ? again : each)),
  }));
  startReading(editor, again);
}

export function digestOf({ reading }: QueuedFile): string | undefined {
  if (reading.status !== 'read') return undefined;
  const { books, characters } = reading.draft;
  return (books[0]?.book ?? characters[0])?.source?.digest;
}

/** Resolves once no file is being read. */
export function readingsDone(editor: Editor): Promise<void> {
  return reader(editor).turn;
}

export function amendReading(
  editor: Editor,
  { key, reading }: ReadFile,
  revised: { draft?: Draft; plan?: ImportPlan },
): void {
  setReading(editor, key, { ...reading, ...revised });
}

export function correctEntry(editor: Editor, queued: ReadFile, entry: Entry, correction: Correction): void {
  const { draft } = queued.reading;
  const read = draft.books.flatMap(({ uncorrected = [] }) => uncorrected).find(({ id }) => id === entry.id);
  const corrected = {
    ...queued,
    reading: { ...queued.reading, draft: withCorrection(draft, entry, correction) },
    corrections: [...(queued.corrections ?? []), { read: read ?? entry, correction }],
  };
  importQueueStore(editor).setState(({ files }) => ({
    files: files.map((each) => (each.key === queued.key ? corrected : each)),
  }));
}

export function planBook(editor: Editor, queued: ReadFile, bookId: Id, choices: Partial<BookPlan>): void {
  const { plan } = queued.reading;
  const books = { ...plan.books, [bookId]: { action: 'new' as const, ...plan.books[bookId], ...choices } };
  amendReading(editor, queued, { plan: { ...plan, books } });
}

export function removeFile(editor: Editor, key: number): void {
  reader(editor).running.get(key)?.abort();
  reader(editor).running.delete(key);
  importQueueStore(editor).setState(({ files }) => ({ files: files.filter((queued) => queued.key !== key) }));
}

export function closePreview(editor: Editor): void {
  for (const controller of reader(editor).running.values()) controller.abort();
  reader(editor).running.clear();
  importQueueStore(editor).setState({ files: [], shownKey: undefined });
}
