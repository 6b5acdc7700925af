import type { KeyboardEvent as ReactKeyboardEvent } from 'react';
import { m, type Words } from '../../model/words/message';
import { say } from './words';

type AnyKeyEvent = KeyboardEvent | ReactKeyboardEvent;

/** The key belongs to an input method, as the Enter that picks a candidate does. Safari only marks it with code 229. */
export function isComposing(event: AnyKeyEvent): boolean {
  const native = 'nativeEvent' in event ? event.nativeEvent : event;
  return native.isComposing || native.keyCode === 229;
}

/**
 * Keeps an input method's key from every handler in the page, and from the browser, where Escape empties a search box.
 * The content editor follows these keys itself.
 */
export function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.target instanceof HTMLElement && event.target.isContentEditable) return;
  event.stopPropagation();
  if (event.key === 'Escape') event.preventDefault();
}

export const TEXT_BOXES =
  'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file], [data-keys-only])';

/** Whether the keys are a shortcut such as "Mod+Shift+Z". Mod is Ctrl or ⌘. */
export function isShortcut(event: AnyKeyEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  // On a Cyrillic layout, or with Option on a Mac, the letter is known only by its place.
  // So is a digit on a French one.
  const byPlace = /^\d$/.test(key) || !/^[ -~]+$/.test(event.key);
  const pressed = byPlace ? event.code.replace(/^(Key|Digit)/, '') : event.key;
  return (
    pressed.toLowerCase() === key.toLowerCase() &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    parts.includes('Shift') === event.shiftKey
  );
}

export function onMac(): boolean {
  return navigator.userAgent.includes('Mac');
}

const MAC_KEY_LABELS: Record<string, string> = { Mod: '⌘', Alt: '⌥' };

/** What is printed on a key is the same in every language. */
const KEY_LABELS: Record<string, Words> = {
  Mod: 'Ctrl',
  ' ': m('Space'),
  Arrows: m('Arrows'),
  Comma: m('Comma'),
  click: m('click'),
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function shortcutLabel(shortcut: string): string {
  const labels = { ...KEY_LABELS, ...(onMac() && MAC_KEY_LABELS) };
  return shortcut
    .split('+')
    .map((key) => say(labels[key] ?? key))
    .join(' ');
}
