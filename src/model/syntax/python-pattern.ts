import { WordedError } from '../refusal';
import { m, type Words } from '../words/message';

/** What the `re` module of Python 3.11 makes of a pattern. Nothing is matched. */
export interface PythonReading {
  /** Why it does not compile. */
  error?: Words;
  /** The first construct that JavaScript takes for something else, if it takes it at all. */
  peculiarity?: Words;
}

/** The least and the most characters that a piece can match. A lookbehind needs them equal. */
type Width = readonly [least: number, most: number];
const NOTHING: Width = [0, 0];
const ONE: Width = [1, 1];

const MAX_REPEAT = 2 ** 32 - 2;
/** Python runs out of stack a little deeper than this. */
const MAX_NESTING = 400;
const CONTROL_ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const HEX_DIGITS: Record<string, number> = { x: 2, u: 4, U: 8 };
const GROUP_NAME = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;

class PythonError extends WordedError {}

function fail(cause: Words): never {
  throw new PythonError(cause);
}

class Reader {
  peculiarity: Words | undefined;
  private at = 0;
  private nesting = 0;
  private verbose = false;
  /** By group number, from 1. A group that is still open has no width yet. */
  private readonly groups: (Width | undefined)[] = [undefined];
  private readonly names = new Map<string, number>();
  private groupsBeforeLookbehind = Infinity;
  private highestCondition = 0;

  constructor(private readonly pattern: string) {}

  readAll(): void {
    for (let flags; (flags = this.take(/\(\?([aimsux]+)\)|\(\?#(?:\\[^]|[^\\)])*\)/y));) {
      this.verbose ||= flags[1]?.includes('x') ?? false;
      this.skipLayout();
    }
    this.alternatives();
    if (this.at < this.pattern.length) fail(m('a “)” closes nothing'));
    if (this.highestCondition >= this.groups.length) fail(m('a condition names a group that does not exist'));
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.pattern);
    if (found) this.at = token.lastIndex;
    return found;
  }

  private note(peculiarity: Words): void {
    this.peculiarity ??= peculiarity;
  }

  private skipLayout(): void {
    const layout = this.verbose ? /[ \t-\r]+|#[^\n]*|\(\?#(?:\\[^]|[^\\)])*\)/y : /\(\?#(?:\\[^]|[^\\)])*\)/y;
    while (this.take(layout));
  }

  private alternatives(): Width {
    let [least, most] = this.sequence();
    while (this.take(/\|/y)) {
      const [shortest, longest] = this.sequence();
      [least, most] = [Math.min(least, shortest), Math.max(most, longest)];
    }
    return [least, most];
  }

  private sequence(): Width {
    let [least, most] = NOTHING;
    for (this.skipLayout(); !'|)'.includes(this.pattern[this.at] ?? '|'); this.skipLayout()) {
      if (this.repeat()) fail(m('a repeat follows nothing that can be repeated'));
      if (this.anchor()) continue;
      const [shortest, longest] = this.atom();
      this.skipLayout();
      const [fewest, mostTimes] = this.repeat() ?? ONE;
      least += shortest * fewest;
      most += longest && mostTimes && longest * mostTimes;
    }
    return [least, most];
  }

  private repeat(): Width | undefined {
    const [found, sign, from = '', comma, to] =
      this.take(/(?:([*+?])|\{(?!\})(\d*)(?:(,)(\d*))?\})[?+]?/y) ?? [];
    if (!found) return undefined;
    if (sign) return [sign === '+' ? 1 : 0, sign === '?' ? 1 : Infinity];
    if (!from)
      this.note(m('{written} is a repeat in Python, and plain text in JavaScript', { written: found }));
    const [least, most] = [Number(from), comma ? Number(to || Infinity) : Number(from)];
    if (Math.max(least, Number(to ?? 0)) > MAX_REPEAT)
      fail(m('the repeat {written} is too large', { written: found }));
    return least > most
      ? fail(m('the repeat {written} counts backwards', { written: found }))
      : [least, most];
  }

  private anchor(): boolean {
    const [found = '', letter] = this.take(/[$^]|\\([AZbB])/y) ?? [];
    if (letter === 'A' || letter === 'Z')
      this.note(m('{written} is an anchor in Python, and a letter in JavaScript', { written: found }));
    else if (letter)
      this.note(
        m('{written} knows the letters of every script in Python, and only a to z in JavaScript', {
          written: found,
        }),
      );
    return found !== '';
  }

  private atom(): Width {
    if (this.take(/\(/y)) return this.group();
    if (this.take(/\[\^?/y)) return this.characterClass();
    const reference = this.take(/\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) return this.widthOfGroup(Number(reference[1]));
    this.character();
    return ONE;
  }

  private widthOfGroup(number: number | undefined): Width {
    const width =
      this.groups[number ?? 0] ?? fail(m('it refers to a group that is missing or not yet closed'));
    if ((number ?? 0) >= this.groupsBeforeLookbehind) fail(m('a lookbehind refers to a group inside it'));
    return width;
  }

  /** The code point, or nothing for a class such as `\d`. */
  private character(): number | undefined {
    const [, escaped, character = ''] = this.take(/(\\)?([^])/uy) ?? [];
    if (!escaped) return character === '\\' ? fail(m('it ends with a backslash')) : character.codePointAt(0);
    if (!/[a-z\d]/i.test(character)) return character.codePointAt(0);
    const escape = `\\${character}`;
    if (/[dws]/i.test(character)) {
      this.note(
        /s/i.test(character)
          ? m('{escape} does not cover the same spaces in Python as in JavaScript', { escape })
          : m('{escape} covers every script in Python, and only ASCII in JavaScript', { escape }),
      );
      return undefined;
    }
    if ('aNU'.includes(character))
      this.note(m('{escape} is an escape in Python, and a letter in JavaScript', { escape }));
    // The names of characters are not checked: that would take Unicode's whole table.
    if (character === 'N' && this.take(/\{[a-z][a-z\d -]*\}/iy)) return NaN;
    if (/[0-7]/.test(character)) {
      const code = parseInt(character + this.take(/[0-7]{0,2}/y)?.[0], 8);
      return code > 0xff ? fail(m('an octal escape is above {limit}', { limit: '\\377' })) : code;
    }
    const digits = HEX_DIGITS[character];
    if (!digits) return CONTROL_ESCAPES[character] ?? fail(m('{escape} is not an escape', { escape }));
    const hex = this.take(new RegExp(`[\\da-f]{${digits}}`, 'iy'));
    const code = parseInt(
      hex?.[0] ?? fail(m('{escape} needs {digits} hexadecimal digits', { escape, digits })),
      16,
    );
    if (code >= 0xd800 && code <= 0xdfff)
      this.note(m('{written} is half of a character in JavaScript only', { written: escape + hex?.[0] }));
    return code > 0x10ffff ? fail(m('{written} is not a character', { written: escape + hex?.[0] })) : code;
  }

  private characterClass(): Width {
    if (this.pattern[this.at] === ']')
      this.note(m('a “]” at the start of a class closes it in JavaScript only'));
    do {
      if (this.at === this.pattern.length) fail(m('a “[” is never closed'));
      const from = this.character();
      if (!this.take(/-(?=[^\]])/y)) continue;
      const to = this.character();
      if (from === undefined || to === undefined)
        fail(m('a range starts or ends with a class such as {example}', { example: '\\w' }));
      if (to < from) fail(m('a range runs backwards'));
    } while (!this.take(/\]/y));
    return ONE;
  }

  private group(): Width {
    if (!this.take(/\?/y)) return this.capture();
    const [, named, name = ''] = this.take(/P(<)([^>]*)>/y) ?? [];
    if (named) {
      if (!GROUP_NAME.test(name) || this.names.has(name))
        fail(m('“{name}” cannot name this group', { name }));
      this.names.set(name, this.groups.length);
      return this.capture();
    }
    const reference = this.take(/P=([^)]*)\)/y);
    if (reference) return this.widthOfGroup(this.names.get(reference[1] ?? ''));
    if (this.take(/[=!]/y)) {
      this.enclosed();
      return NOTHING;
    }
    if (this.take(/<[=!]/y)) return this.lookbehind();
    const condition = this.take(/\(([^)]*)\)/y);
    if (condition) return this.conditional(condition[1] ?? '');
    const [opening, on = '', off = ''] = this.take(/>|([aimsux]*)(?:-([imsx]+))?:/y) ?? [];
    if (!opening || [...off].some((flag) => on.includes(flag))) {
      fail(
        m('“{written}” does not start a group here', {
          written: this.pattern.slice(this.at - 2, this.at + 2),
        }),
      );
    }
    const outside = this.verbose;
    this.verbose = (outside || on.includes('x')) && !off.includes('x');
    const width = this.enclosed();
    this.verbose = outside;
    return width;
  }

  private enclosed(read = (): Width => this.alternatives()): Width {
    if (++this.nesting > MAX_NESTING) fail(m('its groups are nested too deeply'));
    const width = read();
    this.nesting--;
    return this.take(/\)/y) ? width : fail(m('a “(” is never closed'));
  }

  private capture(): Width {
    const number = this.groups.push(undefined) - 1;
    return (this.groups[number] = this.enclosed());
  }

  private lookbehind(): Width {
    const outside = this.groupsBeforeLookbehind;
    this.groupsBeforeLookbehind = Math.min(outside, this.groups.length);
    const [least, most] = this.enclosed();
    this.groupsBeforeLookbehind = outside;
    return least === most ? NOTHING : fail(m('a lookbehind must have a fixed length'));
  }

  private conditional(group: string): Width {
    const number = /^\d+$/.test(group) ? Number(group) : this.names.get(group);
    if (!number) fail(m('a condition names a group that does not exist'));
    if (this.groupsBeforeLookbehind < Infinity) this.widthOfGroup(number);
    this.highestCondition = Math.max(this.highestCondition, number);
    return this.enclosed(() => {
      const yes = this.sequence();
      const no = this.take(/\|/y) ? this.sequence() : NOTHING;
      if (this.take(/\|/y)) fail(m('a condition has more than two branches'));
      return [Math.min(yes[0], no[0]), Math.max(yes[1], no[1])];
    });
  }
}

export function readPythonPattern(pattern: string): PythonReading {
  const reader = new Reader(pattern);
  try {
    reader.readAll();
    return { peculiarity: reader.peculiarity };
  } catch (error) {
    if (error instanceof PythonError) return { error: error.words };
    throw error;
  }
}
