import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countingIds } from '../../model/ids';
import { readMarkdown } from './markdown';
import { awkwardBooks, entriesWithPaths } from './testing/plain-books';
import { writeMarkdown } from './write-markdown';

const FILE = { name: 'notes', source: { container: 'text', fileName: 'notes.md' } };
const read = (text) => readMarkdown(text, FILE, countingIds()).contents;

const NOTES = `# Saltmere

A cold coast.

## Places

### Harbour
- Keys: harbour, docks
- Order: 10

It freezes.

\`\`\`
# not a heading
\`\`\`

## People

They fish.

### Ilse ###
**Keywords:** keeper
Order: of the Lamp
Role: captain
`;

describe('reading Markdown', () => {
  it.each([NOTES, NOTES.replaceAll('\n', '\r\n'), NOTES.replace('## Places', 'Places\n------')])(
    'makes folders and entries of headings (%#)',
    (text) => {
      const contents = read(text);
      expect(contents.book).toMatchObject({ name: 'Saltmere', description: 'A cold coast.' });
      expect(entriesWithPaths(contents)).toMatchObject([
        {
          path: ['Places'],
          title: 'Harbour',
          keys: ['harbour', 'docks'],
          order: 10,
          content: 'It freezes.\n\n```\n# not a heading\n```',
        },
        { path: ['People'], title: 'People', keys: ['People'], content: 'They fish.' },
        { path: ['People'], title: 'Ilse', keys: ['keeper'], content: 'Order: of the Lamp\nRole: captain' },
      ]);
    },
  );

  it('names the book after the file when no heading is above the others', () => {
    const { book, entries } = read('---\ntags: lore\n---\n# Eel\nA fish.\n---\n# Cod\nAnother.');
    expect(book).toMatchObject({ name: 'notes', description: '---\ntags: lore\n---' });
    expect(entries.map(({ title }) => title)).toEqual(['Eel', 'Cod']);
  });

  it.each([
    'Keys: `eel`, `long fish`\n\nA fish.',
    '**Keys:**\n- eel\n- long fish\n\nA fish.',
    '- Keys:\n  - `eel`\n  - `long fish`\n- Order: 3\nA fish.',
    'A fish.\n\n**Keywords:** eel, long fish\n',
  ])('finds the keys in %j', (body) => {
    expect(read(`# Eel\n${body}`).entries).toMatchObject([
      { keys: ['eel', 'long fish'], content: 'A fish.' },
    ]);
  });

  it('gets back keys and text that only look like those forms', () => {
    const contents = read('# Eel\nA fish.');
    const own = { keys: ['`eel`'], content: 'A fish.\nKeys: brass' };
    const text = writeMarkdown({ ...contents, entries: [{ ...contents.entries[0], ...own }] });
    expect(read(text).entries).toMatchObject([own]);
  });

  it('refuses a fence that would swallow the rest', () => {
    expect(() => read('# Eel\n\n```\n# Cod')).toThrow(/line 3/);
  });
});

describe('writing Markdown', () => {
  it('leaves ordinary text as it is', () => {
    expect(writeMarkdown(read('# Fish\n## Eel\nLong.\n\n*Thin.*'))).toBe(
      '# Fish\n\n## Eel\n- Keys: Eel\n\nLong.\n\n*Thin.*\n',
    );
  });

  it('brings any text back unchanged', () => {
    const meaning = (contents) => ({
      book: [contents.book.name, contents.book.description ?? ''],
      folders: contents.folders.map(({ name }) => name).sort(),
      entries: entriesWithPaths(contents)
        .map((entry) => [
          entry.path,
          entry.title,
          entry.content,
          entry.keys,
          entry.secondaryKeys,
          entry.enabled,
          entry.order ?? 100,
          entry.secondaryKeys.length > 0 && entry.selective,
        ])
        .map((fields) => JSON.stringify(fields))
        .sort(),
    });
    fc.assert(
      fc.property(awkwardBooks({ order: fc.integer() }), (contents) => {
        expect(meaning(read(writeMarkdown(contents)))).toEqual(meaning(contents));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
