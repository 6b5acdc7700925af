import type { ReactElement } from 'react';
import type { Id } from '../../model/ids';

export function Tester({ bookId }: { bookId: Id }): ReactElement {
  return <section aria-label="Test" data-book={bookId} />;
}
