import type { DeliveredRow } from '../../../formats/delivery';
import { LOGICS_BY_NUMBER, type Logic } from '../../../model/entry';
import type { Json, JsonObject } from '../../../model/json';
import type { Context, DeliveredBook, KeyOptions, ReadEntry } from '../../app-rules';
import { ComputedKey, DeadKey, type Key } from '../../keys/key';
import { objectOf, textOf, textsOf } from '../../row-values';
import { sillyTavernKey } from './keys';
import { expandOutsideTurn } from './macros/expander';
import { mayVary, needsExpanding, setsVariables } from './macros/syntax';
import { settingsOf } from './settings';

/** The fields that an entry can ask to have scanned, in scan order: its flag in a world file, and in a card. */
const EXTRA_SOURCES = [
  ['matchPersonaDescription', 'match_persona_description'],
  ['matchCharacterDescription', 'match_character_description'],
  ['matchCharacterPersonality', 'match_character_personality'],
  ['matchCharacterDepthPrompt', 'match_character_depth_prompt'],
  ['matchScenario', 'match_scenario'],
  ['matchCreatorNotes', 'match_creator_notes'],
] as const;

const NO_GROUPS: readonly string[] = [];

export interface WorldEntry extends ReadEntry, KeyOptions {
  /** The entry as a world file holds it. The scan reads its rarer fields from here, once it has matched. */
  readonly world: JsonObject;
  /** Its book and its `uid`, which is all that SillyTavern tells entries apart by. */
  readonly identity: string;
  /** Without its decorator lines, and with its macros still in. */
  readonly content: string;
  readonly hasMacros: boolean;
  /** A key of its has macros that vary, so the index cannot find it. */
  readonly hasComputedKeys: boolean;
  readonly groups: readonly string[];
  readonly force: 'on' | 'off' | undefined;
  readonly disabled: boolean;
  readonly constant: boolean;
  /** Not a number where it is missing, which leaves its place to the sort's whim. */
  readonly order: number;
  /** Unset where the value is not one of the four. */
  readonly logic: Logic | undefined;
  readonly scanDepth: number | undefined;
  /** A bit for each of `EXTRA_SOURCES`. */
  readonly extraSources: number;
  readonly level: number;
  /** It has a sticky or a cooldown. */
  readonly isTimed: boolean;
  /** A macro in its content or its keys sets a variable. */
  readonly setsVariables: boolean;
  /** Its place in the priority list, or -1 if it is not in it. Set whenever the books are taken in. */
  rank: number;
}

/** What "Import Card Lore" makes of a card's entry. */
function worldFromCard(card: JsonObject): JsonObject {
  const extensions = objectOf(card.extensions);
  return {
    key: card.keys,
    keysecondary: card.secondary_keys,
    content: card.content,
    disable: !card.enabled,
    constant: card.constant,
    selective: card.selective,
    order: card.insertion_order,
    selectiveLogic: extensions.selectiveLogic ?? 0,
    position: extensions.position ?? (card.position === 'before_char' ? 0 : 1),
    depth: extensions.depth ?? 4,
    role: extensions.role,
    outletName: extensions.outlet_name,
    probability: extensions.probability ?? 100,
    useProbability: extensions.useProbability ?? true,
    scanDepth: extensions.scan_depth,
    caseSensitive: extensions.case_sensitive,
    matchWholeWords: extensions.match_whole_words,
    useGroupScoring: extensions.use_group_scoring,
    excludeRecursion: extensions.exclude_recursion,
    preventRecursion: extensions.prevent_recursion,
    delayUntilRecursion: extensions.delay_until_recursion,
    group: extensions.group,
    groupOverride: extensions.group_override,
    groupWeight: extensions.group_weight,
    sticky: extensions.sticky,
    cooldown: extensions.cooldown,
    delay: extensions.delay,
    ignoreBudget: extensions.ignore_budget,
    triggers: extensions.triggers,
    vectorized: extensions.vectorized,
    ...Object.fromEntries(EXTRA_SOURCES.map(([world, card]) => [world, extensions[card]])),
  };
}

function splitOffDecorators(content: string): Pick<WorldEntry, 'content' | 'force'> {
  if (!content.startsWith('@@')) return { content, force: undefined };
  const lines = content.split('\n');
  const textStart = lines.findIndex((line) => !line.startsWith('@@'));
  const known = new Set<string>();
  let lastWasUnknown = false;
  for (const line of textStart < 0 ? lines : lines.slice(0, textStart)) {
    const isFallback = line.startsWith('@@@');
    if (isFallback && !lastWasUnknown) continue;
    const decorator = isFallback ? line.slice(1) : line;
    lastWasUnknown = !/^@@(?:dont_)?activate/.test(decorator);
    known.add(decorator);
  }
  return {
    content: textStart < 0 ? content : lines.slice(textStart).join('\n'),
    force: known.has('@@activate') ? 'on' : known.has('@@dont_activate') ? 'off' : undefined,
  };
}

/** A flag that follows the setting while it is null. */
export function flagOr(value: Json | undefined, setting: boolean): boolean {
  return Boolean(value ?? setting);
}

export function readWorldEntry(
  { id, record }: DeliveredRow,
  book: DeliveredBook,
  context: Context,
): WorldEntry {
  const isCard = book.format !== 'sillytavern';
  const settings = settingsOf(context);
  const world = isCard ? worldFromCard(record) : record;
  const caseSensitive = flagOr(world.caseSensitive, settings.world_info_case_sensitive);
  const wholeWords = flagOr(world.matchWholeWords, settings.world_info_match_whole_words);
  const readKey = (written: string): Key => {
    if (mayVary(written)) return new ComputedKey(written);
    const expanded = expandOutsideTurn(written, context);
    if (expanded === '') return new DeadKey(written, 'empty');
    return sillyTavernKey(written, { caseSensitive, wholeWords }, expanded.trim());
  };
  const keys = textsOf(world.key);
  const secondaryKeys = textsOf(world.keysecondary);
  const { content, force } = splitOffDecorators(textOf(world.content));
  const logic = world.selectiveLogic ?? 0;
  const usesContext = keys.some(needsExpanding) || secondaryKeys.some(needsExpanding);
  const hasMacros = needsExpanding(content);
  const keysWithMacros = usesContext ? keys.concat(secondaryKeys) : [];
  return {
    id,
    keys: keys.map(readKey),
    secondaryKeys: secondaryKeys.map(readKey),
    usesContext,
    caseSensitive,
    wholeWords,
    world,
    // A card's entries have no twins left by the time of a scan.
    identity: isCard ? id : `${book.id} ${textOf(record.uid)}`,
    content,
    hasMacros,
    hasComputedKeys: keysWithMacros.some(mayVary),
    groups: world.group ? textOf(world.group).split(/,\s*/).filter(Boolean) : NO_GROUPS,
    force,
    disabled: Number(world.disable) === 1,
    constant: Boolean(world.constant),
    order: Number(world.order),
    logic: typeof logic === 'number' ? LOGICS_BY_NUMBER[logic] : undefined,
    scanDepth: world.scanDepth == null ? undefined : Number(world.scanDepth),
    extraSources: EXTRA_SOURCES.reduce((bits, [flag], bit) => (world[flag] ? bits | (1 << bit) : bits), 0),
    // The text "0" is a level too, below all the others.
    level: world.delayUntilRecursion ? Number(world.delayUntilRecursion) || Number.MIN_VALUE : 0,
    isTimed: Boolean(world.sticky || world.cooldown),
    setsVariables: (hasMacros && setsVariables(content)) || keysWithMacros.some(setsVariables),
    rank: -1,
  };
}
