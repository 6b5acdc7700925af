import type { Entry, Logic } from '../model/entry';
import type { Id } from '../model/ids';
import { m, type Message } from '../model/words/message';
import type { Key } from './keys/key';

/** Keys that have to combine in some way, besides the entry's own. */
export interface KeyCondition {
  keys: readonly Key[];
  logic: Logic;
}

/** Why an entry that is switched on never reaches the prompt. */
export interface Bar {
  /** Never shown. Authors' ignored problems are stored under it, so it must not change. */
  subject: string;
  text: Message;
  /** An author may do this to put an entry aside. */
  onPurpose?: boolean;
}

/** What holds for an entry on every turn, as one app has read it, in terms that all the apps share. */
export interface Traits {
  standing: 'off' | 'barred' | 'always' | 'keyed';
  bar?: Bar;
  /** What it puts into the prompt. */
  text: string;
  matchMode: Logic;
  conditions: readonly KeyCondition[];
  /** It may activate only in a recursion pass: in any such pass, or only one in which another entry reaches it. */
  waits?: 'for-a-pass' | 'for-a-mention';
  groups: readonly string[];
  /** The entries that activate along with it. */
  links: readonly Id[];
  /** The app can bring it in by something that Lorebench does not run, such as its meaning. */
  hasOtherWayIn?: boolean;
}

/** An entry's settings in the model's terms, apart from those that `Traits` has. What the app does not act on is unset. */
export type ActingFields = Partial<Entry>;

export const NO_CHANCE: Bar = { subject: 'its chance is 0%', text: m('Its chance is 0%.'), onPurpose: true };
export const SCANS_NOTHING: Bar = {
  subject: 'its scan depth is 0, so no message is searched for its keys',
  text: m('Its scan depth is 0, so no message is searched for its keys.'),
  onPurpose: true,
};
export const REPEATED_ID: Bar = {
  subject: 'a later entry has the same id in the file, and the app keeps only that one',
  text: m('A later entry has the same id in the file, and the app keeps only that one.'),
};

const NONE = [] as const;

/** Fills in what most entries, and all those of simple apps, have. */
export function traits(
  { isOff, isAlways, bar }: { isOff: boolean; isAlways: boolean; bar?: Bar | false },
  rest: Partial<Traits> & Pick<Traits, 'text'>,
): Traits {
  const standing = isOff ? 'off' : bar ? 'barred' : isAlways ? 'always' : 'keyed';
  return {
    standing,
    bar: bar || undefined,
    matchMode: 'any',
    conditions: NONE,
    groups: NONE,
    links: NONE,
    ...rest,
  };
}
