import { vi } from 'vitest';
import { newStorageName, openSession } from '../../library/testing/sessions';
import { inEnglish } from '../../model/words/language';
import { createEditor } from '../create-editor';
import { library } from '../workspace';
import { inProcessWorkers } from './in-process-workers';

const REAL_CLOCK = { now: () => Date.now(), wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) };

/** An editor on fake storage. Opening another with the same storage and preferences is like a reload. */
export async function openEditor({
  storageName = newStorageName(),
  kept = new Map(),
  workers = inProcessWorkers().start,
  clock = REAL_CLOCK,
} = {}) {
  const editor = createEditor({
    library: (worker) => openSession(storageName, { worker }),
    workers,
    clock,
    say: inEnglish,
    preferences: { read: (name) => kept.get(name), write: (name, _, value) => kept.set(name, value) },
  });
  await vi.waitFor(() => library(editor), { timeout: 30_000, interval: 5 });
  return editor;
}
