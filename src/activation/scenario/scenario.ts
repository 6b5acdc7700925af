import { z } from 'zod';
import { APP_IDS, chatMessageSchema, TOKENIZER_IDS } from '../../model/chat';
import { PROMPT_ROLES } from '../../model/entry';
import type { Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { SCOPES } from '../../model/scopes';
import { jsonObjectSchema } from '../../model/source';
import { causeOf, counted, listed, quoted } from '../../model/wording';

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? undefined)
  .optional();
const count = z.int().min(0);
/** `A#3` is the fourth row of the book called A, and `A:Harbour` its entry of that title. */
const entryNames = z.array(z.string()).optional();

const scenarioBookSchema = z
  .object({
    name: z.string(),
    scope: z.enum(SCOPES).default('global'),
    file: z.custom<Json>().optional(),
    /** Relative to the scenario file. */
    path: text,
    /** The id of one of the app's deliveries. While unset, the app is handed the file as it is, if it takes that. */
    delivery: text,
    /** It is its world's primary book. */
    primary: z.boolean().optional(),
  })
  .refine(
    ({ file, path }) => (file === undefined) !== (path === undefined),
    'A book needs either “file” or “path”',
  );

const pieceSchema = z.object({
  slot: z.string(),
  depth: z.number().nullish(),
  role: z.enum(PROMPT_ROLES).nullish(),
  name: z.string().nullish(),
  text: z.string(),
});

const EXPECTATIONS = ['active', 'prompt', 'must', 'mustNot'];

/** A misspelt expectation would pass without being checked. */
function isMisspelt(name: string): boolean {
  return /^(?:activ|prompt|must|expect)/i.test(name) && !EXPECTATIONS.includes(name);
}

const turnSchema = z
  .looseObject({
    /** The scan sees this many of the first messages; all of them while unset. */
    messages: count.optional(),
    active: entryNames,
    prompt: z.array(pieceSchema).optional(),
    must: entryNames,
    mustNot: entryNames,
  })
  .refine(
    (turn) => !Object.keys(turn).some(isMisspelt),
    `A turn can expect only ${listed(EXPECTATIONS.map(quoted))}`,
  );

const scenarioSchema = z.object({
  name: z.string().default('Untitled scenario'),
  app: z.enum(APP_IDS).default('sillytavern'),
  settings: jsonObjectSchema.optional(),
  tokenizer: z.enum(TOKENIZER_IDS).default('estimate'),
  /** What every draw gives, unless there is a `seed`. */
  roll: z.number().min(0).lt(1).default(0.5),
  seed: z.int().optional(),
  user: z.object({ name: text, persona: text }).optional(),
  character: z
    .object({
      name: text,
      nickname: text,
      description: text,
      personality: text,
      scenario: text,
      creator_notes: text,
      tags: z.array(z.string()).optional(),
      extensions: z.object({ depth_prompt: z.object({ prompt: text }).optional() }).optional(),
    })
    .optional(),
  books: z.array(scenarioBookSchema),
  chat: z.array(
    chatMessageSchema.extend({
      name: text,
      content: z
        .string()
        .nullish()
        .transform((content) => content ?? ''),
    }),
  ),
  /** The counters that entries start with, by entry name. */
  timers: z.record(z.string(), z.object({ sticky: count.optional(), cooldown: count.optional() })).optional(),
  turns: z.array(turnSchema).default([{}]),
});

/** One self-contained activation test: books, a chat, an app's settings, and what is expected of each turn. */
export type Scenario = z.output<typeof scenarioSchema>;
/** A scenario as a file may spell it, with the defaults left out. */
export type ScenarioFile = z.input<typeof scenarioSchema>;
export type ScenarioBook = Scenario['books'][number];
export type ScenarioTurn = Scenario['turns'][number];
export type ScenarioPiece = z.output<typeof pieceSchema>;

export function parseScenario(value: unknown, where = 'This'): Scenario {
  const parsed = scenarioSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message } = { path: [], message: '' }] = parsed.error.issues;
  throw new Refusal(
    `${where} is not a scenario: ${path.length > 0 ? `at ${z.core.toDotPath(path)}: ` : ''}${message}.`,
  );
}

function tryJson(json: string): { value: unknown } | { cause: string } {
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

/** Reads one scenario, a list of them, or one on each line. */
export function parseScenarios(fileText: string): Scenario[] {
  const whole = tryJson(fileText);
  if ('value' in whole) {
    const { value } = whole;
    return Array.isArray(value)
      ? value.map((item, index) => parseScenario(item, `Item ${index + 1}`))
      : [parseScenario(value)];
  }
  const lines = fileText
    .split('\n')
    .map((line, index) => ({ line, where: `Line ${index + 1}` }))
    .filter(({ line }) => line.trim());
  if (lines.length === 0) throw new Refusal('The file is empty.');
  return lines.map(({ line, where }, index) => {
    const read = tryJson(line);
    if ('value' in read) return parseScenario(read.value, where);
    throw new Refusal(
      index === 0 ? `This is not JSON: ${whole.cause}.` : `${where} is not JSON: ${read.cause}.`,
    );
  });
}

/** How many messages each turn sees. */
export function messageCounts({ chat, turns }: Pick<Scenario, 'chat' | 'turns'>): number[] {
  return turns.map(({ messages = chat.length }, index) => {
    if (messages <= chat.length) return messages;
    throw new Refusal(
      `Turn ${index + 1} asks for ${counted(messages, 'message')}, but the chat has ${chat.length}.`,
    );
  });
}
