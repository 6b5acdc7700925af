import fs from 'node:fs';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { refusalAt } from './read-input';

/** In place of a path, this means standard output. */
const STANDARD_OUTPUT = '-';

const ESCAPE = 0x1b;

function print(bytes: Uint8Array): void {
  if (process.stdout.isTTY && (bytes.includes(0) || bytes.includes(ESCAPE)))
    throw new Refusal(
      m('This export is not plain text, and would garble the terminal. Name a file after -o.'),
    );
  process.stdout.write(bytes);
}

/** The file may be the only copy of a book, so a write that fails halfway must leave it as it was. */
function writeInOneStep(path: string, bytes: Uint8Array, force: boolean): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe has no contents to lose, and cannot be renamed over.
  if (existing && !existing.isFile()) return fs.writeFileSync(path, bytes);
  const target = existing ? fs.realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.part`;
  try {
    fs.writeFileSync(temporary, bytes, { mode: existing?.mode, flush: true });
    // Takes the name only if it is free, even against another command that runs at the same time.
    if (!force) fs.writeFileSync(target, '', { flag: 'wx' });
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes what `-o` names. Only `force` replaces a file that exists. */
export function writeOutput(path: string, bytes: Uint8Array, force: boolean): void {
  if (path === STANDARD_OUTPUT) return print(bytes);
  try {
    writeInOneStep(path, bytes, force);
  } catch (error) {
    throw refusalAt(path, error);
  }
}
