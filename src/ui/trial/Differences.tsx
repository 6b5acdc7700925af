import { useMemo, useState, type ReactElement } from 'react';
import type { EntryDifference, TurnDifference } from '../../analysis/improve/before-and-after';
import { chooseChat, chooseTurn } from '../../editor/current-test';
import { openEntry, showTest } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { workspaceStore } from '../../editor/workspace';
import { chatTitle, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { optionsOf } from '../kit/inputs';
import { Segmented } from '../kit/Segmented';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { Figures } from './improving';

interface TurnLinkProps {
  bookId: Id;
  chat: Chat;
  messageCount: number;
  /** It leads to that turn in Test. */
  opens: boolean;
}

export function TurnLink({ bookId, chat, messageCount, opens }: TurnLinkProps): ReactElement {
  const editor = useEditor();
  const name = t('{chat}, message {messageCount, number}', { chat: chatTitle(chat), messageCount });
  function open(): void {
    chooseChat(editor, bookId, chat.id);
    chooseTurn(editor, messageCount);
    showTest(editor);
  }
  if (!opens) return <span className="moved-name">{name}</span>;
  return (
    <Button look="link" className="moved-name" onPress={open}>
      {name}
    </Button>
  );
}

const FIRST_CHIPS = 8;
const MORE_CHIPS = 50;

function Moves({
  turn,
  entries,
}: {
  turn: TurnDifference;
  entries: ReadonlyMap<Id, EntryDifference>;
}): ReactElement {
  const [shown, setShown] = useState(FIRST_CHIPS);
  const ids = [...turn.lost, ...turn.gained];
  return (
    <div className="moved-entries row wrap">
      {ids.slice(0, shown).map((id, place) => {
        const title = entries.get(id)?.title ?? m('Another entry');
        return place < turn.lost.length ? (
          <Chip key={id} tone="bad">
            {t('− {title}', { title })}
          </Chip>
        ) : (
          <Chip key={id} tone="good">
            {t('+ {title}', { title })}
          </Chip>
        );
      })}
      {ids.length > shown && (
        <Button look="link" onPress={() => setShown(shown + MORE_CHIPS)}>
          {t('and {count, number} more', { count: ids.length - shown })}
        </Button>
      )}
    </div>
  );
}

function EntryRow({ entry, opens }: { entry: EntryDifference; opens: boolean }): ReactElement {
  const editor = useEditor();
  const { id, bookId, title, fired, gained, lost } = entry;
  const exists = useEditorStore(
    workspaceStore,
    ({ entries }) => findEntry(entries[bookId], id) !== undefined,
  );
  return (
    <div className="moved">
      {opens && exists ? (
        <Button look="link" className="moved-name" onPress={() => openEntry(editor, entry)}>
          {say(title)}
        </Button>
      ) : (
        <span className="moved-name">{say(title)}</span>
      )}
      <span className="soft number">
        {t('{before, number} → {after, plural, one {# turn} other {# turns}}', {
          before: fired.old,
          after: fired.new,
        })}
      </span>
      <div className="moved-entries row wrap">
        <span className="soft">{t('{gained, number} gained, {lost, number} lost', { gained, lost })}</span>
        {fired.new === 0 && <Chip tone="bad">{t('No longer fires')}</Chip>}
      </div>
    </div>
  );
}

const GROUPINGS = { turn: m('By turn'), entry: m('By entry') };

/** The entries gained and lost. */
export function Differences({
  bookId,
  figures,
  opens,
}: {
  bookId: Id;
  figures: Figures;
  opens: boolean;
}): ReactElement {
  const [grouping, setGrouping] = useState<keyof typeof GROUPINGS>('turn');
  const turns = useMemo(
    () => figures.turns.filter(({ gained, lost }) => gained.length + lost.length),
    [figures],
  );
  const entries = useMemo(() => new Map(figures.entries.map((entry) => [entry.id, entry])), [figures]);
  if (turns.length === 0) return <p className="soft">{t('The same entries fire on every turn.')}</p>;
  return (
    <div className="moved-list">
      <div className="row wrap">
        <h2 className="grow">
          {t('The entries differ on {count, number} of {turnCount, plural, one {# turn} other {# turns}}', {
            count: turns.length,
            turnCount: figures.turnCount,
          })}
        </h2>
        <Segmented label={t('Show')} value={grouping} options={optionsOf(GROUPINGS)} onChange={setGrouping} />
      </div>
      {grouping === 'entry' ? (
        <VirtualList key="entries" label={say(GROUPINGS.entry)} items={figures.entries}>
          {(entry) => <EntryRow key={entry.id} entry={entry} opens={opens} />}
        </VirtualList>
      ) : (
        <VirtualList key="turns" label={say(GROUPINGS.turn)} items={turns}>
          {(turn) => {
            const [chat, { messageCount, tokens }] = [figures.chats[turn.chat], turn];
            return (
              <div className="moved">
                {chat && <TurnLink bookId={bookId} chat={chat} messageCount={messageCount} opens={opens} />}
                <span className="soft number">
                  {t('{before, number} → {after, plural, one {# token} other {# tokens}}', {
                    before: tokens.old,
                    after: tokens.new,
                  })}
                </span>
                <Moves turn={turn} entries={entries} />
              </div>
            );
          }}
        </VirtualList>
      )}
    </div>
  );
}
