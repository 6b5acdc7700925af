import type { Roll } from '../../rolls';
import { secondaryScore, tallyKeys } from '../../keys/key-logic';
import type { Key } from '../../keys/key';
import type { Trace } from '../../trace';
import type { Rejection } from '../../verdict';
import { BUGS } from './bugs';
import { sillyTavernKey } from './keys';
import { sortedByOrder } from './priority-list';
import { flagOr, type WorldEntry } from './reading';
import type { ScanText } from './scan-text';
import type { ScanTimers } from './timers';

interface Contest {
  text: ScanText;
  timers: ScanTimers;
  trace: Trace;
  roll: Roll;
  scoresByDefault: boolean;
  active: Iterable<WorldEntry>;
  /** Kept from pass to pass. */
  losses: Map<WorldEntry, Loss>;
}

export type Loss = Extract<Rejection, { code: 'group' }>;

/** Bug: keys are scored as they are written, neither expanded nor trimmed. */
function score(entry: WorldEntry, text: ScanText): number {
  if (entry.keys.length === 0) return 0;
  const find = ({ written }: Key) => text.find(entry, sillyTavernKey(written, entry, written));
  const primary = tallyKeys(entry.keys, 'any', find).present.length;
  if (entry.world.selectiveLogic == null || !entry.logic) return primary;
  return primary + secondaryScore(tallyKeys(entry.secondaryKeys, entry.logic, find));
}

function drawByWeight(members: readonly WorldEntry[], roll: number): WorldEntry | undefined {
  const weight = (entry: WorldEntry): number => Number(entry.world.groupWeight ?? 100);
  const drawn = roll * members.reduce((total, member) => total + weight(member), 0);
  let sum = 0;
  return members.find((member) => (sum += weight(member)) >= drawn);
}

/** The candidates that are left once each inclusion group has been settled. */
export function settleGroups(candidates: WorldEntry[], contest: Contest): WorldEntry[] {
  if (candidates.every(({ groups }) => groups.length === 0)) return candidates;
  const { text, timers, trace } = contest;
  // An object, since SillyTavern's puts whole-number names first.
  const byName = Object.create(null) as Record<string, WorldEntry[]>;
  for (const entry of candidates) for (const name of entry.groups) (byName[name] ??= []).push(entry);
  const groups = Object.entries(byName).map(([name, members]) => ({ name, members }));

  const dropped = new Set<WorldEntry>();
  let last = candidates.length - 1;
  const drop = (entry: WorldEntry, why: Rejection): void => {
    if (!dropped.has(entry)) {
      dropped.add(entry);
      return trace.overrule(entry, why);
    }
    // Bug: an entry that is already gone takes the last candidate with it.
    let bystander = candidates[last];
    while (bystander && dropped.has(bystander)) bystander = candidates[--last];
    if (!bystander) return;
    drop(bystander, { code: 'bystander', entryId: entry.id });
    trace.flag(bystander, BUGS.bystander);
  };
  const lose = (
    losers: WorldEntry[],
    group: string,
    winner: WorldEntry | undefined,
    by: Loss['by'],
  ): void => {
    for (const loser of losers) {
      const loss: Loss = { code: 'group', group, winnerId: winner?.id, by };
      const first = contest.losses.get(loser);
      const isRepeat = !dropped.has(loser) && first?.group === group && first.winnerId === loss.winnerId;
      drop(loser, loss);
      // A loser comes back on every pass, but how it first lost to this winner says the most.
      if (isRepeat) trace.verdicts.set(loser.id, first);
      else contest.losses.set(loser, loss);
    }
  };

  const open = groups.filter(({ name, members }) => {
    const holder = members.find(({ id }) => timers.sticky.has(id));
    if (holder)
      lose(
        members.filter(({ id }) => !timers.sticky.has(id)),
        name,
        holder,
        'sticky',
      );
    for (const member of members) {
      const left = timers.left('cooldown', member);
      if (left === undefined) continue;
      // Bug: only a sticky entry can still be here, and stickiness should outrank its cooldown.
      drop(member, { code: 'cooldown', left });
      trace.flag(member, BUGS.stickyWithCooldown);
    }
    return !holder;
  });

  const isScored = (entry: WorldEntry): boolean =>
    flagOr(entry.world.useGroupScoring, contest.scoresByDefault);
  for (const group of open.filter(({ members }) => members.length > 1 && members.some(isScored))) {
    const scores = group.members.map((member) => score(member, text));
    const best = scores.reduce((a, b) => Math.max(a, b));
    const losers = new Set(
      group.members.filter((member, index) => isScored(member) && scores[index] !== best),
    );
    lose(
      group.members.filter((member) => losers.has(member)),
      group.name,
      group.members[scores.indexOf(best)],
      'score',
    );
    for (const loser of losers) if (loser.usesContext) trace.flag(loser, BUGS.scoringSkipsMacros);
    group.members = group.members.filter((member) => !losers.has(member));
  }

  // Bug: the whole string is compared, so a winner in "a, b" holds neither group.
  const holders = new Map<unknown, WorldEntry>();
  for (const entry of contest.active) if (entry.groups.length > 0) holders.set(entry.world.group, entry);
  for (const { name, members } of open) {
    const holder = holders.get(name);
    if (holder) {
      lose(members, name, holder, 'earlier');
    } else if (members.length > 1) {
      const [favoured] = sortedByOrder(members.filter(({ world }) => world.groupOverride));
      const winner = favoured ?? drawByWeight(members, contest.roll(`group ${name} ${trace.pass}`));
      if (winner)
        lose(
          members.filter((member) => member !== winner),
          name,
          winner,
          favoured ? 'priority' : 'roll',
        );
    }
  }
  return candidates.filter((candidate) => !dropped.has(candidate));
}
