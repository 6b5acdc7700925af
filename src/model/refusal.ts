import { inEnglish } from './words/language';
import type { Words } from './words/message';

/** A failure that is put to the author in their language. Its `message` is the English. */
export class WordedError extends Error {
  constructor(readonly words: Words) {
    super(inEnglish(words));
  }
}

/** Input that cannot be used. Its words name the cause, and are shown as they are. */
export class Refusal extends WordedError {
  override name = 'Refusal';
}

/** The words of anything thrown, here or in a worker. */
export function wordsOf(error: unknown): Words {
  return error instanceof Error ? ((error as Partial<WordedError>).words ?? error.message) : String(error);
}
