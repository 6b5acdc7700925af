/** Lorebench's own identity for a record. A file's ids and titles are only data. */
export type Id = string;

export type NewId = () => Id;

/** Predictable ids, for the command line and for tests. */
export function countingIds(prefix = 'id'): NewId {
  let count = 0;
  return () => `${prefix}${count++}`;
}

/** Ids that are unique across libraries: a random stem, then a count. Needs no secure context. */
export function randomIds(): NewId {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return countingIds(`${Array.from(words, (word) => word.toString(36)).join('')}-`);
}
