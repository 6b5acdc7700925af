import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startPageServer } from './page-server';

test('the server needs a built page, and listens on loopback only', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-page-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  await expect(startPageServer(folder, 0)).rejects.toThrow('has not been built');

  fs.writeFileSync(path.join(folder, 'index.html'), 'Hello');
  const server = await startPageServer(folder, 0);
  onTestFinished(() => void server.close());
  expect(server.address().address).toBe('127.0.0.1');
});

test('a running server gives the files of a new build', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-page-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'index.html'), 'Hello');
  const server = await startPageServer(folder, 0);
  onTestFinished(() => void server.close());
  const get = () => fetch(`http://127.0.0.1:${server.address().port}/new.js`);
  expect((await get()).status).toBe(404);
  fs.writeFileSync(path.join(folder, 'new.js'), 'Built');
  expect(await (await get()).text()).toBe('Built');
});

test('a browser may keep the files that are named by their contents, and no other', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lorebench-page-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.mkdirSync(path.join(folder, 'assets'));
  for (const name of ['index.html', 'sw.js', 'assets/index-a1.js'])
    fs.writeFileSync(path.join(folder, name), '');
  const server = await startPageServer(folder, 0);
  onTestFinished(() => void server.close());
  const caching = async (name) =>
    (await fetch(`http://127.0.0.1:${server.address().port}/${name}`)).headers.get('Cache-Control');
  expect(await Promise.all(['', 'sw.js', 'assets/gone.js', 'assets/index-a1.js'].map(caching))).toEqual([
    'no-cache',
    'no-cache',
    null,
    'max-age=31536000, immutable',
  ]);
});
