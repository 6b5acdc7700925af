import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { world } from '../activation/testing/scenarios';
import { open, save } from '../formats/testing/round-trips';
import { convert } from './convert';

const BOOK = JSON.stringify(world({ key: ['harbour'], comment: 'Harbour' }));

let folder: string;
const at = (name: string): string => path.join(folder, name);
const read = (name: string): string => fs.readFileSync(at(name), 'utf8');
const toRisu = (out: string, ...flags: string[]): Promise<number> =>
  convert.run([at('book.json'), '--to', 'risuai', '-o', out, ...flags]);

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-convert-'));
  fs.writeFileSync(at('book.json'), BOOK);
  fs.writeFileSync(at('old.json'), 'The only copy');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function expectUntouched(): void {
  expect(fs.readdirSync(folder).sort()).toEqual(['book.json', 'old.json']);
  expect([read('book.json'), read('old.json')]).toEqual([BOOK, 'The only copy']);
}

test('a new file is written, and no other is left behind', async () => {
  expect(await toRisu(at('new.json'))).toBe(0);
  expect(JSON.parse(read('new.json')).type).toBe('risu');
  expect(fs.readdirSync(folder).sort()).toEqual(['book.json', 'new.json', 'old.json']);
});

test.each(['old.json', 'book.json'])('%s exists, and is refused', async (name) => {
  await expect(toRisu(at(name))).rejects.toThrow(`${at(name)}: This file already exists.`);
  expectUntouched();
});

test('--force replaces the file behind a link, and keeps it private', async () => {
  fs.chmodSync(at('old.json'), 0o600);
  fs.symlinkSync(at('old.json'), at('link.json'));
  expect(await toRisu(at('link.json'), '--force')).toBe(0);
  expect(JSON.parse(read('old.json')).type).toBe('risu');
  expect(fs.lstatSync(at('link.json')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(at('old.json')).mode & 0o777).toBe(0o600);
});

test('a write that fails halfway leaves the old file as it was', async () => {
  vi.spyOn(fs, 'writeFileSync').mockImplementationOnce((file) => {
    fs.writeFileSync(file, '{"type":');
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  await expect(toRisu(at('old.json'), '--force')).rejects.toThrow('old.json: The disk is full.');
  expectUntouched();
});

test('a folder is not replaced, even with --force', async () => {
  await expect(toRisu(folder, '--force')).rejects.toThrow('This is a folder, not a file.');
  expectUntouched();
});

test('-o - writes to standard output', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  expect(await toRisu('-')).toBe(0);
  expect(JSON.parse(Buffer.from(write.mock.calls[0][0]).toString()).type).toBe('risu');
  expect(fs.existsSync('-')).toBe(false);
});

test('--into puts the book into a card, which keeps its picture and its own fields', async () => {
  const data = { name: 'Maren', first_mes: 'Hello.', creator: 'Ann', extensions: { fav: true } };
  const card = save(open({ spec: 'chara_card_v2', data }), 'card_v2', { container: 'png' });
  fs.writeFileSync(at('card.png'), card.bytes);
  expect(await convert.run([at('book.json'), '--into', at('card.png'), '-o', at('out.png')])).toBe(0);
  const { container, character, contents } = open(new Uint8Array(fs.readFileSync(at('out.png'))));
  expect([container, contents.entries[0].title]).toEqual(['png', 'Harbour']);
  expect(character.source.record.data).toMatchObject({ ...data, extensions: { fav: true, world: 'book' } });
});

test('--into refuses a file that is no card', async () => {
  await expect(
    convert.run([at('book.json'), '--into', at('book.json'), '-o', at('out.png')]),
  ).rejects.toThrow('book.json is not a character card.');
  expectUntouched();
});
