import type { Caveat } from '../../activation/verdict';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import type { Words } from '../../model/words/message';
import type { Bench } from '../bench/bench';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import { verdictOn } from '../bench/turn-report';

export interface ComparedEntry extends EntryLabel {
  activeIn: AppId[];
}

export interface Comparison {
  apps: AppId[];
  /** The entries that are active in any app. The first `differenceCount` of them are not in all. */
  rows: ComparedEntry[];
  differenceCount: number;
}

/** `tests` are one chat and one turn, under an app each. */
export function compareApps(bench: Bench, tests: readonly ChatTest[]): Comparison {
  const activeIn = new Map<Id, Set<AppId>>();
  for (const test of tests)
    for (const { id } of bench.turn(test).active)
      activeIn.set(id, (activeIn.get(id) ?? new Set<AppId>()).add(test.app));
  const labelOf = tests[0] && labelsOf(tests[0], activeIn.keys());
  const rows = labelOf ? Array.from(activeIn, ([id, apps]) => ({ ...labelOf(id), activeIn: [...apps] })) : [];
  const differs = (row: ComparedEntry): boolean => row.activeIn.length < tests.length;
  const differences = rows.filter(differs);
  return {
    apps: tests.map(({ app }) => app),
    rows: differences.concat(rows.filter((row) => !differs(row))),
    differenceCount: differences.length,
  };
}

/** Apps that treat an entry alike, for the same reason. */
export interface Side {
  apps: AppId[];
  active: boolean;
  text: Words;
  caveats: Caveat[];
}

/** Each app's reason, the commonest first. */
export function sidesOn(bench: Bench, tests: readonly ChatTest[], entryId: Id): Side[] {
  const sides = new Map<string, Side>();
  for (const test of tests) {
    const { state, text, caveats } = verdictOn(bench, test, entryId);
    const sameReason = JSON.stringify(text);
    const side = sides.get(sameReason) ?? { apps: [], active: state === 'active', text, caveats: [] };
    side.apps.push(test.app);
    side.caveats.push(...caveats.filter((caveat) => !side.caveats.some((known) => sameJson(known, caveat))));
    sides.set(sameReason, side);
  }
  return Array.from(sides.values()).sort((a, b) => b.apps.length - a.apps.length);
}
