import path from 'node:path';
import { parseArgs } from 'node:util';
import { APPS } from '../activation/apps/descriptions';
import type { EntryNames } from '../activation/scenario/entry-names';
import { hasExpectations } from '../activation/scenario/expectations';
import { play, type PlayedTurn } from '../activation/scenario/play';
import type { Scenario } from '../activation/scenario/scenario';
import { setUp } from '../activation/scenario/set-up';
import { checkSettingNames, unusedFields, unusedSettings } from '../activation/scenario/unread-parts';
import type { Turn } from '../activation/turn';
import { GuardedEngine } from '../analysis/guarded-engine';
import type { Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { m, type Message } from '../model/words/message';
import { UsageError, type Command } from './command';
import { withoutRunaways } from './pattern-deadline';
import { printable, printFault } from './print';
import { readDraft, readScenarioFile } from './read-input';

interface Outcome {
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

async function runScenario(scenario: Scenario, file: string): Promise<Outcome> {
  checkSettingNames(scenario);
  const prepared = await setUp(
    scenario,
    (bookPath, newId) => readDraft(path.resolve(path.dirname(file), bookPath), newId),
    { now: Date.now },
  );
  let untried = new Set<string>();
  const { steps, skipped } = withoutRunaways((watch) => {
    const engine = new GuardedEngine(scenario.app, prepared.setup, watch);
    untried = engine.untried;
    return play(scenario, prepared, engine);
  });
  const warnings = [...warningsOf(scenario, skipped, untried), ...limitWarnings(steps)];
  return { turns: steps, names: prepared.names, warnings };
}

function activeIds(turn: Turn, names: EntryNames): Id[] {
  return names.inFileOrder(turn.active.map(({ id }) => id));
}

function macroResults(turn: Turn, names: EntryNames): object {
  const { local, global } = turn.variables;
  return {
    text: Object.fromEntries(
      activeIds(turn, names).map((id) => [names.nameOf(id), turn.expansion(id)?.text]),
    ),
    variables: { local: Object.fromEntries(local), global: Object.fromEntries(global) },
  };
}

/** Written a turn at a time, since a long chat's prompts can outgrow one string. */
function printJson(
  { name, variables }: Scenario,
  { turns, names, warnings }: Outcome,
  explain: boolean,
): void {
  process.stdout.write(`{"name":${JSON.stringify(name)},"warnings":${JSON.stringify(warnings)},"turns":[`);
  turns.forEach(({ turn, failures, request }, index) => {
    const reasons = (explain ? names.all() : []).map((id) => {
      const { code, text, caveats } = turn.reason(id);
      const notes = caveats.map((caveat) => ({ ...caveat, text: inEnglish(caveat.text) }));
      return [
        names.nameOf(id),
        { code, text: inEnglish(text), caveats: notes.length > 0 ? notes : undefined },
      ] as const;
    });
    const printed = {
      active: activeIds(turn, names).map((id) => names.nameOf(id)),
      prompt: turn.prompt.map(({ slot, depth, role, name, text }) => ({ slot, depth, role, name, text })),
      ...(variables && macroResults(turn, names)),
      request: request?.map(({ role, name, content }) => ({ role, name, content })),
      reasons: explain ? Object.fromEntries(reasons) : undefined,
      failures: failures.length > 0 ? failures.map(inEnglish) : undefined,
    };
    process.stdout.write(`${index > 0 ? ',' : ''}${JSON.stringify(printed)}`);
  });
  process.stdout.write(']}\n');
}

function turnHeading(turn: Turn, index: number): string {
  return inEnglish(
    m('Turn {turn}, after {count, plural, one {# message} other {# messages}}', {
      turn: index + 1,
      count: turn.messageCount,
    }),
  );
}

/** A turn that expects nothing only asks for its result, so that is shown. */
function printTurns(scenario: Scenario, { turns, names }: Outcome, explain: boolean): void {
  turns.forEach(({ turn }, index) => {
    if (!explain && hasExpectations(scenario.turns[index] ?? {})) return;
    console.log(
      `  ${turnHeading(turn, index)}: ${inEnglish(m('{count, number} active', { count: turn.active.length }))}`,
    );
    for (const id of explain ? names.all() : activeIds(turn, names)) {
      const { active, text, caveats } = turn.reason(id);
      console.log(printable(`    ${active ? '+' : '-'} ${names.labelOf(id)}: ${inEnglish(text)}`));
      for (const caveat of caveats)
        console.log(printable(`        ${inEnglish(m('Note: {caveat}', { caveat: caveat.text }))}`));
    }
  });
}

/** Returns whether the scenario passed. */
async function report(scenario: Scenario, file: string, json: boolean, explain: boolean): Promise<boolean> {
  const { name, estimate } = APPS[scenario.app];
  const heading = inEnglish(
    m('{scenario} ({estimate, select, true {{app}, an estimate} other {{app}}})', {
      scenario: printable(scenario.name),
      app: name,
      estimate,
    }),
  );
  let outcome: Outcome;
  try {
    outcome = await runScenario(scenario, file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (json) console.log(JSON.stringify({ name: scenario.name, error: error.message, turns: [] }));
    printFault([`FAIL ${heading}`, `  ${error.message}`], { json });
    return false;
  }
  const failures = outcome.turns.flatMap(({ turn, failures }, index) =>
    failures.length > 0
      ? [`  ${turnHeading(turn, index)}:`, ...failures.map((failure) => `    ${inEnglish(failure)}`)]
      : [],
  );
  if (failures.length > 0) printFault([`FAIL ${heading}`, ...failures], { json });
  else if (!json) console.log(`ok   ${heading}`);
  for (const { message } of outcome.warnings)
    printFault([inEnglish(m('Warning in {scenario}: {message}', { scenario: scenario.name, message }))], {
      json,
    });
  (json ? printJson : printTurns)(scenario, outcome, explain);
  return failures.length === 0;
}

export const test: Command = {
  usage: 'lorebench test FILE... [--json] [--explain]',
  summary: m('Runs scenarios and saved tests. --explain gives the reason for every entry on every turn.'),
  async run(args) {
    const { values, positionals: files } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean', default: false }, explain: { type: 'boolean', default: false } },
    });
    if (files.length === 0) throw new UsageError(m('Name a scenario file.'));
    const passes: boolean[] = [];
    for (const file of files) {
      for (const scenario of await readScenarioFile(file))
        passes.push(await report(scenario, file, values.json, values.explain));
    }
    const failed = passes.filter((passed) => !passed).length;
    const total = m(
      '{count, plural, one {# scenario} other {# scenarios}}: {passed, number} passed, {failed, number} failed.',
      { count: passes.length, passed: passes.length - failed, failed },
    );
    if (!values.json) console.log(`\n${inEnglish(total)}`);
    return failed > 0 ? 1 : 0;
  },
};
