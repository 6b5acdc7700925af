import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { messageSchema } from '../../model/chat';
import { countingIds } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { english } from '../../model/testing/english';
import { utf8 } from '../containers/bytes';
import { readFile } from '../read-file';

const read = (data) =>
  english(
    readFile(
      { name: 'talk.txt', bytes: utf8(typeof data === 'string' ? data : JSON.stringify(data)) },
      { newId: countingIds() },
    ),
  );
const said = (draft) => draft.chats[0].messages.map(({ id, chatId, place, ...message }) => message);

const SILLYTAVERN = [
  { user_name: 'unused', character_name: 'unused', chat_metadata: {} },
  {
    name: 'Maren',
    is_user: false,
    is_system: false,
    mes: 'Second.',
    swipes: ['First.', 'Second.'],
    swipe_id: 1,
  },
  { name: 'Ann', is_user: true, is_system: true, mes: 'Aside.' },
  { name: 'System', is_user: false, mes: 'It rains.', extra: { type: 'narrator' } },
]
  .map((line) => JSON.stringify(line))
  .join('\n');

describe('a SillyTavern chat', () => {
  it.each([
    SILLYTAVERN,
    `${SILLYTAVERN.replaceAll('\n', '\r\n\r\n')}\r\n`,
    `// saved\n${SILLYTAVERN}`,
    `\`\`\`jsonl\n${SILLYTAVERN}\n\`\`\``,
  ])('keeps the chosen swipe, and marks hidden messages (%#)', (text) => {
    const draft = read(text);
    expect(draft).toMatchObject({ format: 'chat', container: 'jsonl', notes: [{ code: 'left-out' }] });
    expect(said(draft)).toEqual([
      { role: 'assistant', name: 'Maren', content: 'Second.' },
      { role: 'user', name: 'Ann', content: 'Aside.', hidden: true },
      { role: 'system', name: 'System', content: 'It rains.' },
    ]);
  });

  it('is refused with its line when it is cut off', () => {
    expect(() => read(SILLYTAVERN.slice(0, -9))).toThrow(/cut off at line 4/);
  });
});

it('reads all of RisuAI’s chats', () => {
  const chat = (name) => ({
    name,
    localLore: [],
    message: [
      { role: 'user', data: 'Hello.' },
      { role: 'char', data: 'Hm.' },
    ],
  });
  const draft = read({ type: 'risuAllChats', ver: 2, data: [chat('One'), chat('Two')] });
  expect(draft.chats.map((held) => held.chat)).toMatchObject([
    { name: 'One', app: 'risuai' },
    { name: 'Two' },
  ]);
  expect(said(draft)).toEqual([
    { role: 'user', content: 'Hello.' },
    { role: 'assistant', content: 'Hm.' },
  ]);
});

describe('a list of messages', () => {
  const call = { name: 'tide', arguments: '{}' };
  const ERNIE = [
    { role: 'user', content: 'Tide?' },
    { role: 'assistant', content: '', function_call: call },
    { role: 'function', name: 'tide', content: 'High.' },
  ];

  it('keeps names and calls, and is clean when it obeys ERNIE’s rules', () => {
    const draft = read({ system: 'Be brief.', messages: ERNIE });
    expect(said(draft)).toEqual([ERNIE[0], { role: 'assistant', content: '', functionCall: call }, ERNIE[2]]);
    expect([draft.warnings, draft.notes[0].message]).toEqual([[], 'The system prompt is not imported']);
  });

  it('is read in spite of a broken rule, which is named with its position', () => {
    const draft = read([...ERNIE, ERNIE[0], ERNIE[0]]);
    expect(said(draft)).toHaveLength(5);
    expect(draft.warnings).toMatchObject([
      {
        code: 'turn-order',
        message: expect.stringMatching(/^Message 4 /),
        detail: expect.stringMatching(/^Message 4 is from the user/),
      },
    ]);
  });

  it('takes OpenAI’s parts and tools, in any order', () => {
    const draft = read([
      {
        role: 'system',
        content: [{ type: 'text', text: 'One.' }, { type: 'image_url' }, { type: 'text', text: 'Two.' }],
      },
      { role: 'assistant', content: null, tool_calls: [{ id: 'c1', type: 'function', function: call }] },
      { role: 'tool', tool_call_id: 'c1', content: 'High.' },
    ]);
    expect(said(draft)).toEqual([
      { role: 'system', content: 'One.\nTwo.' },
      { role: 'assistant', content: '', functionCall: call },
      ERNIE[2],
    ]);
    expect(draft.warnings).toEqual([]);
  });

  it('is refused for a role that it does not know, or an item that is no message', () => {
    expect(() => read([ERNIE[0], { role: 'wizard', content: 'Hm.' }])).toThrow(
      /Message 2 has the role “wizard”/,
    );
    expect(() => read([ERNIE[0], 'Hm.'])).toThrow(/Message 2 has no role/);
  });

  it('gives valid messages or a refusal, whatever its members hold', () => {
    const members = ['content', 'name', 'function_call', 'tool_calls', 'mes', 'swipes', 'swipe_id', 'extra'];
    const row = fc.dictionary(fc.constantFrom(...members), fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(fc.array(row, { maxLength: 3 }), (rows) => {
        try {
          for (const { messages } of read([ERNIE[0], ...rows.map((more) => ({ role: 'function', ...more }))])
            .chats)
            for (const message of messages) messageSchema.parse(message);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a transcript', () => {
  it('takes the first speaker for the user, and joins the lines of a message', () => {
    expect(
      said(
        read(
          'A chat\n\nAnn: Is it far?\n\n**Bo:** Not far.\nSee https://example.org\n\nThe sign says this and that: go.\n[12:01] 小明：好。',
        ),
      ),
    ).toEqual([
      { role: 'user', name: 'Ann', content: 'Is it far?' },
      {
        role: 'assistant',
        name: 'Bo',
        content: 'Not far.\nSee https://example.org\n\nThe sign says this and that: go.',
      },
      { role: 'assistant', name: '小明', content: '好。' },
    ]);
  });

  it('leaves asides and status lines in their message', () => {
    const reply = 'Not far.\nNote: it rains.\n**HP:** 10\nThe sign reads: go.';
    expect(said(read(`Ann: Is it far?\nBo: ${reply}\nThe guard: Halt.`))).toMatchObject([
      { name: 'Ann' },
      { name: 'Bo', content: reply },
      { name: 'The guard' },
    ]);
  });

  it('is not a list of entries with labelled fields', () => {
    expect(read('Title: Eel\nKeys: eel\nContent: A fish.')).toMatchObject({ format: 'markdown', chats: [] });
  });

  it('goes by the names of roles', () => {
    expect(said(read('System: Be brief.\nMaren: Hello.\nYou: Hm.')).map(({ role }) => role)).toEqual([
      'system',
      'assistant',
      'user',
    ]);
  });
});
