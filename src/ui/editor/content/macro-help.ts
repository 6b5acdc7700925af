import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, showPanel, type Panel } from '@codemirror/view';
import { syntaxOf } from '../../../activation/apps/syntaxes';
import { macroHelp } from '../../../analysis/macro-notes';
import type { Variable } from '../../../analysis/variables/known-variables';
import type { Editor } from '../../../editor/editor';
import { m, type Words } from '../../../model/words/message';
import { say, t } from '../../kit/words';
import { askToRenameVariable } from '../../rename-variable/rename-command';
import { parsedMacros, tagAt, type MarkedTag } from './macro-marks';

const LONGEST_QUOTED = 60;

const tagAtCaret = (state: EditorState): MarkedTag | undefined => tagAt(state, state.selection.main.head);

/** Of the variables that the caret's tag names, the last that starts before the caret, or else the first. */
function variableAtCaret(state: EditorState): Variable | undefined {
  const marked = tagAtCaret(state);
  if (!marked || marked.tag !== marked.macro.open) return undefined;
  const at = marked.tag.from + state.selection.main.head - marked.from;
  const uses = syntaxOf(marked.app).variablesOf(marked.macro);
  return uses.findLast(({ from }) => from <= at) ?? uses[0];
}

/** A block's start may be out of sight, so its later tags quote it. */
function helpFor({ macro, tag, source, app }: MarkedTag): Words {
  if (tag === macro.open) return macroHelp(macro, app);
  const whole = source.slice(macro.open.from, macro.open.to);
  const opening = whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}…` : whole;
  return tag === macro.close
    ? m('Ends {opening}.', { opening })
    : m('Begins the other branch of {opening}.', { opening });
}

function renameAtCaret(editor: Editor, { state }: EditorView): boolean {
  const variable = variableAtCaret(state);
  if (variable) askToRenameVariable(editor, variable);
  return variable !== undefined;
}

function helpLine(editor: Editor, view: EditorView): Panel {
  const help = Object.assign(document.createElement('span'), { className: 'grow soft' });
  const rename = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'text-link',
    textContent: t('Rename variable…'),
    title: 'F2',
    onclick: () => renameAtCaret(editor, view),
    // The caret keeps the focus, and so gets it back from the dialog.
    onmousedown: (event: Event) => event.preventDefault(),
  });
  const dom = Object.assign(document.createElement('div'), {
    className: 'macro-help row small',
    role: 'note',
    ariaLabel: t('Macro help'),
  });
  dom.append(help, rename);
  function show({ state }: { state: EditorState }): void {
    const marked = tagAtCaret(state);
    help.textContent = marked ? say(helpFor(marked)) : '';
    rename.hidden = !variableAtCaret(state);
  }
  show(view);
  return { dom, update: show };
}

const entered = StateEffect.define();

/** Text that is only being read has no caret to explain. The line outlasts the focus, or a click elsewhere would move the page under the pointer. */
const wasEntered = StateField.define<boolean>({
  create: () => false,
  update: (before, { effects, selection }) =>
    before || selection !== undefined || effects.some((effect) => effect.is(entered)),
});

/** A line of help for the macro at the caret, from which its variable can be renamed. */
export function macroHelpLine(editor: Editor): Extension {
  const panel = (view: EditorView): Panel => helpLine(editor, view);
  return [
    wasEntered,
    EditorView.focusChangeEffect.of((_, focused) => (focused ? entered.of(null) : null)),
    showPanel.compute(['selection', parsedMacros, wasEntered], (state) =>
      state.field(wasEntered) && tagAtCaret(state) ? panel : null,
    ),
    keymap.of([{ key: 'F2', run: (view) => renameAtCaret(editor, view) }]),
  ];
}
