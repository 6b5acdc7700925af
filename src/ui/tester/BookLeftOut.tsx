import type { ReactElement } from 'react';
import { booksOnOffer, choosingBook, type BookOnOffer } from '../../analysis/bench/cast';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { setTestOption } from './chat-actions';

function whyLeftOut({ brought, tie }: BookOnOffer): string {
  if (brought) return t('This book is not in this chat: it is unticked in Books and cast.');
  return tie === 'off'
    ? t('This book is not in this chat: its binding is off.')
    : t('This book is not in this chat: no binding brings it.');
}

/** Why a book has no part in a chat, and the way to give it one. */
export function BookLeftOut({ bookId, chat }: { bookId: Id; chat: Chat }): ReactElement | undefined {
  const editor = useEditor();
  const offer = booksOnOffer(useEditorStore(workspaceStore), chat).find(({ book }) => book.id === bookId);
  if (!offer) return undefined;
  return (
    <>
      {whyLeftOut(offer)}{' '}
      <Button look="link" onPress={() => setTestOption(editor, chat, choosingBook(chat, offer, true))}>
        {t('Add it to the chat')}
      </Button>
    </>
  );
}
