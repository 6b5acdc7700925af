import type { PromptPiece, RequestMessage, Turn } from '../../activation/turn';
import type { Id } from '../../model/ids';
import { speakersOf } from './cast';
import { causeLabel } from './causes';
import type { ChatTest } from './chat-test';
import { loreBlocks, type PromptBlock, type PromptLayout } from './prompt-layout';

/** The app's own request, a block for each of its messages. Nothing for an app whose request is not known. */
export function layOutRequest(test: ChatTest, turn: Turn): PromptLayout | undefined {
  const request = turn.request?.();
  if (!request) return undefined;
  const speakers = speakersOf(test.setup, []);
  const pieceOf = new Map(turn.prompt.map((piece) => [piece.entryId, piece]));
  const placed = new Set<Id>();

  function blockOf({ role, name, content, sources }: RequestMessage): PromptBlock {
    const pieces = sources.flatMap((source): PromptPiece | [] =>
      source.kind === 'entry' ? (pieceOf.get(source.id) ?? []) : [],
    );
    for (const { entryId } of pieces) placed.add(entryId);
    const [lore] = loreBlocks(test, pieces);
    if (lore) {
      const isJoined = pieces.map(({ text }) => text).join('\n') === content;
      return { ...lore, pieces, role, name, text: isJoined ? undefined : content };
    }
    const source = sources.find((one) => one.kind !== 'entry');
    if (source?.kind !== 'message')
      return { kind: 'field', label: source ? causeLabel(source) : '', text: content, role, name };
    const said = test.messages[source.index];
    const speaker = said?.name ?? speakers[said?.role ?? role];
    return { kind: 'message', index: source.index, speaker, message: { role, content } };
  }

  const blocks = request.map(blockOf);
  return {
    blocks,
    elsewhere: loreBlocks(
      test,
      turn.prompt.filter(({ entryId }) => !placed.has(entryId)),
    ),
  };
}
