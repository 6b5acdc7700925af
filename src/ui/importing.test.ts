import { expect, test, vi } from 'vitest';

const MODULES = import.meta.glob([
  './**/*.{ts,tsx}',
  '../editor/**/*.ts',
  '!**/*.test.ts',
  '!**/testing/**',
  '!./main.ts',
]);

// Node has no window, document, storage or Worker, so a module that used one on import would throw.
test('importing the modules of the editor and the page starts nothing', async () => {
  vi.stubGlobal('navigator', undefined);
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  expect(Object.keys(MODULES)).toEqual(
    expect.arrayContaining(['./shell/App.tsx', '../editor/create-editor.ts']),
  );
  for (const [path, load] of Object.entries(MODULES)) {
    await load();
    expect(vi.getTimerCount(), path).toBe(0);
  }
}, 180_000);
