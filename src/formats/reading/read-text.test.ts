import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countingIds } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { english } from '../../model/testing/english';
import { latin1Bytes, utf8 } from '../containers/bytes';
import { exportBook } from '../export-book';
import { awkwardBooks } from '../plain/testing/plain-books';
import { readFile } from '../read-file';

const read = (data, name = 'Pasted text') =>
  readFile({ name, bytes: typeof data === 'string' ? utf8(data) : data }, { newId: countingIds() });
const codes = ({ warnings }) => warnings.map(({ code }) => code);

const TABLE = 'Title,Keys,Content\nCafé,inn,"Warm, and dry."\n';
const NOTES = '# Town\n\n## Café\nKeys: inn\n\nWarm, and dry.\n';

describe('text that is not JSON', () => {
  it.each([
    ['a table', TABLE, 'csv', []],
    ['a table in Windows-1252', latin1Bytes(TABLE), 'csv', ['repaired']],
    ['a table in UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le'), 'csv', ['repaired']],
    ['a table under comments', `# Exported today\n# By Ann\n${TABLE}`, 'csv', []],
    ['a table in a code fence', `\`\`\`csv\n${TABLE}\`\`\``, 'csv', ['repaired']],
    [
      'a Markdown table',
      '# Town\n\n| Title | Keys | Content |\n| --- | --- | --- |\n| Café | inn | Warm, and dry. |',
      'csv',
      [],
    ],
    ['cells without a header', 'Café\tinn\tWarm, and dry.', 'csv', ['columns-guessed']],
    ['notes', NOTES, 'markdown', []],
    ['notes in a code fence', `\`\`\`markdown\n${NOTES}\`\`\`\n`, 'markdown', ['repaired']],
  ])('reads %s', (_, data, format, warnings) => {
    const draft = read(data);
    expect([draft.format, draft.container, codes(draft)]).toEqual([format, 'text', warnings]);
    expect(draft.books[0].entries).toMatchObject([
      { title: 'Café', keys: ['inn'], content: 'Warm, and dry.' },
    ]);
  });

  it('keeps fenced JSON inside a cell as content', () => {
    const content = 'So:\n```json\n[1]\n```';
    expect(read(`Title,Content\nA,"${content}"`).books[0].entries).toMatchObject([{ content }]);
  });

  it('keeps a table inside notes, and headings inside a table, as content', () => {
    expect(read(`${NOTES}\n| Name | Description |\n| Ann | Cook |`).books[0].entries[0].content).toContain(
      '| Ann | Cook |',
    );
    expect(read('Title,Content\nA,"One\n# Two\n# Three"').books[0].entries).toHaveLength(1);
  });

  it.each([
    ['It rained all day, and then it stopped.', /# heading.*header.*“Name:”/],
    ['Error: not found', /not a lorebook or a chat/],
    ['<!DOCTYPE html><title>Card</title>', /web page/],
    ['\x01\x02\x03\x04 a\tb', /any format known/],
  ])('refuses %j and says what is needed', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});

describe.each(['csv', 'markdown'])('a book exported as %s', (format) => {
  const exported = (contents) => exportBook({ contents, format, blobs: new Map() });

  it('is known again by its text alone, whatever is in it', () => {
    const texts = ({ entries }) => entries.map(({ content }) => content).sort();
    fc.assert(
      fc.property(awkwardBooks({}), (contents) => {
        const draft = read(exported(contents).bytes);
        expect([draft.format, texts(draft.books[0])]).toEqual([format, texts(contents)]);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('gives a draft or a refusal after any damage', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 10, 13, 34, 35, 44, 96, 255)), {
      maxLength: 5,
    });
    fc.assert(
      fc.property(awkwardBooks({}), damage, fc.nat(), (contents, hits, cut) => {
        const { bytes, fileName } = exported(contents);
        for (const [at, value] of hits) bytes[at % bytes.length] = value;
        try {
          read(bytes.subarray(0, cut % (2 * bytes.length)), fileName);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { seed: 3, numRuns: 400 },
    );
  });

  it('comes with a report of what it cannot hold, and with a folder’s entries off', () => {
    const { book, folders, entries } = read('Title,Content,Folder,Sticky\nEel,Long.,Fish,2').books[0];
    const [{ id }] = entries;
    const { report, bytes } = exported({
      book,
      folders: [{ ...folders[0], off: true }],
      entries: [{ ...entries[0], links: [id] }],
    });
    const lost = english(report)
      .filter(({ entryIds }) => entryIds.includes(id))
      .map(({ message }) => /“(.*)”/.exec(message)?.[1]);
    expect(lost).toEqual(format === 'csv' ? ['Links'] : ['Sticky', 'Links']);
    expect(english(report.at(-1).message)).toContain('off switch');
    expect(read(bytes).books[0].entries[0].enabled).toBe(false);
  });
});
