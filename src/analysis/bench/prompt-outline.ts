import { m, type Words } from '../../model/words/message';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { layOutPrompt, type LoreBlock, type PromptBlock } from './prompt-layout';

/** One row of the prompt as the page shows it. */
export type PromptRow =
  | { kind: 'heading'; label: Words; note?: Words }
  | { kind: 'lore' | 'cut'; entry: EntryLabel; text: Words; tokens?: number }
  | { kind: 'context'; label: Words; text: Words };

const LONGEST_TEXT = 1500;
const MOST_CUT = 200;
/** Of a longer run of messages with no lore in it, this many show at each end. */
const RUN_END = 3;

function clipped(text: string): Words {
  if (text.length <= LONGEST_TEXT) return text;
  const shown = text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, '');
  return m('{text}… ({count, plural, one {# more character} other {# more characters}})', {
    text: shown,
    count: text.length - shown.length,
  });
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
  function addLore({ label, pieces }: LoreBlock, note?: Words): void {
    rows.push({ kind: 'heading', label, note });
    for (const { entryId, text } of pieces)
      rows.push({ kind: 'lore', entry: labelOf(entryId), text: clipped(text), tokens: tokens.get(entryId) });
  }

  let folded = 0;
  blocks.forEach((block, place) => {
    if (isMidRun(blocks, place)) return void folded++;
    if (folded > 0)
      rows.push({
        kind: 'context',
        label: m('{count, plural, one {# more message} other {# more messages}}', { count: folded }),
        text: '',
      });
    folded = 0;
    if (block.kind === 'lore') addLore(block);
    else if (block.kind === 'field')
      rows.push({ kind: 'context', label: block.label, text: clipped(block.text) });
    else {
      const label = m('{number, number} · {speaker}', { number: block.index + 1, speaker: block.speaker });
      rows.push({ kind: 'context', label, text: clipped(block.message.content) });
    }
  });
  for (const block of elsewhere)
    addLore(block, m('Used only where your prompt asks for it, so it is not copied.'));
  if (cut.length > 0)
    rows.push({
      kind: 'heading',
      label: m('Cut by the budget'),
      note: m('{count, plural, one {# entry} other {# entries}}', { count: turn.budget.cut.length }),
    });
  for (const id of cut) rows.push({ kind: 'cut', entry: labelOf(id), text: turn.reason(id).text });
  return rows;
}
