import { expect, it } from 'vitest';
import { open, reopen, save, withEntry } from '../testing/round-trips';
import { entriesWithPaths } from './testing/plain-books';

const ENTRIES = [
  { title: 'Harbour', keys: ['harbour', 'notes', 'type'], content: 'It freezes.\n\nEvery year.' },
  { title: 'Ilse', keys: ['keeper'], content: 'She keeps the light.' },
];
const usual = ({ title, keys, content }) => `Title: ${title}\nKeys: ${keys.join(', ')}\nContent: ${content}`;
const notes = (block = usual, between = '\n\n') => ENTRIES.map(block).join(between);
const read = (text) => open(text, 'Pasted text');

it.each([
  ['blank lines between', notes()],
  ['nothing between', notes(usual, '\n')],
  ['rules between', `---\n${notes(usual, '\n---\n')}\n\n---\n`],
  ['rules round them', `=====\n${notes(usual, '\n\n=====\n\n')}\n=====`],
  ['CRLF', notes().replaceAll('\n', '\r\n')],
  ['numbers', notes((entry, at) => `${at + 1}. ${usual(entry)}`)],
  ['a line that counts them', notes((entry, at) => `Entry ${at + 1}:\n${usual(entry)}`)],
  ['a heading for each', notes((entry, at) => `### Entry ${at + 1}\n${usual(entry)}`)],
  ['labels in bold', notes().replace(/^(\w+:)/gm, '**$1**')],
  ['other words', notes((e) => `NAME: ${e.title}\nTriggers: ${e.keys}\nDescription:\n${e.content}`)],
  ['keys first', notes((e) => `Keywords: ${e.keys}\nTitle: ${e.title}\nText: ${e.content}`)],
  ['keys last', notes((e) => `Title: ${e.title}\nContent: ${e.content}\nKeys: ${e.keys}`)],
  ['keys as a list', notes((e) => `Title: ${e.title}\nKeys:\n- ${e.keys.join('\n- ')}\n\n${e.content}`)],
  ['no label on the text', notes().replaceAll('Content: ', '')],
  ['a title above them', `Title: Saltmere\n\n${notes().replaceAll('Title:', 'Name:')}`],
  ['words above them', `Here is your lorebook.\n\nI hope that it helps.\n\n${notes()}`],
])('reads blocks with %s', (_, text) => {
  const { format, warnings, contents } = read(text);
  expect([format, warnings, contents.folders]).toEqual(['markdown', [], []]);
  expect(contents.entries).toMatchObject(ENTRIES);
});

it('takes headings above several blocks for the book and its folders', () => {
  const { contents } = read(`# Saltmere\n\nA coast.\n\n## Town\n${notes()}\n\n## Sea\n${usual(ENTRIES[0])}`);
  expect(contents.book).toMatchObject({ name: 'Saltmere', description: 'A coast.' });
  expect(entriesWithPaths(contents).map(({ path, title }) => [...path, title])).toEqual([
    ['Town', 'Harbour'],
    ['Town', 'Ilse'],
    ['Sea', 'Harbour'],
  ]);
});

it('reads settings, and keeps every other labelled line as lore', () => {
  const text =
    'Title: Ilse\nAliases: the Lamp\nKeys: keeper\nOrder: 5\nContent: Tall.\nTitle: Duchess\nName: Ilse Oss\nConstant: yes';
  expect(read(text).contents.entries).toMatchObject([
    {
      title: 'Ilse',
      keys: ['keeper'],
      order: 5,
      constant: true,
      content: 'Aliases: the Lamp\nTall.\nTitle: Duchess\nName: Ilse Oss',
    },
  ]);
});

it('leaves a chat, a table and a character sheet under a heading as they were', () => {
  expect(read(`User: Write lore.\nAI: Here.\n${notes()}`).format).toBe('chat');
  expect(read(`Title,Content\nA,"So:\n${notes()}"`).format).toBe('csv');
  const sheet = 'Name: Ilse Oss\nAliases: the Lamp\nDescription: Tall.';
  expect(read(`# Ilse\n${sheet}`).contents.entries).toMatchObject([{ title: 'Ilse', content: sheet }]);
});

it('does not take front matter for an entry', () => {
  const { contents } = read('---\ntitle: Saltmere\nkeywords: sea, lore\n---\n# Eel\nA fish.');
  expect(contents.entries).toMatchObject([{ title: 'Eel' }]);
});

it('gets back content and a description that look like blocks', () => {
  const { contents } = withEntry(read(notes()), 0, { content: notes() });
  const back = reopen(save({ contents: { ...contents, book: { ...contents.book, description: notes() } } }));
  expect(back.contents).toMatchObject({
    book: { description: notes() },
    entries: [{ content: notes() }, ENTRIES[1]],
  });
});
