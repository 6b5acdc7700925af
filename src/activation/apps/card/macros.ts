import type { Context } from '../../app-rules';
import { mayHoldMacro } from '../../macros/simple';
import { fillMacros } from '../../macros/flat-syntax';
import { rollsForTurn, type Roll } from '../../rolls';
import { CARD_MACROS, CARD_SYNTAX } from './syntax';

interface Options {
  /** The turn's rolls. Without them, and always for `pick`, a text draws the same on every turn. */
  roll?: Roll;
  /** The text is to be scanned for recursion, so hidden keys show. */
  showsHiddenKeys?: boolean;
}

export function expand(
  text: string,
  context: Context,
  { roll, showsHiddenKeys = false }: Options = {},
): string {
  if (!mayHoldMacro(text)) return text;
  const { character, persona } = context;
  const steady = rollsForTurn(context.rolls, 0);
  let draws = 0;
  const call = {
    user: persona.name,
    character: character.nickname || character.name,
    showsHiddenKeys,
    draw: (count: number, isSteady = false): number =>
      Math.floor((isSteady ? steady : (roll ?? steady))(`${draws++} ${text.slice(0, 200)}`) * count),
  };
  return fillMacros(text, CARD_SYNTAX, (name, argument) => CARD_MACROS.get(name)?.run(argument, call));
}
