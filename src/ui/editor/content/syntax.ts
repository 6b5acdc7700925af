import type { EditorState, Extension } from '@codemirror/state';
import {
  Decoration,
  hoverTooltip,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type Tooltip,
} from '@codemirror/view';
import { macroNote } from '../../../analysis/macro-notes';
import { decoratorNote, type Audience, type SyntaxNote } from '../../../analysis/syntax-notes';
import { DECORATORS } from '../../../model/syntax/decorator-catalogue';
import { decoratorLines, splitDecorators } from '../../../model/syntax/decorators';
import { say } from '../../kit/words';
import { macroMarks, tagAt } from './macro-marks';

/** Only the text in view and this much round it is read, so that a key press costs the same in any length of text. */
const MARGIN = 4000;
/** Decorators further down than this are taken for text. */
const LONGEST_HEAD = 50_000;

interface Marked {
  from: number;
  to: number;
  note: SyntaxNote;
}

/** Where the decorator lines at the top end, and the text begins. */
export function bodyStart(state: EditorState): number {
  const opening = state.sliceDoc(0, LONGEST_HEAD);
  return opening.length - splitDecorators(opening).body.length;
}

function decoratorsNear(state: EditorState, from: number, to: number, audience: Audience): Marked[] {
  if (audience.lacksDecorators) return [];
  const start = Math.max(0, from - MARGIN);
  const text = state.sliceDoc(start, to + MARGIN);
  const body = bodyStart(state);
  const decorators = decoratorLines(text).flatMap((line): Marked[] => {
    const stray = start + line.from >= body;
    if (stray && !DECORATORS.has(line.name)) return [];
    return [{ from: line.from, to: line.to, note: decoratorNote({ ...line, stray }, audience) }];
  });
  return decorators
    .map((marked) => ({ ...marked, from: start + marked.from, to: start + marked.to }))
    .filter((marked) => marked.to >= from && marked.from <= to);
}

function marksInView({ state, visibleRanges }: EditorView, audience: Audience): DecorationSet {
  const marks = visibleRanges.flatMap((range) =>
    decoratorsNear(state, range.from, range.to, audience).map(({ from, to, note }) =>
      Decoration.mark({
        class: `syntax syntax-decorator syntax-${note.standing}`,
        attributes: { spellcheck: 'false' },
      }).range(from, to),
    ),
  );
  return Decoration.set(marks, true);
}

export function noteElement({ help, apps }: Omit<SyntaxNote, 'standing'>): HTMLElement {
  const note = document.createElement('div');
  note.className = 'syntax-note';
  note.append(say(help));
  if (apps)
    note.append(
      ' ',
      Object.assign(document.createElement('p'), { className: 'soft', textContent: say(apps) }),
    );
  return note;
}

function noteAt(state: EditorState, at: number, audience: Audience): Tooltip | null {
  const tag = tagAt(state, at);
  const marked = tag
    ? { ...tag, note: macroNote(tag.macro, tag.source, tag.app) }
    : decoratorsNear(state, at, at, audience)[0];
  if (!marked) return null;
  const dom = noteElement(marked.note);
  dom.role = 'alert';
  return { pos: marked.from, end: marked.to, create: () => ({ dom }) };
}

/** Marks decorators and macros by what the app makes of them, and explains them on hover. */
export function syntax(audience: Audience): Extension {
  return [
    macroMarks(audience.app),
    ViewPlugin.define(
      (view) => ({
        marks: marksInView(view, audience),
        update({ docChanged, viewportChanged }) {
          if (docChanged || viewportChanged) this.marks = marksInView(view, audience);
        },
      }),
      { decorations: ({ marks }) => marks },
    ),
    hoverTooltip(({ state }, at) => noteAt(state, at, audience), { hideOnChange: true }),
  ];
}
