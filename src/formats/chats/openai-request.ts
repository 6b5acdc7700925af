import type { JsonObject } from '../../model/json';
import { m, type Message } from '../../model/words/message';
import { withoutRepeats } from '../notices';
import { joinResultsToCalls, UNNAMED_FUNCTION, type OutgoingMessage } from './function-calls';

export interface OpenAiRequest {
  body: { messages: JsonObject[] };
  /** What was added or changed to make it valid. */
  notes: Message[];
}

const MAX_NAME_LENGTH = 64;
const MISSING_RESULT = 'No result.';

/** The nearest name that the API takes for a speaker or a function, if anything of it is left. */
function allowedName(name: string): string | undefined {
  const latin = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const words = latin.match(/[\w-]+/g) ?? [];
  return words.join('_').slice(0, MAX_NAME_LENGTH) || undefined;
}

/** Any list of messages as a Chat Completions request, in which each call is followed by its result. No text is left out. */
export function openAiRequest(given: readonly OutgoingMessage[]): OpenAiRequest {
  const notes: Message[] = [];
  function written(name: string, otherwise?: string): string | undefined {
    const allowed = allowedName(name) ?? otherwise;
    if (allowed !== name)
      notes.push(
        allowed
          ? m('The name “{name}” became “{allowed}”.', { name, allowed })
          : m('The name “{name}” was left out.', { name }),
      );
    return allowed;
  }

  const sent = given.filter(({ hidden }) => !hidden);
  const messages = joinResultsToCalls(sent, notes).flatMap(({ message, calls }, place): JsonObject[] => {
    const { role, name, content } = message;
    const spoken = { role, name: name ? written(name) : undefined, content };
    if (calls.length === 0) return [spoken];
    const idAt = (index: number): string => `call_${place + 1}_${index + 1}`;
    const toolCalls = calls.map(({ call }, index) => ({
      id: idAt(index),
      type: 'function',
      function: { name: written(call.name, UNNAMED_FUNCTION), arguments: call.arguments },
    }));
    const results = calls.map(({ call, result }, index) => {
      if (result === undefined)
        notes.push(
          m('The result “{result}” was added for the call of “{name}”.', {
            result: MISSING_RESULT,
            name: call.name,
          }),
        );
      return { role: 'tool', tool_call_id: idAt(index), content: result ?? MISSING_RESULT };
    });
    return [{ ...spoken, tool_calls: toolCalls }, ...results];
  });
  return { body: { messages }, notes: withoutRepeats(notes) };
}
