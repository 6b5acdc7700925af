import { useMemo } from 'react';
import type { EntryLabel } from '../../analysis/bench/chat-test';
import { runJob } from '../../editor/ask-workers';
import { aboutChat, chosenChat } from '../../editor/current-test';
import { testWorker } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import { cardTextId, cardTexts } from '../../model/character-fields';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

interface CardTokens {
  /** By `cardTextId`. */
  byText: ReadonlyMap<string, number>;
  /** Of the texts that are in every prompt. */
  permanent: number;
}

const IN_EVERY_PROMPT = [
  'description',
  'personality',
  'scenario',
  'systemPrompt',
  'postHistoryInstructions',
  'depthPrompt',
];

/** Counted with the test's tokenizer. */
export function useCardTokens(characterId: Id): CardTokens | undefined {
  const editor = useEditor();
  const question = useMemo(() => {
    const character = (): Character | undefined =>
      workspaceStore(editor)
        .getState()
        .characters.find(({ id }) => id === characterId);
    return {
      mostPauses: 5,
      reads: () => [character(), chosenChat(editor)?.tokenizer],
      async ask(): Promise<CardTokens> {
        const texts = cardTexts(character() ?? { name: '' }).filter(({ text }) => text !== '');
        const counts = await testWorker(editor).call({}, (remote) =>
          remote.countTokens(
            texts.map(({ text }) => text),
            chosenChat(editor)?.tokenizer,
          ),
        );
        const counted = texts.map((text, place) => ({ ...text, count: counts[place] ?? 0 }));
        return {
          byText: new Map(counted.map((text) => [cardTextId(characterId, text), text.count])),
          permanent: counted.reduce(
            (sum, { field, count }) => sum + (IN_EVERY_PROMPT.includes(field) ? count : 0),
            0,
          ),
        };
      },
    };
  }, [editor, characterId]);
  return useQuestion(question).value;
}

/** What each greeting wakes, under the test's app and settings. Nothing is asked for a card without a book. */
export function useGreetingLore(characterId: Id, hasBook: boolean): EntryLabel[][] | undefined {
  const editor = useEditor();
  const question = useMemo(
    () =>
      aboutChat<EntryLabel[][]>(editor, (request, { signal }) => {
        const asked = { ...request, chat: { ...request.chat, characterId } };
        return runJob(editor, [asked], (remote, onSlice) => remote.greetingLore(onSlice, asked), { signal });
      }),
    [editor, characterId],
  );
  const { value } = useQuestion(hasBook ? question : undefined);
  return hasBook ? value : undefined;
}
