import { diffArrays } from 'diff';

export interface DiffPart {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
/** A word, a run of white space, or any other character. Scripts without spaces go a character at a time. */
const TOKEN = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*){1,200}|\\s+|[^]\\p{M}*`, 'gu');
/** The cost grows with the square of this. Past it, lines are compared, and then whole texts. */
const MAX_EDITS = 1500;

function diffTokens(before: string[], after: string[]): DiffPart[] | undefined {
  return diffArrays(before, after, { maxEditLength: MAX_EDITS })?.map(({ added, removed, value }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    text: value.join(''),
  }));
}

/** Joins changes that only a space divides, so that a rewritten phrase reads as one. */
function joinPhrases(parts: readonly DiffPart[]): DiffPart[] {
  const joined: DiffPart[] = [];
  let [removed, added] = ['', ''];
  const flush = (): void => {
    if (removed) joined.push({ kind: 'removed', text: removed });
    if (added) joined.push({ kind: 'added', text: added });
    [removed, added] = ['', ''];
  };
  parts.forEach((part, index) => {
    const divides = part.text === ' ' && index > 0 && index < parts.length - 1;
    if (part.kind === 'same' && !divides) {
      flush();
      joined.push(part);
      return;
    }
    if (part.kind !== 'added') removed += part.text;
    if (part.kind !== 'removed') added += part.text;
  });
  flush();
  return joined;
}

/** Without its added parts the result spells `before`, and without its removed parts `after`. */
export function wordDiff(before: string, after: string): DiffPart[] {
  return joinPhrases(
    diffTokens(before.match(TOKEN) ?? [], after.match(TOKEN) ?? []) ??
      diffTokens(before.split(/(?<=\n)/), after.split(/(?<=\n)/)) ?? [
        { kind: 'removed', text: before },
        { kind: 'added', text: after },
      ],
  );
}
