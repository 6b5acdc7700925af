import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../model/refusal';
import { TABLE_SCHEMAS } from '../model/tables';
import { joinBytes } from './containers/bytes';
import { byaf, charx, dataChunk, JPEG, jsonBytes, picture } from './testing/containers';
import { open, openAny, saveAny, textBytes } from './testing/round-trips';
import { card, SAMPLES } from './testing/samples';

const RUNS = { seed: 5, numRuns: Number(process.env.LOREBENCH_PROPERTY_RUNS ?? 200) };

const recordsOf = ({ books, characters, worlds, bindings, chats }) => ({
  books: books.map(({ book }) => book),
  folders: books.flatMap(({ folders }) => folders),
  entries: books.flatMap(({ entries }) => entries),
  chats: chats.map(({ chat }) => chat),
  messages: chats.flatMap(({ messages }) => messages),
  characters,
  worlds,
  bindings,
});

/** Whatever is read is fit to store, and can be exported again or is refused by name. */
async function readsOrRefuses(bytes) {
  try {
    const opened = await openAny(bytes);
    for (const [table, records] of Object.entries(recordsOf(opened)))
      for (const record of records) TABLE_SCHEMAS[table].parse(record);
    if (opened.contents)
      for (const format of ['same', 'card_v3', 'sillytavern']) await saveAny(opened, format);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^[A-Z“].{10,}\.$/s);
  }
}

const harm = fc.array(
  fc.tuple(
    fc.constantFrom('overwrite', 'insert', 'drop', 'cut'),
    fc.nat(),
    fc.constantFrom(0, 0xff, 0x22, 0x2c, 0x5c, 0x7b, 0x5d, 0x0a, 1),
  ),
  { minLength: 1, maxLength: 3 },
);

function harmed(bytes, [kind, place, byte]) {
  const at = place % (bytes.length + 1);
  const after = { overwrite: at + 1, insert: at, drop: at + 9, cut: bytes.length }[kind];
  return joinBytes([
    bytes.subarray(0, at),
    kind === 'cut' ? new Uint8Array() : Uint8Array.of(byte),
    bytes.subarray(after),
  ]);
}

it.each(
  [
    ['PNG', picture(dataChunk('ccv3', card(3)), dataChunk('chara', card(2)))],
    ['packed PNG', picture(dataChunk('chara', card(2), 'zTXt'))],
    ['CHARX', charx()],
    ['JPEG', joinBytes([JPEG, charx()])],
    ['BYAF', byaf()],
    ['JSON', jsonBytes(SAMPLES.chub)],
    [
      'CSV',
      textBytes(
        'Title,Keys,Content\r\nHarbour,"harbour, quay","It ""freezes"".\nOften."\r\nFerry,ferry,Late.\r\n',
      ),
    ],
  ].map(([name, bytes]) => ({ name, bytes })),
)('a damaged $name is read or refused', async ({ bytes }) => {
  await fc.assert(
    fc.asyncProperty(harm, (run) => readsOrRefuses(run.reduce(harmed, bytes))),
    RUNS,
  );
});

/** Every object or list in a value, with one of its members' names. */
function membersOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((name) => [[value, name], ...membersOf(value[name])]);
}

it('a file with any value in any place is read or refused', async () => {
  const strange = fc.constantFrom(
    null,
    '',
    'text',
    0,
    -1.5,
    1e300,
    true,
    [],
    [null],
    [[1]],
    ['a', 2],
    {},
    { a: {} },
    [{}],
  );
  const swaps = fc.array(fc.tuple(fc.nat(), strange), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(SAMPLES)), swaps, async (sample, run) => {
      const file = structuredClone(SAMPLES[sample]);
      const members = membersOf(file);
      for (const [place, value] of run) {
        const [holder, name] = members[place % members.length];
        holder[name] = value;
      }
      await readsOrRefuses(jsonBytes(file));
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 3 },
  );
});

it('never reads part of a file that is cut off', () => {
  const text = JSON.stringify(SAMPLES.sillytavern, null, 1);
  for (let length = 1; length < text.length; length++)
    expect(() => open(text.slice(0, length)), String(length)).toThrow(/cut off at line/);
});
