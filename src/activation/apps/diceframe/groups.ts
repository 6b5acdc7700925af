import { SCORING_WORDS } from '../../../formats/adapters/diceframe-columns';
import { addTo } from '../../../model/support/lists';
import type { Roll } from '../../rolls';
import type { Trace } from '../../trace';
import type { StoredEntry } from './reading';

interface Contest {
  trace: Trace;
  roll: Roll;
  byId: (a: StoredEntry, b: StoredEntry) => number;
  score: (entry: StoredEntry) => number;
  /** The groups that earlier passes held a contest for, with their winners. This pass's are added. */
  settled: Map<string, StoredEntry>;
}

/** One such member calls its groups' contests off. */
export function letsAllIn({ groupScoring }: StoredEntry): boolean {
  return groupScoring === 'all' || groupScoring === 'allow_all';
}
function topScorers(members: StoredEntry[], { score }: Contest): StoredEntry[] {
  if (!members.some(({ groupScoring }) => SCORING_WORDS.includes(groupScoring))) return members;
  const scores = members.map(score);
  const best = scores.reduce((a, b) => Math.max(a, b));
  return members.filter((_, index) => scores[index] === best);
}

function draw(members: readonly StoredEntry[], roll: number): StoredEntry | undefined {
  const drawn = roll * members.reduce((total, { groupWeight }) => total + groupWeight, 0);
  let sum = 0;
  return members.find(({ groupWeight }) => (sum += groupWeight) > drawn);
}

/** Those of a pass's survivors, which are in rank order, that lose in no group. */
export function settleGroups(survivors: StoredEntry[], contest: Contest): StoredEntry[] {
  const { trace, byId, settled } = contest;
  const groups = new Map<string, StoredEntry[]>();
  for (const entry of survivors) {
    for (const name of entry.groups) addTo(groups, name, entry);
  }
  const losers = new Set<StoredEntry>();
  for (const [group, members] of groups) {
    if (members.length < 2 || members.some(letsAllIn)) continue;
    const earlier = settled.get(group);
    const finalists = new Set(earlier ? [] : topScorers(members, contest).toSorted(byId));
    const [favoured] = Array.from(finalists)
      .filter(({ isPrioritised }) => isPrioritised)
      .sort((a, b) => b.priority - a.priority || (b.order || 100) - (a.order || 100));
    const winner = earlier ?? favoured ?? draw(Array.from(finalists), contest.roll(`group ${group}`));
    if (winner) settled.set(group, winner);
    for (const member of members.filter((other) => other !== winner)) {
      const by = earlier ? 'earlier' : !finalists.has(member) ? 'score' : favoured ? 'priority' : 'roll';
      trace.overrule(member, { code: 'group', group, winnerId: winner?.id, by });
      losers.add(member);
    }
  }
  return survivors.filter((entry) => !losers.has(entry));
}
