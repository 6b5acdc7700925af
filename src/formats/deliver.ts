import type { BookContents } from '../model/book';
import { Refusal } from '../model/refusal';
import type { FormatId } from '../model/source';
import { m } from '../model/words/message';
import { lorebookV3, withPlaceForBook } from './adapters/card-book';
import type { Layout } from './adapters/layout';
import { layoutById, layoutOf } from './adapters/layouts';
import type { Delivery } from './delivery';
import { withAt } from './mapping/paths';
import { writeBook, type WrittenBook } from './writing/write-book';

/** A format in its standard shape, or whatever shape of file the book came in. */
export type Target = FormatId | 'same';

export function targetLayout(contents: BookContents, target: Target): Layout {
  const layout = target === 'same' ? (layoutOf(contents.book.source) ?? lorebookV3) : layoutById(target);
  if (!layout) throw new Refusal(m('No app takes a lorebook as {format}.', { format: target }));
  return withPlaceForBook(layout, contents);
}

export function deliveryOf({ layout, shell, rows }: WrittenBook): Delivery {
  return {
    format: layout.format,
    layout: layout.id,
    book: withAt(shell.record, [layout.rowsMember], undefined),
    rows,
  };
}

/** The rows that an export would hand to an app. After an edit to one entry, only its row is a new object. */
export function deliver(contents: BookContents, target: Target): Delivery {
  return deliveryOf(writeBook(contents, targetLayout(contents, target), {}));
}
