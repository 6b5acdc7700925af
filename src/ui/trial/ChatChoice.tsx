import type { ReactElement, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { APPS, DEFAULT_APP } from '../../activation/apps/descriptions';
import { isWrittenFor } from '../../analysis/bench/cast';
import { chatChoicesStore } from '../../editor/current-test';
import { workspaceStore } from '../../editor/workspace';
import { chatTitle, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { allOf, firstFew } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { Checkbox } from '../kit/inputs';
import { byName } from '../kit/sorting';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { chatTicksStore, chosenChats, tickChats } from './improving';
import './trial.css';

/** The chats that a book is judged against. It stays the same array while they stay the same. */
export function useChosenChats(bookId: Id): Chat[] {
  const editor = useEditor();
  useEditorStore(chatTicksStore);
  useEditorStore(chatChoicesStore);
  return useEditorStore(
    workspaceStore,
    useShallow(() => chosenChats(editor, bookId)),
  );
}

const NAMED_CHATS = 3;

/** `children` are further ways to get a chat. */
export function ChatChoice({ bookId, children }: { bookId: Id; children?: ReactNode }): ReactElement {
  const editor = useEditor();
  const all = useEditorStore(workspaceStore, ({ chats }) => chats);
  const chosen = new Set(useChosenChats(bookId));
  const isOwn = isWrittenFor(workspaceStore(editor).getState(), bookId);
  const isOthers = (chat: Chat): number => Number(!isOwn(chat));
  const listed = all.toSorted((a, b) => isOthers(a) - isOthers(b) || byName(a, b));
  const names = listed.filter((chat) => chosen.has(chat)).map(chatTitle);
  const tick = (chats: readonly Chat[], ticked: boolean): void =>
    tickChats(
      editor,
      bookId,
      chats.map(({ id }) => id),
      ticked,
    );
  return (
    <div className="chat-choice">
      <Fold
        title={t('{count, plural, =0 {No chat chosen} one {On # chat} other {On # chats}}', {
          count: chosen.size,
        })}
        summary={say(allOf(firstFew(names, NAMED_CHATS)))}
        startsOpen={chosen.size === 0}
      >
        <div role="group" aria-label={t('Chats')} className="chat-choice-list">
          {listed.map((chat) => (
            <Checkbox key={chat.id} checked={chosen.has(chat)} onChange={(ticked) => tick([chat], ticked)}>
              <span className="truncate">
                {isOthers(chat)
                  ? t('{chat} (from elsewhere)', { chat: chatTitle(chat) })
                  : say(chatTitle(chat))}
              </span>
              <span className="soft small">{say(APPS[chat.app ?? DEFAULT_APP].name)}</span>
            </Checkbox>
          ))}
        </div>
        <div className="row wrap">
          {children}
          {all.length > 1 && (
            <Button look="quiet" onPress={() => tick(all, chosen.size < all.length)}>
              {chosen.size < all.length ? t('Choose all') : t('Choose none')}
            </Button>
          )}
        </div>
      </Fold>
    </div>
  );
}
