import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

function elementsIn(elements) {
  return elements.flatMap((element) => {
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...elementsIn([...branches, ...(element.children ?? [])])];
  });
}

const placeholdersIn = (sentence) =>
  elementsIn(parse(sentence)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);

const listed = (names) => [...new Set(names)].sort().join(', ');

/** The names of a sentence's values and tags. Throws if it is no ICU message. */
export const namesIn = (sentence) => listed(placeholdersIn(sentence).map(({ value }) => value));

/** What a translation must keep: each value, tag, date, and case of a `select`. Plurals are the language's own. */
export function shapeOf(sentence) {
  const parts = placeholdersIn(sentence).flatMap(({ type, value, options }) => {
    if (type === TYPE.select) return Object.keys(options).map((option) => `${value}=${option}`);
    return [TYPE.tag, TYPE.date, TYPE.time].includes(type) ? `${value}:${TYPE[type]}` : value;
  });
  return listed(parts);
}
