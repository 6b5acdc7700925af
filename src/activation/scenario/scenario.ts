import * as z from 'zod/mini';
import { isNestedPast, MAX_NESTING } from '../../formats/limits';
import { APP_IDS, chatMessageSchema, TOKENIZER_IDS } from '../../model/chat';
import { PROMPT_ROLES } from '../../model/entry';
import type { Json } from '../../model/json';
import { Refusal, wordsOf } from '../../model/refusal';
import { SCOPES } from '../../model/scopes';
import { jsonObjectSchema } from '../../model/source';
import { anyOf, m, sentences, type Message, type Words } from '../../model/words/message';
import { meantName } from './misspelling';

const textOr = <Missing>(missing: Missing) =>
  z.pipe(
    z.nullish(z.string()),
    z.transform((value) => value ?? missing),
  );
const text = z.optional(textOr(undefined));
const count = z.int().check(z.gte(0));
/** `A#3` is the fourth row of the book called A, and `A:Harbour` its entry of that title. */
const entryNames = z.optional(z.array(z.string()));

/** Known to the format, and read by no scan. */
const unread = z.optional(z.custom<Json>());

/** A field that is not known would be passed over, and the test would pass without it. So each part takes only its own. */
const part = z.strictObject;

function failingWith(words: Message): { params: { words: Message } } {
  return { params: { words } };
}

const bookSchema = part({
  name: z.string(),
  scope: z._default(z.enum(SCOPES), 'global'),
  file: z.optional(
    z
      .custom<Json>()
      .check(
        z.refine(
          (file) => !isNestedPast(MAX_NESTING, file),
          failingWith(
            m('The JSON is nested deeper than the limit of {limit, number} levels.', { limit: MAX_NESTING }),
          ),
        ),
      ),
  ),
  /** Relative to the scenario file. */
  path: text,
  /** The id of one of the app's deliveries. While unset, the app is handed the file as it is, if it takes that. */
  delivery: text,
  /** It is its world's primary book. */
  primary: z.optional(z.boolean()),
}).check(
  z.refine(
    ({ file, path }) => (file === undefined) !== (path === undefined),
    failingWith(m('A book needs either “file” or “path”.')),
  ),
);

const messageSchema = part({
  ...chatMessageSchema.shape,
  name: text,
  content: textOr(''),
});

const pieceSchema = part({
  slot: z.string(),
  depth: z.nullish(z.number()),
  role: z.nullish(z.enum(PROMPT_ROLES)),
  name: z.nullish(z.string()),
  text: z.string(),
});

const values = z.optional(z.record(z.string(), z.union([z.string(), z.number()])));
const variablesSchema = part({ local: values, global: values });

const turnSchema = part({
  /** The scan sees this many of the first messages; all of them while unset. */
  messages: z.optional(count),
  active: entryNames,
  prompt: z.optional(z.array(pieceSchema)),
  must: entryNames,
  mustNot: entryNames,
  /** The texts of active entries, by entry name. */
  text: z.optional(z.record(z.string(), z.string())),
  /** Words that the texts of active entries must have in them, by entry name. */
  mustSay: z.optional(z.record(z.string(), z.string())),
  /** A scope that is given is given whole. */
  variables: z.optional(variablesSchema),
  /** Only the variables that are named are checked. */
  mustHold: z.optional(variablesSchema),
  request: z.optional(z.array(part({ role: z.enum(PROMPT_ROLES), name: text, content: z.string() }))),
});

/** Has every field of a card but its book, which would play no part from here. */
const characterSchema = part({
  name: text,
  nickname: text,
  description: text,
  personality: text,
  scenario: text,
  creator_notes: text,
  tags: z.optional(z.array(z.string())),
  extensions: z.optional(jsonObjectSchema),
  first_mes: text,
  alternate_greetings: z.nullish(z.array(z.string())),
  group_only_greetings: unread,
  mes_example: text,
  system_prompt: text,
  post_history_instructions: text,
  creator: unread,
  creator_notes_multilingual: unread,
  character_version: unread,
  source: unread,
  assets: unread,
  creation_date: unread,
  modification_date: unread,
});

const scenarioSchema = part({
  name: z._default(z.string(), 'Untitled scenario'),
  app: z._default(z.enum(APP_IDS), 'sillytavern'),
  settings: z.optional(jsonObjectSchema),
  tokenizer: z._default(z.enum(TOKENIZER_IDS), 'estimate'),
  /** What every draw gives, unless there is a `seed`. */
  roll: z._default(z.number().check(z.gte(0), z.lt(1)), 0.5),
  seed: z.optional(z.int()),
  user: z.optional(part({ name: text, persona: text })),
  character: z.optional(characterSchema),
  books: z.array(bookSchema),
  chat: z.array(messageSchema),
  /** The counters that entries start with, by entry name. */
  timers: z.optional(z.record(z.string(), part({ sticky: z.optional(count), cooldown: z.optional(count) }))),
  turns: z._default(
    z
      .array(turnSchema)
      .check(z.refine((turns) => turns.length > 0, failingWith(m('A scenario needs a turn.')))),
    [{}],
  ),
  variables: z.optional(variablesSchema),
  regex: z.optional(
    part({ global: z.optional(z.array(jsonObjectSchema)), allowCard: z.optional(z.boolean()) }),
  ),
  now: z.optional(
    z
      .string()
      .check(
        z.refine(
          (now) => !Number.isNaN(Date.parse(now)),
          failingWith(m('This is no time. Write one like 2031-03-04T17:05:00Z.')),
        ),
      ),
  ),
  preset: z.optional(part({ main: text, new_chat_prompt: text, new_example_chat_prompt: text })),
});

const PARTS = [
  [m('the scenario itself'), scenarioSchema],
  [m('a turn'), turnSchema],
  [m('a book'), bookSchema],
  [m('a message'), messageSchema],
] as const;

/** The parts of a scenario in which a field of this name belongs. */
export function placesOfField(field: string): Message[] {
  return PARTS.flatMap(([name, { shape }]) => (Object.hasOwn(shape, field) ? name : []));
}

function strayField(field: string, known: readonly string[]): Message {
  const homes = placesOfField(field);
  if (homes.length > 0) return m('“{field}” belongs in {parts}.', { field, parts: anyOf(homes) });
  const meant = meantName(field, known);
  return meant
    ? m('There is no field “{field}”. Write “{meant}”.', { field, meant })
    : m('There is no field “{field}”. The fields here are {known}.', { field, known });
}

/** One self-contained activation test: books, a chat, an app's settings, and what is expected of each turn. */
export type Scenario = z.output<typeof scenarioSchema>;
/** A scenario as a file may spell it, with the defaults left out. */
export type ScenarioFile = z.input<typeof scenarioSchema>;
export type ScenarioBook = Scenario['books'][number];
export type ScenarioTurn = Scenario['turns'][number];
export type ScenarioPiece = z.output<typeof pieceSchema>;

/** `known` are the fields of the part that the issue is about. */
function faultOf(issue: z.core.$ZodIssue, known: readonly string[]): Words {
  switch (issue.code) {
    case 'unrecognized_keys':
      return sentences(...issue.keys.map((field) => strayField(field, known)));
    case 'invalid_type':
      return m(
        '{kind, select, string {Text} number {A number} int {A whole number} boolean {True or false} array {A list} other {An object}} is needed.',
        { kind: issue.expected },
      );
    case 'invalid_value':
      return m('It must be {choices}.', { choices: anyOf(issue.values.map(String)) });
    case 'too_small':
      return m('It must be {least, number} or more.', { least: Number(issue.minimum) });
    case 'too_big':
      return issue.inclusive
        ? m('It must be {most, number} or less.', { most: Number(issue.maximum) })
        : m('It must be less than {limit, number}.', { limit: Number(issue.maximum) });
    default:
      return (
        (issue.code === 'custom' && (issue.params?.words as Message | undefined)) ||
        m('This value is not allowed.')
      );
  }
}

/** `heading` says which of a file's scenarios is at fault. */
export function parseScenario(value: unknown, heading = m('This is not a scenario.')): Scenario {
  let known: string[] | undefined;
  const parsed = scenarioSchema.safeParse(value, {
    // Only here does an issue come with its schema.
    error({ code, inst }) {
      if (code === 'unrecognized_keys' && inst instanceof z.ZodMiniObject) known ??= Object.keys(inst.shape);
      return undefined;
    },
  });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt field is the cause of the one that is missing.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) throw new Refusal(heading);
  const fault = faultOf(issue, known ?? []);
  const path = z.core.toDotPath(issue.path);
  throw new Refusal(sentences(heading, path ? m('At {path}: {fault}', { path, fault }) : fault));
}

function tryJson(json: string): { value: unknown } | { cause: Words } {
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    return { cause: wordsOf(error) };
  }
}

/** Reads one scenario, a list of them, or one on each line. */
export function parseScenarios(fileText: string): Scenario[] {
  const whole = tryJson(fileText);
  if ('value' in whole) {
    const { value } = whole;
    if (Array.isArray(value) && value.length === 0) throw new Refusal(m('The list holds no scenario.'));
    return Array.isArray(value)
      ? value.map((item, index) =>
          parseScenario(item, m('Item {number} is not a scenario.', { number: index + 1 })),
        )
      : [parseScenario(value)];
  }
  const lines = fileText
    .split('\n')
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => line.trim());
  if (lines.length === 0) throw new Refusal(m('The file is empty.'));
  return lines.map(({ line, number }, index) => {
    const read = tryJson(line);
    if ('value' in read) return parseScenario(read.value, m('Line {number} is not a scenario.', { number }));
    throw new Refusal(
      index === 0
        ? m('This is not JSON: {cause}.', { cause: whole.cause })
        : m('Line {number} is not JSON: {cause}.', { number, cause: read.cause }),
    );
  });
}

/** How many messages each turn sees. */
export function messageCounts({ chat, turns }: Pick<Scenario, 'chat' | 'turns'>): number[] {
  return turns.map(({ messages = chat.length }, index) => {
    if (messages <= chat.length) return messages;
    throw new Refusal(
      m(
        'Turn {turn, number} asks for {messages, plural, one {# message} other {# messages}}, but the chat has {count, number}.',
        { turn: index + 1, messages, count: chat.length },
      ),
    );
  });
}
