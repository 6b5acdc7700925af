import { BookCopy, PenLine, Plus } from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import type { AppDescription } from '../../activation/app-description';
import {
  booksOnOffer,
  castOf,
  choosingBook,
  testedBookIds,
  type BookOnOffer,
} from '../../analysis/bench/cast';
import { commit } from '../../editor/commit';
import { openCard, openCards } from '../../editor/open-card';
import { newId, workspaceStore } from '../../editor/workspace';
import { addRecords, makeChange } from '../../model/change';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Persona } from '../../model/scopes';
import { byName } from '../kit/sorting';
import { m } from '../../model/words/message';
import { nameOf, OWNER_KINDS, type OwnerKind } from '../books/owners';
import { Button, IconButton } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { Field, Select } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { distinctOptions } from '../kit/record-options';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BookChoices } from './BookChoices';
import { useCast, useSpeakers } from './cast';
import { chatStep, setTestOption } from './chat-actions';
import { PersonFields } from './PersonFields';

interface CastProps {
  bookId: Id;
  chat: Chat;
  app: AppDescription;
}

function OwnerChoice({ chat, kind }: { chat: Chat; kind: OwnerKind }): ReactElement {
  const editor = useEditor();
  const { table, label, chatField } = OWNER_KINDS[kind];
  const records = useEditorStore(workspaceStore, (workspace) => workspace[table]);
  const usual = useEditorStore(
    workspaceStore,
    (workspace) => castOf(workspace, { ...chat, [chatField]: undefined })[kind],
  );
  const options = distinctOptions<Persona>(records, nameOf);
  return (
    <Field label={say(label)}>
      <Select
        value={records.find(({ id }) => id === chat[chatField])?.id ?? ''}
        options={[
          { value: '', label: usual ? t('{choice} (usual)', { choice: nameOf(usual) }) : t('None') },
          ...options,
        ]}
        onChange={(id) => setTestOption(editor, chat, { [chatField]: id || undefined })}
      />
    </Field>
  );
}

function Person({ chat, app, kind }: CastProps & { kind: 'character' | 'persona' }): ReactElement {
  const editor = useEditor();
  const { table, chatField, label } = OWNER_KINDS[kind];
  const person = useCast(chat)[kind];
  const speakers = useSpeakers(chat);
  const fields = kind === 'character' ? app.characterFields : app.personaFields;
  const flyout = useContext(OverlayTriggerStateContext);
  // Anyone else is edited here, since going to their page would leave the book that is being tested.
  const hasPage = useEditorStore(workspaceStore, () => openCards(editor).some(({ id }) => id === person?.id));
  const newLabel = kind === 'character' ? m('New character') : m('New persona');
  function create(): void {
    const record = { id: newId(), name: kind === 'character' ? speakers.assistant : speakers.user };
    commit(
      editor,
      makeChange(newLabel, [addRecords(table, [record]), chatStep(chat, { [chatField]: record.id })]),
    );
  }
  function showPage(id: Id): void {
    flyout?.close();
    openCard(editor, id);
  }
  return (
    <div role="group" aria-label={say(label)} className="field">
      <div className="row control-with-button">
        <OwnerChoice chat={chat} kind={kind} />
        {person && hasPage && (
          <IconButton
            look="plain"
            icon={PenLine}
            label={t('Edit the character')}
            onPress={() => showPage(person.id)}
          />
        )}
        <IconButton look="plain" icon={Plus} label={say(newLabel)} onPress={create} />
      </div>
      {person && !hasPage && fields.length > 0 && (
        <Fold
          title={t('What {app} reads', { app: app.name })}
          summary={t('{count, plural, one {# field} other {# fields}}', { count: fields.length })}
        >
          <PersonFields kind={kind} person={person} fields={fields} />
        </Fold>
      )}
    </div>
  );
}

function tieLabel({ tie, scope, included }: BookOnOffer): string | undefined {
  if (tie === 'none') return included ? t('not bound here') : undefined;
  return tie === 'off'
    ? t('binding off')
    : t(
        '{scope, select, global {global} world {world} character {character} persona {persona} other {chat}}',
        { scope },
      );
}

function ChatBooks({ bookId, chat }: Omit<CastProps, 'app'>): ReactElement {
  const editor = useEditor();
  const isNear = ({ book, brought }: BookOnOffer): number => Number(book.id === bookId) * 2 + Number(brought);
  const offers = booksOnOffer(useEditorStore(workspaceStore), chat).sort(
    (a, b) => isNear(b) - isNear(a) || byName(a.book, b.book),
  );
  return (
    <BookChoices
      choices={offers.map((offer) => ({
        book: offer.book,
        included: offer.included,
        note: tieLabel(offer),
        onChange: (wanted) => setTestOption(editor, chat, choosingBook(chat, offer, wanted)),
      }))}
      help={t(
        'They belong to the chat, whichever book is open. A book comes with the world, the character or the persona that it is bound to.',
      )}
    />
  );
}

export function CastSettings(props: CastProps): ReactElement {
  const { bookId, chat } = props;
  const count = useEditorStore(workspaceStore, (workspace) => testedBookIds(workspace, chat).length);
  const hasWorlds = useEditorStore(workspaceStore, ({ worlds }) => worlds.length > 0);
  const summary = t('{count, plural, one {# book} other {# books}}', { count });
  const button = (
    <Button icon={BookCopy} aria-label={t('Books and cast: {summary}', { summary })}>
      <span className="test-bar-text">{summary}</span>
    </Button>
  );
  return (
    <Flyout above label={t('Books and cast')} button={button}>
      <ChatBooks bookId={bookId} chat={chat} />
      {hasWorlds && <OwnerChoice chat={chat} kind="world" />}
      <Person {...props} kind="character" />
      <Person {...props} kind="persona" />
    </Flyout>
  );
}
