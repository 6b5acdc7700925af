import type { Book } from '../../model/book';
import { APP_IDS, type AppId } from '../../model/chat';
import { isCardFormat } from '../../model/formats';
import { APPS, DEFAULT_APP } from './descriptions';

/** The app that a book's file came from, where the file shows that. */
function homeApp(book: Book): AppId | undefined {
  const format = book.source?.format;
  return APP_IDS.find((id) => {
    const { deliveries, isSpecification, madeCard } = APPS[id];
    return isCardFormat(format) ? madeCard?.(book) : !isSpecification && deliveries[0].format === format;
  });
}

/** What a book is tested as until the author chooses: the app that it came from, or else their first. */
export function usualApp(book: Book | undefined, authorsApps: readonly AppId[]): AppId {
  return (book && homeApp(book)) ?? authorsApps[0] ?? DEFAULT_APP;
}
