/** Text as CodeMirror holds it, with every line end a line feed. */
export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The part of `before` that has to be replaced, and by what, to give `after`. */
export function changedSpan(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

function storedOffset(stored: string, offset: number): number {
  let at = 0;
  for (let left = offset; left > 0; left--) at += stored.startsWith('\r\n', at) ? 2 : 1;
  return at;
}

/** Applies an edit made in the editor to the stored text, leaving the line ends outside it as the file had them. */
export function keepLineEnds(stored: string, edited: string): string {
  if (!stored.includes('\r')) return edited;
  const { from, to, insert } = changedSpan(withLineFeeds(stored), edited);
  const typed = stored.includes('\r\n') ? insert.replaceAll('\n', '\r\n') : insert;
  const spliced =
    stored.slice(0, storedOffset(stored, from)) + typed + stored.slice(storedOffset(stored, to));
  // A lone return that now meets a line feed would make one line end of two.
  return withLineFeeds(spliced) === edited ? spliced : edited;
}

/** Turns offsets in the stored text, given in rising order, into offsets in the editor. */
export function editorOffsets(stored: string): (offset: number) => number {
  let pairs = 0;
  let nextPair = stored.indexOf('\r\n');
  return (offset) => {
    for (; nextPair >= 0 && nextPair < offset; pairs++) nextPair = stored.indexOf('\r\n', nextPair + 2);
    return offset - pairs;
  };
}
