import { expect, test } from 'vitest';
import { english } from '../../model/testing/english';
import { Bench } from './bench';
import { markMessages } from './message-marks';
import { testOf } from './testing/chat-tests';
import { reportTurn, verdictOn } from './turn-report';

const harbour = testOf({
  entries: [
    { title: 'Harbour', keys: ['harbour', 'quay'], content: 'Home of the Netters.' },
    { title: 'Netters', keys: ['netters'] },
    { title: 'Eel', keys: ['eel'] },
    { title: 'Rose', keys: ['Rose'], caseSensitive: true },
    { title: 'Ferry', keys: ['ferry'] },
    { title: 'Light', keys: ['lighthouse'], secondaryKeys: ['storm'], selective: true },
    { title: 'Off', keys: ['harbour'], enabled: false },
    { title: 'Secret', keys: ['smuggler'] },
  ],
  messages: [
    'The ferry docks at the quay.',
    'The sun rose on 🐟 eels.',
    { role: 'user', content: 'A smuggler.', hidden: true },
    'A harbour and a lighthouse.',
  ],
});

test('lists each kind of near miss, the nearest first, and leaves out what is off or hidden', () => {
  expect(reportTurn(new Bench(), harbour).near.map(({ title, brief }) => english([title, brief]))).toEqual([
    ['Light', '“lighthouse” found. No secondary key'],
    ['Ferry', '“ferry” is in message 1, outside the scan'],
    ['Rose', '“rose” is not in the case of “Rose”'],
    ['Eel', '“eels” is not the whole word “eel”'],
  ]);
});

test('gives each state with the keys that the app found, and who woke the entry', () => {
  const { states } = reportTurn(new Bench(), harbour);
  expect(states.get('Harbour')).toEqual({ state: 'active', foundKeys: ['harbour'] });
  expect(states.get('Netters')).toEqual({ state: 'active', foundKeys: ['netters'], wokenBy: 'Harbour' });
  expect(states.get('Ferry')).toEqual({ state: 'near', foundKeys: [] });
  expect(states.has('Secret')).toBe(false);
});

test('has a verdict for an entry that is nowhere near', () => {
  expect(verdictOn(new Bench(), harbour, 'Off')).toMatchObject({ state: 'idle' });
  expect(english(verdictOn(new Bench(), harbour, 'Secret').text)).toBe(
    'None of its keys is in the last 2 messages.',
  );
});

test('marks the keys that counted or nearly did, and not an active entry’s old key', () => {
  const marked = [...markMessages(new Bench(), harbour, 0, 20)].flatMap(([index, { content, marks }]) =>
    marks.map(({ start, end, state }) => `${index} ${content.slice(start, end)} ${state}`),
  );
  expect(marked.sort()).toEqual([
    '0 ferry near',
    '1 eel near',
    '1 rose near',
    '3 harbour active',
    '3 lighthouse near',
  ]);
});

test.each(['sillytavern', 'agnai'])('marks no word for an entry that is always active, in %s', (app) => {
  const entries = [
    { title: 'Tide', keys: ['dusk'], constant: true },
    { title: 'Ferry', keys: ['ferry'] },
  ];
  const tested = testOf({ app, entries, messages: ['We step off the ferry at dusk.'] });
  const { content, marks } = markMessages(new Bench(), tested, 0, 1).get(0);
  expect(marks.map(({ start, end }) => content.slice(start, end))).toEqual(['ferry']);
});
