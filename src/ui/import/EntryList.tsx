import { useMemo, useState, type ReactElement } from 'react';
import type { Draft, Notice } from '../../formats/draft';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPathText, folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { Chip, KeyChip } from '../kit/Chip';
import { ChipInput } from '../kit/ChipInput';
import { TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import type { Correction } from './correct-entry';

const SHOWN = { keys: 5, characters: 200 };
const SHOWN_OPEN = { keys: 200, characters: 20_000 };

type OnCorrect = (entry: Entry, correction: Correction) => void;

function EntryRow({
  entry,
  place,
  open,
  onToggle,
  onCorrect,
}: {
  entry: Entry;
  place: string;
  open: boolean;
  onToggle: () => void;
  onCorrect?: OnCorrect;
}): ReactElement {
  const { keys, content } = entry;
  const shownKeys = open && onCorrect ? [] : keys;
  const most = open ? SHOWN_OPEN : SHOWN;
  return (
    <div className="import-entry" data-open={open || undefined}>
      <div className={`row ${open ? 'wrap' : ''}`}>
        <button type="button" className="truncate" aria-expanded={open} onClick={onToggle}>
          {say(entryTitle(entry))}
        </button>
        {!entry.enabled && <Chip tone="warn">{t('Off')}</Chip>}
        {entry.constant && <Chip tone="good">{t('Always active')}</Chip>}
        <span className={`row grow import-keys ${open ? 'wrap' : ''}`}>
          {shownKeys.slice(0, most.keys).map((key, index) => (
            <KeyChip key={index} text={key} />
          ))}
          {shownKeys.length > most.keys && <span className="soft small">+{keys.length - most.keys}</span>}
        </span>
        <span className="soft small truncate">{place}</span>
      </div>
      {open && onCorrect && (
        <div className="stack import-correction">
          <TextInput
            aria-label={t('Title')}
            value={entry.title}
            onChange={(title) => onCorrect(entry, { title })}
          />
          <ChipInput
            label={t('Keys')}
            stored={false}
            values={keys}
            onChange={(chosen) => onCorrect(entry, { keys: chosen })}
          />
        </div>
      )}
      <p className={open ? 'import-text' : 'soft truncate'}>
        {content.slice(0, most.characters) || t('No content')}
        {content.length > most.characters && '…'}
      </p>
      {open && entry.note && (
        <p className="import-text soft">
          {t('Private note: {note}', { note: entry.note.slice(0, most.characters) })}
        </p>
      )}
    </div>
  );
}

/** A file's entries, or only those that one notice concerns. */
export function EntryList({
  draft,
  about,
  onShowAll,
  onCorrect,
}: {
  draft: Draft;
  about?: Notice;
  onShowAll: () => void;
  /** Given where titles and keys were guessed. */
  onCorrect?: OnCorrect;
}): ReactElement {
  const { books } = draft;
  const [openId, setOpenId] = useState<Id | undefined>(
    about?.entryIds.length === 1 ? about.entryIds[0] : undefined,
  );
  const tree = useMemo(() => folderTree(books.flatMap(({ folders }) => folders)), [books]);
  const entries = useMemo(() => {
    const concerned = about && new Set(about.entryIds);
    return books.flatMap((contents) => contents.entries).filter(({ id }) => concerned?.has(id) ?? true);
  }, [books, about]);
  const placeOf = ({ bookId, folderId }: Entry): string =>
    books.length > 1
      ? (books.find(({ book }) => book.id === bookId)?.book.name ?? '')
      : say(folderPathText(folderOf(tree, folderId)));

  if (!about && entries.length === 0) {
    return (
      <EmptyState title={t('No entries')}>
        <p>{t('You can write some once it is imported.')}</p>
      </EmptyState>
    );
  }
  return (
    <>
      {about && (
        <div className="row import-bar">
          <span className="grow truncate">
            <strong>{say(about.message)}</strong>{' '}
            <span className="soft">
              · {t('{count, plural, one {# entry} other {# entries}}', { count: entries.length })}
            </span>
          </span>
          <Button look="link" onPress={onShowAll}>
            {t('Show all')}
          </Button>
        </div>
      )}
      <VirtualList label={t('Entries in the file')} items={entries} rowHeight={56}>
        {(entry) => (
          <EntryRow
            entry={entry}
            onCorrect={onCorrect}
            place={placeOf(entry)}
            open={entry.id === openId}
            onToggle={() => setOpenId(entry.id === openId ? undefined : entry.id)}
          />
        )}
      </VirtualList>
    </>
  );
}
