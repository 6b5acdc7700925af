import { useEffect } from 'react';
import { bookTitle } from '../../model/book';
import { entryTitle } from '../../model/entry';
import { showToast } from '../kit/toasts';
import { useNavigation, type Navigation, type Pane } from '../store/navigation';
import { findEntry, openContents } from '../store/open-book';
import { useLibrary, useWorkspace } from '../store/workspace';

/** `#book=…&entry=…`. It is in the hash so that any static host can serve it. */
function addressOf({ bookId, folderId, view, entryId, writing }: Navigation): string {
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

function placeAt(address: string, pane: Pane | undefined): Navigation | undefined {
  const parts = new URLSearchParams(address.slice(1));
  const [bookId, folderId, view = 'entries', entryId, mode] = ['book', 'folder', 'view', 'entry', 'mode'].map(
    (name) => parts.get(name) ?? undefined,
  );
  if (bookId === undefined) return undefined;
  pane ??= entryId === undefined ? 'view' : 'entry';
  return { bookId, folderId, view, entryId, pane, writing: mode === 'writing' };
}

function inLibrary(bookId: string | undefined): boolean {
  return useWorkspace.getState().books.some(({ id }) => id === bookId);
}

/** A `step` goes through a list, by keyboard or by adding to a selection. A run of them is one stop in the history. */
type Gesture = 'jump' | 'step';

/** What the author did last, until it has moved them. Moves that follow no gesture are corrections, and add no stop. */
let gesture: Gesture | undefined;
let lastMove: Gesture | undefined;
/** Browsers limit how often the address may change, so it waits for a held key to come up. */
let keyHeld = false;

function noteKey({ key, repeat, target }: KeyboardEvent): void {
  const inGrid = target instanceof Element && target.closest('[role=grid]') !== null;
  gesture = inGrid || /^(Arrow|Page|Home|End)/.test(key) ? 'step' : 'jump';
  keyHeld = repeat;
}

function notePointer({ shiftKey, ctrlKey, metaKey, target }: PointerEvent): void {
  const choosing =
    target instanceof Element &&
    target.closest('[role=grid]') &&
    (shiftKey || ctrlKey || metaKey || target.matches('[type=checkbox]'));
  gesture = choosing ? 'step' : 'jump';
  keyHeld = false;
}

function storedPane(): Pane | undefined {
  return (history.state as { pane?: Pane } | null)?.pane;
}

function writeAddress(): void {
  if (keyHeld) return;
  const place = useNavigation.getState();
  const address = addressOf(place);
  const moved = address !== location.hash;
  if (!moved && place.pane === storedPane()) return;
  const addsStop =
    moved &&
    (gesture === 'jump' || (gesture === 'step' && lastMove !== 'step')) &&
    inLibrary(placeAt(location.hash, undefined)?.bookId);
  history[addsStop ? 'pushState' : 'replaceState'](
    { pane: place.pane },
    '',
    address || location.pathname + location.search,
  );
  if (moved) [lastMove, gesture] = [gesture ?? lastMove, undefined];
  showTitle();
}

function followAddress(): void {
  gesture = lastMove = undefined;
  keyHeld = false;
  const place = placeAt(location.hash, storedPane());
  if (place && inLibrary(place.bookId)) useNavigation.setState(place);
  else if (place && useWorkspace.getState().books.length > 0)
    showToast({ text: 'The book at that address is not in this library.' });
  writeAddress();
  showTitle();
}

/** Names the tab, and so its stops in the history and its bookmarks. */
function showTitle(): void {
  const contents = openContents();
  const entry = findEntry(contents?.entries, useNavigation.getState().entryId);
  const title = [entry && entryTitle(entry), contents && bookTitle(contents.book), 'Lorebench']
    .filter(Boolean)
    .join(' · ');
  if (title !== document.title) document.title = title;
}

/** Keeps the browser's address and history in step with where the author is. */
export function useAddresses(): void {
  const library = useLibrary((state) => state.library);
  useEffect(() => {
    if (!library) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('popstate', followAddress, options);
    addEventListener('keydown', noteKey, options);
    addEventListener('pointerdown', notePointer, options);
    addEventListener(
      'keyup',
      () => {
        keyHeld = false;
        writeAddress();
      },
      options,
    );
    // One action may change the place several times; only where it ends counts.
    const stopWriting = useNavigation.subscribe(() => queueMicrotask(writeAddress));
    const stopNaming = useWorkspace.subscribe(() => queueMicrotask(showTitle));
    followAddress();
    return () => {
      listening.abort();
      stopWriting();
      stopNaming();
    };
  }, [library]);
}
