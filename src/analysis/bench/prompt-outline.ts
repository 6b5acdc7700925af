import { m, type Words } from '../../model/words/message';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { clipped } from './clipped';
import { layOutPrompt, type LoreBlock, type PromptBlock } from './prompt-layout';
import { layOutRequest } from './request-layout';

/** One row of the prompt as the page shows it. One that begins a message of the app's own request has its `role`. */
export type PromptRow =
  | { kind: 'heading'; label: Words; note?: Words; role?: string }
  | { kind: 'lore' | 'cut'; entry: EntryLabel; others?: EntryLabel[]; text: Words; tokens?: number }
  | { kind: 'context'; label: Words; text: Words; role?: string };

/** As the request spells it. */
function roleOf(block: PromptBlock): string {
  const role = block.kind === 'message' ? block.message.role : block.role;
  return [role, block.name].filter(Boolean).join(' · ');
}

const MOST_CUT = 200;
/** Of a longer run of messages with no lore in it, this many show at each end. */
const RUN_END = 3;

function isMidRun(blocks: readonly PromptBlock[], place: number): boolean {
  const around = blocks.slice(Math.max(0, place - RUN_END), place + RUN_END + 1);
  return around.length === 2 * RUN_END + 1 && around.every(({ kind }) => kind === 'message');
}

/** The prompt for reading: long texts are clipped and long runs of messages folded. Copies are whole. */
export function outlinePrompt(bench: Bench, test: ChatTest): PromptRow[] {
  const turn = bench.turn(test);
  const request = layOutRequest(test, turn);
  const { blocks, elsewhere } = request ?? layOutPrompt(test, turn);
  const cut = turn.budget.cut.slice(0, MOST_CUT);
  const labelOf = labelsOf(test, [...turn.prompt.map(({ entryId }) => entryId), ...cut]);
  const tokens = new Map(turn.active.map((entry) => [entry.id, entry.tokens]));
  const rows: PromptRow[] = [];
  function addLore({ label, pieces, text: whole }: LoreBlock, more: { note?: Words; role?: string }): void {
    rows.push({ kind: 'heading', label, ...more });
    const [entry, ...others] = pieces.map(({ entryId }) => labelOf(entryId));
    if (entry && whole !== undefined)
      return void rows.push({ kind: 'lore', entry, others, text: clipped(whole) });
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
    const role = request && roleOf(block);
    if (block.kind === 'lore') addLore(block, { role });
    else if (block.kind === 'field')
      rows.push({ kind: 'context', label: block.label, text: clipped(block.text), role });
    else {
      const label = m('{number, number} · {speaker}', { number: block.index + 1, speaker: block.speaker });
      rows.push({ kind: 'context', label, text: clipped(block.message.content), role });
    }
  });
  for (const block of elsewhere)
    addLore(block, {
      note:
        request && block.pieces[0]?.name === undefined
          ? m('The app leaves this out of its request.')
          : m('Used only where your prompt asks for it, so it is not copied.'),
    });
  if (cut.length > 0)
    rows.push({
      kind: 'heading',
      label: m('Cut by the budget'),
      note: m('{count, plural, one {# entry} other {# entries}}', { count: turn.budget.cut.length }),
    });
  for (const id of cut) rows.push({ kind: 'cut', entry: labelOf(id), text: turn.reason(id).text });
  return rows;
}
