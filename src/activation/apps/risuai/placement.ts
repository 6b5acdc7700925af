import type { PromptPiece, Slot } from '../../turn';
import type { Decorated, Injection } from './decorators';
import type { Activation } from './scan';

interface Item {
  entryId: string;
  title: string;
  text: string;
  decorated: Decorated;
}

function injected(into: string, text: string, { operation, replaced }: Injection): string {
  if (operation === 'replace') return into.replace(replaced, text);
  return operation === 'append' ? `${into} ${text}` : `${text} ${into}`;
}

function slotsOf({ position, depth = 0, role = 'system', injection }: Decorated): Slot[] {
  const slots: Slot[] = injection ? [{ slot: `inject_${injection.operation}`, name: injection.target }] : [];
  if (position === undefined) return injection ? slots : [{ slot: 'lorebook', role }];
  if (position.startsWith('pt_')) return [{ slot: 'outlet', name: position.slice('pt_'.length) }, ...slots];
  if (position === 'reverse_depth') return [{ slot: 'chat_from_end', depth, role }, ...slots];
  // Bug: depth counts from the oldest message, and a negative one appears nowhere.
  if (position === 'depth')
    return depth < 0 ? slots : [{ slot: depth > 0 ? 'chat_from_start' : 'depth', depth, role }, ...slots];
  return [{ slot: position === 'before_desc' ? 'before_char' : 'after_char', role }, ...slots];
}

/** `kept` is in the order that the budget took the entries. */
export function place(
  kept: readonly Activation[],
  expand: (entryId: string, text: string) => string,
): PromptPiece[] {
  const items = kept
    .toSorted((a, b) => b.entry.order - a.entry.order)
    .map(({ entry, body: { title, decorated } }): Item => {
      return { entryId: entry.id, title: title || `lorebook ${entry.rank}`, text: decorated.text, decorated };
    });
  const remaining = items.filter(({ decorated }) => !decorated.injection?.intoLore).reverse();
  const firstByTitle = new Map(remaining.map((item) => [item.title, item]));
  for (const { text, decorated } of items) {
    const target = decorated.injection?.intoLore && firstByTitle.get(decorated.injection.target);
    if (target && decorated.injection) target.text = injected(target.text, text, decorated.injection);
  }
  const pieces = remaining.flatMap(({ entryId, text: written, decorated }) => {
    const text = expand(entryId, written);
    return text === '' ? [] : slotsOf(decorated).map((slot) => Object.assign(slot, { text, entryId }));
  });
  const runsBackwards = ({ slot }: Slot): boolean => slot === 'before_char' || slot === 'chat_from_start';
  return pieces
    .filter(runsBackwards)
    .reverse()
    .concat(pieces.filter((piece) => !runsBackwards(piece)));
}
