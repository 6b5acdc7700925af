import { m, type Message } from '../../../model/words/message';
import { speakerOf, type ChatWindow, type Context } from '../../app-rules';
import type { Key } from '../../keys/key';
import { holds, secondaryScore, tallyKeys } from '../../keys/key-logic';
import type { KeySearch, Passage } from '../../keys/key-search';
import { textOf } from '../../row-values';
import { matchedBy } from '../../trace';
import type { Place, Sighting, Verdict } from '../../verdict';
import { pairsOf } from './keys';
import type { StoredEntry } from './reading';

/** Looks for a key in the one text that an entry is judged on. */
export type Find = (key: Key) => Sighting | undefined;

export const THIS_ROUND = m('this round’s actions or the scene');
const SCENE: Place = { kind: 'field', label: m('the scene') };
const WHOLE_ROUND: Place = { kind: 'field', label: m('this round') };

export interface Round {
  /** How many of the newest messages it reaches back over. */
  depth: number;
  /** Who acts in it. */
  players: string[];
  whole: Passage<StoredEntry>;
  find: Find;
  /** As `find`, but two adjacent characters of a key will do. */
  findFuzzily: Find;
}

/** The text of a round: the user messages since the last reply, and the scene. Earlier messages are never scanned. */
export function roundOf(
  chat: ChatWindow<StoredEntry>,
  search: KeySearch<StoredEntry>,
  context: Context,
): Round {
  const ages: number[] = [];
  let depth = 0;
  for (; depth < chat.length && chat.message(depth).role !== 'assistant'; depth++) {
    if (chat.message(depth).role === 'user') ages.push(depth);
  }
  const actions = ages.reverse().map((age) => chat.passage(age));
  const scene = search.passage(textOf(context.settings.scene), SCENE);
  const text = [actions.map((action) => action.text.raw).join('\n'), scene.text.raw]
    .filter(Boolean)
    .join('\n\n');
  const parts = [...actions, scene];
  const whole = search.passage(text, WHOLE_ROUND);
  const find: Find = (key) => {
    const found = search.find(key, [whole]);
    return found && (search.find(key, parts) ?? found);
  };
  let pairs: Set<string> | undefined;
  const findFuzzily: Find = (key) => {
    const present = (pairs ??= new Set(pairsOf(text)));
    const isNear = !key.written.startsWith('/') && pairsOf(key.written).some((pair) => present.has(pair));
    return isNear ? { key: key.written, place: whole.place } : find(key);
  };
  return {
    depth,
    players: ages.map((age) => speakerOf(chat.message(age), context)),
    whole,
    find,
    findFuzzily,
  };
}

/** One entry against one text. Nothing if it simply has none of its keys there. */
export function matchText(entry: StoredEntry, find: Find, within: Message): Verdict | undefined {
  const { keys, secondaryKeys, matchMode } = entry;
  if (keys.length === 0 && secondaryKeys.length === 0) return undefined;
  const primary = tallyKeys(keys, matchMode, find);
  const found = matchMode === 'any' || matchMode === 'all' ? primary.present[0] : undefined;
  if (!holds(primary))
    return primary.present.length > 0 ? { code: 'primary-keys', tally: primary, within, found } : undefined;
  if (entry.selective && secondaryKeys.length > 0) {
    const tally = tallyKeys(secondaryKeys, entry.selectiveLogic, find);
    if (!holds(tally)) return { code: 'secondary-keys', tally, within, found };
  }
  return found ? matchedBy(found) : { code: 'keys-absent' };
}

export function groupScore(entry: StoredEntry, find: Find): number {
  const primary = tallyKeys(entry.keys, 'any', find).present.length;
  return primary + secondaryScore(tallyKeys(entry.secondaryKeys, entry.selectiveLogic, find));
}
