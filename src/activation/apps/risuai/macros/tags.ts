import { CHANCE_TAGS } from './chance-tags';
import { CHAT_TAGS } from './chat-tags';
import { LIST_TAGS } from './list-tags';
import { NUMBER_TAGS } from './number-tags';
import type { Tag } from './tag';
import { TEXT_TAGS } from './text-tags';
import { TIME_TAGS } from './time-tags';
import { VARIABLE_TAGS } from './variable-tags';

export const TAGS: ReadonlyMap<string, Tag> = new Map(
  [CHAT_TAGS, VARIABLE_TAGS, CHANCE_TAGS, NUMBER_TAGS, TEXT_TAGS, LIST_TAGS, TIME_TAGS].flatMap((tags) =>
    Object.entries(tags),
  ),
);

const NAMES_BY_ALIAS = new Map(
  Array.from(TAGS).flatMap(([name, { aliases = [] }]) => aliases.map((alias) => [alias, name] as const)),
);

/** A name ignores case, white space, `_` and `-`. */
export function tagName(written: string): string {
  const name = written.toLowerCase().replace(/[\s_-]/g, '');
  return NAMES_BY_ALIAS.get(name) ?? name;
}

/** What cuts a tag's inside into its name and its arguments: the first colon decides. */
export function separatorOf(inside: string): string {
  if (inside.startsWith('? ')) return ' ';
  return inside[inside.indexOf(':') + 1] === ':' ? '::' : ':';
}

/** Tags that the app has and the test does not run: assets, the preset's and the screen's, and rarer ones. */
export const UNSIMULATED_TAGS: ReadonlySet<string> = new Set(
  `img image asset emotion audio bg bgm video videoimg raw path source inlay inlayed inlayeddata position button
  assetlist emotionlist chardisplayasset moduleassetlist moduleenabled history messages userhistory charhistory
  lorebook worldinfo exampledialogue examplemessage mainprompt systemprompt jb jailbreak jbtoggled globalnote
  systemnote ujb authornote charpersona chardesc userpersona model axmodel metadata maxcontext prefillsupported
  screenwidth screenheight triggerid messagetime messagedate messageunixtimearray messageidleduration idleduration
  previoususerchat datetimeformat element ele arraysplice arrayassert objectassert dictassert fixnumber hash
  unicodeencode unicodedecode fromhex tohex xor xordecrypt crypt iserror cbr cnl cnewline tex ruby codeblock
  bkspc erase file risu declare #func #code call arg`.split(/\s+/),
);
