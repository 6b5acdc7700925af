import type { Entry } from '../../model/entry';
import { withoutBlankEnds } from '../../model/support/lists';
import { refuseIfTooMany } from '../limits';
import { FIELD_LINE, itemsUnder, readFieldLine } from './field-lines';
import { targetNamed } from './field-names';

/** Entries that are written as "Title: … Keys: … Content: …", with no heading for each. */
export interface LabelledBlocks {
  /** The lines above the first block. */
  before: string[];
  /** The label that opens each, in small letters. */
  opener: string;
  blocks: Partial<Entry>[];
}

interface Label {
  /** As it is written, in small letters. */
  name: string;
  /** `other` is a setting, or a line of lore such as "Role: captain". */
  holds: 'title' | 'keys' | 'content' | 'other';
  /** The rest of its line. */
  text: string;
}

/** The number of an item, or an indent. */
const LEAD = /^\s*(?:\d{1,6}[.)] +)?/;
/** A rule, or a line such as "Entry 2:". */
const DIVIDER = /^\s*(?:([-=*_~])(?: ?\1){2,}|[*_[]*entry #?\d+[:.\]*_]*)\s*$/i;

const NUMBERED_TITLE = /^[*_]{0,2}(entry )#?\d+[*_]{0,2} ?[-–—:.][*_]{0,2} +(\S.*?)[*_]{0,2}$/i;

function labelOf(line: string): Label | undefined {
  // The space in its name tells "Entry 2: Eel" from "Entry:", which holds the content.
  const [, name, title = ''] = NUMBERED_TITLE.exec(line.trimEnd()) ?? [];
  if (name) return { name: name.toLowerCase(), holds: 'title', text: title };
  const [, written, text = ''] = FIELD_LINE.exec(line.replace(LEAD, '')) ?? [];
  if (written === undefined) return undefined;
  const target = targetNamed(written);
  const label = { name: written.trim().toLowerCase(), text: text.trim() };
  if (target === 'title' || target === 'name') return { ...label, holds: 'title' };
  if (target === 'keys' || target === 'triggers') return { ...label, holds: 'keys' };
  return { ...label, holds: target === 'content' ? target : 'other' };
}

/** Further down than this, a label is not taken to belong with the one above. */
const LONGEST_HEAD = 40;

/** A lone "Title: Duke" is lore. A label opens a block only if another part of an entry comes straight after it. */
function opensBlock(lines: readonly string[], at: number, first: Label | undefined): boolean {
  if (first?.holds !== 'title' && first?.holds !== 'keys') return false;
  for (const line of lines.slice(at + 1, at + LONGEST_HEAD)) {
    const label = labelOf(line);
    if (label ? label.name === first.name : !/^\s*(?:$|[-*+] )/.test(line)) return false;
    if (label && label.holds !== 'other' && label.holds !== first.holds) return true;
  }
  return false;
}

function withoutDividers(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== '' && !DIVIDER.test(line)) + 1);
}

/** Each field is taken from its first label. Once the text has begun, only the keys or a closing line can be one. */
function readBlock(block: readonly string[]): Partial<Entry> {
  const lines = withoutDividers(block);
  const fields: Partial<Entry> = {};
  const text: string[] = [];
  const tailStart = lines.findLastIndex((line) => line.trim() !== '' && !labelOf(line)) + 1;
  const isAliases = ({ name }: Label): boolean => name.startsWith('alias');
  // Beside a line of keys, "Aliases:" is lore.
  const hasKeysLine = lines.map(labelOf).some((label) => label?.holds === 'keys' && !isAliases(label));
  let hasContentLabel = false;
  let isInText = false;

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const label = labelOf(line);
    const items = itemsUnder(lines, at);
    const isKeys = label?.holds === 'keys' && !(hasKeysLine && isAliases(label));
    const setting =
      label && readFieldLine(`${isKeys ? 'Keys' : label.name}: ${label.text}${items.join(', ')}`);
    const mayBeField = !isInText || at >= tailStart || isKeys;
    if (label?.holds === 'content' && !hasContentLabel) {
      hasContentLabel = isInText = true;
      if (label.text) text.push(label.text);
    } else if (label?.holds === 'title' && !isInText && (fields.title ?? label.text) === label.text) {
      fields.title = label.text;
    } else if (setting && mayBeField && !Object.keys(setting).some((name) => name in fields)) {
      Object.assign(fields, setting);
      at += items.length;
    } else if (!isInText && DIVIDER.test(line)) {
      // The rule that closes the labels, as in front matter.
      isInText = true;
    } else {
      isInText ||= !label && line.trim() !== '';
      text.push(line);
    }
  }
  return { ...fields, content: withoutBlankEnds(text).join('\n') };
}

function blockStarts(lines: readonly string[], opener: string): number[] {
  // After a blank line or a rule, the opening label needs no other: an entry may be only a title and its text.
  const standsApart = (at: number): boolean => !lines[at - 1]?.trim() || DIVIDER.test(lines[at - 1] ?? '');
  const starts: number[] = [];
  lines.forEach((line, at) => {
    const label = line.toLowerCase().includes(opener) ? labelOf(line) : undefined;
    if (label?.name === opener && (standsApart(at) || opensBlock(lines, at, label))) starts.push(at);
  });
  return starts;
}

/** A name on a line of its own, such as "2. **Eel**". */
const NAME_LINE = /^(?:\d{1,6}[.)] +|[-*+] )?(?:\*\*[^*]{1,80}\*\*:?|\p{Lu}[^.,:!?。]{0,60})\s*$/u;

/** The line above each block, if there are several and every one has a name there. */
function nameLines(lines: readonly string[], starts: readonly number[]): number[] | undefined {
  const above = starts.map((start) => start - (lines[start - 1]?.trim() ? 1 : 2));
  const isName = (at: number): boolean => {
    const line = lines[at] ?? '';
    return NAME_LINE.test(line) && !labelOf(line) && (line.includes('**') || !lines[at - 1]?.trim());
  };
  return starts.length > 1 && above.every(isName) ? above : undefined;
}

const PIECE_LENGTH = 100_000;

/** Counts a piece at a time, so that a huge text is refused before it is cut up whole. */
export function refuseTooManyBlocks(text: string, opener: string): void {
  let count = 0;
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    const lines = text.slice(start, start + PIECE_LENGTH).split(/\r\n?|\n/);
    // The first line may be cut, and so can neither open a block nor set the second apart.
    count += blockStarts(lines, opener).filter((at) => at > 1).length;
    refuseIfTooMany('entries', count);
  }
}

/** Every block opens with the same label. Nothing if there is none, only one that has no keys, or a code fence first. */
export function labelledBlocks(lines: readonly string[]): LabelledBlocks | undefined {
  const openings = new Map<string, number>();
  lines.forEach((line, at) => {
    const label = labelOf(line);
    if (!label || !opensBlock(lines, at, label)) return;
    const count = (openings.get(label.name) ?? 0) + 1;
    refuseIfTooMany('entries', count);
    openings.set(label.name, count);
  });
  // A label that stands once above repeated blocks is the title of the notes.
  const [opener] = [...openings].find(([, count]) => count > 1) ?? [...openings.keys()];
  if (opener === undefined) return undefined;
  const starts = blockStarts(lines, opener);
  const names = labelOf(lines[starts[0] ?? 0] ?? '')?.holds === 'keys' ? nameLines(lines, starts) : undefined;
  const tops = names ?? starts;
  const before = withoutDividers(lines.slice(0, tops[0]));
  if (starts.length === 1 && !lines.some((line) => readFieldLine(line)?.keys)) return undefined;
  if (before.some((line) => /^ {0,3}(```|~~~)/.test(line))) return undefined;
  return {
    before,
    opener,
    blocks: starts.map((start, index) =>
      readBlock([
        ...(names ? [`Title: ${lines[names[index] ?? 0]?.replace(/^[-*+] /, '')}`] : []),
        ...lines.slice(start, tops[index + 1]),
      ]),
    ),
  };
}
