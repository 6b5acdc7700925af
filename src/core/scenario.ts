import { APPS } from '../activation/apps/descriptions';
import type { EntryNames } from '../activation/scenario/entry-names';
import { play, type PlayedTurn } from '../activation/scenario/play';
import { parseScenario, type Scenario } from '../activation/scenario/scenario';
import { setUp, type ReadPath } from '../activation/scenario/set-up';
import { checkSettingNames, unusedFields, unusedSettings } from '../activation/scenario/unread-parts';
import type { Turn } from '../activation/turn';
import { GuardedEngine } from '../analysis/guarded-engine';
import type { Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { m, type Message } from '../model/words/message';
import type * as Api from './api';
import { withoutRunaways } from './pattern-deadline';
import { draftOf } from './read';

export interface Outcome {
  turns: PlayedTurn[];
  names: EntryNames;
  warnings: Warning[];
}

/** Something that played no part in the result. `subject` is the setting, the field, the pattern or the turn. */
interface Warning {
  code: 'unused-setting' | 'unused-field' | 'runaway-pattern' | 'untried-pattern' | 'macro-limit';
  subject: string;
  message: string;
}

function warningsOf(
  scenario: Scenario,
  skippedPatterns: ReadonlySet<string>,
  untriedPatterns: ReadonlySet<string>,
): Warning[] {
  const each = (
    code: Warning['code'],
    subjects: Iterable<string>,
    describe: (subject: string) => Message,
  ): Warning[] =>
    Array.from(subjects, (subject) => ({ code, subject, message: inEnglish(describe(subject)) }));
  const app = APPS[scenario.app].name;
  return [
    ...each('unused-setting', unusedSettings(scenario), (name) =>
      m('{app}’s scan has no setting “{name}”, so it was ignored.', { app, name }),
    ),
    ...each('unused-field', unusedFields(scenario), (name) =>
      m('{app}’s scan does not read “{name}”, so it was ignored.', { app, name }),
    ),
    ...each('runaway-pattern', skippedPatterns, (key) =>
      m('The pattern “{key}” ran for too long, and was skipped.', { key }),
    ),
    ...each('untried-pattern', untriedPatterns, (key) =>
      m('The pattern “{key}” may be as slow, and no time was left to try it.', { key }),
    ),
  ];
}

/** For the first turn whose macros ran into a limit. */
function limitWarnings(turns: readonly PlayedTurn[]): Warning[] {
  const stops = turns.flatMap(({ turn }, index) =>
    turn.caveats.filter(({ code }) => code === 'macro-limit').map(({ text }) => ({ text, index })),
  );
  return stops.slice(0, 1).map(({ text, index }) => ({
    code: 'macro-limit',
    subject: `turns[${index}]`,
    message: inEnglish(text),
  }));
}

export async function outcomeOf(scenario: Scenario, readPath: ReadPath): Promise<Outcome> {
  checkSettingNames(scenario);
  const prepared = await setUp(scenario, readPath, { now: Date.now });
  let untried = new Set<string>();
  const { steps, skipped } = withoutRunaways((watch) => {
    const engine = new GuardedEngine(scenario.app, prepared.setup, watch);
    untried = engine.untried;
    return play(scenario, prepared, engine);
  });
  const warnings = [...warningsOf(scenario, skipped, untried), ...limitWarnings(steps)];
  return { turns: steps, names: prepared.names, warnings };
}

export function activeIds(turn: Turn, names: EntryNames): Id[] {
  return names.inFileOrder(turn.active.map(({ id }) => id));
}

function macroResults(turn: Turn, names: EntryNames): Pick<Api.Turn, 'text' | 'variables'> {
  const { local, global } = turn.variables;
  return {
    text: Object.fromEntries(
      activeIds(turn, names).map((id) => [names.nameOf(id), turn.expansion(id)?.text]),
    ),
    variables: { local: Object.fromEntries(local), global: Object.fromEntries(global) },
  };
}

export function publicTurn(
  { turn, failures, request }: PlayedTurn,
  { variables }: Scenario,
  names: EntryNames,
  explain: boolean,
): Api.Turn {
  const reasons = (explain ? names.all() : []).map((id) => {
    const { code, text, caveats } = turn.reason(id);
    const notes = caveats.map((caveat) => ({ ...caveat, text: inEnglish(caveat.text) }));
    return [
      names.nameOf(id),
      { code, text: inEnglish(text), caveats: notes.length > 0 ? notes : undefined },
    ] as const;
  });
  return {
    active: activeIds(turn, names).map((id) => names.nameOf(id)),
    prompt: turn.prompt.map(({ slot, depth, role, name, text }) => ({ slot, depth, role, name, text })),
    ...(variables && macroResults(turn, names)),
    request: request?.map(({ role, name, content }) => ({ role, name, content })),
    reasons: explain ? Object.fromEntries(reasons) : undefined,
    failures: failures.length > 0 ? failures.map(inEnglish) : undefined,
  };
}

export const runScenario: typeof Api.runScenario = async (given, { explain = false, readPath } = {}) => {
  const scenario = parseScenario(given);
  const { turns, names, warnings } = await outcomeOf(scenario, async (path, newId) => {
    if (!readPath) throw new Refusal('A book that is named by “path” needs the option readPath.');
    return draftOf({ name: path.split(/[\\/]/).at(-1) ?? path, bytes: await readPath(path) }, newId);
  });
  return {
    name: scenario.name,
    passed: turns.every(({ failures }) => failures.length === 0),
    warnings,
    turns: turns.map((played) => publicTurn(played, scenario, names, explain)),
  };
};
