import { PROMPT_ROLES } from '../../../model/entry';
import type { JsonObject } from '../../../model/json';
import { objectOf, textOf, textsOf } from '../../row-values';

/** The decorator lines that stand for SillyTavern's extensions, topmost first. */
function linesFromExtensions(extensions: JsonObject, secondary: readonly string[]): string[] {
  const { useProbability, probability, position, depth, role, selectiveLogic, delay, match_whole_words } =
    extensions;
  const steps: (string[] | false)[] = [
    useProbability === true &&
      probability !== undefined &&
      probability !== 100 && [`@@probability ${textOf(probability)}`],
    position === 4 &&
      typeof depth === 'number' &&
      typeof role === 'number' && [`@@depth ${depth}`, `@@role ${PROMPT_ROLES[role]}`],
    selectiveLogic === 1 && secondary.length > 0 && [`@@exclude_keys_all ${secondary.join(',')}`],
    selectiveLogic === 2 && secondary.map((key) => `@@exclude_keys ${key}`).reverse(),
    selectiveLogic === 3 && secondary.map((key) => `@@additional_keys ${key}`).reverse(),
    typeof delay === 'number' && delay > 0 && [`@@activate_only_after ${delay}`],
    typeof match_whole_words === 'boolean' && [
      match_whole_words ? '@@match_full_word' : '@@match_partial_word',
    ],
  ];
  return steps.reverse().flatMap((lines) => lines || []);
}

/** What RisuAI makes of a card's entry. It ignores `enabled`, so an entry that is off goes live. */
export function loreFromCard(card: JsonObject): JsonObject {
  const extensions = objectOf(card.extensions);
  const keys = textsOf(card.keys);
  const secondary = textsOf(card.secondary_keys);
  const logicIsInLines =
    secondary.length > 0 && [1, 2, 3].some((logic) => logic === extensions.selectiveLogic);
  return {
    key: keys.join(', '),
    secondkey: secondary.join(', '),
    comment: card.name ?? card.comment,
    content: [...linesFromExtensions(extensions, secondary), textOf(card.content)].join('\n'),
    insertorder: card.insertion_order,
    alwaysActive: card.constant,
    selective: card.selective && !logicIsInLines,
    useRegex: card.use_regex && keys[0]?.startsWith('/'),
    mode: card.mode,
    activationPercent: extensions.risu_activationPercent,
  };
}

/** An entry's content once its character has been opened. */
export function upgradedContent({ content, bookVersion, activationPercent }: JsonObject): string {
  if (Number(bookVersion) >= 2) return textOf(content);
  return `${activationPercent ? `@@probability ${textOf(activationPercent)}\n` : ''}${textOf(content)}`
    .replace(/@@@?end/g, '@@depth 0')
    .replace(/<(?:char|bot)>/g, '{{char}}')
    .replaceAll('<user>', '{{user}}');
}
