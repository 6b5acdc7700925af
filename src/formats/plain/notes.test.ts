import { describe, expect, it } from 'vitest';
import { countingIds } from '../../model/ids';
import { readFile } from '../read-file';
import { codes, open, openAny, reopen, save, textBytes, withEntry } from '../testing/round-trips';
import { htmlAsMarkdown } from './html';
import { wordFile, workbookFile, zipOf } from './testing/office-files';
import { entriesWithPaths } from './testing/plain-books';

const read = (text, name = 'Pasted text') => open(text, name);
const readAs = (text, choices) =>
  readFile({ name: 'Lore', bytes: textBytes(text) }, { newId: countingIds(), ...choices });
const lore = (contents) =>
  entriesWithPaths(contents).map(({ path, title, keys, content }) => [
    [...path, title].join('/'),
    keys.join(),
    content,
  ]);

const [EEL, COD] = ['It is long, and hides in the weeds.', 'It is dull.'];
const BY_TITLE = [
  ['Eel', 'Eel', EEL],
  ['Cod', 'Cod', COD],
];
const BY_KEYS = [
  ['Eel', 'eel,elver', EEL],
  ['Cod', 'cod', COD],
];
const fish = (entry, between = '\n\n') =>
  [entry('Eel', EEL, 'eel, elver', 1), entry('Cod', COD, 'cod', 2)].join(between);

describe('Markdown as it is written', () => {
  it.each([
    '## **T**',
    '## 2. T',
    '## 1.2 _T_ 🐟',
    '## **🧜🏽‍♀️ IV. T:**',
    '### 1️⃣ [T](https://example.org)',
    '##T',
    '## Entry 3: [[T]]',
    '## :fish: <u>T</u>',
    '[T]',
    '--- T ---',
    '**T**',
    'T:',
    'T',
  ])('takes the title out of %j', (form) => {
    const text = fish((title, content) => `${form.replace('T', title)}\n${content}`);
    expect(lore(readAs(text, { as: 'notes' }).books[0])).toEqual(BY_TITLE);
  });

  it.each([
    '\n**Keys:** K\n\n**Order:** 5\n\nC',
    '*Keys: K*\n\nC',
    '**Keywords: K**\n**Position:** Before character\n**Content:** C',
    '- **Trigger words**: [K]\n- **Entry**: C',
    '🔑 __Keys__: K.\nC\n\n---',
    'Triggers: K\nC',
    '**Trigger words** — K\n\nC',
    '**Keys**\nK\n\nC',
    '**Keys:** K | **Order:** 5\nC',
    'C\n(Keys: K)',
    'C\n\n_Keys:_ K\nOrder: 5\n\n***',
    'C\n\n**Keys:**\n- K',
    '### Keys\nK\n### Content\nC',
  ])('finds keys and content in %j', (form) => {
    const text = fish(
      (title, content, keys) => `## ${title}\n${form.replace(/\bK\b/, keys).replace(/\bC\b/, content)}`,
    );
    expect(lore(read(`# Fish\n\n${text}`).contents)).toEqual(BY_KEYS);
  });

  it.each([
    'Key: held by the abbot.',
    'Key: the abbot has it',
    'Keys: the abbot keeps them all, and never sleeps.',
  ])('leaves %j in the content', (line) => {
    const { entries } = read(`## Gate\n${line}\n## Door\nShut.\n${line}`).contents;
    expect(entries).toMatchObject([
      { keys: ['Gate'], content: line },
      { keys: ['Door'], content: `Shut.\n${line}` },
    ]);
  });

  it.each(['- **T**: C', '* **T:** C', '1. **T** — C', '- __T__\n  C'])('reads a list of %j', (form) => {
    const list = fish((title, content) => form.replace('T', title).replace(/C$/, content), '\n');
    expect(lore(read(`Here they are:\n\n${list}`).contents)).toEqual(BY_TITLE);
    expect(lore(read(`# Sea\n## Fish\n${list}`).contents).map(([path]) => path)).toEqual([
      'Fish/Eel',
      'Fish/Cod',
    ]);
  });

  it('takes the no-break spaces of a web page out of titles and keys', () => {
    const { entries } = read('## Old\u00a0Eel\nKeys: old\u00a0eel\nLong.').contents;
    expect(entries).toMatchObject([{ title: 'Old Eel', keys: ['old eel'] }]);
  });

  it('reads tables under headings', () => {
    const table = (title) => `| Name | Keys | Description |\n|---|---|---|\n| **${title}** | a, b | Wet. |`;
    expect(lore(read(`## Fish\n${table('Eel')}\n\n## Birds\n${table('Gull')}`).contents)).toEqual([
      ['Fish/Eel', 'a,b', 'Wet.'],
      ['Birds/Gull', 'a,b', 'Wet.'],
    ]);
  });

  it('keeps the sides of a subject in its entry', () => {
    const sheet = '- **Age**: 40\n- **Role**: keeper\n### Appearance\nTall.';
    expect(lore(read(`## Ilse\n${sheet}\n## Osk\n${sheet}`).contents)).toEqual([
      ['Ilse', 'Ilse', sheet],
      ['Osk', 'Osk', sheet],
    ]);
  });

  it.each([
    [
      '---\naliases:\n  - the Lamp\n---\n# Ilse\nTall.\n## Youth\nLost.',
      [['Ilse', 'Ilse,the Lamp', 'Tall.\n## Youth\nLost.']],
    ],
    ['# Ilse\nTall.\n## History\nLost.', [['Ilse', 'Ilse', 'Tall.\n## History\nLost.']]],
    [
      '# Ilse\nTall.\n## Her lamp\nLit.',
      [
        ['Ilse', 'Ilse', 'Tall.'],
        ['Her lamp', 'Her lamp', 'Lit.'],
      ],
    ],
    [
      'Tall.\n## Her lamp\nLit.',
      [
        ['Ilse', 'Ilse', 'Tall.'],
        ['Her lamp', 'Her lamp', 'Lit.'],
      ],
    ],
    ['Tall.', [['Ilse', 'Ilse', 'Tall.']]],
  ])('makes an entry of the opening paragraph of %j', (text, entries) => {
    expect(lore(read(text, 'Ilse.md').contents)).toEqual(entries);
  });

  it('keeps a comment private, headings and all, and leaves code alone', () => {
    const { entries } = read(
      '## Eel\nLong. %%Plan\n## Secret\nKill it.%%\n`[[a]]` [[b|c]]\n## Cod\nDull.',
    ).contents;
    expect(entries).toMatchObject([
      { content: 'Long.\n`[[a]]` c', note: 'Plan\n## Secret\nKill it.' },
      { title: 'Cod' },
    ]);
  });

  it('keeps a fence open from one piece of a long text to the next', () => {
    expect(
      read(`## Eel\n\`\`\`\n${'# no\n'.repeat(1000)}\`\`\`\n## Cod\nDull.`).contents.entries,
    ).toHaveLength(2);
  });

  it('takes JSON out of a chatbot’s fences, and shows what stood around it', () => {
    const fences = fish(
      (title, content, keys) => `\`\`\`json\n${JSON.stringify({ title, keywords: keys, content })}\n\`\`\``,
    );
    expect(lore(read(fences).contents)).toEqual(BY_KEYS);
    expect(read(`Sure!\n${fences}\nEnjoy.`).unplaced).toEqual(['Sure!\n\nEnjoy.']);
  });

  it('gets back titles and content that look like any of this', () => {
    const own = { title: '1. **Eel** 🐟', content: 'Content: [[a]] %%b%%\n\n---' };
    expect(reopen(save(withEntry(read('## Eel\nLong.'), 0, own))).contents.entries).toMatchObject([own]);
  });
});

describe('a chatbot’s answer', () => {
  it('is no chat for having only two terms', () => {
    const terms = fish((title, content) => `**${title}**: ${content}`);
    expect(lore(read(`Here they are:\n\n${terms}\n\nWould you like more?`).contents)).toEqual(BY_TITLE);
  });

  it.each([
    fish((title, content, keys) => `## ${title}\nKeys: ${keys}\nSecondary keys: None\n${content}\n\n---`),
    `| **Name** | Keys | Summary |\n|:--|:-:|--:|\n| **Eel** | \`eel\`, \`elver\` | ${EEL} |\n| Cod | *cod* | ${COD} |`,
    `\`\`\`csv\nTitle,Keys,Content\n${fish((title, content, keys) => `${title},"${keys}","${content}"`, '\n')}\n\`\`\``,
  ])('gives its lore, and shows what it said around %j', (answer) => {
    const { contents, unplaced } = read(`Here it is:\n\n${answer}\n\nLet me know if you want more!\n`);
    expect([lore(contents), unplaced]).toEqual([BY_KEYS, ['Here it is:', 'Let me know if you want more!']]);
    expect(contents.entries[0].secondaryKeys).toEqual([]);
  });

  it.each([
    'Entry 1: T\nKeys: K\nContent: C',
    '1. **T**\n   - **Keywords**: K\n   - **Description**: C',
    'T\nKeys: K\nContent: C',
    '---\ntitle: T\nkeys: [K]\n---\nC',
  ])('may repeat %j', (form) => {
    const text = fish((title, content, keys) =>
      form.replace(/\bK\b/, keys).replace(/\bT\b/, title).replace(/C$/, content),
    );
    expect(lore(read(text).contents)).toEqual(BY_KEYS);
  });
});

describe('plain text', () => {
  it('has a term on each line of a glossary, however it is named or coloured', () => {
    const names = ['History', 'Economy', 'Pike, the Elder', 'The Order of the Long Eel of Ely'];
    const text = `${names.map((name) => `${name}: ${EEL}\n`).join('')}\x1b[32mCod: ${EEL}\x1b[0m`;
    expect(lore(read(text).contents)).toEqual([...names, 'Cod'].map((name) => [name, name, EEL]));
  });

  const terms = ['Eel', 'Cod', 'Old Pike', 'Dab'];

  it.each([': ', ':', ' — ', ' - ', '：'])('is a glossary where no name comes twice before %j', (mark) => {
    const { contents, unplaced } = read(`Fish\n\n${terms.map((term) => `${term}${mark}${EEL}`).join('\n')}`);
    expect([lore(contents), unplaced]).toEqual([terms.map((term) => [term, term, EEL]), ['Fish']]);
  });

  it('is a chat where one does, unless the author says otherwise', () => {
    const text = [...terms, 'Eel'].map((term) => `${term}: Hello.`).join('\n');
    expect(read(text).format).toBe('chat');
    expect(readAs(text, { as: 'glossary' }).books[0].entries).toHaveLength(5);
    expect(readAs(text.replace(/Eel.*$/, ''), { as: 'chat' }).chats[0].messages).toHaveLength(4);
    expect(() => readAs(EEL, { as: 'chat' })).toThrow(/no chat/);
  });

  it.each(['\n\n', '\r\n\r\n', '\n', '\n\n-----\n\n'])(
    'is prose with title lines, parted by %j',
    (between) => {
      expect(lore(read(fish((title, content) => `${title}\n${content}`, between)).contents)).toEqual(
        BY_TITLE,
      );
    },
  );

  it('is a wiki page', () => {
    const { entries } = read(
      `{{Infobox fish|size=[[Ell|an ell]]|image=a.png}}\n'''Fish''' swim.<ref name="a">Vol. 2</ref>\n== Eel ==\nIt greets {{user}}.{{cite|{{n}}}}\n# ''One''\n[[File:a.png|thumb|A [[b]]]]\n==References==\n<references/>\n[[Category:Sea]]`,
    ).contents;
    expect(entries).toMatchObject([
      { title: 'Fish', content: 'size: an ell\n\nFish swim.', note: expect.stringContaining('Vol. 2') },
      { title: 'Eel', content: 'It greets {{user}}.\n1. One', note: expect.stringContaining('Category:Sea') },
    ]);
  });
});

describe('reading as the author says', () => {
  const text = '# Sea\n## Fish\nWet.\n### Eel\nLong.';

  it.each([
    [0, ['Sea']],
    [2, ['Fish']],
    [3, ['Fish/Fish', 'Fish/Eel']],
  ])('makes entries at level %i', (level, paths) => {
    expect(lore(readAs(text, { as: 'notes', level }).books[0]).map(([path]) => path)).toEqual(paths);
  });

  it('takes unknown JSON for a table, whose fields can be chosen', () => {
    const json = JSON.stringify({
      v: 2,
      world: { beasts: [{ who: 'Eel', cue: ['eel'], more: { says: EEL } }] },
    });
    const { books, table, unplaced } = readAs(json, { as: 'table' });
    expect([lore(books[0]), unplaced]).toEqual([[['Eel', 'eel', EEL]], ['v: 2']]);
    const mapping = { ...table.mapping, targets: ['content', null, 'title'] };
    expect(readAs(json, { as: 'table', table: mapping }).books[0].entries).toMatchObject([
      { title: EEL, content: 'Eel' },
    ]);
  });
});

describe('a table', () => {
  it.each(['5,Total,', ',Total: 1,', '5,Total words,'])('makes no entry of %j', (total) => {
    expect(read(`Order,Name,Content\n5,Eel,Long.\n${total}`, 'a.csv').contents.entries).toHaveLength(1);
  });

  it.each([
    ['Beast,Keys,Content', 'Eel,"eel, elver",C', 'eel,elver'],
    ['Name,Keys,Summary,Notes', 'Eel,eel,C,Check this against the second book of the series', 'eel'],
    ['Name,Keywords,What it is', 'Eel,eel,C', 'eel'],
    ['Name,Title,Keywords,Description', 'Eel,Duke,eel,C', 'eel'],
    ['No,Beast,Aliases,Notes', '1,Eel,"elver, grig",C', 'Eel,elver,grig'],
    ['Name,Keys,Also known as,Text', 'Eel,eel,grig,C', 'eel,grig'],
    ['Beast,Region,Description', 'Eel,North,C', 'Eel'],
  ])('under %s', (header, row, keys) => {
    const text = `${header}\n${row.replace(/\bC\b/, `"${EEL}"`)}\nTotal,,21\n`;
    const opened = read(text, 'Fish.csv');
    expect([lore(opened.contents), opened.unplaced]).toEqual([[['Eel', keys, EEL]], ['Total · 21']]);
    expect(new TextDecoder().decode(save(opened).bytes).replaceAll('"', '')).toBe(text.replaceAll('"', ''));
    expect(reopen(save(withEntry(opened, 0, { keys: ['grig'] }))).contents.entries[0].keys).toEqual(['grig']);
  });
});

describe('documents', () => {
  it('reads Word’s headings, and keeps its comments private', async () => {
    const paragraphs = [
      'Title|Sea',
      'H1|Fish',
      'H2|Eel',
      '*Keys:* eel, elver',
      `${EEL}^`,
      'H2|Cod',
      'It is *dull*.',
    ];
    const { contents, container } = await openAny(wordFile(paragraphs, 'Too long?'), 'a.docx');
    expect([container, contents.book.name, contents.entries[0].note]).toEqual(['docx', 'Sea', 'Too long?']);
    expect(lore(contents)).toEqual([
      ['Fish/Eel', 'eel,elver', EEL],
      ['Fish/Cod', 'Cod', COD],
    ]);
  });

  it('reads a Word file whose titles are only bold', async () => {
    expect(lore((await openAny(wordFile(['*Eel*', EEL, '*Cod*', COD]), 'a.docx')).contents)).toEqual(
      BY_TITLE,
    );
  });

  it('makes a folder of each sheet, whatever its headers', async () => {
    const sheets = {
      Fish: [
        ['Title', 'Keys', 'Content', 'Order'],
        ['Eel', 'eel', EEL, 5],
        ['Total', '', '', 5],
      ],
      Birds: [
        ['Description', 'Name'],
        ['=Loud.', 'Gull'],
      ],
      Help: [['Fill in a row.']],
    };
    const { contents, unplaced } = await openAny(workbookFile(sheets), 'a.xlsx');
    expect(lore(contents)).toEqual([
      ['Fish/Eel', 'eel', EEL],
      ['Birds/Gull', 'Gull', '=Loud.'],
    ]);
    expect([contents.entries[0].order, unplaced]).toEqual([5, ['Total · 5', 'Help\nFill in a row.']]);
  });

  it.each([
    ['word/document.xml', /Word file is damaged/],
    ['xl/workbook.xml', /workbook is damaged/],
  ])('names the cause when %s is damaged', async (name, cause) => {
    await expect(openAny(zipOf({ [name]: '<a' }))).rejects.toThrow(cause);
  });

  it('keeps the headings, lists and bold names of a web page', () => {
    const html =
      '<style>p{}</style><b style="font-weight:normal"><h2><span>Eel</span></h2><p>Long &amp; <b>thin</b>.</p><ul><li><p><b>Age:</b> 4</p></li><li>Wet</li></ul></b>';
    expect(htmlAsMarkdown(html)).toBe('## Eel\n\nLong & thin.\n\n- **Age:** 4\n- Wet\n');
  });
});

describe('a zip of notes', () => {
  it('is one book', async () => {
    const draft = await openAny(
      zipOf({
        'Sea/Fish/Eel.md':
          '---\r\nalias: elver\r\ntags: [fish]\r\nmood: *grim*\r\n---\r\n# Eel\r\nIt eats [[Fish/Cod#Young|codling]] and [[Dab]].\r\n%%Cut?%%\r\n![[eel.png]]\r\n',
        [`Sea/Fish/Cafe\u0301 ${'a1'.repeat(16)}.md`]: 'Osk: Hello.\nAnn: See [the eel](Eel%20a.md). ^a1b2c3',
        'Sea/Gull 🐦.docx': wordFile(['Loud.']),
        'Sea/eel.png': 'x',
        'Sea/.trash/Old.md': 'Gone.',
        '__MACOSX/Sea/._Eel.md': 'x',
      }),
      'a.zip',
    );
    expect(lore(draft.contents)).toEqual([
      ['Fish/Café', 'Café', 'Osk: Hello.\nAnn: See the eel.'],
      ['Fish/Eel', 'Eel,elver', 'It eats codling and Dab.'],
      ['Gull', 'Gull', 'Loud.'],
    ]);
    expect(draft.contents.entries[1]).toMatchObject({
      tags: ['fish'],
      note: expect.stringMatching(/^Cut\?[^]*eel.png[^]*grim/),
    });
    expect([draft.contents.book.name, codes(draft.notes)]).toEqual(['Sea', ['files-passed-over']]);
  });

  it('names the note whose YAML aliases multiply', async () => {
    const levels = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`);
    const zip = zipOf({ 'Eel.md': `---\na0: &a0 [x]\n${levels.join('\n')}\n---\nLong.` });
    await expect(openAny(zip)).rejects.toThrow(/Eel.md: .*aliases/);
  });
});
