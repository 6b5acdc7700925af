import { isLayout } from '../../editor/layouts';
import { showsEntry, type Navigation, type Pane } from '../../editor/navigation';

/** `#book=…&entry=…`. It is in the hash so that any static host can serve it. */
export function addressOf({ bookId, folderId, view, entryId, layout }: Navigation): string {
  const parts = {
    book: bookId,
    // Only the table shows one folder alone.
    folder: layout === 'table' ? folderId : undefined,
    view: view === 'entries' ? undefined : view,
    entry: entryId,
    layout: layout === 'table' ? undefined : layout,
  };
  const given = Object.entries(parts).filter((part): part is [string, string] => part[1] !== undefined);
  return bookId === undefined && view !== 'library' ? '' : `#${new URLSearchParams(given).toString()}`;
}

export function placeAt(address: string, pane?: Pane): Navigation | undefined {
  const parts = new URLSearchParams(address.slice(1));
  const [bookId, folderId, view = 'entries', entryId, named] = [
    'book',
    'folder',
    'view',
    'entry',
    'layout',
  ].map((name) => parts.get(name) ?? undefined);
  if (bookId === undefined && view !== 'library') return undefined;
  const layout = isLayout(named) ? named : 'table';
  pane ??= layout === 'test' ? 'test' : entryId === undefined ? 'view' : 'entry';
  return { bookId, folderId, view, entryId, pane, layout };
}

/** An entry that is open but out of sight makes no difference. */
export function lookAlike(one: Navigation, other: Navigation, narrow: boolean): boolean {
  const seen = (place: Navigation): string =>
    addressOf(showsEntry(place, narrow) ? place : { ...place, entryId: undefined });
  return seen(one) === seen(other) && (!narrow || one.pane === other.pane);
}

/** The place without the pane, or on a wide screen the entry, that was opened over it. Nothing if none was. */
export function withoutPane(place: Navigation, narrow: boolean): Navigation | undefined {
  if (narrow) return place.pane === 'view' ? undefined : { ...place, pane: 'view' };
  if (place.entryId === undefined || !showsEntry(place, narrow)) return undefined;
  return { ...place, entryId: undefined, pane: 'view' };
}

/** The place with its topmost part closed. Nothing if it is a bare layout of a book. */
export function beneath(place: Navigation, narrow: boolean): Navigation | undefined {
  if (place.bookId === undefined) return undefined;
  const closed = withoutPane(place, narrow);
  if (closed) return closed;
  if (place.view !== 'entries') return { ...place, view: 'entries' };
  if (place.folderId !== undefined && place.layout === 'table') return { ...place, folderId: undefined };
  return undefined;
}
