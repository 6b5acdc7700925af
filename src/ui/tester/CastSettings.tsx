import { BookCopy, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AppDescription } from '../../activation/app-description';
import { booksOnOffer, castOf, type BookOnOffer } from '../../analysis/bench/cast';
import { bookTitle } from '../../model/book';
import { addRecords, makeChange } from '../../model/change';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { counted } from '../../model/wording';
import { byName, nameOf, OWNER_KINDS, type OwnerKind } from '../books/owners';
import { Button, IconButton } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { Checkbox, Field, Select } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { commit } from '../store/commit';
import { newId, useWorkspace } from '../store/workspace';
import { testedBookIds, useCast, useSpeakers } from './cast';
import { chatStep, setTestOption } from './chat-actions';
import { PersonFields } from './PersonFields';

interface CastProps {
  bookId: Id;
  chat: Chat;
  app: AppDescription;
}

function OwnerChoice({ bookId, chat, kind }: Omit<CastProps, 'app'> & { kind: OwnerKind }): ReactElement {
  const { table, label, chatField } = OWNER_KINDS[kind];
  const records = useWorkspace((workspace) => workspace[table]);
  const usual = useWorkspace(
    (workspace) => castOf(workspace, { ...chat, [chatField]: undefined }, bookId)[kind],
  );
  const options = records.toSorted(byName).map((record) => ({ value: record.id, label: nameOf(record) }));
  return (
    <Field label={label}>
      <Select
        value={records.find(({ id }) => id === chat[chatField])?.id ?? ''}
        options={[{ value: '', label: usual ? `${nameOf(usual)} (this book’s)` : 'None' }, ...options]}
        onChange={(id) => setTestOption(chat, { [chatField]: id || undefined })}
      />
    </Field>
  );
}

function Person({ bookId, chat, app, kind }: CastProps & { kind: 'character' | 'persona' }): ReactElement {
  const { table, chatField, label } = OWNER_KINDS[kind];
  const person = useCast(bookId, chat)[kind];
  const speakers = useSpeakers(bookId, chat);
  const fields = kind === 'character' ? app.characterFields : app.personaFields;
  function create(): void {
    const record = { id: newId(), name: kind === 'character' ? speakers.assistant : speakers.user };
    commit(
      makeChange(`new ${kind}`, [addRecords(table, [record]), chatStep(chat, { [chatField]: record.id })]),
    );
  }
  return (
    <div role="group" aria-label={label} className="field">
      <div className="row control-with-button">
        <OwnerChoice bookId={bookId} chat={chat} kind={kind} />
        <IconButton look="plain" icon={Plus} label={`New ${kind}`} onPress={create} />
      </div>
      {person && fields.length > 0 && (
        <Fold title={`What ${app.name} reads`} summary={counted(fields.length, 'field')}>
          <PersonFields kind={kind} person={person} fields={fields} />
        </Fold>
      )}
    </div>
  );
}

function include(chat: Chat, { book, brought }: BookOnOffer, wanted: boolean): void {
  const field = brought ? 'leftOutBookIds' : 'addedBookIds';
  const others = chat[field]?.filter((id) => id !== book.id) ?? [];
  const ids = wanted === brought ? others : [...others, book.id];
  setTestOption(chat, { [field]: ids.length > 0 ? ids : undefined });
}

function BookChoices({ bookId, chat }: Omit<CastProps, 'app'>): ReactElement {
  const isNear = ({ book, brought }: BookOnOffer): number => Number(book.id === bookId) * 2 + Number(brought);
  const offers = booksOnOffer(useWorkspace(), chat, bookId).sort(
    (a, b) => isNear(b) - isNear(a) || byName(a.book, b.book),
  );
  return (
    <div role="group" aria-label="Books in the test" className="field">
      <span className="field-label">Books in the test</span>
      <div className="test-books">
        {offers.map((offer) => (
          <Checkbox
            key={offer.book.id}
            checked={offer.included}
            disabled={offer.book.id === bookId}
            onChange={(wanted) => include(chat, offer, wanted)}
          >
            <span className="grow truncate">{bookTitle(offer.book)}</span>{' '}
            <span className="soft small">{(offer.included || offer.brought) && offer.scope}</span>
          </Checkbox>
        ))}
      </div>
      <p className="soft small">
        The open book always takes part. Others come with the world, the character, the persona or the chat
        that they are bound to.
      </p>
    </div>
  );
}

export function CastSettings(props: CastProps): ReactElement {
  const { bookId, chat } = props;
  const count = useWorkspace((workspace) => testedBookIds(workspace, bookId, chat).length);
  const hasWorlds = useWorkspace(({ worlds }) => worlds.length > 0);
  const summary = counted(count, 'book');
  const button = (
    <Button icon={BookCopy} aria-label={`Books and cast: ${summary}`}>
      <span className="test-bar-text">{summary}</span>
    </Button>
  );
  return (
    <Flyout above label="Books and cast" button={button}>
      <BookChoices bookId={bookId} chat={chat} />
      {hasWorlds && <OwnerChoice bookId={bookId} chat={chat} kind="world" />}
      <Person {...props} kind="character" />
      <Person {...props} kind="persona" />
    </Flyout>
  );
}
