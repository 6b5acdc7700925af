import { moduleExtras } from '../formats/adapters/risuai';
import { deliver } from '../formats/deliver';
import type { Delivery } from '../formats/delivery';
import type { BookContents } from '../model/book';
import { SCOPE_PRECEDENCE, type Scope } from '../model/scopes';
import { deliveryFor, type AppDescription, type DeliveryOption } from './app-description';
import type { DeliveredBook } from './app-rules';

export interface BookInUse {
  contents: BookContents;
  scope: Scope;
  /** The id of one of the app's deliveries. `deliveryFor` gives the default. */
  delivery?: string;
  /** It is its world's primary book, which DiceFrame matches fuzzily by default. */
  primary?: boolean;
}

function deliverAs(contents: BookContents, { format, isStored }: DeliveryOption): Delivery {
  if (!isStored || contents.book.source?.format !== format) return deliver(contents, format);
  // Some of the app's own files have no place for a book's settings.
  return {
    ...deliver({ ...contents, folders: [], entries: [] }, format),
    rows: deliver(contents, 'same').rows,
  };
}

/** The files that the app would be handed, one for each book. */
export function deliverAll(app: AppDescription, books: readonly BookInUse[]): DeliveredBook[] {
  const counted = new Map(
    books
      .toSorted((a, b) => SCOPE_PRECEDENCE.indexOf(b.scope) - SCOPE_PRECEDENCE.indexOf(a.scope))
      .map((use) => [use.contents.book.id, use]),
  );
  return Array.from(new Set(books))
    .filter((use) => counted.get(use.contents.book.id) === use)
    .map(({ contents, scope, delivery, primary = false }) => {
      const option = deliveryFor(app, contents.book, delivery);
      return {
        ...deliverAs(contents, option),
        regexScripts: moduleExtras(contents.book).regexScripts,
        id: contents.book.id,
        scope,
        isStored: option.isStored ?? false,
        primary,
      };
    });
}
