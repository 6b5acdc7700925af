import { APPS } from '../../activation/apps/descriptions';
import { RULES } from '../../activation/apps/rules';
import {
  startingVariables,
  valueAfter,
  type Toggle,
  type VariableChange,
} from '../../activation/macros/variables';
import type { NotSimulated } from '../../activation/not-simulated';
import type { Turn } from '../../activation/turn';
import { addTo } from '../../model/support/lists';
import type { VariableScope } from '../../model/syntax/macro-tree';
import type { Words } from '../../model/words/message';
import { ANY_NAME } from '../variables/finders';
import { usesAsRun } from '../variables/uses-as-run';
import { causeLabel } from './causes';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { clipped } from './clipped';
import { variableKey, type VariableName } from '../variables/variable-name';

type CauseLabel = EntryLabel | { title: Words };

export interface VariableRow extends VariableName {
  /** After the turn. Absent while it is not set. */
  value?: Words;
  /** What it starts from, unless the author gives it a value. */
  start?: string;
  /** What this turn did to it. `by` has each cause once, in order. */
  change?: { before?: Words; by: CauseLabel[] };
  toggle?: Toggle;
  /** A script that the test does not run seems to set it. */
  isScripted: boolean;
}

const MOST_ROWS = 200;
const MOST_CAUSES = 5;
const LONGEST_VALUE = 200;

export function shownValue(value: string | undefined): Words | undefined {
  return value === undefined ? undefined : clipped(value, LONGEST_VALUE);
}

function causesOf(changes: readonly VariableChange[], labelOf: (id: string) => EntryLabel): CauseLabel[] {
  const causes = new Map(changes.map(({ cause }) => [JSON.stringify(cause), cause]));
  return Array.from(causes.values())
    .slice(-MOST_CAUSES)
    .map((cause) => (cause.kind === 'entry' ? labelOf(cause.id) : { title: causeLabel(cause) }));
}

/** Every variable that the test names or holds: toggles first, then by name. The rows are cut; the count is not. */
export function variableRows(
  test: ChatTest,
  turn: Turn,
  scripts: readonly NotSimulated[],
): { rows: VariableRow[]; count: number } {
  const { app, setup } = test;
  if (!APPS[app].macroInputs?.includes('variables')) return { rows: [], count: 0 };
  const books = setup.books.map(({ contents }) => contents);
  const toggles = new Map(RULES[app].toggles?.(setup.character, books).map((one) => [one.variable, one]));
  const scripted = new Set(scripts.flatMap(({ variables }) => variables));
  const changes = new Map<string, VariableChange[]>();
  for (const change of turn.changes) addTo(changes, variableKey(change), change);

  // Those that matter most come first, so that the cut spares them.
  const all = new Map<string, VariableName>();
  function add(scope: VariableScope, names: Iterable<string> = []): void {
    for (const name of names) all.set(variableKey({ scope, name }), { scope, name });
  }
  add('global', toggles.keys());
  for (const { scope, name } of turn.changes) add(scope, [name]);
  for (const { scope, name } of usesAsRun(setup, app)) if (name !== ANY_NAME) add(scope, [name]);
  add('local', scripted);
  add('local', turn.defaults?.keys());
  for (const scope of ['local', 'global'] as const) {
    add(scope, Object.keys(setup.variables?.[scope] ?? {}));
    add(scope, turn.variables[scope].keys());
  }

  const labelOf = labelsOf(
    test,
    turn.changes.flatMap(({ cause }) => (cause.kind === 'entry' ? cause.id : [])),
  );
  const start = { variables: startingVariables(setup.variables), defaults: turn.defaults };
  const rows = Array.from(all)
    .slice(0, MOST_ROWS)
    .map(([key, { scope, name }]): VariableRow => {
      const made = changes.get(key);
      const usual = scope === 'local' ? turn.defaults?.get(name) : undefined;
      return {
        scope,
        name,
        value: shownValue(valueAfter(turn, scope, name)),
        start: valueAfter(start, scope, name)?.slice(0, LONGEST_VALUE),
        change: made && { before: shownValue(made[0]?.before ?? usual), by: causesOf(made, labelOf) },
        toggle: scope === 'global' ? toggles.get(name) : undefined,
        isScripted: scope === 'local' && scripted.has(name),
      };
    });
  const others = rows.filter(({ toggle }) => !toggle).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return { rows: [...rows.filter(({ toggle }) => toggle), ...others], count: all.size };
}
