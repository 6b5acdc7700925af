import { editRecords, type Step } from '../change';
import { greetingsOf, greetingsPatch } from '../character-fields';
import type { Entry } from '../entry';
import type { Character } from '../scopes';
import { decoratorLines } from '../syntax/decorators';

function renumbered(content: string, numberFor: (old: number) => number): string {
  return decoratorLines(content).reduceRight((text, { from, to, name, value, stray }) => {
    if (name !== 'is_greeting' || stray || !/^\d+$/.test(value)) return text;
    const line = text.slice(from, to).replace(value, String(numberFor(Number(value))));
    return text.slice(0, from) + line + text.slice(to);
  }, content);
}

/**
 * `order` lists the greetings that stay, by their present numbers. An entry for one greeting follows it. One for a
 * greeting that is removed gets a number past the last, so that it fires for no other.
 */
export function reorderGreetings(
  character: Character,
  order: readonly number[],
  entries: readonly Entry[],
): [card: Step, entries: Step] {
  const greetings = greetingsOf(character);
  function numberFor(old: number): number {
    if (order.includes(old)) return order.indexOf(old);
    return old < greetings.length ? greetings.length - 1 : old;
  }
  return [
    editRecords('characters', [character], greetingsPatch(order.map((number) => greetings[number] ?? ''))),
    editRecords('entries', entries, ({ content }) => ({ content: renumbered(content, numberFor) })),
  ];
}
