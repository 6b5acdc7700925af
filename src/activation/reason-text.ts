import type { Id } from '../model/ids';
import { capitalised, counted, formatCount, quoted, someOf } from '../model/wording';
import type { KeyTally, Place, Sighting, Verdict } from './verdict';

type TitleOf = (id: Id) => string;

interface Wording {
  brief: string;
  /** A clause that can follow "…, but", with no full stop. */
  clause: string;
}

const KEYS_SHOWN = 6;

const GROUP_WINS = {
  roll: 'won the roll in',
  priority: 'has priority in',
  score: 'matched more keys in',
  sticky: 'is sticky and holds',
  earlier: 'had already taken',
};

function keyList(keys: readonly string[], joiner: 'and' | 'or'): string {
  return someOf(keys.map(quoted), KEYS_SHOWN, joiner);
}
function placeName(place: Place, titleOf: TitleOf, name = 'the speaker’s name'): string {
  if (place.kind === 'message')
    return `${place.inName ? `${name} on ` : ''}message ${formatCount(place.index + 1)}`;
  return place.kind === 'entry' ? titleOf(place.entryId) : place.label;
}

function isIn({ key, place }: Sighting, titleOf: TitleOf): string {
  return `${quoted(key)} is in ${place.kind === 'entry' ? 'the text of ' : ''}${placeName(place, titleOf)}`;
}

function tallyWording(tally: KeyTally, within: string, kind: string, titleOf: TitleOf): Wording {
  const { logic, present, absent } = tally;
  const [first] = present;
  if (logic === 'not_any' && first) {
    return {
      brief: `ruled out by ${quoted(first.key)}`,
      clause: `${isIn(first, titleOf)}, which rules it out`,
    };
  }
  if (logic === 'not_all' || logic === 'not_any') {
    const keys = keyList(
      present.map(({ key }) => key),
      'and',
    );
    return {
      brief: `ruled out by its ${kind}s`,
      clause: `every ${kind} that must not all appear${keys && ` (${keys})`} is in ${within}`,
    };
  }
  if (logic === 'all') {
    const missing = keyList(absent, 'and');
    return {
      brief: `${missing} missing`,
      clause: `it needs every ${kind}, and ${missing} ${absent.length > 1 ? 'are' : 'is'} not in ${within}`,
    };
  }
  const [one = '', other = ''] = absent.map(quoted);
  const clauses = [
    `it has no ${kind} to look for`,
    `${one} is not in ${within}`,
    `neither ${one} nor ${other} is in ${within}`,
  ];
  return {
    brief: `no ${kind}`,
    clause: clauses[absent.length] ?? `none of ${keyList(absent, 'or')} is in ${within}`,
  };
}

function wordingOf(verdict: Verdict, titleOf: TitleOf): Wording {
  const say = (brief: string, clause: string): Wording => ({ brief, clause });
  switch (verdict.code) {
    case 'key':
    case 'recursion':
    case 'fuzzy':
      return matchWording(verdict, titleOf);
    case 'constant':
      return say('always active', 'it is always active');
    case 'forced':
      return say('forced on', 'its @@activate line switches it on');
    case 'remembered':
      return say(
        'kept from an earlier turn',
        'it fired on an earlier turn, and @@keep_activate_after_match keeps it',
      );
    case 'keys-absent':
      return say('its keys are absent', 'it fires when its keys are absent, and they are');
    case 'sticky':
      return say(
        `sticky, ${verdict.left} left`,
        `it fired earlier and is still sticky, with ${verdict.left} left`,
      );
    case 'linked':
      return say(
        `linked from ${titleOf(verdict.entryId)}`,
        `${titleOf(verdict.entryId)} is active and links to it`,
      );
    case 'pinned':
      return say(`pins ${titleOf(verdict.entryId)}`, `it pins ${titleOf(verdict.entryId)} in this chat`);
    case 'off':
      return say('switched off', 'it is switched off');
    case 'folder':
      return say('a folder', 'it is a folder, which never activates');
    case 'no-keys':
      return say('no keys', 'it has no keys, and is not always active');
    case 'empty':
      return say('no text', 'it has no text');
    case 'forced-off':
      return say('forced off', 'its @@dont_activate line switches it off');
    case 'already-fired':
      return say('has already fired', 'it fired on an earlier turn, and has @@dont_activate_after_match');
    case 'not-by-recursion':
      return say('other entries cannot wake it', 'it is set not to be woken by other entries');
    case 'no-key-found':
      return say('no key found', `none of its keys is in ${verdict.within}`);
    case 'primary-keys':
      return tallyWording(verdict.tally, verdict.within, 'key', titleOf);
    case 'secondary-keys':
      return tallyWording(verdict.tally, verdict.within, 'secondary key', titleOf);
    case 'extra-keys':
      return tallyWording(verdict.tally, verdict.within, 'decorator key', titleOf);
    case 'invalid-pattern':
      return say(
        'an invalid pattern',
        `${quoted(verdict.key)} is not a valid pattern, which stops the whole entry`,
      );
    case 'cooldown':
      return say(`cooling down, ${verdict.left} left`, `it is cooling down, with ${verdict.left} left`);
    case 'delay':
      return say(
        `waits for ${verdict.unit} ${formatCount(verdict.until)}`,
        `it is delayed until ${verdict.unit} ${formatCount(verdict.until)}, and the count is ${formatCount(verdict.now)}`,
      );
    case 'condition':
    case 'trigger':
    case 'character-filter':
    case 'hidden':
    case 'vector-only':
      return say(`needs ${verdict.needs}`, `it needs ${verdict.needs}`);
    case 'waits-for-recursion': {
      const waits = `waits for recursion${verdict.level > 1 ? ` level ${verdict.level}` : ''}`;
      return say(waits, `it ${waits}, which this scan had not reached`);
    }
    case 'recursion-limit':
      return say(
        'too many steps away',
        `it can be at most ${counted(verdict.limit, 'step')} of recursion away`,
      );
    case 'chance':
      return say(
        `failed its ${verdict.percent}% chance`,
        `it has a ${verdict.percent}% chance, and the roll was ${Math.ceil(verdict.roll * 100)}`,
      );
    case 'group': {
      const winner = verdict.winnerId === undefined ? 'another entry' : titleOf(verdict.winnerId);
      return say(
        `lost to ${winner}`,
        `${winner} ${GROUP_WINS[verdict.by]} the group ${quoted(verdict.group)}`,
      );
    }
    case 'bystander':
      return say('removed by mistake', `the app removed it in place of ${titleOf(verdict.entryId)}`);
    case 'budget': {
      const { limit, unit, cost, over } = verdict;
      const budget = `the budget of ${formatCount(limit)} ${unit}`;
      if (over === undefined) return say('the budget was spent', `${budget} had run out before its turn`);
      const size = `at ${counted(cost, unit.slice(0, -1))}`;
      return over > 0
        ? say(`${formatCount(over)} over the budget`, `${size} it goes ${formatCount(over)} over ${budget}`)
        : say(
            'just over the budget',
            `${size} it would fill ${budget} exactly, which the app does not allow`,
          );
    }
    case 'repeated-id':
      return say(
        'its id is repeated',
        `${titleOf(verdict.entryId)} has the same id, and the app keeps only that one`,
      );
    case 'not-read':
      return say('not read by this app', verdict.why);
    case 'scan-fails':
      return say('the scan fails', `the app’s whole scan fails on ${titleOf(verdict.entryId)}`);
  }
}

function matchWording({ code, found, pass = 1 }: Verdict, titleOf: TitleOf): Wording {
  if (!found) return { brief: 'its keys match', clause: 'its keys match' };
  const where = `${quoted(found.key)} in ${placeName(found.place, titleOf, 'the name')}`;
  if (code === 'fuzzy') {
    return {
      brief: `part of ${where}`,
      clause: `nothing matched exactly, and two adjacent characters of ${quoted(found.key)} are in ${placeName(found.place, titleOf)}`,
    };
  }
  return pass > 1
    ? { brief: `${where}, pass ${pass}`, clause: `${isIn(found, titleOf)}, which woke it on pass ${pass}` }
    : { brief: where, clause: isIn(found, titleOf) };
}

/** A misread key comes first: that it was not found says nothing of whether it was said. */
function causeFirst(verdict: Verdict, titleOf: TitleOf): Wording {
  const [first] = verdict.misread?.keys ?? [];
  if (!first) return wordingOf(verdict, titleOf);
  const hasOthers = verdict.code === 'no-key-found' && !verdict.misread?.areAll;
  return {
    brief: `${quoted(first.key)} cannot be found as it is meant`,
    clause: hasOthers ? `${first.why}, and none of its other keys is in ${verdict.within}` : first.why,
  };
}

/** A verdict in an author's words. */
export function describeVerdict(
  verdict: Verdict,
  active: boolean,
  titleOf: TitleOf,
): { brief: string; text: string } {
  const { brief, clause } = causeFirst(verdict, titleOf);
  const { found } = verdict;
  if (active || !found) return { brief: capitalised(brief), text: `${capitalised(clause)}.` };
  return {
    brief: `${quoted(found.key)} found, but ${brief}`,
    text: `${isIn(found, titleOf)}, but ${clause}.`,
  };
}

/** What a scan of this depth covers, for `within`. */
export function lastMessages(depth: number): string {
  if (depth === Infinity) return 'the chat';
  if (!(depth >= 1)) return 'the scanned text, which is empty at depth 0';
  return depth < 2 ? 'the last message' : `the last ${Math.floor(depth)} messages`;
}
