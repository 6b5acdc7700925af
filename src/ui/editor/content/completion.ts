import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { decoratorNote, type Audience, type SyntaxNote } from '../../../analysis/syntax-notes';
import type { Editor } from '../../../editor/editor';
import { DECORATORS, type DecoratorValue } from '../../../model/syntax/decorator-catalogue';
import { t } from '../../kit/words';
import { completeMacro, completeVariable } from './macro-completion';
import { bodyStart, noteElement } from './syntax';

/** Those that the chosen app obeys go first. */
function described(label: string, note: SyntaxNote): Completion {
  const ignored = note.standing === 'ignored';
  return {
    label,
    detail: ignored ? t('not in this app') : undefined,
    boost: note.standing === 'obeyed' ? 50 : ignored ? -50 : 0,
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
  if (name === undefined || audience.lacksDecorators || pos > bodyStart(state)) return null;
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

/** Offers decorators after `@@` at the top of the text, macros after `{{`, and the book's variables where one is named. */
export function completion(editor: Editor, audience: Audience): Extension {
  return autocompletion({
    icons: false,
    activateOnCompletion: ({ type }) => type === 'choice',
    override: [
      (context) =>
        completeDecorator(context, audience) ??
        completeMacro(context, audience.app) ??
        completeVariable(context, audience.app, editor),
    ],
  });
}
