import { useEffect } from 'react';
import { wantedFocusStore, type FocusPlace } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { useEditor } from '../store/use-editor';

/** What takes the focus for each place: the first of these that is on the screen. */
const SELECTORS: Record<FocusPlace, readonly string[]> = {
  view: ['.view .grid-keyboard', '.view', '.outline', '.layout-whole .tester', '.welcome'],
  table: ['.view .grid-keyboard', '.outline'],
  card: ['input.card-name'],
  find: ['.find-boxes input'],
  entry: ['input.entry-title', '.entry-pane'],
  title: ['input.entry-title'],
  keys: ['.entry-pane .chip-input input'],
  content: ['.entry-pane .cm-content'],
  message: ['.composer textarea'],
};

/** Controls that are made anew for another entry or book, where the author expects to stay. */
const REMADE: readonly FocusPlace[] = ['table', 'title', 'content', 'message'];

/** These hold whole parts of the page, so they are no place to go on from. */
const FRAMES = 'body, #root, .app, .app-main, .pane, .toast';

/** A control that had the focus, with what was round it then. */
interface Spot {
  control: HTMLElement;
  place: FocusPlace | undefined;
  around: HTMLElement[];
}

function spotOf(control: HTMLElement): Spot {
  const around = [];
  for (let box = control.parentElement; box && !box.matches(FRAMES); box = box.parentElement)
    around.push(box);
  return { control, around, place: REMADE.find((place) => control.matches(SELECTORS[place].join())) };
}

function isUsable(element: HTMLElement): boolean {
  return element.checkVisibility({ visibilityProperty: true }) && !element.matches(':disabled, [inert] *');
}

/** An element that is no control is focusable only for as long as it has the focus. */
function tryFocus(element: HTMLElement | null): boolean {
  if (!element || !isUsable(element)) return false;
  const isControl = element.tabIndex >= 0 || element.isContentEditable;
  if (!isControl && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: !element.matches('input, textarea') });
  return document.activeElement === element;
}

function tryPlace(place: FocusPlace | undefined): boolean {
  return (
    place !== undefined && SELECTORS[place].some((selector) => tryFocus(document.querySelector(selector)))
  );
}

/** Until the focus is rescued, Escape would not reach the dialog. */
function hasLeftOpenDialog({ control, around }: Spot): boolean {
  const hasGone = !control.isConnected || control.matches(':disabled');
  return hasGone && around.some((box) => box.matches('[role=dialog]') && isUsable(box));
}

function tryNear({ control, place, around }: Spot): boolean {
  return tryFocus(control) || tryPlace(place) || around.some(tryFocus);
}

/** Never a text box, which would take stray keys into the lore and raise a phone's keyboard. */
function tryShownPane(): boolean {
  return tryPlace('view') || tryFocus(document.querySelector('.app-main > .pane:not([hidden]) > *'));
}

function grantWish(editor: Editor): void {
  const { place } = wantedFocusStore(editor).getState();
  if (tryPlace(place)) wantedFocusStore(editor).setState({ place: undefined });
  // Or a dialog that has closed would hand the focus back to its button, for a second Enter to press.
  else if (place && document.activeElement === document.body) tryFocus(document.querySelector('.app-main'));
}

/** The author has gone on, so a place that comes late must not take the keyboard from them. */
function dropWish(editor: Editor, { defaultPrevented }: Event): void {
  if (!defaultPrevented) wantedFocusStore(editor).setState({ place: undefined });
}

function keepFocus(editor: Editor, signal: AbortSignal): void {
  let last: Spot | undefined;
  /** Under any dialog, menu or notice. */
  let lastInPage: Spot | undefined;
  let frame = 0;

  function noteFocus({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    last = spotOf(target);
    if (target.matches('.app :not(.toast-region *)')) lastInPage = last;
  }

  function refocus(): void {
    if (![last, lastInPage].some((spot) => spot && tryNear(spot))) tryShownPane();
  }

  function rescue(): void {
    if (!last || isUsable(last.control)) return;
    if (document.activeElement === document.body || document.activeElement === last.control) refocus();
  }

  /** Back may come when nothing has the focus, as after a reload. */
  function arrive(): void {
    requestAnimationFrame(() => document.activeElement === document.body && refocus());
  }

  const changes = new MutationObserver(() => {
    grantWish(editor);
    if (last && hasLeftOpenDialog(last)) rescue();
    // A control that moves the focus itself, as a closing dialog does, has until the next frame.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(rescue);
  });
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['class', 'disabled', 'hidden', 'inert'],
  });
  // After React has drawn what the command changed, and before the next key.
  const stopGranting = wantedFocusStore(editor).subscribe(
    ({ place }) => place && queueMicrotask(() => grantWish(editor)),
  );
  const options = { capture: true, signal };
  addEventListener('focusin', noteFocus, options);
  addEventListener('popstate', arrive, options);
  addEventListener('keydown', (event) => dropWish(editor, event), options);
  addEventListener('pointerdown', (event) => dropWish(editor, event), options);
  signal.addEventListener('abort', () => {
    changes.disconnect();
    cancelAnimationFrame(frame);
    stopGranting();
  });
}

/**
 * Takes the keyboard where `moveFocus` asks. And when the control that has it is removed, hidden or disabled, gives it
 * to the nearest thing that is left, so that it never falls to the page's body.
 */
export function useFocusKeeping(): void {
  const editor = useEditor();
  useEffect(() => {
    const keeping = new AbortController();
    keepFocus(editor, keeping.signal);
    return () => keeping.abort();
  }, [editor]);
}
