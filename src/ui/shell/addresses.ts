import { useEffect } from 'react';
import { editorPart, type Editor } from '../../editor/editor';
import { screenStore } from '../../editor/layouts';
import { navigationStore, type Navigation, type Pane } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { cardBehind } from '../../editor/open-card';
import { showToast } from '../../editor/toasts';
import { libraryStore, workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { entryTitle } from '../../model/entry';
import { m } from '../../model/words/message';
import { layersStore } from '../kit/layers';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { addressOf, beneath, lookAlike, placeAt, withoutPane } from './places';

/** What is kept with each stop in the browser's history, beside its address. */
interface Stop {
  /** How many of our stops are before it. */
  index: number;
  pane?: Pane;
  /** How many dialogs and menus it was added for. Once they are closed it is spare, and the next stop takes its place. */
  layers: number;
  /** The stop that a narrow screen's panes were opened from. Once the author has closed them, Back passes over them all. */
  base?: number;
}

const isNarrow = (editor: Editor): boolean => screenStore(editor).getState().narrow;

function inLibrary(editor: Editor, bookId: string | undefined): boolean {
  const { books } = workspaceStore(editor).getState();
  return books.some(({ id }) => id === bookId) || cardBehind(editor, bookId) !== undefined;
}

/** A `step` goes through a list, by keyboard or by adding to a selection. A run of them is one stop in the history. */
type Gesture = 'jump' | 'step';

interface Trail {
  /** Where the browser's history is now. */
  stop: Stop;
  /** What the author did last, until it has moved them. Moves that follow no gesture are corrections, and add no stop. */
  gesture?: Gesture;
  lastMove?: Gesture;
  /** Browsers limit how often the address may change, so it waits for a held key to come up. */
  keyHeld: boolean;
}

const trailOf = editorPart((): Trail => ({ stop: { index: 0, layers: 0 }, keyHeld: false }));

function noteKey(trail: Trail, { key, repeat, target }: KeyboardEvent): void {
  const inGrid = target instanceof Element && target.closest('[role=grid]') !== null;
  trail.gesture = inGrid || /^(Arrow|Page|Home|End)/.test(key) ? 'step' : 'jump';
  trail.keyHeld = repeat;
}

function notePointer(trail: Trail, { shiftKey, ctrlKey, metaKey, target }: PointerEvent): void {
  const choosing =
    target instanceof Element &&
    target.closest('[role=grid]') &&
    (shiftKey || ctrlKey || metaKey || target.matches('[type=checkbox]'));
  trail.gesture = choosing ? 'step' : 'jump';
  trail.keyHeld = false;
}

function storedStop(): Stop | undefined {
  const state = history.state as Partial<Stop> | null;
  return state?.index === undefined ? undefined : (state as Stop);
}

/** Nothing if the address names no place in this library. */
function placeOfStop(editor: Editor): Navigation | undefined {
  const place = placeAt(location.hash, trailOf(editor).stop.pane);
  return place?.view === 'library' || inLibrary(editor, place?.bookId) ? place : undefined;
}

function record(trail: Trail, how: 'push' | 'replace', place: Navigation): void {
  const { index, pane, layers, base } = trail.stop;
  const [opens, goesOn] = [pane === 'view' && place.pane !== 'view', how === 'push' && place.pane === 'view'];
  trail.stop = {
    index: index + (how === 'push' ? 1 : 0),
    pane: place.pane,
    layers: 0,
    base: opens ? index - layers : goesOn ? undefined : base,
  };
  history[`${how}State`](trail.stop, '', addressOf(place) || location.pathname + location.search);
}

/** Gives each thing that is open a stop of its own, where no earlier stop would keep Back from leaving the site. */
function recordFromBottom(editor: Editor, place: Navigation): void {
  const under = beneath(place, isNarrow(editor));
  if (under) recordFromBottom(editor, under);
  record(trailOf(editor), under ? 'push' : 'replace', place);
}

function addsStop(trail: Trail, from: Navigation, to: Navigation, narrow: boolean): boolean {
  const under = withoutPane(from, narrow);
  // Back is not to open again what the author has just closed.
  if (trail.stop.layers > 0 || lookAlike(from, to, narrow) || (under && lookAlike(under, to, narrow)))
    return false;
  if (narrow && from.pane !== to.pane) return true;
  const walksOn = trail.gesture === 'step' && trail.lastMove === 'step' && isWalk(from, to);
  return trail.gesture !== undefined && !walksOn;
}

function isWalk(from: Navigation, to: Navigation): boolean {
  return addressOf({ ...from, entryId: to.entryId }) === addressOf(to);
}

function writeHistory(editor: Editor): void {
  const trail = trailOf(editor);
  const { closers } = layersStore(editor).getState();
  while (trail.stop.layers < closers.length) {
    trail.stop = { ...trail.stop, index: trail.stop.index + 1, layers: trail.stop.layers + 1 };
    history.pushState(trail.stop, '');
  }
  // A move that is made under a dialog is written when that closes.
  if (trail.keyHeld || closers.length > 0) return;
  const place = navigationStore(editor).getState();
  const moved = addressOf(place) !== location.hash;
  const narrow = isNarrow(editor);
  if (!moved && (place.pane === trail.stop.pane || (!narrow && place.layout === 'table'))) return;
  const from = placeOfStop(editor);
  if (from && addsStop(trail, from, place, narrow)) record(trail, 'push', place);
  else if (from && trail.stop.index > 0) record(trail, 'replace', place);
  else recordFromBottom(editor, place);
  if (moved) {
    const move = trail.gesture === 'step' && from && !isWalk(from, place) ? 'jump' : trail.gesture;
    [trail.lastMove, trail.gesture] = [move ?? trail.lastMove, undefined];
  }
  showTitle(editor);
}

/** For an address that was typed or bookmarked, or a reload. */
function openAddress(editor: Editor): void {
  const trail = trailOf(editor);
  const place = placeOfStop(editor);
  if (place) navigationStore(editor).setState(place);
  else if (placeAt(location.hash) && workspaceStore(editor).getState().books.length > 0)
    showToast(editor, { text: m('The book at that address is not in this library.') });
  if (trail.stop.index === 0) recordFromBottom(editor, navigationStore(editor).getState());
  else if (!storedStop()) record(trail, 'replace', navigationStore(editor).getState());
  writeHistory(editor);
}

/** A stop that would change nothing on the screen is passed over, so that every press of Back closes something. */
function returnToStop(editor: Editor, direction: number): void {
  const trail = trailOf(editor);
  const narrow = isNarrow(editor);
  const [shown, place] = [navigationStore(editor).getState(), placeOfStop(editor)];
  const under = trail.stop.index === 0 ? beneath(shown, narrow) : undefined;
  if (place && !lookAlike(place, shown, narrow)) navigationStore(editor).setState(place);
  else if (under) {
    navigationStore(editor).setState(under);
    recordFromBottom(editor, under);
  } else history.go(direction);
}

function followHistory(editor: Editor): void {
  const trail = trailOf(editor);
  const [left, reached] = [trail.stop, storedStop()];
  trail.stop = reached ?? { index: left.index + 1, layers: 0 };
  trail.gesture = trail.lastMove = undefined;
  trail.keyHeld = false;
  const { closers } = layersStore(editor).getState();
  const stopsBack = left.index - trail.stop.index;
  const closing = stopsBack > 0 ? closers.slice(-stopsBack) : closers;
  for (const close of closing.toReversed()) close();
  const base = isNarrow(editor) && left.pane === 'view' ? left.base : undefined;
  if (!reached) openAddress(editor);
  else if (base !== undefined && stopsBack > closing.length && reached.index > base)
    history.go(base - reached.index);
  else if (closing.length !== stopsBack) returnToStop(editor, stopsBack > 0 ? -1 : 1);
  showTitle(editor);
}

function titleOf(editor: Editor): string {
  const contents = openContents(editor);
  if (!contents) return 'Lorebench';
  const book = bookTitle(contents.book);
  const entry = findEntry(contents.entries, navigationStore(editor).getState().entryId);
  return entry
    ? t('{entry} · {book} · Lorebench', { entry: entryTitle(entry), book })
    : t('{book} · Lorebench', { book });
}

/** Names the tab, and so its stops in the history and its bookmarks. */
function showTitle(editor: Editor): void {
  const title = titleOf(editor);
  if (title !== document.title) document.title = title;
}

/** Keeps the browser's address and history in step with where the author is, so that Back closes what was opened last. */
export function useAddresses(): void {
  const editor = useEditor();
  const library = useEditorStore(libraryStore, (state) => state.library);
  useEffect(() => {
    if (!library) return undefined;
    const trail = trailOf(editor);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('popstate', () => followHistory(editor), options);
    addEventListener('keydown', (event) => noteKey(trail, event), options);
    addEventListener('pointerdown', (event) => notePointer(trail, event), options);
    addEventListener(
      'keyup',
      () => {
        trail.keyHeld = false;
        writeHistory(editor);
      },
      options,
    );
    // One action may change the place several times; only where it ends counts.
    const stopWriting = navigationStore(editor).subscribe(() => queueMicrotask(() => writeHistory(editor)));
    const stopLayering = layersStore(editor).subscribe(() => queueMicrotask(() => writeHistory(editor)));
    const stopNaming = workspaceStore(editor).subscribe(() => queueMicrotask(() => showTitle(editor)));
    trail.stop = storedStop() ?? trail.stop;
    openAddress(editor);
    showTitle(editor);
    return () => {
      listening.abort();
      stopWriting();
      stopLayering();
      stopNaming();
    };
  }, [editor, library]);
}
