import {
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { macroOffers, variableBeingTyped, type MacroOffer } from '../../../analysis/macro-offers';
import { knownVariables } from '../../../analysis/variables/known-variables';
import type { Editor } from '../../../editor/editor';
import type { AppId } from '../../../model/chat';
import { t } from '../../kit/words';
import { variableHolders } from '../../rename-variable/variable-holders';
import { noteElement } from './syntax';

/** How far from the caret the braces of its tag are looked for. */
const REACH = 200;

/** The example after its opening braces, with each blank left chosen in turn. A snippet needs its own braces escaped. */
function snippetOf({ example, blanks }: MacroOffer): string {
  const plain = (from: number, to?: number): string => example.slice(from, to).replace(/[{}]/g, '\\$&');
  const pieces = blanks.map(
    ({ from, to }, index) =>
      `${plain(blanks[index - 1]?.to ?? 2, from)}#{${index + 1}:${example.slice(from, to)}}`,
  );
  return `${pieces.join('')}${plain(blanks.at(-1)?.to ?? 2)}#{}`;
}

function isClosed({ state, pos }: CompletionContext): boolean {
  return /^[^{\n]*\}\}/.test(state.sliceDoc(pos, pos + REACH));
}

export function completeMacro(context: CompletionContext, app: AppId): CompletionResult | null {
  const typed = context.matchBefore(/\{\{:?[\w/#?]*/);
  if (!typed) return null;
  const keepsRest = isClosed(context);
  const options = macroOffers(app).map((offer, place): Completion => {
    const { label, example, help } = offer;
    const completion = { label, boost: -place / 10, info: () => noteElement({ help, apps: example }) };
    return keepsRest ? completion : snippetCompletion(snippetOf(offer), completion);
  });
  return { from: typed.from + 2, options, validFor: /^[\w/#?]*$/ };
}

export function completeVariable(
  { state, pos }: CompletionContext,
  app: AppId,
  editor: Editor,
): CompletionResult | null {
  const start = Math.max(state.doc.lineAt(pos).from, pos - REACH);
  const typed = variableBeingTyped(state.sliceDoc(start, pos), app);
  const holders = typed && variableHolders(editor);
  if (!holders) return null;
  const { scope, impliedPrefix = '' } = typed;
  const options = knownVariables(holders, app)
    // What is being typed is in the book by now, and is no offer.
    .filter((known) => known.scope === scope && known.name !== typed.name)
    .filter(({ name }) => name.startsWith(impliedPrefix))
    .map(({ name, places }) => ({
      label: name.slice(impliedPrefix.length),
      detail: t('{places, plural, one {# place} other {# places}}', { places }),
    }));
  return { from: start + typed.from, options };
}
