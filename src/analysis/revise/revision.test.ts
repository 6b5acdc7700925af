import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newEntry } from '../../model/entry';
import { inEnglish } from '../../model/words/language';
import { applyChange, EMPTY_WORKSPACE } from '../../model/workspace';
import { readAnswer } from './read-answer';
import { makeRequest, requestText } from './request';
import { revise } from './revision';

const ENTRIES = [
  { title: 'Eel', keys: ['eel'], content: 'The eel is very long. It bites {{user}}.', note: 'A secret.' },
  { title: 'Cod', keys: ['cod'], content: 'The cod is very dull. It swims.' },
  { title: 'Gar', keys: ['gar'], content: '@@depth 2\nThe gar rolls {{roll:d6}} and is very bony.' },
  { title: 'Ide', keys: ['ide'], content: 'Not sent.' },
].map((fields, place) => newEntry({ ...fields, id: fields.title, bookId: 'b', place }));

/** In the answer, `#1` stands for the id of the first entry sent. */
function answered(task, answer, entries = ENTRIES) {
  const request = makeRequest(task, 'German', ENTRIES.slice(0, 3));
  let made = 0;
  const contents = { book: { id: 'b', name: 'Fish' }, folders: [], entries };
  const revision = revise(
    answer.replaceAll('#', `${request.mark}-`),
    [request],
    contents,
    () => `n${made++}`,
  );
  const after = applyChange(
    { ...EMPTY_WORKSPACE, entries: { b: entries } },
    { steps: revision.merge.steps(revision.choices) },
  ).entries.b;
  return {
    ...revision,
    after,
    cod: after.find(({ id }) => id === 'Cod')?.content,
    titles: after.map(({ title }) => title),
    told: revision.leftOut.map((words) => inEnglish(words)),
    missing: revision.missing.map(({ id }) => id),
  };
}

test('a request holds no private note, and is not taken for its answer', () => {
  const request = makeRequest('own', 'Be brief', ENTRIES);
  expect(requestText(request)).toContain('It bites {{user}}.');
  expect(requestText(request)).not.toContain('secret');
  const text = requestText(makeRequest('shorten', 'German', ENTRIES.slice(0, 3)));
  expect(() => answered('shorten', text)).toThrow('This is the request');
  expect(answered('shorten', `${text}\nSure! [{"id":"#2","content":"Dull."}]`).missing).toEqual([
    'Eel',
    'Gar',
  ]);
});

describe('an answer is read as models write it', () => {
  test.each([
    [
      'chatter',
      'Sure! I kept {{user}} [1]:\n```json\n[{"id":"#2","content":"Dull."}]\n```\nMore? {say: yes please}',
      'Dull.',
    ],
    ['reasoning', '<think>Try {"id":"#1","content":"Draft"}</think>[{"id":"#2","content":"Dull."}]', 'Dull.'],
    ['only its end', 'Try {"id":"#1","content":"Dra\n</think>\n[{"id":"#2","content":"Dull."}]', 'Dull.'],
    ['a tag in the text', '[{"id":"#2","content":"Use <think> and </think>."}]', 'Use <think> and </think>.'],
    ['smart quotes', '[{“id”: “#2”, “content”: “The “dull” cod’s fin.”}]', 'The “dull” cod’s fin.'],
    ['a curly end', '[{\n"id"："#2"，\n"content": "鳕鱼很“闷”。”\n}]', '鳕鱼很“闷”。'],
    ['trailing commas', '[{"id":"#2","keys":["cod",],"content":"Dull.",},]', 'Dull.'],
    ['raw newlines', '[{"id":"#2","content":"Dull.\n\n- Swims"}]', 'Dull.\n\n- Swims'],
    [
      'bare quotes',
      '[{"id":"#2","content":"Called "Dull", or "Grey": a "fish""}]',
      'Called "Dull", or "Grey": a "fish"',
    ],
    ['Python', "[{'id': '#2', 'content': 'It's dull.', 'why': None}]", "It's dull."],
    [
      'comments',
      '[ // Shorter\n{id: "#2", // the cod\n content: "See http://a.b"\n "why": "x"}, ...]',
      'See http://a.b',
    ],
    ['a wrapper', '{"entries": [{"ID":"#2","Text":"Dull."}], "summary": "Done"}', 'Dull.'],
    ['ids as names', '{"#2": {"content":"Dull."}}', 'Dull.'],
    ['titles for ids', '{"id": 7, "title":"Cod","content":"Dull."}', 'Dull.'],
    [
      'a correction',
      '```\n{"id":"#2","content":"Dul"}\n```\nOops:\n```\n{"id":"#2","content":"Dull."}\n```',
      'Dull.',
    ],
    ['odd escapes', String.raw`[{"id":"#2","content":"\u00e9 \d \bx\b \'"}]`, String.raw`é \d \bx\b '`],
  ])('%s', (_, answer, content) => {
    const { cod, after, told, isCutOff } = answered('shorten', answer);
    expect([cod, after[0], told, isCutOff]).toEqual([content, ENTRIES[0], [], false]);
  });

  test('valid JSON is read exactly, and no beginning of it gives a half for a whole', () => {
    const piece = fc.constantFrom(...'"“”\'{}[],:\\\n a', '```', '"id": "', '</think>', '//', '}}');
    const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
    const row = fc.record({ id: text, keys: fc.array(text, { maxLength: 2 }), content: text });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 3 }), fc.nat(2), (rows, indent) => {
        const json = JSON.stringify(rows, undefined, indent);
        const wholes = (length) =>
          readAnswer(json.slice(0, length))
            .objects.filter(({ isWhole }) => isWhole)
            .map(({ members }) => JSON.stringify(Object.fromEntries(members)));
        const expected = rows.map((each) => JSON.stringify(each));
        expect(wholes(json.length)).toEqual(expected);
        for (let length = 0; length < json.length; length++)
          if (wholes(length).some((each, at) => each !== expected[at]))
            throw new Error(json.slice(0, length));
      }),
      { seed: 5, numRuns: 150 },
    );
  });

  test('what is not an answer is refused, and an empty list proposes nothing', () => {
    expect(() => answered('shorten', 'I cannot help with that.')).toThrow('No entries');
    expect(() => answered('shorten', '<think>Let me see {"id":"#2","content":"x"}')).toThrow('cut off');
    expect(answered('contradictions', 'None found.\n```json\n[]\n```').merge.changes).toEqual([]);
  });
});

describe('an answer that is cut off', () => {
  const begun = '```json\n[{"id":"#1","content":"Bites {{user}}."},\n{"id":"#2","content":"The cod i';

  test.each(['', '\n```\nI ran out of room.', '\n```\n```json\ns dull."}]\n```'])('ending in %j', (end) => {
    const { after, cod, missing, isCutOff } = answered('shorten', begun + end);
    expect([after[0].content, cod]).toEqual(['Bites {{user}}.', ENTRIES[1].content]);
    expect([missing, isCutOff]).toEqual([['Cod', 'Gar'], true]);
  });

  test('is completed by a second that is pasted below it', () => {
    const { cod, missing, told } = answered('shorten', `${begun}\nAgain: [{"id":"#2","content":"Dull."}]`);
    expect([cod, missing, told]).toEqual(['Dull.', ['Gar'], []]);
  });

  test.each(['The cod is...', 'Dull. [rest of the entry unchanged]', ''])('as is the text %j', (content) => {
    const { cod, told } = answered('shorten', JSON.stringify({ id: '#2', content }));
    expect([cod, told]).toEqual([ENTRIES[1].content, ['“Cod”: Content is empty or not written in full.']]);
  });

  test('removes no entry whose facts have not arrived', () => {
    const removal = '[{"id":"#2","mergedInto":"#1"},{"id":"#1","content":"Both bite {{user}}.';
    expect(answered('merge', removal).titles).toEqual(['Eel', 'Cod', 'Gar', 'Ide']);
    expect(answered('merge', `${removal}"}]`).titles).toEqual(['Eel', 'Gar', 'Ide']);
  });
});

test('only what was asked about changes, and the rest is named', () => {
  const { after, told } = answered(
    'shorten',
    `[{"id":"#2","title":"Codfish","keys":["cod"],"enabled":false,"content":"Dull."},{"id":"#1","remove":true},
      {"title":"Ide","content":"Changed."},{"id":"zzzz-3","title":"Gar","content":"Of another request."}]`,
  );
  expect(after).toEqual(ENTRIES.with(1, { ...ENTRIES[1], content: 'Dull.' }));
  expect(told).toEqual([
    expect.stringMatching(/^“Cod”: you did not ask to change Title.* On\.$/),
    '“Eel”: you did not ask to remove it.',
    expect.stringMatching(/^These were not in the request: Ide.* Gar\.$/),
  ]);
});

test('keys are only added', () => {
  const { after } = answered('keys', '[{"id":"#1","keys":"Aal, Aale"},{"id":"#2","keys":["cod","Dorsch"]}]');
  expect(after.map(({ keys }) => keys.join())).toEqual(['eel,Aal,Aale', 'cod,Dorsch', 'gar', 'ide']);
});

test('a drafted entry is new whatever its title, and is not added twice', () => {
  const answer =
    '[{"id":"new","title":"Ide","keys":["ide"],"content":"Silver."},{"id":"#2","content":"Dull."}]';
  const { after } = answered('draft', answer);
  expect(after).toEqual([...ENTRIES, expect.objectContaining({ title: 'Ide', content: 'Silver.' })]);
  expect(answered('draft', answer, after).merge.changes).toEqual([]);
});

test('a contradiction that the model cannot mend is shown', () => {
  const { remarks } = answered('contradictions', '[{"id":"#2","why":"Dull, yet Eel says bright."}]');
  expect(remarks.map((words) => inEnglish(words))).toEqual(['Cod: Dull, yet Eel says bright.']);
});

test('edits since the request stay', () => {
  const answer =
    '[{"id":"#2","content":"The cod is dull. It swims."},{"id":"#1","content":"Bites {{user}}."}]';
  const edited = (content) => answered('shorten', answer, [{ ...ENTRIES[1], content }]);
  expect(edited('The cod is very dull. It swims north.').cod).toBe('The cod is dull. It swims north.');
  const { cod, titles, told, merge } = edited('The cod is quite dull. It swims.');
  expect([cod, titles, merge.changes[0].conflict]).toEqual([
    'The cod is quite dull. It swims.',
    ['Cod'],
    'both',
  ]);
  expect(told).toEqual(['These are no longer in the book: Eel.']);
});

test('a change that harms a macro or a decorator is pointed out, and waits to be taken', () => {
  const altered = answered('shorten', '[{"id":"#3","content":"Bony, rolls {{roll:d8}}.\\n@@depth 2"}]');
  expect([...altered.notes.values()]).toMatchObject([
    { lost: ['@@depth 2', '{{roll:d6}}'], gained: ['… @@depth 2', '{{roll:d8}}'] },
  ]);
  expect(altered.after).toEqual(ENTRIES);
  const merged = answered('merge', '[{"id":"#2","content":"Both swim."},{"id":"#1","mergedInto":"#2"}]');
  expect([...merged.notes.values()][0].lost).toEqual(['{{user}}']);
  expect(merged.after).toEqual(ENTRIES);
});
