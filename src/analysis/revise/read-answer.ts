// Finds the objects in a chatbot's answer, which is seldom clean JSON. A library that repairs JSON would also close an
// object that was cut off, and so pass half an entry for a whole one.
import type { Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export type Members = Map<string, Json | undefined>;

export interface ReadAnswer {
  /** In the order written. One that is not whole has the members that came before it broke off. */
  objects: { members: Members; isWhole: boolean }[];
  /** A list, an object or the reasoning never ends. */
  isCutOff: boolean;
  /** It has a list with nothing in it, which is how a model says that there is nothing to change. */
  hasEmptyList: boolean;
}

const MOST_CHARACTERS = 5_000_000;
const DEEPEST = 20;

const QUOTE = `["“”„＂'‘’]`;
const GAP = String.raw`(?:\s|//[^\n]*\n|/\*[^*]{0,200}\*/)*`;
const NAME = String.raw`(?:${QUOTE}([^"“”\n]{1,80}?)${QUOTE}|([\w-]{1,40}))\s*[:：]`;
const REASONING = 'think|thinking|thought|reasoning|analysis|scratchpad';

const sticky = (source: string): RegExp => new RegExp(source, 'y');
const LANDMARK = new RegExp(
  String.raw`<(/?)(${REASONING})>|\[\s*\]|(?:\[${GAP})?(?<!\{)\{(?=${GAP}(?=${QUOTE}|id\b|title|content|entries)${NAME})`,
  'gi',
);
const SEPARATORS = sticky(String.raw`${GAP}(?:(?:[,，]|\.{3}|…)${GAP})*`);
const MEMBER_NAME = sticky(NAME + GAP);
const BARE_VALUE = /[^\s,，\]}"`]+/y;

/** A quote ends a text only if what follows fits, since models leave the quotes inside a text unescaped. */
const NEXT_MEMBER = String.raw`[,，]${GAP}(?=${QUOTE}|\w+\s*:\s*["“'[\dtfn])${NAME}|(?<=\n\s*)(?=${QUOTE})${NAME}`;
const AFTER_MEMBER = sticky(String.raw`${GAP}(?:${NEXT_MEMBER}|(?:[,，]${GAP})?\}(?!\}+[^\s,\]}]|\}+ \w))`);
const AFTER_ITEM = sticky(String.raw`${GAP}(?:[,，\]]|$)`);
/** Inside a text, these show that it broke off, and that the model went on with something else. */
const NEW_MEMBER = /(?:["“]\w+["”]|\b(?:id|title|content))\s*:\s*$/;
const NEW_BLOCK = sticky(String.raw`\n[ \t]*(?:\`\`\`|</(?:${REASONING})>)`);

const CLOSERS: Record<string, string> = {
  '"': '"',
  '＂': '＂',
  '“': '”“"',
  '”': '”"',
  '„': '“”',
  "'": "'",
  '‘': '’',
};
/** `\b` is not among them: a model that writes it means a pattern's word boundary. */
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', '/': '/', '\n': '\n' };
const LITERALS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['none', null],
]);

/** Each method reads from `at`, and gives nothing if the answer breaks off there. */
class Reader {
  at = 0;
  objects: ReadAnswer['objects'] = [];

  constructor(readonly answer: string) {}

  private sees(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.answer);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const found = this.sees(pattern, this.at);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private closes(bracket: string): boolean {
    this.take(SEPARATORS);
    if (this.answer[this.at] !== bracket) return false;
    this.at++;
    return true;
  }

  private escape(): string {
    const code = this.take(/u([\da-f]{4})/iy)?.[1];
    if (code) return String.fromCharCode(parseInt(code, 16));
    const sign = this.answer.charAt(this.at++);
    return ESCAPES[sign] ?? (/["'“”‘’]/.test(sign) ? sign : `\\${sign}`);
  }

  private text(closers: string, after: RegExp): string | undefined {
    const { answer } = this;
    let [text, lastBrace] = ['', 0];
    for (this.at++; this.at < answer.length;) {
      if (answer[this.at] === '\n' && this.sees(NEW_BLOCK, this.at)) return undefined;
      const sign = answer.charAt(this.at++);
      if (sign === '{') lastBrace = this.at - 1;
      const isCloser = closers.includes(sign);
      // Writing Chinese, a model may close a straight quote with a curly one.
      const mayClose = isCloser || (sign === '”' && this.sees(/,?\r?\n/y, this.at));
      if (mayClose && this.sees(after, this.at)) return text;
      if (isCloser && NEW_MEMBER.test(answer.slice(Math.max(0, this.at - 40), this.at - 1))) {
        this.at = lastBrace || this.at;
        return undefined;
      }
      text += sign === '\\' ? this.escape() : sign;
    }
    return undefined;
  }

  private list(depth: number): Json | undefined {
    const items: Json[] = [];
    for (this.at++; !this.closes(']');) {
      const item = this.value(depth + 1, AFTER_ITEM);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  /** An object that is itself a member has that name as its id, unless it gives one. */
  private object(depth: number, ownName?: string): Json | undefined {
    const members: Members = new Map();
    const found = { members, isWhole: false };
    this.objects.push(found);
    if (ownName) members.set('id', ownName);
    for (this.at++; !this.closes('}');) {
      const [, quoted, bare] = this.take(MEMBER_NAME) ?? [];
      const name = quoted ?? bare;
      const value = name === undefined ? undefined : this.value(depth + 1, AFTER_MEMBER, name);
      if (name !== undefined) members.set(name, value);
      if (value === undefined) return undefined;
    }
    found.isWhole = true;
    return Object.fromEntries(members);
  }

  value(depth = 0, after = AFTER_ITEM, name?: string): Json | undefined {
    const sign = this.answer.charAt(this.at);
    if (depth > DEEPEST) return undefined;
    if (sign === '{') return this.object(depth, name);
    if (sign === '[') return this.list(depth);
    const closers = CLOSERS[sign];
    if (closers) return this.text(closers, after);
    const word = this.take(BARE_VALUE)?.[0];
    if (word === undefined) return undefined;
    const literal = LITERALS.get(word.toLowerCase());
    return literal === undefined ? (/^-?[\d.]+$/.test(word) ? Number(word) : word) : literal;
  }
}

export function readAnswer(answer: string): ReadAnswer {
  if (answer.length > MOST_CHARACTERS)
    throw new Refusal(m('The answer has over {most, number} characters.', { most: MOST_CHARACTERS }));
  const reader = new Reader(answer);
  let [isCutOff, hasEmptyList] = [false, false];
  for (;;) {
    LANDMARK.lastIndex = reader.at;
    const found = LANDMARK.exec(answer);
    if (!found) return { objects: reader.objects, isCutOff, hasEmptyList };
    const [landmark, isEnd, tag] = found;
    reader.at = LANDMARK.lastIndex;
    // Some apps show only the end of the reasoning, so all that came before it was a draft.
    if (isEnd) [reader.objects, isCutOff, hasEmptyList] = [[], false, false];
    else if (tag) {
      const end = answer.indexOf(`</${tag}>`, reader.at);
      isCutOff ||= end < 0;
      reader.at = end < 0 ? answer.length : end + 1;
    } else if (landmark.endsWith(']')) hasEmptyList = true;
    else {
      reader.at = found.index;
      const value = reader.value();
      isCutOff ||= value === undefined;
      hasEmptyList ||= Object.values(value ?? {}).some((item) => Array.isArray(item) && item.length === 0);
    }
  }
}
