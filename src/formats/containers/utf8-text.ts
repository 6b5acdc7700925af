import type { Notice } from '../draft';

export interface DecodedText {
  /** Without a byte order mark. Line ends are as they were. */
  text: string;
  /** Its name for people, unless it is UTF-8. */
  encoding?: string;
  /** Says how the text was read, unless it was sound UTF-8. */
  warnings: Notice[];
}

export function soundUtf8(bytes: Uint8Array): DecodedText | undefined {
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), warnings: [] };
  } catch {
    return undefined;
  }
}
