/** The second click of a double click would act twice, or hit the next row's button, which has just moved under the pointer. */
export function isSecondClick({ detail }: { detail: number }): boolean {
  return detail > 1;
}

/** The parts of the page that one click can put in another's place. */
const SURFACES = '.pane, [role=dialog], .toast-region';

function surfaceOf({ target }: MouseEvent): Element | null {
  return target instanceof Element ? target.closest(SURFACES) : null;
}

/** Keeps the second click of a double click from whatever pane or dialog the first has brought under the pointer. */
export function dropStrayClicks(): void {
  let aimedAt: Element | null = null;
  function dropIfStray(event: MouseEvent): void {
    if (event.type === 'mousedown' && !isSecondClick(event)) aimedAt = surfaceOf(event);
    if (!isSecondClick(event) || surfaceOf(event) === aimedAt) return;
    event.preventDefault();
    event.stopPropagation();
  }
  // Not on the window: React Aria makes up a click of its own if none reaches the document.
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    document.addEventListener(type, dropIfStray, { capture: true });
}
