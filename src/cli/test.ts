import path from 'node:path';
import { parseArgs } from 'node:util';
import { APPS } from '../activation/apps/descriptions';
import { hasExpectations } from '../activation/scenario/expectations';
import type { Scenario } from '../activation/scenario/scenario';
import type { Turn } from '../activation/turn';
import { activeIds, outcomeOf, publicTurn, type Outcome } from '../core/scenario';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { UsageError, type Command } from './command';
import { printable, printFault } from './print';
import { readDraft, readScenarioFile } from './read-input';

/** Written a turn at a time, since a long chat's prompts can outgrow one string. */
function printJson(scenario: Scenario, { turns, names, warnings }: Outcome, explain: boolean): void {
  process.stdout.write(
    `{"name":${JSON.stringify(scenario.name)},"warnings":${JSON.stringify(warnings)},"turns":[`,
  );
  turns.forEach((played, index) => {
    const printed = publicTurn(played, scenario, names, explain);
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
    outcome = await outcomeOf(scenario, (bookPath, newId) =>
      readDraft(path.resolve(path.dirname(file), bookPath), newId),
    );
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
