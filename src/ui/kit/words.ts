import { createElement, Fragment, type ReactNode } from 'react';
import { ENGLISH, type Language } from '../../model/words/language';
import type { Values, Words } from '../../model/words/message';

let language = ENGLISH;

/** In English it is the browser's, which may know the author's alphabet better. */
const collatorFor = (chosen: Language): Intl.Collator =>
  new Intl.Collator(chosen === ENGLISH ? undefined : chosen.locale, { numeric: true });

export let collator = collatorFor(language);

/** The page must then be drawn afresh. */
export function speak(chosen: Language): void {
  language = chosen;
  collator = collatorFor(chosen);
}

/** Words from the other layers, or from a constant, in the page's language. */
export function say(words: Words): string;
export function say(words: Words | undefined): string | undefined;
export function say(words: Words | undefined): string | undefined {
  return words === undefined ? undefined : language.say(words);
}

/** `say(m(…))`. Outside a function use `m`, since no language has been chosen while modules load. */
export function t(id: string, values: Values = {}): string {
  return language.say({ id, values });
}

const joined = (parts: ReactNode): ReactNode => createElement(Fragment, null, ...[parts].flat());

/** A message with elements in it: as values, or as functions for its `<tags>`. */
export function rich(
  id: string,
  values: Record<string, ReactNode | ((inside: ReactNode) => ReactNode)>,
): ReactNode {
  const wrapped = Object.entries(values).map(([name, value]): [string, typeof value] => [
    name,
    typeof value === 'function' ? (inside) => value(joined(inside)) : value,
  ]);
  return joined(language.format(id).format<ReactNode>(Object.fromEntries(wrapped)));
}

/** `say`, with an element for the value called `name`: a key to mark, or a title to link. */
export function sayWith(words: Words, name: string, element: (text: string) => ReactNode): ReactNode {
  if (typeof words === 'string' || 'join' in words) return say(words);
  const values = language.worded(words.values);
  const marked = name in values ? { [name]: element(String(values[name])) } : {};
  return joined(language.format(words.id).format<ReactNode>({ ...values, ...marked }));
}

/** Things that are no text, such as links, with the commas and the "and" of a list between them. */
export function listParts<T>(items: readonly T[]): (T | string)[] {
  return new Intl.ListFormat(language.locale)
    .formatToParts(items.map((_, place) => String(place)))
    .map(({ type, value }) => (type === 'element' ? (items[Number(value)] as T) : value));
}
