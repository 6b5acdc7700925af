import { parseTree, type Node } from 'jsonc-parser';

const nameOf = (member: Node): string => String(member.children?.[0]?.value);
const valueOf = (node: Node): Node => (node.type === 'property' ? (node.children?.[1] ?? node) : node);
const endOf = ({ offset, length }: Node): number => offset + length;
const spelling = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

/** The same for equal values, however they are spelt and their members ordered. */
function meaningOf(text: string, node: Node): string {
  const { type, children = [] } = node;
  if (type === 'property') return `${JSON.stringify(nameOf(node))}:${meaningOf(text, valueOf(node))}`;
  const inner = children.map((child) => meaningOf(text, child));
  if (type === 'object') return `{${inner.sort().join()}}`;
  if (type === 'array') return `[${inner.join()}]`;
  // Two long numbers may round to one.
  return type === 'number' && node.length > 15 ? spelling(text, node) : JSON.stringify(node.value);
}

/** The old items that the new ones stand for: an equal one, or else the next that has no equal. */
function pairItems(before: string, olds: Node[], after: string, items: Node[]): (Node | undefined)[] {
  const equals = new Map<string, Node[]>();
  for (const old of olds.toReversed()) {
    const meaning = meaningOf(before, old);
    if (!equals.get(meaning)?.push(old)) equals.set(meaning, [old]);
  }
  const pairs = items.map((item) => equals.get(meaningOf(after, item))?.pop());
  const taken = new Set(pairs);
  const rest = olds.filter((old) => !taken.has(old)).reverse();
  return pairs.map((old) => old ?? rest.pop());
}

/** Members keep their old order, unless they are rows under names, whose order is the book's. */
function inOldOrder(olds: Node[], members: Node[]): Node[] {
  const areRows = members.every(
    (member) => valueOf(member).type === 'object' && !/^\d+$/.test(nameOf(member)),
  );
  const places = new Map(olds.map((old, place) => [nameOf(old), place]));
  const placeOf = (member: Node): number => places.get(nameOf(member)) ?? olds.length;
  return areRows ? members : members.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** `after`, spelt as `before` is: whatever is unchanged keeps its very characters, and the rest follows its neighbours. */
export function restyleJson(before: string, after: string): string {
  const [oldRoot, root] = [parseTree(before), parseTree(after)];
  if (!oldRoot || !root) return after;
  const [, lineEnd = '', unit = ''] = /(\r?\n)([ \t]*)\S/.exec(spelling(before, oldRoot)) ?? [];
  const colon = /^[^:]*"(\s*:\s*)/.exec(before)?.[1] ?? ':';
  const escapes = /\\u(?!00[01])[\da-f]{4}/i.test(before) && !/[\u0080-\uffff]/.test(before);

  function scalar(node: Node): string {
    const text = spelling(after, node);
    const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return escapes ? text.replace(/[\u0080-\uffff]/g, escaped) : text;
  }

  /** `margin` starts a line at this depth, and is empty within a line. */
  function write(node: Node, old: Node | undefined, margin: string): string {
    if (node.type === 'property') {
      const [name = node] = node.children ?? [];
      const isOld = old && nameOf(old) === nameOf(node);
      const head = isOld ? before.slice(old.offset, valueOf(old).offset) : scalar(name) + colon;
      return head + write(valueOf(node), old && valueOf(old), margin);
    }
    if (old && !node.children?.length && meaningOf(before, old) === meaningOf(after, node))
      return spelling(before, old);
    if (!node.children) return scalar(node);
    const [opening, closing] = node.type === 'array' ? '[]' : '{}';
    if (node.children.length === 0) return `${opening}${closing}`;

    const olds = (old?.type === node.type && old.children) || [];
    const [first, last] = [olds[0], olds.at(-1)];
    const lead = old && first ? before.slice(old.offset + 1, first.offset) : margin && margin + unit;
    const tail = old && last ? before.slice(endOf(last), endOf(old) - 1) : margin;
    const gaps = olds.slice(1).map((next, at) => before.slice(endOf(olds[at] ?? next), next.offset));
    const usualGap = gaps.at(-1) ?? `,${lead || colon.slice(colon.indexOf(':') + 1)}`;
    const children = node.type === 'array' ? node.children : inOldOrder(olds, node.children);
    const named = new Map(node.type === 'array' ? [] : olds.map((member) => [nameOf(member), member]));
    const pairs =
      node.type === 'array'
        ? pairItems(before, olds, after, children)
        : children.map((member) => named.get(nameOf(member)));
    const inner = lead.includes('\n') ? lineEnd + lead.slice(lead.lastIndexOf('\n') + 1) : '';
    const parts = children.map(
      (child, at) => (at === 0 ? '' : (gaps[at - 1] ?? usualGap)) + write(child, pairs[at], inner),
    );
    return `${opening}${lead}${parts.join('')}${tail}${closing}`;
  }
  return before.slice(0, oldRoot.offset) + write(root, oldRoot, lineEnd) + before.slice(endOf(oldRoot));
}
