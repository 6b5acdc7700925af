import { m } from '../../../../model/words/message';
import { CHAT_MACROS } from './chat-macros';
import {
  NO_ARGUMENTS,
  wholeArgument,
  type Call,
  type Definition,
  type Definitions,
  type TurnAccess,
} from './definition';
import { TIME_MACROS } from './time-macros';
import { VARIABLE_MACROS } from './variable-macros';

function repeated(text: string, call: Call): string | undefined {
  const count = wholeArgument(call, 1);
  if (count === undefined || count < 0) return undefined;
  call.limits.fit(count);
  return text.repeat(count);
}

function splitOptions(text: string): string[] {
  if (text.includes('::')) return text.split('::').map((option) => option.trim());
  return text.split(/(?<!\\),/).map((option) => option.trim().replaceAll('\\,', ','));
}

function chosen(call: Call, draw: number): string {
  if (call.argumentCount !== 1) return call.arg(Math.floor(draw * call.argumentCount));
  const options = splitOptions(call.arg(0));
  return options[Math.floor(draw * options.length)] ?? '';
}

function rolled(call: Call, turn: TurnAccess): string {
  const formula = call.arg(0).replace(/^\d+$/, 'd$&');
  const [, dice = 1, sides, bonus = 0] = /^([1-9]\d*)?d([1-9]\d*)([+-]\d+)?$/i.exec(formula) ?? [];
  if (sides === undefined) return '';
  call.limits.step(Number(dice));
  let total = Number(bonus);
  for (let die = 0; die < Number(dice); die++) total += 1 + Math.floor(turn.draw() * Number(sides));
  return String(total);
}

const nothing = (): string => '';

const TEXT_MACROS: Definitions = {
  // The expander runs this one itself, since only one branch may be expanded.
  if: {
    example: '{{if .name}}text{{/if}}',
    help: m('Keeps its text unless the condition is empty, “false”, “off” or 0.'),
    varies: true,
    takes: [2, 2],
  },
  else: {
    example: '{{else}}',
    help: m('Begins the text for a condition that fails.'),
    varies: false,
    takes: NO_ARGUMENTS,
    run: nothing,
  },
  '//': {
    example: '{{// note}}',
    help: m('A note for you. It is left out of the prompt, but the macros in it still run.'),
    aliases: ['comment'],
    varies: false,
    takes: [1, 1],
    run: nothing,
  },
  noop: { example: '{{noop}}', help: m('Nothing.'), varies: false, takes: NO_ARGUMENTS, run: nothing },
  space: {
    example: '{{space}}',
    help: m('A space, or this many.'),
    varies: false,
    takes: [0, 1],
    run: (call) => repeated(' ', call),
  },
  newline: {
    example: '{{newline}}',
    help: m('A line break, or this many.'),
    varies: false,
    takes: [0, 1],
    run: (call) => repeated('\n', call),
  },
  trim: {
    example: '{{trim}}',
    help: m('Removes the line breaks on each side of it.'),
    varies: false,
    takes: [0, 1],
    run: (call) => (call.hasBody ? call.arg(0) : '{{trim}}'),
  },
  reverse: {
    example: '{{reverse::text}}',
    help: m('The text, backwards.'),
    varies: false,
    takes: [1, 1],
    run: (call) => Array.from(call.arg(0)).reverse().join(''),
  },
  banned: {
    example: '{{banned::word}}',
    help: m('Forbids the model a word, and adds nothing to the prompt.'),
    varies: false,
    takes: [1, 1],
    run: nothing,
  },
  random: {
    example: '{{random::a::b}}',
    help: m('One of the choices, drawn afresh each time.'),
    varies: true,
    takes: [0, Infinity],
    runInTurn: (call, turn) => chosen(call, turn.draw()),
  },
  pick: {
    example: '{{pick::a::b}}',
    help: m('One of the choices, the same each time.'),
    varies: true,
    takes: [0, Infinity],
    runInTurn: (call, turn) => chosen(call, turn.steadyDraw(call.offset)),
  },
  roll: {
    example: '{{roll::1d6}}',
    help: m('The sum of a roll of dice.'),
    varies: true,
    takes: [1, 1],
    runInTurn: rolled,
  },
  outlet: {
    example: '{{outlet::name}}',
    help: m('The active entries whose position is the outlet of this name. It is empty during the scan.'),
    varies: true,
    takes: [1, 1],
    runInTurn: (call, { outlets }) => outlets.get(call.arg(0)) ?? '',
  },
};

/** These give something of the running app that no test has: its connection, its templates, the times of messages. */
const NOT_SIMULATED =
  `model isMobile hasExtension::name idleDuration idle_duration timeDiff::from::to lastSwipeId currentSwipeId
  firstIncludedMessageId firstDisplayedMessageId summary charAuthorsNote defaultAuthorsNote charPrefix charNegativePrefix
  systemPrompt defaultSystemPrompt exampleSeparator chatSeparator chatStart reasoningPrefix reasoningSuffix reasoningSeparator
  instructSystem instructSystemPrompt instructStoryStringPrefix instructStoryStringSuffix instructUserPrefix instructUserSuffix
  instructAssistantPrefix instructAssistantSuffix instructSystemPrefix instructSystemSuffix instructInput instructOutput
  instructSeparator instructStop instructUserFiller instructSystemInstructionPrefix instructFirstAssistantPrefix
  instructLastAssistantPrefix instructFirstOutputPrefix instructLastOutputPrefix instructFirstUserPrefix instructLastUserPrefix
  instructFirstInput instructLastInput`.split(/\s+/);

function notSimulated(written: string): [string, Definition] {
  const [name = '', ...samples] = written.split('::');
  const help = m('SillyTavern fills this in from the running app. The test leaves it as it is written.');
  return [
    name.toLowerCase(),
    { example: `{{${written}}}`, help, varies: true, takes: [samples.length, samples.length] },
  ];
}

/** By name, in small letters. */
export const MACROS: ReadonlyMap<string, Definition> = new Map([
  ...Object.entries({ ...CHAT_MACROS, ...TEXT_MACROS, ...VARIABLE_MACROS, ...TIME_MACROS }),
  ...NOT_SIMULATED.map(notSimulated),
]);

const ALIASES = new Map(
  Array.from(MACROS).flatMap(([name, { aliases = [] }]) =>
    aliases.map((alias) => [alias.toLowerCase(), name]),
  ),
);

export function canonicalName(written: string): string {
  const name = written.toLowerCase();
  return ALIASES.get(name) ?? name;
}

export function isSimulated(name: string): boolean {
  const definition = MACROS.get(name);
  return name === 'if' || Boolean(definition?.run ?? definition?.runInTurn);
}
