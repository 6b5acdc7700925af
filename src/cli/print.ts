import fs from 'node:fs';
import type { Notice } from '../formats/draft';
import { inEnglish } from '../model/words/language';
import { m, sentences, type Words } from '../model/words/message';

/** A file's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/**
 * A fault goes to standard error, and into the report for people too, so that a saved report is whole. Where the two
 * streams end in one place, such as a terminal, it is printed once.
 */
export function printFault(lines: readonly string[], { json }: { json: boolean }): void {
  const text = lines.map(printable).join('\n');
  console.error(text);
  const [out, errors] = [fs.fstatSync(1), fs.fstatSync(2)];
  if (!json && (out.dev !== errors.dev || out.ino !== errors.ino)) console.log(text);
}

export function noticeLines(
  kind: Words,
  notices: readonly Pick<Notice, 'code' | 'message' | 'detail'>[],
): string[] {
  return notices.map(({ code, message, detail }) =>
    printable(
      inEnglish(sentences(m('{kind} ({code}): {headline}.', { kind, code, headline: message }), detail)),
    ),
  );
}
