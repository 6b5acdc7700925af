import { bookTitle, type Book } from '../../model/book';
import { folderPathText, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { addTo } from '../../model/support/lists';
import { byName } from './sorting';
import { numeral } from '../../model/words/message';
import type { Options } from './inputs';
import { say, t } from './words';

/** Every folder for a select, after the top level, whose value is empty. */
export function folderOptions(tree: FolderTree): Options<string> {
  const folders = withDescendants(tree.roots).map((node) => ({
    value: node.folder.id,
    label: say(folderPathText(node)),
  }));
  return [{ value: '', label: t('Top level') }, ...folders];
}

type Named = Pick<Character, 'id' | 'name' | 'creator' | 'version'> & { source?: { fileName?: string } };

/** For each of several with one name: the facts in which they differ, and a number where even those are alike. */
function marksOf(namesakes: readonly Named[]): string[] {
  const facts = [
    namesakes.map(({ creator }) => creator?.trim()),
    namesakes.map(({ version }) => version?.trim()),
    namesakes.map(({ source }) => source?.fileName),
  ].filter((values) => new Set(values).size > 1);
  const enough = facts.find((values) => new Set(values).size === namesakes.length);
  const seen = new Map<string, number>();
  return namesakes.map((_, index) => {
    const known = (enough ? [enough] : facts).flatMap((values) => values[index] || []);
    const count = (seen.get(known.join()) ?? 0) + 1;
    seen.set(known.join(), count);
    return [...known, ...(count > 1 ? [say(numeral(count))] : [])].join(' · ');
  });
}

/** In order of name, with namesakes told apart: "Maren (Zoë)" and "Maren (Ann)". */
export function distinctOptions<Listed extends Named>(
  records: readonly Listed[],
  titleOf: (record: Listed) => string,
): { value: Id; label: string }[] {
  const byTitle = new Map<string, Listed[]>();
  for (const record of records.toSorted(byName)) addTo(byTitle, titleOf(record), record);
  return [...byTitle].flatMap(([name, namesakes]) => {
    const marks = marksOf(namesakes);
    return namesakes.map(({ id }, index) => {
      const detail = marks[index];
      return { value: id, label: detail ? t('{name} ({detail})', { name, detail }) : name };
    });
  });
}

export function bookOptions(books: readonly Book[]): { value: Id; label: string }[] {
  return distinctOptions(books, (book) => say(bookTitle(book)));
}
