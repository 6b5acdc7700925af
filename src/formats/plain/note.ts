import type { Entry } from '../../model/entry';
import { withoutBlankEnds } from '../../model/support/lists';
import type { FrontMatter } from './front-matter';
import { joinNotes, readBody } from './section';
import { plainTitle } from './titles';

const OPENING_HEADING = /^\s{0,200}(?:#{1,6}[ \t]+([^\n]+)|([^\n]+)\n={3,}[ \t]*)(?:\n|$)/;
/** A line of nothing but #tags. */
const TAG_LINE = /^(?:#\p{L}[\p{L}\p{N}/_-]*(?:[ \t]+|$))+$/u;

const letters = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "old-mill" and "Old Mill" are one name. */
export function isSameName(one: string, other: string): boolean {
  return letters(one) === letters(other);
}

function uniqueKeys(keys: readonly string[]): string[] {
  const firsts = new Map<string, string>();
  for (const key of keys) if (key && !firsts.has(key.toLowerCase())) firsts.set(key.toLowerCase(), key);
  return [...firsts.values()];
}

/**
 * A whole note as one entry. Its name and aliases are its keys, unless it lists keys of its own. With `keepsName`, as
 * among notes that link to each other by name, its heading or title only says how the name is spelt.
 */
export function noteEntry(
  name: string,
  text: string,
  front: FrontMatter | undefined,
  keepsName: boolean,
): Partial<Entry> {
  const [opening = '', marked, underlined] = OPENING_HEADING.exec(text) ?? [];
  const heading = opening && plainTitle((marked ?? underlined ?? '').trim());
  const isTitle =
    opening !== '' && (isSameName(heading, name) || (!keepsName && !opening.trimStart().startsWith('##')));
  const given = isTitle ? heading : front?.title;
  const title = given && (!keepsName || isSameName(given, name)) ? given : name;

  const lines = withoutBlankEnds(text.slice(isTitle ? opening.length : 0).split('\n'));
  const isTags = (line: string, at: number): boolean =>
    (at === 0 || at === lines.length - 1) && TAG_LINE.test(line);
  const tags = lines.filter(isTags).flatMap((line) => line.trim().slice(1).split(/\s+#/));
  const body = readBody(lines.filter((line, at) => !isTags(line, at)));
  const fields = { ...front?.fields, ...body.fields };
  const listed = [...(front?.fields.keys ?? []), ...(body.fields.keys ?? [])];
  const otherTitle = front?.title && front.title !== title ? `title: ${front.title}` : undefined;
  return {
    ...fields,
    ...(tags.length > 0 && { tags: [...(fields.tags ?? []), ...tags] }),
    ...joinNotes(fields.note, otherTitle, front?.others),
    title,
    keys: uniqueKeys([...(listed.length > 0 ? listed : [title]), ...(front?.aliases ?? [])]),
    content: body.text,
  };
}
