import type { Id } from '../model/ids';
import { anyOf, firstFew, inQuotes, m, sentences, type Message, type Words } from '../model/words/message';
import { describeNeed } from './need-text';
import type { BudgetUnit, Place, Searched, Sighting, Verdict, Wording } from './verdict';

type TitleOf = (id: Id) => Words;
type VerdictWith<Field> = Extract<Verdict, Field>;

export const ANOTHER_ENTRY = m('another entry');

/** What a scan of this depth covers. */
export function lastMessages(depth: number): Message {
  if (depth === Infinity) return m('the chat');
  if (!(depth >= 1)) return m('the scanned text, which is empty at depth 0');
  return m('{depth, plural, =1 {the last message} other {the last # messages}}', {
    depth: Math.floor(depth),
  });
}

function searchedName(searched: Searched): Words {
  if (!('depth' in searched)) return searched;
  const messages = lastMessages(searched.depth);
  return searched.withActiveEntries ? anyOf([messages, m('the active entries')]) : messages;
}

function placeName(place: Place, titleOf: TitleOf): Words {
  if (place.kind === 'field') return place.label;
  if (place.kind === 'entry') return m('the text of {entry}', { entry: titleOf(place.entryId) });
  const number = place.index + 1;
  return place.inName
    ? m('the speaker’s name on message {number, number}', { number })
    : m('message {number, number}', { number });
}

function briefPlaceName(place: Place, titleOf: TitleOf): Words {
  if (place.kind === 'entry') return titleOf(place.entryId);
  return place.kind === 'message' && place.inName
    ? m('the name on message {number, number}', { number: place.index + 1 })
    : placeName(place, titleOf);
}

function keyList(keys: readonly string[]): readonly Words[] {
  return firstFew(keys.map(inQuotes));
}

const KEY_KINDS = { 'primary-keys': 'primary', 'secondary-keys': 'secondary', 'extra-keys': 'decorator' };

function tallyWording({ code, tally, within }: VerdictWith<{ tally: object }>, titleOf: TitleOf): Wording {
  const { logic, present, absent } = tally;
  const kind = KEY_KINDS[code];
  const searched = searchedName(within);
  const [first] = present;
  if (logic === 'not_any' && first) {
    const { key } = first;
    return {
      brief: m('Ruled out by “{key}”', { key }),
      text: m('“{key}” is in {place}, which rules it out.', { key, place: placeName(first.place, titleOf) }),
    };
  }
  if (logic === 'not_all' || logic === 'not_any') {
    const keys = keyList(present.map(({ key }) => key));
    return {
      brief: m(
        'Ruled out by its {kind, select, secondary {secondary keys} decorator {decorator keys} other {keys}}',
        { kind },
      ),
      text: first
        ? m('Every key that must not all appear ({keys}) is in {searched}.', { keys, searched })
        : m('Its list of keys that must not all appear is empty, which rules it out.'),
    };
  }
  const count = absent.length;
  if (logic === 'all') {
    const keys = keyList(absent);
    return {
      brief: m('{keys} missing', { keys }),
      text: m(
        'It needs every {kind, select, secondary {secondary key} decorator {decorator key} other {key}}, and {count, plural, one {{keys} is} other {{keys} are}} not in {searched}.',
        { kind, count, keys, searched },
      ),
    };
  }
  return {
    brief: m('{kind, select, secondary {No secondary key} decorator {No decorator key} other {No key}}', {
      kind,
    }),
    text:
      count > 0
        ? m('It needs {keys} in {searched}.', { keys: anyOf(keyList(absent)), searched })
        : m(
            'It has no {kind, select, secondary {secondary key} decorator {decorator key} other {key}} to look for.',
            { kind },
          ),
  };
}

function matchWording({ code, found, pass = 1 }: Verdict, titleOf: TitleOf): Wording {
  if (!found) return { brief: m('Its keys match'), text: m('Its keys match.') };
  const { key } = found;
  const [place, briefPlace] = [placeName(found.place, titleOf), briefPlaceName(found.place, titleOf)];
  if (code === 'fuzzy') {
    return {
      brief: m('Part of “{key}” in {place}', { key, place: briefPlace }),
      text: m('Nothing matched exactly, and two adjacent characters of “{key}” are in {place}.', {
        key,
        place,
      }),
    };
  }
  return pass > 1
    ? {
        brief: m('“{key}” in {place}, pass {pass, number}', { key, place: briefPlace, pass }),
        text: m('“{key}” is in {place}, which woke it on pass {pass, number}.', { key, place, pass }),
      }
    : {
        brief: m('“{key}” in {place}', { key, place: briefPlace }),
        text: m('“{key}” is in {place}.', { key, place }),
      };
}

function groupWording({ group, winnerId, by }: VerdictWith<{ code: 'group' }>, titleOf: TitleOf): Wording {
  const winner = winnerId === undefined ? ANOTHER_ENTRY : titleOf(winnerId);
  const texts = {
    roll: m('In the group “{group}”, {winner} won the roll.', { group, winner }),
    priority: m('In the group “{group}”, {winner} has priority.', { group, winner }),
    score: m('In the group “{group}”, {winner} matched more keys.', { group, winner }),
    sticky: m('In the group “{group}”, {winner} is still sticky.', { group, winner }),
    earlier: m('In the group “{group}”, {winner} had already won.', { group, winner }),
  };
  return { brief: m('Lost to {winner}', { winner }), text: texts[by] };
}

/** "1,200 tokens". */
export function amountOf(count: number, unit: BudgetUnit): Message {
  return unit === 'tokens'
    ? m('{count, plural, one {# token} other {# tokens}}', { count })
    : m('{count, plural, one {# character} other {# characters}}', { count });
}

function budgetWording({ limit, unit, cost, over }: VerdictWith<{ code: 'budget' }>): Wording {
  const [budget, size] = [amountOf(limit, unit), amountOf(cost, unit)];
  if (over === undefined)
    return {
      brief: m('The budget was spent'),
      text: m('The budget of {budget} had run out before the app reached it.', { budget }),
    };
  return over > 0
    ? {
        brief: m('{over, number} over the budget', { over }),
        text: m('At {size} it goes {over, number} over the budget of {budget}.', { size, over, budget }),
      }
    : {
        brief: m('Just over the budget'),
        text: m('At {size} it would fill the budget of {budget} exactly, which the app does not allow.', {
          size,
          budget,
        }),
      };
}

const FIXED_WORDINGS = {
  constant: { brief: m('Always active'), text: m('It is always active.') },
  forced: { brief: m('Forced on'), text: m('Its @@activate line switches it on.') },
  remembered: {
    brief: m('Kept from an earlier turn'),
    text: m('It fired on an earlier turn, and @@keep_activate_after_match keeps it.'),
  },
  'keys-absent': {
    brief: m('Its keys are absent'),
    text: m('It fires when its keys are absent, and they are.'),
  },
  off: { brief: m('Switched off'), text: m('It is switched off.') },
  folder: { brief: m('A folder'), text: m('It is a folder, which never fires.') },
  'no-keys': { brief: m('No keys'), text: m('It has no keys, and is not always active.') },
  empty: { brief: m('No content'), text: m('It has no content.') },
  'forced-off': { brief: m('Forced off'), text: m('Its @@dont_activate line switches it off.') },
  'already-fired': {
    brief: m('Has already fired'),
    text: m('It fired on an earlier turn, and has @@dont_activate_after_match.'),
  },
  'not-by-recursion': {
    brief: m('Other entries cannot wake it'),
    text: m('It is set not to be woken by other entries.'),
  },
};

function wordingOf(verdict: Verdict, titleOf: TitleOf): Wording {
  switch (verdict.code) {
    case 'key':
    case 'recursion':
    case 'fuzzy':
      return matchWording(verdict, titleOf);
    case 'sticky': {
      const { left } = verdict;
      return {
        brief: m('Sticky, {left, number} left', { left }),
        text: m('It fired earlier and is still sticky, with {left, number} left.', { left }),
      };
    }
    case 'linked': {
      const entry = titleOf(verdict.entryId);
      return {
        brief: m('Linked from {entry}', { entry }),
        text: m('{entry} is active and links to it.', { entry }),
      };
    }
    case 'pinned': {
      const entry = titleOf(verdict.entryId);
      return { brief: m('Pins {entry}', { entry }), text: m('It pins {entry} in this chat.', { entry }) };
    }
    case 'no-key-found':
      return {
        brief: m('No key found'),
        text: m('None of its keys is in {searched}.', { searched: verdict.within }),
      };
    case 'primary-keys':
    case 'secondary-keys':
    case 'extra-keys':
      return tallyWording(verdict, titleOf);
    case 'invalid-pattern':
      return {
        brief: m('An invalid pattern'),
        text: m('“{key}” is not a valid pattern, which stops the whole entry.', { key: verdict.key }),
      };
    case 'cooldown': {
      const { left } = verdict;
      return {
        brief: m('Cooling down, {left, number} left', { left }),
        text: m('It is cooling down, with {left, number} left.', { left }),
      };
    }
    case 'delay': {
      const { unit, until, now } = verdict;
      return {
        brief: m('Waits for {unit, select, reply {reply} round {round} other {message}} {until, number}', {
          unit,
          until,
        }),
        text: m(
          'It is delayed until {unit, select, reply {reply} round {round} other {message}} {until, number}, and the count is {now, number}.',
          { unit, until, now },
        ),
      };
    }
    case 'condition':
    case 'trigger':
    case 'character-filter':
    case 'hidden':
    case 'vector-only':
      return describeNeed(verdict.needs);
    case 'waits-for-recursion': {
      const { level } = verdict;
      return level > 1
        ? {
            brief: m('Waits for recursion level {level, number}', { level }),
            text: m('It waits for recursion level {level, number}, which this scan had not reached.', {
              level,
            }),
          }
        : {
            brief: m('Waits for recursion'),
            text: m('It waits for recursion, which this scan had not reached.'),
          };
    }
    case 'recursion-limit':
      return {
        brief: m('Too many steps away'),
        text: m('It can be at most {limit, plural, one {# step} other {# steps}} of recursion away.', {
          limit: verdict.limit,
        }),
      };
    case 'chance': {
      const { percent, roll } = verdict;
      return {
        brief: m('Failed its {percent, number}% chance', { percent }),
        text: m('It has a {percent, number}% chance, and the roll was {roll, number}.', {
          percent,
          roll: Math.ceil(roll * 100),
        }),
      };
    }
    case 'group':
      return groupWording(verdict, titleOf);
    case 'bystander':
      return {
        brief: m('Removed by mistake'),
        text: m('The app removed it in place of {entry}.', { entry: titleOf(verdict.entryId) }),
      };
    case 'budget':
      return budgetWording(verdict);
    case 'repeated-id':
      return {
        brief: m('Its id is repeated'),
        text: m('{entry} has the same id, and the app keeps only that one.', {
          entry: titleOf(verdict.entryId),
        }),
      };
    case 'not-read':
      return { brief: m('Not read by this app'), text: verdict.why };
    case 'scan-fails':
      return {
        brief: m('The scan fails'),
        text: m('The app’s whole scan fails on {entry}.', { entry: titleOf(verdict.entryId) }),
      };
    default:
      return FIXED_WORDINGS[verdict.code];
  }
}

/** A misread key comes first: that it was not found says nothing of whether it was said. */
function causeFirst(verdict: Verdict, titleOf: TitleOf): Wording {
  const [first] = verdict.misread?.keys ?? [];
  if (!first) return wordingOf(verdict, titleOf);
  const hasOthers = verdict.code === 'no-key-found' && !verdict.misread?.areAll;
  return {
    brief: m('“{key}” cannot be found as it is meant', { key: first.key }),
    text: sentences(
      first.why,
      hasOthers && m('None of its other keys is in {searched}.', { searched: verdict.within }),
    ),
  };
}

function despite({ key, place }: Sighting, { brief, text }: Wording, titleOf: TitleOf): Wording {
  return {
    brief: m('“{key}” found. {obstacle}', { key, obstacle: brief }),
    text: sentences(
      m('“{key}” is in {place}, but that is not enough.', { key, place: placeName(place, titleOf) }),
      text,
    ),
  };
}

/** A verdict in an author's words. */
export function describeVerdict(verdict: Verdict, active: boolean, titleOf: TitleOf): Wording {
  const cause = causeFirst(verdict, titleOf);
  return active || !verdict.found ? cause : despite(verdict.found, cause, titleOf);
}
