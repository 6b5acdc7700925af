import type { VariableScope } from '../../../../model/syntax/macro-tree';
import { m, type Message } from '../../../../model/words/message';
import { isFalse, type Call, type Definition, type Definitions, type TurnAccess } from './definition';

/** Numeric text is read as a number, so `007` prints `7`. */
export function asRead(stored = ''): string {
  return stored.trim() === '' || Number.isNaN(Number(stored)) ? stored : String(Number(stored));
}

function parsedJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

function added(current: string, value: string | number): string {
  const list = current.trimStart().startsWith('[') && parsedJson(current);
  if (Array.isArray(list)) return JSON.stringify([...(list as unknown[]), value]);
  if (Number.isNaN(Number(value)) || Number.isNaN(Number(current)))
    return `${current === '0' ? '' : current}${value}`;
  return String(Number(current) + Number(value));
}

const memberName = (key: string): string | number => (Number.isNaN(Number(key)) ? key : Number(key));

/** Bug: of a text that is no JSON, every member is the whole text. */
function memberOf(stored: string | undefined, key: string): string {
  const whole = parsedJson(stored);
  if (whole === undefined) return asRead(stored);
  if (whole === null) return '0';
  const member = Object.getOwnPropertyDescriptor(whole, memberName(key))?.value as unknown;
  if (typeof member === 'boolean') return String(Number(member));
  return asRead(typeof member === 'string' ? member : JSON.stringify(member));
}

/** Nothing if what is stored cannot hold members. */
function withMember(stored: string | undefined, call: Call): string | undefined {
  const name = memberName(call.arg(1));
  const parsed = parsedJson(stored ?? 'null');
  const whole = parsed === null ? (typeof name === 'number' ? [] : {}) : parsed;
  if (typeof whole !== 'object' || (Array.isArray(whole) && name === 'length')) return undefined;
  if (Array.isArray(whole) && typeof name === 'number') call.limits.fit(name * 'null,'.length);
  return JSON.stringify(Object.assign(whole, { [name]: call.arg(2) }));
}

/** The variable that a macro names. */
class Variable {
  constructor(
    private readonly turn: TurnAccess,
    private readonly scope: VariableScope,
    private readonly name: string,
  ) {}

  get stored(): string | undefined {
    return this.turn.read(this.scope, this.name);
  }

  get value(): string {
    return asRead(this.stored);
  }

  /** Gives what was stored, or nothing for a variable with no name. */
  set(value: string): string | undefined {
    if (this.name === '') return undefined;
    this.turn.write(this.scope, this.name, value);
    return value;
  }

  add(value: string | number): string | undefined {
    const sum = added(this.value, value);
    // Infinity less infinity leaves the variable as it is.
    return sum === 'NaN' && value !== 'NaN' ? '' : this.set(sum);
  }

  remove(): string {
    this.turn.write(this.scope, this.name, undefined);
    return '';
  }
}

interface Operation {
  /** Its names, with `var` where a global one has `globalvar`. */
  names?: string[];
  /** Its shorthand. */
  operator?: string;
  /** What is written after the variable's name. */
  samples: string[];
  access: 'reads' | 'sets' | 'both';
  help: Message;
  run: (variable: Variable, call: Call) => string | undefined;
}

const silently = (result: string | undefined): string | undefined => result && '';

function comparison(
  operator: string,
  help: Message,
  holds: (value: string, other: string) => boolean,
): Operation {
  return {
    operator,
    samples: ['5'],
    access: 'reads',
    help,
    run: (variable, call) => String(holds(variable.value, call.arg(1))),
  };
}

function fallbacks(
  operator: string,
  helps: [Message, Message],
  isNeeded: (variable: Variable) => boolean,
): Operation[] {
  return [
    {
      operator,
      samples: ['value'],
      access: 'reads',
      help: helps[0],
      run: (variable, call) => (isNeeded(variable) ? call.arg(1) : variable.value),
    },
    {
      operator: `${operator}=`,
      samples: ['value'],
      access: 'both',
      help: helps[1],
      run: (variable, call) => (isNeeded(variable) ? variable.set(call.arg(1)) : variable.value),
    },
  ];
}

const OPERATIONS: Operation[] = [
  {
    names: ['getvar'],
    operator: '',
    samples: [],
    access: 'reads',
    help: m('The variable’s value.'),
    run: (variable) => variable.value,
  },
  {
    names: ['setvar'],
    operator: '=',
    samples: ['value'],
    access: 'sets',
    help: m('Sets the variable, and adds nothing to the prompt.'),
    run: (variable, call) => silently(variable.set(call.arg(1))),
  },
  {
    names: ['addvar'],
    operator: '+=',
    samples: ['1'],
    access: 'both',
    help: m('Adds a number to the variable, or text to its end, and adds nothing to the prompt.'),
    run: (variable, call) => silently(variable.add(call.arg(1))),
  },
  {
    operator: '-=',
    samples: ['1'],
    access: 'both',
    help: m('Takes a number from the variable, and adds nothing to the prompt.'),
    run: (variable, call) =>
      Number.isNaN(Number(call.arg(1))) ? '' : silently(variable.add(-Number(call.arg(1)))),
  },
  {
    names: ['incvar'],
    operator: '++',
    samples: [],
    access: 'both',
    help: m('Adds 1 to the variable, and gives its new value.'),
    run: (variable) => variable.add(1),
  },
  {
    names: ['decvar'],
    operator: '--',
    samples: [],
    access: 'both',
    help: m('Takes 1 from the variable, and gives its new value.'),
    run: (variable) => variable.add(-1),
  },
  {
    names: ['hasvar', 'varexists'],
    samples: [],
    access: 'reads',
    help: m('Whether the variable exists.'),
    run: (variable) => String(variable.stored !== undefined),
  },
  {
    names: ['deletevar', 'flushvar'],
    samples: [],
    access: 'sets',
    help: m('Removes the variable.'),
    run: (variable) => variable.remove(),
  },
  {
    names: ['getvarkey', 'getvarindex'],
    samples: ['key'],
    access: 'reads',
    help: m('One member of the list or the object in the variable.'),
    run: (variable, call) => memberOf(variable.stored, call.arg(1)),
  },
  {
    names: ['setvarkey', 'setvarindex'],
    samples: ['key', 'value'],
    access: 'sets',
    help: m('Sets one member of the list or the object in the variable.'),
    run(variable, call) {
      const changed = withMember(variable.stored, call);
      return changed === undefined ? '' : silently(variable.set(changed));
    },
  },
  comparison('==', m('Whether the variable is this text.'), (a, b) => a === b),
  comparison('!=', m('Whether the variable is anything but this text.'), (a, b) => a !== b),
  comparison('>', m('Whether the variable is more than this number.'), (a, b) => Number(a) > Number(b)),
  comparison('>=', m('Whether the variable is at least this number.'), (a, b) => Number(a) >= Number(b)),
  comparison('<', m('Whether the variable is less than this number.'), (a, b) => Number(a) < Number(b)),
  comparison('<=', m('Whether the variable is at most this number.'), (a, b) => Number(a) <= Number(b)),
  ...fallbacks(
    '||',
    [
      m('The variable’s value, or this one if the variable is false.'),
      m('Sets the variable if it is false, and gives its value.'),
    ],
    ({ value }) => isFalse(value),
  ),
  ...fallbacks(
    '??',
    [
      m('The variable’s value, or this one if there is no such variable.'),
      m('Sets the variable if it does not exist, and gives its value.'),
    ],
    ({ stored }) => stored === undefined,
  ),
];

function define(operation: Operation, scope: VariableScope): [string, Definition] {
  const { names = [], operator, samples, access, help, run } = operation;
  const sign = scope === 'local' ? '.' : '$';
  const words = names.map((name) => (scope === 'local' ? name : name.replace('var', 'globalvar')));
  const [name = '', ...aliases] = operator === undefined ? words : [...words, sign + operator];
  const written =
    words.length > 0
      ? [name, 'name', ...samples].join('::')
      : [`${sign}name`, operator, ...samples].join(' ');
  return [
    name,
    {
      example: `{{${written}}}`,
      help,
      aliases,
      varies: true,
      variable: { scope, reads: access !== 'sets', sets: access !== 'reads' },
      takes: [samples.length + 1, samples.length + 1],
      runInTurn: (call, turn) => run(new Variable(turn, scope, call.arg(0)), call),
    },
  ];
}

/** A shorthand goes by its sign and its operator, as in `.+=`. */
export const VARIABLE_MACROS: Definitions = Object.fromEntries(
  OPERATIONS.flatMap((operation) => [define(operation, 'local'), define(operation, 'global')]),
);
