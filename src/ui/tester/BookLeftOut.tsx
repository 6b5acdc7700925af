import type { ReactElement } from 'react';
import { booksOnOffer, choosingBook } from '../../analysis/bench/cast';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { useEditor, useEditorStore } from '../store/use-editor';
import { setTestOption } from './chat-actions';

/** Why a book has no part in a chat, and the way to give it one. */
export function BookLeftOut({ bookId, chat }: { bookId: Id; chat: Chat }): ReactElement | undefined {
  const editor = useEditor();
  const offer = booksOnOffer(useEditorStore(workspaceStore), chat).find(({ book }) => book.id === bookId);
  if (!offer) return undefined;
  const unbrought = offer.tie === 'off' ? 'its binding is off' : 'no binding brings it';
  return (
    <>
      This book is not in this chat: {offer.brought ? 'it is unticked in Books and cast' : unbrought}.{' '}
      <Button look="link" onPress={() => setTestOption(editor, chat, choosingBook(chat, offer, true))}>
        Add it to the chat
      </Button>
    </>
  );
}
