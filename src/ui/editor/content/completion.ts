import {
  autocompletion,
  closeCompletion,
  completionKeymap,
  completionStatus,
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import { decoratorNote, macroNote, type Audience, type SyntaxNote } from '../../../analysis/syntax-notes';
import { DECORATORS, type DecoratorValue } from '../../../model/syntax/decorator-catalogue';
import { MACROS } from '../../../model/syntax/macro-catalogue';
import { t } from '../../kit/words';
import { bodyStart, noteElement } from './syntax';

/** Those that the chosen app obeys go first. */
function described(label: string, note: SyntaxNote, boost = 0): Completion {
  const ignored = note.standing === 'ignored';
  return {
    label,
    detail: ignored ? t('not in this app') : undefined,
    boost: boost + (note.standing === 'obeyed' ? 50 : ignored ? -50 : 0),
    info: () => noteElement(note),
  };
}

function soundValue(value: DecoratorValue): string {
  if (value.kind === 'choice') return value.choices[0] ?? '';
  return value.kind === 'none' ? '' : '1';
}

function completeDecorator(context: CompletionContext, audience: Audience): CompletionResult | null {
  const { state, pos, explicit } = context;
  const line = state.doc.lineAt(pos);
  const [, name, value] =
    /^@@+(\w*)(?: +(\w*))?$/.exec(line.text.slice(0, Math.min(pos - line.from, 80))) ?? [];
  if (name === undefined || pos > bodyStart(state)) return null;
  const takes = DECORATORS.get(name)?.value;
  // Once a word is whole, Enter is meant to end the line.
  if (value !== undefined) {
    if (takes?.kind !== 'choice' || takes.choices.includes(value)) return null;
    return { from: pos - value.length, options: takes.choices.map((label) => ({ label })) };
  }
  if (takes?.kind === 'none' && !explicit) return null;
  const options = Array.from(DECORATORS, ([label, info]) => ({
    ...described(label, decoratorNote({ name: label, value: soundValue(info.value) }, audience)),
    apply: info.value.kind === 'none' ? label : `${label} `,
    type: info.value.kind,
  }));
  return { from: pos - name.length, options };
}

function completeMacro(context: CompletionContext, audience: Audience): CompletionResult | null {
  const typed = context.matchBefore(/\{\{[\w/]*/);
  if (!typed) return null;
  const isClosed = /^[^{\n]*\}\}/.test(context.state.sliceDoc(context.pos, context.pos + 200));
  const options = Array.from(MACROS, ([name, { example = '' }], place) => {
    const completion = described(name, macroNote(`{{${name}}}`, audience.app), -place);
    // The example is left chosen, to be typed over. A snippet needs its own braces escaped.
    const template = `${name}${example.replace(/\w[\w,]*/g, '#{$&}')}\\}\\}#{}`;
    return isClosed ? completion : snippetCompletion(template, completion);
  });
  return { from: typed.from + 2, options, validFor: /^[\w/]*$/ };
}

/** The usual Escape is also taken while a list may be on its way, and so would not end writing mode after a word. */
function closeShownList(view: EditorView): boolean {
  const wasShown = completionStatus(view.state) === 'active';
  return closeCompletion(view) && wasShown;
}

const KEYS = completionKeymap.map((binding) =>
  binding.key === 'Escape' ? { ...binding, run: closeShownList } : binding,
);

/** Offers decorators after `@@` at the top of the text, and macros after `{{`. */
export function completion(audience: Audience): Extension {
  const lists = autocompletion({
    defaultKeymap: false,
    icons: false,
    activateOnCompletion: ({ type }) => type === 'choice',
    override: [(context) => completeDecorator(context, audience) ?? completeMacro(context, audience)],
  });
  return [lists, Prec.highest(keymap.of(KEYS))];
}
