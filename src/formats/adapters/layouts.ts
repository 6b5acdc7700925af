import type { CardFormat } from '../../model/formats';
import type { Json, JsonObject } from '../../model/json';
import type { Source } from '../../model/source';
import { agnaiBook } from './agnai';
import { aiDungeonCards } from './aidungeon';
import { aventurasRows, aventurasStory } from './aventuras';
import { backyardCharacter } from './backyard';
import { bareBook, bareCardRows, CARD_BOOKS, lorebookV3, namedBook, unmarkedBook } from './card-book';
import {
  diceFrameBackup,
  diceFrameDownload,
  diceFrameImport,
  diceFrameLegacyBook,
  diceFrameRows,
  diceFrameStored,
  diceFrameTemplate,
} from './diceframe';
import { HOME_MADE, onlyResembles } from './home-made';
import { janitorRows } from './janitor';
import { koboldFolderedStory, koboldRows, koboldStory, koboldUnited } from './kobold';
import type { Layout } from './layout';
import { LUMIVERSE_CARD_BOOKS, lumiverseBook, lumiverseWorld } from './lumiverse';
import { marinaraLorebook, marinaraOldWorld, marinaraWorld } from './marinara';
import { novelAiLorebook, novelAiScenario, novelAiStory } from './novelai';
import { kelivoLorebook, rikkaHubLorebook } from './rikkahub';
import { risuLorebook, risuModule, risuRows, risuWrappedModule } from './risuai';
import { chubLorebook, sillyTavernRows, sillyTavernWorld } from './sillytavern';
import { TAVERN_SYNC } from './tavern-sync';

/** These take a file for a name or two that its rows have, so it may well be of a shape that we don't know. */
const VAGUE: ReadonlySet<Layout> = new Set([
  sillyTavernWorld,
  bareBook,
  namedBook,
  unmarkedBook,
  aiDungeonCards,
  koboldRows,
  sillyTavernRows,
  bareCardRows,
  ...HOME_MADE,
]);

/** In the order of detection: files that name their format, then those known by their rows, the vaguest last. */
export const LAYOUTS: readonly Layout[] = [
  ...Object.values(CARD_BOOKS),
  marinaraLorebook,
  marinaraWorld,
  marinaraOldWorld,
  lumiverseBook,
  ...LUMIVERSE_CARD_BOOKS,
  lumiverseWorld,
  kelivoLorebook,
  rikkaHubLorebook,
  aventurasStory,
  aventurasRows,
  ...TAVERN_SYNC,
  diceFrameDownload,
  diceFrameStored,
  diceFrameImport,
  diceFrameBackup,
  lorebookV3,
  risuLorebook,
  risuWrappedModule,
  risuModule,
  agnaiBook,
  novelAiLorebook,
  novelAiStory,
  novelAiScenario,
  diceFrameTemplate,
  backyardCharacter,
  koboldFolderedStory,
  koboldStory,
  koboldUnited,
  chubLorebook,
  sillyTavernWorld,
  diceFrameLegacyBook,
  bareBook,
  namedBook,
  unmarkedBook,
  risuRows,
  janitorRows,
  aiDungeonCards,
  diceFrameRows,
  koboldRows,
  sillyTavernRows,
  bareCardRows,
  ...HOME_MADE,
];

const BY_ID = new Map(LAYOUTS.map((layout) => [layout.id, layout]));

export function detectLayout(file: Json): Layout | undefined {
  const found = LAYOUTS.find((layout) => layout.matches(file));
  const homeMade = HOME_MADE.find((layout) => layout.matches(file));
  return found && homeMade && onlyResembles(file, found, homeMade) ? homeMade : found;
}

export function detectCardBook(format: CardFormat, book: JsonObject): Layout {
  return (
    LAYOUTS.find((layout) => layout.format === format && layout.matchesInCard?.(book)) ?? CARD_BOOKS[format]
  );
}

export function isVague(layout: Layout): boolean {
  return VAGUE.has(layout);
}

/** A format's id gives its standard layout, or nothing if it is not JSON. */
export function layoutById(id: string): Layout | undefined {
  return BY_ID.get(id);
}

export function layoutOf(source: Source | undefined): Layout | undefined {
  return source && BY_ID.get(source.layout ?? source.format);
}
