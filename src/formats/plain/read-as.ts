import type { TableMapping } from './table-layout';

/** What a text of no fixed form can be taken for. */
export const TEXT_KINDS = ['notes', 'table', 'glossary', 'chat'] as const;
export type TextKind = (typeof TEXT_KINDS)[number];

/** The author's corrections. Whatever is unset is guessed. */
export interface ReadChoices {
  as?: TextKind;
  /** The level of the headings that make entries. At 0 the whole text is one. */
  level?: number;
  table?: TableMapping;
}

/** What the preview needs to show a guess and offer another. */
export interface Guess {
  /** Unset for JSON that was read by its members' names. */
  as?: TextKind;
  /** What else it could be read as. */
  kinds: readonly TextKind[];
  /** The start of the text. */
  source: string;
  isCut: boolean;
  /** Those of its headings. */
  levels?: number[];
}

export const SHOWN_SOURCE = 30_000;

export function guessAt(
  text: string,
  as: TextKind | undefined,
  kinds: readonly TextKind[] = TEXT_KINDS,
): Guess {
  return { as, kinds, source: text.slice(0, SHOWN_SOURCE), isCut: text.length > SHOWN_SOURCE };
}
