import { expect, test } from 'vitest';
import { utf8 } from '../../formats/containers/bytes';
import { readFile } from '../../formats/read-file';
import { countingIds } from '../../model/ids';
import { withCorrections } from './correct-entry';

const newId = countingIds();
const readAt = (level) =>
  readFile(
    { name: 'Sea.md', bytes: utf8('## Eel\nLong.\n### Elver\nSmall.\n## Cod\nDull.') },
    { newId, as: 'notes', level },
  );

test('corrections are made again in another reading, where it has their entries', () => {
  const [eel, elver] = readAt(3).books[0].entries;
  const { books } = withCorrections(readAt(2), [
    { read: eel, correction: { title: 'Conger' } },
    { read: elver, correction: { title: 'Glass eel' } },
    { read: eel, correction: { keys: ['grig'] } },
  ]);
  expect(books[0].entries).toMatchObject([
    { title: 'Conger', keys: ['grig'] },
    { title: 'Cod', keys: ['Cod'] },
  ]);
});
