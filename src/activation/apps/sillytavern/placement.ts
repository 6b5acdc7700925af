import { POSITIONS_BY_NUMBER, PROMPT_ROLES } from '../../../model/entry';
import { numberOf, textOf } from '../../row-values';
import type { PromptPiece, Slot } from '../../turn';
import { sortedByOrder } from './priority-list';
import type { WorldEntry } from './reading';

const USUAL_DEPTH = 4;

/** `depthsSoFar` holds the depths and roles that have a text already. */
function slotOf({ world }: WorldEntry, depthsSoFar: Set<string>): Slot | undefined {
  const slot = typeof world.position === 'number' ? POSITIONS_BY_NUMBER[world.position] : undefined;
  if (slot === 'outlet') return world.outletName ? { slot, name: textOf(world.outletName) } : undefined;
  if (slot !== 'depth') return slot === undefined ? undefined : { slot };
  const role = PROMPT_ROLES[numberOf(world.role ?? 0) ?? -1];
  // An entry with no depth joins the texts at the usual one, but only if there are some already.
  const joinsUsual = world.depth == null && depthsSoFar.has(`${USUAL_DEPTH} ${role}`);
  const depth = joinsUsual ? USUAL_DEPTH : world.depth == null ? undefined : Number(world.depth);
  depthsSoFar.add(`${depth} ${role}`);
  return { slot, depth, role };
}

/** `active` is in the order of admission, which is what settles equal orders. */
export function place(
  active: readonly WorldEntry[],
  contentOf: (entry: WorldEntry) => string,
): PromptPiece[] {
  const highToLow: PromptPiece[] = [];
  const reversed: PromptPiece[] = [];
  const depths = new Set<string>();
  for (const entry of sortedByOrder(active)) {
    const text = contentOf(entry);
    const slot = text === '' ? undefined : slotOf(entry, depths);
    // Bug: these two slots alone run from high order to low.
    const pieces = slot?.slot === 'outlet' || slot?.slot === 'before_examples' ? highToLow : reversed;
    if (slot) pieces.push(Object.assign(slot, { text, entryId: entry.id }));
  }
  return reversed.reverse().concat(highToLow);
}
