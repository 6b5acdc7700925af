import { useMemo, type ReactElement, type ReactNode } from 'react';
import { ESTIMATE } from '../../activation/tokens';
import { earlierVersion, type BookPlan } from '../../analysis/import-plan';
import { workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import { bookTitle } from '../../model/book';
import { FORMATS } from '../../model/formats';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { linkImported } from '../linked-file/link-imported';
import { showFileMerge } from '../merge/file-merge-dialog';
import { workIdsFor } from '../merge/merging';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Picture } from '../transfer/Picture';
import { cardToUpdate } from './changed-file';
import { Destination } from './Destination';
import { digestOf, importQueueStore, planBook, removeFile, type ReadFile } from './import-queue';

const SAMPLED_ENTRIES = 1000;

function facts({ format, encoding, books, characters, worlds }: Draft): string {
  const [card] = characters.filter(({ source }) => source);
  const entries = books.flatMap((contents) => contents.entries);
  const folders = books.reduce((sum, contents) => sum + contents.folders.length, 0);
  // A large book's tokens are judged from a sample, so that the preview opens at once.
  const step = Math.ceil(entries.length / SAMPLED_ENTRIES);
  const tokens = entries.reduce(
    (sum, { content }, index) => sum + (index % step ? 0 : step * ESTIMATE.count(content)),
    0,
  );
  return [
    card ? t('From the card “{name}”', { name: card.name }) : say(FORMATS[format].label),
    encoding && t('read as {encoding}', { encoding }),
    worlds.length > 0 && t('{count, plural, one {# world} other {# worlds}}', { count: worlds.length }),
    books.length > 1 && t('{count, plural, one {# book} other {# books}}', { count: books.length }),
    folders > 0
      ? t(
          '{count, plural, one {# entry} other {# entries}} in {folders, plural, one {# folder} other {# folders}}',
          { count: entries.length, folders },
        )
      : t('{count, plural, one {# entry} other {# entries}}', { count: entries.length }),
    tokens > 0 &&
      t('about {count, plural, one {# token} other {# tokens}}', { count: Number(tokens.toPrecision(2)) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Says so if the file, or a book of its name, is here already. */
function Repeat({
  queued,
  onChange,
}: {
  queued: ReadFile;
  onChange: (choices: Partial<BookPlan>) => void;
}): ReactNode {
  const { draft, plan } = queued.reading;
  const editor = useEditor();
  const workspace = useEditorStore(workspaceStore);
  const { books, characters } = workspace;
  const digest = digestOf(queued);
  const twin = useEditorStore(importQueueStore, ({ files }) =>
    files.find((other) => digest && other.key < queued.key && digestOf(other) === digest),
  );
  if (twin)
    return (
      <Callout tone="warn">
        {t('This is the same file as “{fileName}”, so it is imported only once.', {
          fileName: twin.file.name,
        })}
      </Callout>
    );
  const [only, ...others] = draft.books;
  if (others.length > 0 || (only && plan.books[only.book.id]?.action !== 'new')) return null;
  const earlier = only && earlierVersion(only.book, books);
  const isSameFile = [...books, ...characters].some(({ source }) => digest && source?.digest === digest);
  const cardIds = !earlier && !isSameFile && cardToUpdate(workspace, draft);
  if (cardIds) {
    const update = async (): Promise<void> => {
      if (!(await showFileMerge(editor, cardIds, draft))) return;
      removeFile(editor, queued.key);
      await linkImported(editor, queued.file, draft, cardIds);
    };
    return (
      <Callout>
        {t('You already have this card. It stays as it is, beside the new one.')}{' '}
        <Button look="link" onPress={() => void update()}>
          {t('Compare and update it')}
        </Button>
      </Callout>
    );
  }
  if (!earlier)
    return (
      isSameFile && (
        <Callout tone="warn">
          {t('You have imported this file before. Importing it again makes a second copy.')}
        </Callout>
      )
    );
  return (
    <Callout tone={isSameFile ? 'warn' : 'plain'}>
      {isSameFile
        ? t('You have imported this file before, as “{book}”. It stays as it is, beside the new one.', {
            book: bookTitle(earlier),
          })
        : t('You already have a book called “{book}”. It stays as it is, beside the new one.', {
            book: bookTitle(earlier),
          })}{' '}
      <Button look="link" onPress={() => onChange({ action: 'update', intoId: earlier.id })}>
        {t('Compare and update it')}
      </Button>
    </Callout>
  );
}

export function DraftHead({
  queued,
  onUpdate,
  children,
}: {
  queued: ReadFile;
  onUpdate: () => void;
  children: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const { draft, plan } = queued.reading;
  const only = draft.books.length === 1 ? draft.books[0]?.book : undefined;
  const bookPlan = only && plan.books[only.id];
  const card = draft.characters.find(({ source }) => source);
  const mergesCard = useEditorStore(
    workspaceStore,
    (workspace) =>
      bookPlan?.action === 'update' &&
      workIdsFor(workspace, bookPlan.intoId ?? '', { card }).characterId !== undefined,
  );
  const picture = draft.blobs.get(card?.pictureId ?? only?.source?.blobId ?? '');
  const summary = useMemo(() => facts(draft), [draft]);
  function change(choices: Partial<BookPlan>): void {
    if (only) planBook(editor, queued, only.id, choices);
    if (choices.action === 'update') onUpdate();
  }
  return (
    <div className="import-head stack">
      <div className="row">
        {picture && <Picture bytes={picture} label={t('The card’s picture')} />}
        <div className="grow">
          <h3 className="truncate">{only ? say(bookTitle(only)) : (card?.name ?? draft.fileName)}</h3>
          <p className="soft">{summary}</p>
          {only && bookPlan && <Destination draft={draft} book={only} plan={bookPlan} onChange={change} />}
        </div>
      </div>
      <Repeat queued={queued} onChange={change} />
      {card && bookPlan && bookPlan.action !== 'new' && !mergesCard && (
        <Callout>{t('Only the lore is taken. The card’s description and picture are not imported.')}</Callout>
      )}
      {children}
    </div>
  );
}
