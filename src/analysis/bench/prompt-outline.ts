import { inEnglish } from '../../model/words/language';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { layOutPrompt, type LoreBlock, type PromptBlock } from './prompt-layout';
import { counted, formatCount } from '../../model/wording';

/** One row of the prompt as the page shows it. */
export type PromptRow =
  | { kind: 'heading'; label: string; note?: string }
  | { kind: 'lore' | 'cut'; entry: EntryLabel; text: string; tokens?: number }
  | { kind: 'context'; label: string; text: string };

const LONGEST_TEXT = 1500;
const MOST_CUT = 200;
/** Of a longer run of messages with no lore in it, this many show at each end. */
const RUN_END = 3;

function clipped(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  const shown = text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '');
  return `${shown}… (${counted(text.length - shown.length, 'more character')})`;
}

function isMidRun(blocks: readonly PromptBlock[], place: number): boolean {
  const around = blocks.slice(Math.max(0, place - RUN_END), place + RUN_END + 1);
  return around.length === 2 * RUN_END + 1 && around.every(({ kind }) => kind === 'message');
}

/** The prompt for reading: long texts are clipped and long runs of messages folded. Copies are whole. */
export function outlinePrompt(bench: Bench, test: ChatTest): PromptRow[] {
  const turn = bench.turn(test);
  const { blocks, elsewhere } = layOutPrompt(test, turn);
  const cut = turn.budget.cut.slice(0, MOST_CUT);
  const labelOf = labelsOf(test, [...turn.prompt.map(({ entryId }) => entryId), ...cut]);
  const tokens = new Map(turn.active.map((entry) => [entry.id, entry.tokens]));
  const rows: PromptRow[] = [];
  function addLore({ label, pieces }: LoreBlock, note?: string): void {
    rows.push({ kind: 'heading', label, note });
    for (const { entryId, text } of pieces)
      rows.push({ kind: 'lore', entry: labelOf(entryId), text: clipped(text), tokens: tokens.get(entryId) });
  }

  let folded = 0;
  blocks.forEach((block, place) => {
    if (isMidRun(blocks, place)) return void folded++;
    if (folded > 0) rows.push({ kind: 'context', label: counted(folded, 'more message'), text: '' });
    folded = 0;
    if (block.kind === 'lore') addLore(block);
    else if (block.kind === 'field')
      rows.push({ kind: 'context', label: block.label, text: clipped(block.text) });
    else {
      const label = `${formatCount(block.index + 1)} · ${block.speaker}`;
      rows.push({ kind: 'context', label, text: clipped(block.message.content) });
    }
  });
  for (const block of elsewhere) addLore(block, 'only where the prompt asks for it, so not in the copies');
  if (cut.length > 0)
    rows.push({
      kind: 'heading',
      label: 'Cut by the budget',
      note: counted(turn.budget.cut.length, 'entry'),
    });
  for (const id of cut) rows.push({ kind: 'cut', entry: labelOf(id), text: inEnglish(turn.reason(id).text) });
  return rows;
}
