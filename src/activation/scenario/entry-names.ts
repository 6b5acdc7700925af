import type { BookContents } from '../../model/book';
import { entryTitle } from '../../model/entry';
import { folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { inEnglish } from '../../model/words/language';
import { m } from '../../model/words/message';

export interface NamedBook {
  name: string;
  contents: BookContents;
  /** What each row of its file became. */
  rowIds: readonly Id[];
}

/** How a scenario names entries: `A#3` by place in the file, or `A:Harbour` by title. */
export class EntryNames {
  /** In the order of the books and of their files. */
  private readonly rows = new Map<Id, { name: string; title: string; position: number }>();

  constructor(private readonly books: readonly NamedBook[]) {
    for (const { name, contents, rowIds } of books) {
      const titles = new Map(contents.entries.map((entry) => [entry.id, inEnglish(entryTitle(entry))]));
      for (const folder of contents.folders) titles.set(folder.id, inEnglish(folderTitle(folder)));
      rowIds.forEach((id, place) => {
        const title = titles.get(id);
        if (title !== undefined)
          this.rows.set(id, { name: `${name}#${place}`, title, position: this.rows.size });
      });
    }
  }

  all(): Id[] {
    return Array.from(this.rows.keys());
  }

  inFileOrder(ids: readonly Id[]): Id[] {
    const position = (id: Id): number => this.rows.get(id)?.position ?? this.rows.size;
    return ids.toSorted((a, b) => position(a) - position(b));
  }

  nameOf(id: Id): string {
    return this.rows.get(id)?.name ?? id;
  }

  /** For people: "Harbour (A#3)". */
  labelOf(id: Id): string {
    const row = this.rows.get(id);
    return row ? `${row.title} (${row.name})` : id;
  }

  idOf(name: string): Id {
    const [book] = this.books
      .filter((named) => name.startsWith(`${named.name}#`) || name.startsWith(`${named.name}:`))
      .sort((a, b) => b.name.length - a.name.length);
    if (!book)
      throw new Refusal(m('“{name}” names no book of the scenario. Write Book#0 or Book:Title.', { name }));
    const rest = name.slice(book.name.length + 1);
    if (name[book.name.length] === '#') {
      const id = /^\d+$/.test(rest) ? book.rowIds[Number(rest)] : undefined;
      if (id !== undefined) return id;
      throw new Refusal(
        m(
          '“{name}” names no entry: the book has {count, plural, one {# row} other {# rows}}, counted from 0.',
          { name, count: book.rowIds.length },
        ),
      );
    }
    const [entry, ...others] = book.contents.entries.filter(
      (candidate) => inEnglish(entryTitle(candidate)) === rest,
    );
    if (entry && others.length === 0) return entry.id;
    throw new Refusal(
      m('“{name}” names {count, plural, =0 {no entry} other {# entries}}.', {
        name,
        count: entry ? others.length + 1 : 0,
      }),
    );
  }
}
