import type { Reason } from '../../activation/verdict';
import { makeChange, type Change } from '../../model/change';
import type { ChatMessage } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m, type Words } from '../../model/words/message';
import type { Bench } from '../bench/bench';
import { locate, type CandidateFix } from '../bench/candidate-fixes';
import { withChange, type ChatTest } from '../bench/chat-test';
import { searchForFixes } from '../bench/fixes';
import { verdictOn } from '../bench/turn-report';
import { stage, unmeasured, type Job, type Stage } from '../timeline/job';
import { differenceOf, type Totals } from './before-and-after';
import {
  addingKey,
  addingSecondaryKey,
  excluding,
  exclusionsFrom,
  keysFrom,
  requirements,
  type MomentContext,
} from './moment-edits';
import { replayChats, turnSeeing } from './replay';

/** A message, and what the author says that an entry should have done there. */
export interface Moment {
  /** The place of its chat among those replayed. */
  chat: number;
  messageIndex: number;
  entryId: Id;
  fires: boolean;
  /** A word of the author's own, to try before those of the message. */
  ownWord?: string;
}

/** Another turn on which a fix switches the entry. */
interface OtherTurn {
  chat: number;
  messageCount: number;
  fires: boolean;
  excerpt: string;
}

/** An edit that puts the moment right, and what it does on all the chats. */
export interface MomentFix {
  change: Change;
  totals: Totals;
  /** Numbers of other turns on which the entry would begin to fire, or cease to. */
  gained: number;
  lost: number;
  /** The first `MOST_LISTED` of those. */
  elsewhere: OtherTurn[];
}

export interface MomentFixes {
  /** The entry does as the author wants already, and there are no fixes. */
  isMet: boolean;
  why: Words;
  /** The moment's own word was tried, and did not help. */
  ownWordFailed?: boolean;
  fixes: MomentFix[];
}

const MOST_LISTED = 50;
/** Of each kind of edit, how many are tried at the moment, and how many that work are kept. */
const MOST_TRIED = 8;
const KEPT_KEYS = 4;
const KEPT_CONDITIONS = 2;

function* reasonIn(bench: Bench, test: ChatTest, entryId: Id): Stage<Reason> {
  return (yield* unmeasured(bench.replay(test))).reason(entryId);
}

const changeOf = ({ label, step }: CandidateFix): Change => makeChange(label, [step]);

/** The edits that put the moment right: those with words of its message, and then the test's own fixes. */
function* workingEdits(
  bench: Bench,
  test: ChatTest,
  { entryId, fires, ownWord }: Moment,
  context: MomentContext,
  reason: Reason,
): Stage<Change[]> {
  const edits: Change[] = [];
  function* keep(most: number, candidates: readonly CandidateFix[]): Stage<void> {
    const enough = edits.length + most;
    for (const change of candidates.slice(0, MOST_TRIED).map(changeOf)) {
      if (edits.length === enough) return;
      if ((yield* reasonIn(bench, withChange(test, change), entryId)).active === fires) edits.push(change);
    }
  }
  const ownFirst = (words: readonly string[]): string[] => [...new Set([ownWord || [], words].flat())];
  const keys = fires ? ownFirst(keysFrom(context)) : [];
  if (fires) {
    const adding = reason.code === 'secondary-keys' ? addingSecondaryKey : addingKey;
    yield* keep(
      KEPT_KEYS,
      keys.map((key) => adding(context, key)),
    );
  } else if (reason.found) {
    const words = ownFirst(exclusionsFrom(context, reason.found.key));
    yield* keep(
      KEPT_CONDITIONS,
      words.flatMap((word) => excluding(context, word)),
    );
    yield* keep(KEPT_CONDITIONS, requirements(context, reason.found.key));
  }

  const fixes = (yield* searchForFixes(bench, test, entryId)).fixes.map(({ change }) => change);
  const isNew = (change: Change, known: readonly Change[]): boolean =>
    !known.some(({ label }) => sameJson(label, change.label));
  // No key was enough, so something else is in the way as well.
  if (edits.length === 0 && keys[0] !== undefined) {
    const first = changeOf(addingKey(context, keys[0]));
    for (const { change } of (yield* searchForFixes(bench, withChange(test, first), entryId)).fixes) {
      const label = m('{firstEdit} + {nextEdit}', { firstEdit: first.label, nextEdit: change.label });
      if (isNew(change, fixes)) edits.push(makeChange(label, [...first.steps, ...change.steps]));
    }
  }
  return [...edits, ...fixes.filter((change) => isNew(change, edits))];
}

function wordsAdded(test: ChatTest, entry: Entry, change: Change): string[] {
  const { keys, secondaryKeys } = locate(withChange(test, change), entry.id)?.entry ?? entry;
  return [...keys.slice(entry.keys.length), ...secondaryKeys.slice(entry.secondaryKeys.length)];
}

const EXCERPT_LENGTH = 110;
const MESSAGES_FOR_EXCERPT = 4;

/** Around the newest mention of one of the keys, or else the start of the turn's last message. */
function excerptOf(messages: readonly ChatMessage[], messageCount: number, keys: readonly string[]): string {
  const recent = messages.slice(Math.max(0, messageCount - MESSAGES_FOR_EXCERPT), messageCount).reverse();
  const mentions = keys.flatMap((key) =>
    recent.map(({ content }) => ({ content, at: content.toLowerCase().indexOf(key.toLowerCase()) })),
  );
  const { content = '', at = 0 } = mentions.find((mention) => mention.at >= 0) ?? { ...recent[0], at: 0 };
  const start = Math.max(0, at - EXCERPT_LENGTH / 2);
  const end = start + EXCERPT_LENGTH;
  const text = content.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return `${start > 0 ? '…' : ''}${text}${end < content.length ? '…' : ''}`;
}

/** Ask nothing else of the bench until the job has ended or been dropped. */
export function* fixesForMoment(bench: Bench, tests: readonly ChatTest[], moment: Moment): Job<MomentFixes> {
  const { entryId, messageIndex } = moment;
  const whole = tests[moment.chat];
  const [message, located] = [whole?.messages[messageIndex], whole && locate(whole, entryId)];
  if (!whole || !message || !located) throw new Refusal(m('That message or entry is no longer there.'));
  const test = { ...whole, messageCount: turnSeeing(whole.messages, messageIndex) };
  const reason = yield* reasonIn(bench, test, entryId);
  const why = verdictOn(bench, test, entryId).text;
  if (reason.active === moment.fires) return { isMet: true, why, fixes: [] };

  const otherMessages = tests.flatMap(({ messages }) => messages.filter((other) => other !== message));
  const context = { ...located, message, otherMessages, stemmers: test.stemmers };
  const changes = yield* workingEdits(bench, test, moment, context, reason);
  const stages = changes.length + 1;
  const old = yield* stage(replayChats(bench, tests), 0, stages);
  const fixes: MomentFix[] = [];
  for (const change of changes) {
    const changed = tests.map((each) => withChange(each, change));
    const replay = yield* stage(replayChats(bench, changed), fixes.length + 1, stages);
    const { turns, ...totals } = differenceOf({ old, new: replay });
    const others = turns.flatMap(({ chat, messageCount, gained, lost }) => {
      const [isMoment, fires] = [
        chat === moment.chat && messageCount === test.messageCount,
        gained.includes(entryId),
      ];
      return !isMoment && (fires || lost.includes(entryId)) ? { chat, messageCount, fires } : [];
    });
    const keys = [...wordsAdded(test, located.entry, change), ...located.entry.keys];
    const gained = others.filter(({ fires }) => fires).length;
    fixes.push({
      change,
      totals,
      gained,
      lost: others.length - gained,
      elsewhere: others.slice(0, MOST_LISTED).map((turn) => ({
        ...turn,
        excerpt: excerptOf(tests[turn.chat]?.messages ?? [], turn.messageCount, keys),
      })),
    });
  }
  const { ownWord } = moment;
  const ownWordFailed =
    ownWord !== undefined &&
    !changes.some((change) => wordsAdded(test, located.entry, change).includes(ownWord));
  return { isMet: false, why, ownWordFailed, fixes };
}
