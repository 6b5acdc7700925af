import fs from 'node:fs';
import { vi } from 'vitest';

/** Runs a command as if its output and its errors went to two files, or with `together` to one. */
export async function runCommand(command, args, { together = false } = {}) {
  let [out, errors] = ['', ''];
  vi.spyOn(fs, 'fstatSync').mockImplementation((descriptor) => ({ dev: 1, ino: together ? 1 : descriptor }));
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((out += text)));
  vi.spyOn(console, 'log').mockImplementation((text) => (out += `${text}\n`));
  vi.spyOn(console, 'error').mockImplementation((text) => (errors += `${text}\n`));
  try {
    return { status: await command.run(args), out, errors };
  } finally {
    vi.restoreAllMocks();
  }
}
