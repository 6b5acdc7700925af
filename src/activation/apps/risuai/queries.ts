import { m, type Message } from '../../../model/words/message';
import type { Fold } from '../../keys/folding';
import { DeadKey, PatternKey, patternKey, PlainKey, type Key, type PlainRule } from '../../keys/key';

/** A list of keys, of which any is enough. */
export interface Query {
  keys: readonly Key[];
  /**
   * Under `useRegex`: the patterns that get tried on the first text, on the second, and so on. The last round stands for
   * all the later texts.
   */
  rounds?: readonly (readonly Key[])[];
}

export const cutComments: Fold = (text) =>
  text.includes('{{') ? text.replace(/\{\{\/\/.+?\}\}/g, '').replace(/\{\{comment:.+?\}\}/gi, '') : text;

const PARTIAL: PlainRule = { fold: (text) => cutComments(text.toLowerCase()).replaceAll(' ', '') };

const FULL_WORD: PlainRule = {
  fold: (text) => cutComments(text.toLowerCase()),
  standsAlone: (text, start, end) => (text[start - 1] ?? ' ') === ' ' && (text[end] ?? ' ') === ' ',
};

export function plainKey(written: string, fullWord: boolean): Key {
  // A text is split at spaces, and has lost its comments.
  const canMatch = !(fullWord && written.includes(' ')) && cutComments(written) === written;
  return canMatch ? new PlainKey(written, fullWord ? FULL_WORD : PARTIAL) : new DeadKey(written, 'ignored');
}

/**
 * Plays RisuAI's regex search through, which does not depend on the texts until something matches.
 * Bugs: the opening slash stays in each pattern, and each pattern is stored over the first key, which on the next text
 * nearly always ends the search.
 */
function regexRounds(written: readonly string[]): Key[][] {
  const rounds: Key[][] = [];
  let first = written[0];
  for (;;) {
    const round: Key[] = [];
    const firstAtStart = first;
    rounds.push(round);
    for (const [index, shown] of written.entries()) {
      const key = index === 0 ? (firstAtStart ?? '') : shown;
      if (!key.startsWith('/')) return [...rounds, []];
      const flags = key.slice(key.lastIndexOf('/') + 1);
      if (flags === '') continue;
      first = key.replace(`/${flags}`, '');
      const pattern = patternKey(shown, first, flags);
      if (pattern instanceof DeadKey) return [...rounds, []];
      round.push(pattern);
    }
    if (first === firstAtStart) return rounds;
  }
}

/** `rounds` are those of the entry's primary keys, which it has under `useRegex`. */
export function risuMisreading(key: Key, { rounds }: Query): Message | undefined {
  const { written } = key;
  if (key instanceof PatternKey)
    return m('RisuAI keeps the opening slash in the pattern “{key}”, and so looks for that too.', {
      key: written,
    });
  if (!(key instanceof DeadKey)) return undefined;
  if (rounds)
    return m(
      'RisuAI never tries “{key}”. It takes this entry’s keys for patterns, and needs slashes and flags on each.',
      { key: written },
    );
  return cutComments(key.written) === key.written
    ? m('RisuAI matches whole words one word at a time, so it never finds “{key}”.', { key: written })
    : m('RisuAI cuts comments from the chat, so it never finds “{key}”.', { key: written });
}

export function readQuery(written: readonly string[], useRegex: boolean, fullWord: boolean): Query {
  if (!useRegex) return { keys: written.map((key) => plainKey(key, fullWord)) };
  const rounds = regexRounds(written);
  const patterns = rounds.flat();
  const run = new Set(patterns.map((pattern) => pattern.written));
  const neverRun = written.filter((key) => !run.has(key)).map((key) => new DeadKey(key, 'ignored'));
  return { keys: patterns.concat(neverRun), rounds };
}
