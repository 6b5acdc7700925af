import { APPS } from '../../activation/apps/descriptions';
import { editRecords, makeChange, type Change, type Step } from '../../model/change';
import type { AppId } from '../../model/chat';
import { Refusal } from '../../model/refusal';
import type { VariableUse } from '../../model/syntax/macro-tree';
import type { RecordOf } from '../../model/tables';
import { m } from '../../model/words/message';
import { inMacros, type Finder } from './finders';
import type { HolderOf, Holders, HolderTable } from './holders';
import { isSameVariable, knownVariables, variablesOfRecord, type Variable } from './known-variables';
import { HOLDER_TABLES, PLACES, type Visit } from './places';

export interface Renaming {
  change: Change;
  places: number;
  /** How many places already have the new name. If any do, the two variables become one. */
  joins: number;
}

/** The tag or the line round a name, to show an author. */
function surroundings(text: string, { from, to }: VariableUse): string {
  const before = /(?:\{\{)?[^{}\n]*$/.exec(text.slice(Math.max(0, from - 30), from))?.[0] ?? '';
  const after = /^[^{}\n]*(?:\}\})?/.exec(text.slice(to, to + 30))?.[0] ?? '';
  return before + text.slice(from, to) + after;
}

/** The app's own parser judges the name: the new text must name the same variables as the old, but for this one. */
function renamedIn(text: string, find: Finder, variable: Variable, name: string): [string, number] {
  const uses = find(text);
  const own = uses.filter((use) => isSameVariable(use, variable));
  let renamed = '';
  let end = 0;
  for (const use of own) {
    const { impliedPrefix: start = '' } = use;
    if (!name.startsWith(start))
      throw new Refusal(m('This is a toggle, so its name must start with “{start}”.', { start }));
    renamed += text.slice(end, use.from) + name.slice(start.length);
    end = use.to;
  }
  const [first] = own;
  if (!first) return [text, 0];
  renamed += text.slice(end);
  const found = find(renamed);
  const misread = uses.find((use, index) => {
    const now = found[index];
    return !now || !isSameVariable(now, isSameVariable(use, variable) ? { ...variable, name } : use);
  });
  if (misread || found.length !== uses.length) {
    throw new Refusal(
      m('The app could not read that name in {place}. Letters from A to Z, digits and _ are safest.', {
        place: surroundings(text, misread ?? first),
      }),
    );
  }
  return [renamed, own.length];
}

function refuseUnreadable(app: AppId, { scope }: Variable, name: string): void {
  const [use] = inMacros(app)(`{{${scope === 'local' ? 'getvar' : 'getglobalvar'}::${name}}}`);
  if (use?.name !== name)
    throw new Refusal(m('No macro of {app} can name a variable “{name}”.', { app: APPS[app].name, name }));
}

/** One change that renames a variable wherever it is named outright. Throws a `Refusal` for a name that the app cannot take. */
export function renameVariable(holders: Holders, app: AppId, variable: Variable, name: string): Renaming {
  refuseUnreadable(app, variable, name);
  let places = 0;
  const visit: Visit = (text, find) => {
    const [renamed, count] = renamedIn(text, find, variable, name);
    places += count;
    return renamed;
  };
  function stepFor<T extends HolderTable>(table: T): Step {
    const records = holders[table].filter((record: HolderOf[T]) =>
      variablesOfRecord(table, record, app).some((use) => isSameVariable(use, variable)),
    );
    const patches = records.map((record) => PLACES[table](record, app, visit) as Partial<RecordOf[T]>);
    return editRecords(table, records as RecordOf[T][], (_, index) => patches[index] ?? {});
  }
  const label = m('Rename the variable “{old}” to “{name}”', { old: variable.name, name });
  const change = makeChange(label, HOLDER_TABLES.map(stepFor), 'replace');
  const other = knownVariables(holders, app).find((known) => isSameVariable(known, { ...variable, name }));
  return { change, places, joins: other?.places ?? 0 };
}
