import { syntaxOf } from '../../../activation/apps/syntaxes';
import { Facet, StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, ViewPlugin, type DecorationSet } from '@codemirror/view';
import { DEFAULT_APP } from '../../../activation/apps/descriptions';
import { macroStanding } from '../../../analysis/macro-notes';
import type { AppId } from '../../../model/chat';
import { macrosIn, type Macro, type SourceSpan } from '../../../model/syntax/macro-tree';

/** A longer text is parsed only at a pause in the typing. Until then its marks move with it. */
const LONGEST_PARSED_AT_ONCE = 10_000;
const PAUSE_MS = 250;

const chosenApp = Facet.define<AppId, AppId>({ combine: ([app]) => app ?? DEFAULT_APP });
const parseAgain = StateEffect.define();

interface Parsed {
  app: AppId;
  /** The text as it was parsed, which the macros' offsets are in. */
  source: string;
  marks: DecorationSet;
  isStale: boolean;
}

interface TagSpec {
  macro: Macro;
  tag: SourceSpan;
}

function tagsOf({ open, elseTag, close }: Macro): SourceSpan[] {
  return [open, elseTag, close].filter((tag) => tag !== undefined);
}

function parse(state: EditorState): Parsed {
  const [app, source] = [state.facet(chosenApp), state.doc.toString()];
  const marks = Array.from(macrosIn(syntaxOf(app).parse(source))).flatMap((macro) => {
    const look = {
      class: `syntax syntax-macro syntax-${macroStanding(macro, app)}`,
      attributes: { spellcheck: 'false' },
    };
    return tagsOf(macro).map((tag) => Decoration.mark({ ...look, macro, tag }).range(tag.from, tag.to));
  });
  return { app, source, marks: Decoration.set(marks, true), isStale: false };
}

export const parsedMacros = StateField.define<Parsed>({
  create: parse,
  update(before, { state, docChanged, changes, effects }) {
    if (state.facet(chosenApp) !== before.app || effects.some((effect) => effect.is(parseAgain)))
      return parse(state);
    if (!docChanged) return before;
    if (state.doc.length <= LONGEST_PARSED_AT_ONCE) return parse(state);
    return { ...before, marks: before.marks.map(changes), isStale: true };
  },
  provide: (field) => EditorView.decorations.from(field, ({ marks }) => marks),
});

const parseAtPause = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    if (!view.state.field(parsedMacros).isStale) return;
    timer = setTimeout(
      () => (view.composing ? wait() : view.dispatch({ effects: parseAgain.of(null) })),
      PAUSE_MS,
    );
  }
  return { update: ({ docChanged }) => void (docChanged && wait()), destroy: () => clearTimeout(timer) };
});

/** One tag of a macro. `from` and `to` are where it is now, and `tag` where it is in `source`. */
export interface MarkedTag extends TagSpec, SourceSpan, Pick<Parsed, 'app' | 'source' | 'isStale'> {}

/** The innermost tag that holds a place, or else one that touches it. */
export function tagAt(state: EditorState, at: number): MarkedTag | undefined {
  const { marks, ...reading } = state.field(parsedMacros);
  const tags: MarkedTag[] = [];
  marks.between(at, at, (from, to, { spec }) => {
    const { macro, tag } = spec as TagSpec;
    tags.push({ ...reading, macro, tag, from, to });
  });
  tags.sort((a, b) => a.to - a.from - (b.to - b.from));
  return tags.find(({ from, to }) => from < at && at < to) ?? tags[0];
}

/** The tags of the block that the caret is in a tag of, with the place of that one among them. */
function blockAtCaret(state: EditorState): { tags: SourceSpan[]; place: number } | undefined {
  const { head } = state.selection.main;
  const { marks, isStale } = state.field(parsedMacros);
  let found: TagSpec | undefined;
  marks.between(head, head, (from, _, { spec }) => {
    if ((spec as TagSpec).macro.close && from >= (found?.tag.from ?? 0)) found = spec as TagSpec;
  });
  if (!found || isStale) return undefined;
  const tags = tagsOf(found.macro);
  return { tags, place: tags.indexOf(found.tag) };
}

const MATCHED = Decoration.mark({ class: 'syntax-matched' });

const matchedEnds = EditorView.outerDecorations.compute([parsedMacros, 'selection'], (state) =>
  Decoration.set(blockAtCaret(state)?.tags.map(({ from, to }) => MATCHED.range(from, to)) ?? []),
);

function goToOtherEnd(view: EditorView): boolean {
  const block = blockAtCaret(view.state);
  const next = block?.tags[(block.place + 1) % block.tags.length];
  if (next) view.dispatch({ selection: { anchor: next.from + 2 }, scrollIntoView: true });
  return next !== undefined;
}

/** Marks macros by what the app makes of them, and both ends of the block at the caret. */
export function macroMarks(app: AppId): Extension {
  return [
    chosenApp.of(app),
    parsedMacros,
    parseAtPause,
    matchedEnds,
    keymap.of([{ key: 'Mod-Shift-\\', run: goToOtherEnd }]),
  ];
}
