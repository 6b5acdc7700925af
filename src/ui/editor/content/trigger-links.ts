import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  hoverTooltip,
  keymap,
  type DecorationSet,
  type Tooltip,
} from '@codemirror/view';
import type { TriggerLink } from '../../../analysis/triggers/entry-triggers';
import type { Editor } from '../../../editor/editor';
import { openEntry } from '../../../editor/navigation';
import { findEntry, openContents } from '../../../editor/open-book';
import { entryTitle, type Entry } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import { anyOf } from '../../../model/words/message';
import { shortcutLabel } from '../../kit/keyboard';
import { say, t, listParts } from '../../kit/words';
import { focusContent } from '../../store/reveal';
import { editorOffsets } from './line-ends';

const MOST_LISTED = 8;

const replaceLinks = StateEffect.define<DecorationSet>();

/** Between one answer and the next, the links move with the text. */
const linkMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(replaceLinks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The editor must be showing `stored`. */
export function showLinks(view: EditorView, stored: string, links: readonly TriggerLink[]): void {
  const inEditor = editorOffsets(stored);
  const marks = links
    .map(({ start, end, entryIds }) => ({ from: inEditor(start), to: inEditor(end), entryIds }))
    .filter(({ from, to }) => from < to)
    .map(({ from, to, entryIds }) => Decoration.mark({ class: 'trigger-link', entryIds }).range(from, to));
  view.dispatch({ effects: replaceLinks.of(Decoration.set(marks)) });
}

function linkAt(
  state: EditorState,
  at: number,
): { from: number; to: number; entryIds: readonly Id[] } | undefined {
  const { from, to, value } = state.field(linkMarks).iter(at);
  return value && from <= at ? { from, to, entryIds: (value.spec as TriggerLink).entryIds } : undefined;
}

function entriesOf(editor: Editor, ids: readonly Id[]): Entry[] {
  return ids.slice(0, MOST_LISTED).flatMap((id) => findEntry(openContents(editor)?.entries, id) ?? []);
}

function follow(editor: Editor, state: EditorState, at: number | null): boolean {
  const [entry] = entriesOf(editor, (at === null ? undefined : linkAt(state, at))?.entryIds ?? []);
  if (!entry) return false;
  openEntry(editor, entry);
  focusContent(editor, entry.id);
  return true;
}

function targetsAt(editor: Editor, { state }: EditorView, at: number): Tooltip | null {
  const link = linkAt(state, at);
  if (!link) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'syntax-note', role: 'alert' });
  // The editor keeps the focus, since losing it closes this before the click is done.
  dom.onmousedown = (event) => event.preventDefault();
  const names: (Node | string)[] = entriesOf(editor, link.entryIds).map((entry) =>
    Object.assign(document.createElement('button'), {
      className: 'text-link',
      textContent: say(entryTitle(entry)),
      onclick: () => openEntry(editor, entry),
    }),
  );
  const rest = link.entryIds.length - MOST_LISTED;
  if (rest > 0) names.push(t('{rest, number} more', { rest }));
  dom.append(t('Wakes:'), ' ', ...listParts(names));
  const textContent = t('{shortcuts} opens it.', {
    shortcuts: anyOf(['Mod+click', 'Mod+Enter'].map(shortcutLabel)),
  });
  dom.append(' ', Object.assign(document.createElement('p'), { className: 'soft', textContent }));
  return { pos: link.from, end: link.to, create: () => ({ dom }) };
}

/** A plain click still places the caret, since a link is text to be edited like any other. */
export function triggerLinks(editor: Editor): Extension {
  return [
    linkMarks,
    hoverTooltip((view, at) => targetsAt(editor, view, at), { hideOnChange: true }),
    keymap.of([{ key: 'Mod-Enter', run: ({ state }) => follow(editor, state, state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && follow(editor, view.state, view.posAtCoords(event)),
    }),
  ];
}
