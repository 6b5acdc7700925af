import { APPS } from '../../activation/apps/descriptions';
import { RULES } from '../../activation/apps/rules';
import { stoppedClock } from '../../activation/clock';
import { Engine, type Setup } from '../../activation/engine';
import type { AppId, ChatMessage } from '../../model/chat';
import { newEntry, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { splitDecorators } from '../../model/syntax/decorators';
import type { VariableScope } from '../../model/syntax/macro-tree';
import { trialsFor, type Trial } from './trials';
import { hasUnrunMacro, macrosOf } from './unrun-macros';

/** An entry's content for another app, with the evidence that it says the same there. */
export interface MacroRewrite {
  entryId: Id;
  from: AppId;
  before: string;
  after: string;
  trialCount: number;
  /** The first trial for each different text that both apps gave. */
  agreed: (Trial & { text: string })[];
  /** The apps disagree while its variables are not set, which RisuAI reads as `null` and SillyTavern as nothing. */
  needsVariables: boolean;
}

/** So many macros in one entry cannot be tried in all their combinations. */
const MOST_MACROS = 300;

/** Every field differs from the others, so that a macro which gives the wrong one shows. */
const CAST = {
  character: {
    name: 'Character',
    description: '(description)',
    personality: '(personality)',
    scenario: '(scenario)',
  },
  persona: { name: 'User', description: '(persona)' },
  now: stoppedClock(Date.UTC(2031, 2, 4, 7, 5)),
  settings: { loreBookToken: Number.MAX_SAFE_INTEGER },
} satisfies Partial<Setup>;

const CHAT: readonly ChatMessage[] = [
  { role: 'user', content: '(first message)' },
  { role: 'assistant', content: '(reply)' },
  { role: 'user', content: '(last message)' },
];

/** Runs a text as an always-active entry. Nothing if a limit stops it. */
function runnerOf(content: string, app: AppId): (trial: Trial) => string | undefined {
  const book = { id: 'book', name: '', revision: 0 };
  const entry = newEntry({
    id: 'entry',
    bookId: book.id,
    place: 0,
    content,
    constant: true,
    ignoreBudget: true,
  });
  const books = [{ contents: { book, folders: [], entries: [entry] }, scope: 'global' }] as const;
  const engine = new Engine(app, { books });
  return ({ values, roll = 0 }) => {
    const inScope = (wanted: VariableScope): Record<string, string> =>
      Object.fromEntries(
        values.filter(({ scope }) => scope === wanted).map(({ name, value }) => [name, value]),
      );
    const variables = { local: inScope('local'), global: inScope('global') };
    engine.load({ ...CAST, books, variables, rolls: { kind: 'fixed', value: roll } });
    const expansion = engine.firstTurn(CHAT).expansion(entry.id);
    return expansion?.stopped ? undefined : expansion?.text.trim();
  };
}

/** The entry for `app`, if each of its macros has a counterpart there and both apps give the same text on every trial. */
export function rewriteMacros(
  { id, content }: Pick<Entry, 'id' | 'content'>,
  app: AppId,
): MacroRewrite | undefined {
  const from = APPS[app].rewritesMacrosOf;
  const { body } = splitDecorators(content);
  if (!from || !hasUnrunMacro(body, app) || macrosOf(body, from).length > MOST_MACROS) return undefined;
  const rewritten = RULES[app].rewriteMacros?.(body);
  if (rewritten === undefined || hasUnrunMacro(rewritten, app)) return undefined;

  const [runOld, runNew] = [runnerOf(body, from), runnerOf(rewritten, app)];
  const trials = trialsFor(body, from);
  const agreed = new Map<string, Trial & { text: string }>();
  for (const trial of trials) {
    const text = runOld(trial);
    if (text === undefined || text !== runNew(trial)) return undefined;
    if (!agreed.has(text)) agreed.set(text, { ...trial, text });
  }
  return {
    entryId: id,
    from,
    before: content,
    after: content.slice(0, content.length - body.length) + rewritten,
    trialCount: trials.length,
    agreed: Array.from(agreed.values()),
    needsVariables: runOld({ values: [] }) !== runNew({ values: [] }),
  };
}
