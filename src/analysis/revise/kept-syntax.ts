// Finds the macros and decorators that a rewrite has not kept. A book may go to any app, so this knows no app's table.
import { decoratorLines } from '../../model/syntax/decorators';

/** Prose needs these any number of times, so only the loss of the last one counts. */
const NAME_MACRO = /^(?:\{\{(?:char|user)\}\}|<(?:char|user|bot)>)$/i;

/** Each outermost `{{…}}`, each older `<USER>`, each template tag and each decorator line. */
function syntaxIn(content: string): string[] {
  const found: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: sign, index } of content.matchAll(/\{\{|\}\}|<(?:char|user|bot)>|<%(?:(?!<%)[^])*?%>/gi)) {
    if (sign === '{{') start = depth++ === 0 ? index : start;
    else if (depth === 0 && sign !== '}}') found.push(sign);
    else if (sign === '}}' && depth > 0 && --depth === 0) found.push(content.slice(start, index + 2));
  }
  if (depth > 0) found.push(content.slice(start));
  // One that has slipped below the text no longer acts, so it is not the same.
  const decorators = decoratorLines(content).map(
    ({ from, to, stray }) => (stray ? '… ' : '') + content.slice(from, to).trim(),
  );
  return [...decorators, ...found];
}

function lacking(wanted: readonly string[], had: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const text of had) left.set(text, NAME_MACRO.test(text) ? Infinity : (left.get(text) ?? 0) + 1);
  const lacked = new Set<string>();
  for (const text of wanted) {
    const count = left.get(text) ?? 0;
    if (count === 0) lacked.add(text);
    else left.set(text, count - 1);
  }
  return [...lacked];
}

/** `before` has several texts where entries were merged. */
export function syntaxChanges(
  before: readonly string[],
  after: string,
): { lost: string[]; gained: string[] } {
  const [earlier, now] = [before.map(syntaxIn), syntaxIn(after)];
  return {
    lost: [...new Set(earlier.flatMap((each) => lacking(each, now)))],
    gained: lacking(now, earlier.flat()).filter((text) => !NAME_MACRO.test(text)),
  };
}
