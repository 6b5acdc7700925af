import type { Notice } from '../formats/draft';

/** A file's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function noticeLines(kind: string, notices: readonly Notice[]): string[] {
  return notices.map(({ code, message, detail }) =>
    printable(`${kind} (${code}): ${message}.${detail ? ` ${detail}` : ''}`),
  );
}
