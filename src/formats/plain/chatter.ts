// What a chatbot or an author says around the lore, and that must not go into a prompt.

const GREETING =
  /^\s*(?:sure|certainly|of course|absolutely|okay|here(?: is| are| they are| it is|['’]s| you go))\b/i;
const SIGN_OFF =
  /^[*_]?(?:let me know|would you like|do you want|want me to|(?:i )?hope (?:this|these|that)|feel free|if you(?:['’]d| would)? (?:like|want|need))\b[^\n]*$/i;
const OF_THE_FILE =
  /\b(?:lore(?:books?)?|notes|entries|glossary|pasted text|untitled|this (?:file|document|book))\b/i;

/** Whether a text opens with a line such as "Here it is:", which names no speaker. */
export function leadsIn(text: string): boolean {
  const [first = ''] = text.trimStart().split('\n', 1);
  return GREETING.test(first) || /^[^\s:]+(?: [^\s:]+){2,}:\s*$/.test(first);
}

/** Whether the words above the first heading speak of the file, and not of a subject called `name`. */
export function isAboutFile(name: string, text: string): boolean {
  return GREETING.test(text) || /[:：]$/.test(text) || OF_THE_FILE.test(`${name} ${text.slice(0, 200)}`);
}

/** A last paragraph such as "Let me know if you want more", after a rule or in an answer that opens with a greeting. */
export function splitSignOff(text: string): { lore: string; signOff: string } {
  const at = text.trimEnd().lastIndexOf('\n') + 1;
  const [lore, signOff] = [text.slice(0, at), text.slice(at).trim()];
  const isApart = /\n[-*_]{3,}\s*$/.test(lore.slice(-100)) || (GREETING.test(text) && lore.endsWith('\n\n'));
  return isApart && SIGN_OFF.test(signOff) ? { lore, signOff } : { lore: text, signOff: '' };
}
