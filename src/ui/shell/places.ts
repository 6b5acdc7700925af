import type { Navigation, Pane } from '../../editor/navigation';

/** `#book=…&entry=…`. It is in the hash so that any static host can serve it. */
export function addressOf({ bookId, folderId, view, entryId, writing }: Navigation): string {
  const parts = {
    book: bookId,
    folder: folderId,
    view: view === 'entries' ? undefined : view,
    entry: entryId,
    mode: writing ? 'writing' : undefined,
  };
  const given = Object.entries(parts).filter((part): part is [string, string] => part[1] !== undefined);
  return bookId === undefined ? '' : `#${new URLSearchParams(given).toString()}`;
}

export function placeAt(address: string, pane?: Pane): Navigation | undefined {
  const parts = new URLSearchParams(address.slice(1));
  const [bookId, folderId, view = 'entries', entryId, mode] = ['book', 'folder', 'view', 'entry', 'mode'].map(
    (name) => parts.get(name) ?? undefined,
  );
  if (bookId === undefined) return undefined;
  pane ??= entryId === undefined ? 'view' : 'entry';
  return { bookId, folderId, view, entryId, pane, writing: mode === 'writing' };
}

/** A wide screen shows every pane, and a narrow one shows the entry only in its own. */
export function lookAlike(one: Navigation, other: Navigation, narrow: boolean): boolean {
  const seen = (place: Navigation): string =>
    addressOf(narrow && place.pane !== 'entry' ? { ...place, entryId: undefined } : place);
  return seen(one) === seen(other) && (!narrow || one.pane === other.pane);
}

/** The place with its topmost part closed. Nothing if it is the bare table of a book. */
export function beneath(place: Navigation, narrow: boolean): Navigation | undefined {
  if (place.bookId === undefined) return undefined;
  if (place.writing) return { ...place, writing: false };
  if (narrow && place.pane !== 'view') return { ...place, pane: 'view' };
  if (!narrow && place.entryId !== undefined) return { ...place, entryId: undefined, pane: 'view' };
  if (place.view !== 'entries') return { ...place, view: 'entries' };
  if (place.folderId !== undefined) return { ...place, folderId: undefined };
  return undefined;
}
