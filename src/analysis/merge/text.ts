import { wordDiff } from '../word-diff';

/** A stretch of a text in its three versions. Where neither side changed it, they are equal. */
export interface Passage {
  base: string;
  mine: string;
  theirs: string;
}

/** One side's replacement for a range of the base. */
interface Hunk {
  side: 'mine' | 'theirs';
  start: number;
  end: number;
  text: string;
}

function hunksOf(base: string, edited: string, side: Hunk['side']): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { kind, text } of base === edited ? [] : wordDiff(base, edited)) {
    const [start, last] = [at, hunks.at(-1)];
    if (kind !== 'added') at += text.length;
    if (kind === 'same') continue;
    if (kind === 'added' && last?.end === start) last.text += text;
    else hunks.push({ side, start, end: at, text: kind === 'added' ? text : '' });
  }
  return hunks;
}

/** Edits that overlap or touch make one passage, since no word of the base says how they would join. */
export function passagesOf({ base, mine, theirs }: Passage): Passage[] {
  const hunks = [...hunksOf(base, mine, 'mine'), ...hunksOf(base, theirs, 'theirs')];
  const groups: { start: number; end: number; hunks: Hunk[] }[] = [];
  for (const hunk of hunks.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && hunk.start <= last.end) {
      last.end = Math.max(last.end, hunk.end);
      last.hunks.push(hunk);
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  const untouched = (text: string): Passage => ({ base: text, mine: text, theirs: text });
  const passages = groups.flatMap(({ start, end, hunks: edits }, index) => {
    function versionOf(side: Hunk['side']): string {
      let [text, at] = ['', start];
      for (const hunk of edits.filter((edit) => edit.side === side)) {
        text += base.slice(at, hunk.start) + hunk.text;
        at = hunk.end;
      }
      return text + base.slice(at, end);
    }
    return [
      untouched(base.slice(groups[index - 1]?.end ?? 0, start)),
      { base: base.slice(start, end), mine: versionOf('mine'), theirs: versionOf('theirs') },
    ];
  });
  return [...passages, untouched(base.slice(groups.at(-1)?.end ?? 0))];
}

export function clashes({ base, mine, theirs }: Passage): boolean {
  return mine !== base && theirs !== base && mine !== theirs;
}
