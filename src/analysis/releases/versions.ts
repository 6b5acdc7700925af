// How releases are named, and how a version gets into the names of a world and of a file.
import { bookTitle, type Book } from '../../model/book';
import type { Release, Work } from '../../model/release';
import { inEnglish } from '../../model/words/language';
import { m, type Message } from '../../model/words/message';
import { LONGEST_STEM } from '../../formats/file-names';

const FIRST_VERSION = '1.0';
const LONGEST_VERSION = 24;
/** SillyTavern takes these out of a world's name, so two versions could end as one world. */
const NOT_IN_FILE_NAMES = /[\p{Cc}<>:"/\\|?*]|\.$/u;
/** As `withVersion` writes it. A book has it if it was imported from a published file. */
const VERSION_IN_NAME = / v(\d\S*)$/;

/** Raises the last number: "1.10" after "1.9", and "beta 2" after "beta". */
function nextVersion(version: string): string {
  const next = version.replace(/\d+(?=\D*$)/, (digits) =>
    String(BigInt(digits) + 1n).padStart(digits.length, '0'),
  );
  return next === version ? `${version} 2` : next;
}

const marked = (version: string): string => (/^\d/.test(version) ? `v${version}` : version);

/** As SillyTavern compares the names of worlds. */
const isSame = (a: string, b: string): boolean =>
  marked(a).localeCompare(marked(b), 'en', { sensitivity: 'base' }) === 0;

/** Why a version cannot be published, if it cannot. */
export function versionFault(version: string, releases: readonly Release[]): Message | undefined {
  if (version === '') return m('Give the version a name, such as {example}.', { example: FIRST_VERSION });
  if (version.length > LONGEST_VERSION)
    return m('A version can have at most {count, number} characters.', { count: LONGEST_VERSION });
  if (NOT_IN_FILE_NAMES.test(version))
    return m('A version goes into file names, so it cannot end in a dot or hold any of these: {signs}', {
      signs: '/ \\ : * ? " < > |',
    });
  if (releases.some((release) => isSame(release.version, version)))
    return m('{version} has been published already. Players need a new version to get new lore.', {
      version,
    });
  return undefined;
}

/** The card's own version if the author has set a new one, or else the one after the last. `releases` are newest first. */
export function suggestVersion({ contents, card }: Work, releases: readonly Release[]): string {
  const own = card?.version?.trim() || undefined;
  // What was imported is with players already.
  const imported = VERSION_IN_NAME.exec(contents?.book.name ?? '')?.[1] ?? (card?.source && own);
  const last = releases[0]?.version ?? imported;
  if (own !== undefined && own !== last && !versionFault(own, releases)) return own;
  if (last === undefined || versionFault(last, [])) return FIRST_VERSION;
  let next = nextVersion(last);
  while (releases.some(({ version }) => isSame(version, next))) next = nextVersion(next);
  return next;
}

/** "Saltmere v1.1". A long name is cut, since a file's name would otherwise lose the version. */
export function withVersion(name: string, version: string): string {
  const ending = ` ${marked(version)}`;
  const stem = Array.from(name.trim().replace(VERSION_IN_NAME, '')).slice(0, LONGEST_STEM - ending.length);
  return `${stem.join('').trimEnd()}${ending}`.trimStart();
}

/** SillyTavern takes a card's lore only while it has no world of that name. */
export function worldName(book: Book, version: string): string {
  return withVersion(inEnglish(bookTitle(book)), version);
}
