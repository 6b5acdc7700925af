import { SCRIPT_DIALECTS } from '../../activation/apps/script-dialects';
import type { ScriptDialect } from '../../activation/script-dialect';
import { CHARACTER_FIELDS } from '../../model/character-fields';
import type { AppId, Chat, ChatMessage } from '../../model/chat';
import type { Json, JsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import type { VariableScope } from '../../model/syntax/macro-tree';
import { asName, inDefaultVariables, inMacros, inReplacement, inToggles, type Finder } from './finders';
import type { HolderOf, HolderTable } from './holders';

/** Hears of a text that can name variables, and gives the text to put in its place. */
export type Visit = (text: string, find: Finder) => string;

/** Visits a text, or each text of a list. */
function visitTexts<Value>(value: Value, visit: Visit, find: Finder): Value {
  const one = (item: unknown): unknown => (typeof item === 'string' ? visit(item, find) : item);
  return (Array.isArray(value) ? value.map(one) : one(value)) as Value;
}

/** The named members that the record has, each as visited. */
function visitMembers<R extends object>(
  record: R,
  names: readonly string[],
  visit: Visit,
  find: Finder,
): Partial<R> {
  const present = Object.entries(record as Record<string, Json>).filter(([name]) => names.includes(name));
  return Object.fromEntries(present.map(([name, value]) => [name, visitTexts(value, visit, find)])) as R;
}

/** A script is read by its own app, whichever is chosen. */
function visitScript(script: JsonObject, dialect: ScriptDialect, visit: Visit): JsonObject {
  const { replacement } = dialect.members;
  const others = dialect.macroMembers(script).filter((member) => member !== replacement);
  return {
    ...script,
    ...visitMembers(script, others, visit, inMacros(dialect.app)),
    ...visitMembers(script, [replacement], visit, inReplacement(dialect)),
  };
}

const LINE_FIELDS = { defaultVariables: inDefaultVariables, toggles: inToggles };

const PROSE_FIELDS = Object.entries(CHARACTER_FIELDS).flatMap(([field, { kind }]) =>
  (kind === 'text' || kind === 'texts') && !(field in LINE_FIELDS) ? field : [],
);

export function visitCard<Card extends Partial<Character>>(
  card: Card,
  app: AppId,
  visit: Visit,
): Partial<Card> {
  const patch = visitMembers(card, PROSE_FIELDS, visit, inMacros(app));
  for (const [field, find] of Object.entries(LINE_FIELDS))
    Object.assign(patch, visitMembers(card, [field], visit, find));
  for (const dialect of Object.values(SCRIPT_DIALECTS)) {
    const scripts = card[dialect.field]?.map((script) => visitScript(script, dialect, visit));
    if (scripts) Object.assign(patch, { [dialect.field]: scripts });
  }
  return patch;
}

type Values = Record<string, string>;

/** Visits the names. Where one becomes another that has a value, that value stays. */
function visitValues(values: Values | undefined, scope: VariableScope, visit: Visit): Values | undefined {
  return (
    values &&
    Object.fromEntries(
      Object.entries(values).flatMap(([old, value]) => {
        const name = visit(old, asName(scope));
        return name !== old && Object.hasOwn(values, name) ? [] : [[name, value]];
      }),
    )
  );
}

/** What a chat and a saved test both have. Among the settings is the Author's Note. */
type SetUp = Pick<Chat, 'settings' | 'variables' | 'regex'>;

export function visitSetUp({ settings, variables, regex }: SetUp, app: AppId, visit: Visit): SetUp {
  const patch: SetUp = {};
  const own = settings?.[app];
  if (own) patch.settings = { ...settings, [app]: visitMembers(own, Object.keys(own), visit, inMacros(app)) };
  for (const scope of ['local', 'global'] as const) {
    const values = visitValues(variables?.[scope], scope, visit);
    if (values) patch.variables = { ...patch.variables, [scope]: values };
  }
  const scripts = regex?.global?.map((script) => visitScript(script, SCRIPT_DIALECTS.regexScripts, visit));
  if (scripts) patch.regex = { ...regex, global: scripts };
  return patch;
}

function visitMessage(
  { content, variables }: ChatMessage,
  app: AppId,
  visit: Visit,
): Pick<ChatMessage, 'content' | 'variables'> {
  return {
    content: visit(content, inMacros(app)),
    ...(variables && { variables: visitValues(variables, 'local', visit) }),
  };
}

type Places = { [T in HolderTable]: (record: HolderOf[T], app: AppId, visit: Visit) => Partial<HolderOf[T]> };

/** For each kind of record: visits every text of one that can name a variable, and gives its fields as they then are. */
export const PLACES: Places = {
  entries: ({ content, keys, secondaryKeys }, app, visit) =>
    visitMembers(
      { content, keys, secondaryKeys },
      ['content', 'keys', 'secondaryKeys'],
      visit,
      inMacros(app),
    ),
  characters: visitCard,
  chats: visitSetUp,
  messages: visitMessage,
  tests: (test, app, visit) => ({
    ...visitSetUp(test, app, visit),
    character: { ...test.character, ...visitCard(test.character, app, visit) },
    messages: test.messages.map((message) => ({
      ...message,
      ...visitMessage(message, app, visit),
    })),
    expectedValues: test.expectedValues?.map((expected) => ({
      ...expected,
      name: visit(expected.name, asName(expected.scope)),
    })),
  }),
};

export const HOLDER_TABLES = Object.keys(PLACES) as HolderTable[];
