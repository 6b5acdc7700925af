/**
 * Replaces each `{{macro}}` by what `resolve` makes of the text between its braces, inner ones first. One that it does
 * not know stays as written, and what it returns is not looked through again.
 */
export function expandMacros(text: string, resolve: (macro: string) => string | undefined): string {
  if (!text.includes('{{')) return text;
  const outer: string[] = [];
  let current = '';
  // Of three opening braces, the last two open the macro.
  for (const piece of text.split(/(\{\{(?!\{)|\}\})/)) {
    if (piece === '{{') {
      outer.push(current);
      current = '';
    } else if (piece === '}}' && outer.length > 0) {
      current = `${outer.pop()}${resolve(current) ?? `{{${current}}}`}`;
    } else {
      current += piece;
    }
  }
  return [...outer, current].join('{{');
}

/** Replaces `<user>`, `<char>` and `<bot>`, in any letter case. */
export function expandAngleNames(text: string, user: string, character: string): string {
  return text.replace(/<(?:(user)|char|bot)>/gi, (_, isUser) => (isUser ? user : character));
}

export function mayHoldMacro(text: string): boolean {
  return /\{\{|<(?:user|char|bot)/i.test(text);
}
