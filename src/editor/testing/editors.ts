import { vi } from 'vitest';
import { newStorageName, openSession } from '../../library/testing/sessions';
import { createEditor } from '../create-editor';
import { library } from '../workspace';

/** An editor on fake storage. Opening another with the same storage and preferences is like a reload. */
export async function openEditor({ storageName = newStorageName(), kept = new Map() } = {}) {
  const editor = createEditor({
    library: () => openSession(storageName),
    clock: { now: () => Date.now(), wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) },
    preferences: { read: (name) => kept.get(name), write: (name, _, value) => kept.set(name, value) },
  });
  await vi.waitFor(() => library(editor), { timeout: 30_000, interval: 5 });
  return editor;
}
