import { m, type Words } from './words/message';

/** What every layer may know of a format. How its files are read and written is in its layouts. */
interface FormatDescription {
  label: Words;
  /** Unset, it is a lorebook in JSON. A `plain` one is text, and has no layout. */
  kind?: 'card' | 'plain' | 'chat';
  /** The page offers it for any book, at this place in the list and in these containers. */
  offer?: { place: number; in: readonly ('json' | 'png' | 'charx')[] };
  /** Its decorators are read as RisuAI reads them, and not as the V3 specification says. */
  hasRisuDecorators?: boolean;
  /** `*` and `?` in its keys are wildcards, so the key `*` is always found. */
  hasWildcards?: boolean;
  /** Its entries are keys and text alone, with no title or settings. */
  isBare?: boolean;
  /** It can be imported into a character that is already in RisuAI, which then keeps its module's scripts. */
  sparesModule?: boolean;
  /** A book that came in it goes back as it came, but none is converted to it. */
  isNoTarget?: boolean;
}

/** The ids are stored in the library: never change one. */
const DESCRIPTIONS = {
  card_v1: { label: 'Character Card V1', kind: 'card' },
  card_v2: { label: 'Character Card V2', kind: 'card', offer: { place: 3, in: ['png', 'json'] } },
  card_v3: { label: 'Character Card V3', kind: 'card', offer: { place: 2, in: ['png', 'json', 'charx'] } },
  lorebook_v3: { label: m('V3 lorebook'), offer: { place: 4, in: ['json'] } },
  sillytavern: { label: m('SillyTavern world'), offer: { place: 1, in: ['json'] } },
  risuai: {
    label: m('RisuAI lorebook'),
    offer: { place: 5, in: ['json'] },
    hasRisuDecorators: true,
    sparesModule: true,
  },
  agnai: { label: m('Agnai memory book'), offer: { place: 6, in: ['json'] }, hasWildcards: true },
  novelai: { label: m('NovelAI lorebook'), offer: { place: 7, in: ['json'] } },
  diceframe: { label: m('DiceFrame lorebook'), offer: { place: 8, in: ['json'] } },
  chub: { label: m('Chub lorebook') },
  janitor: { label: m('JanitorAI lorebook') },
  backyard: { label: m('Backyard character'), isBare: true },
  kobold: { label: m('KoboldAI world info') },
  aidungeon: { label: m('AI Dungeon story cards') },
  marinara: { label: m('{app} lorebook', { app: 'Marinara Engine' }), isNoTarget: true },
  lumiverse: { label: m('{app} lorebook', { app: 'Lumiverse' }), isNoTarget: true },
  rikkahub: { label: m('RikkaHub or Kelivo lorebook'), isNoTarget: true },
  aventuras: { label: m('{app} lorebook', { app: 'Aventuras' }), isNoTarget: true },
  tavern_sync: { label: m('{app} lorebook', { app: 'tavern_sync' }), isNoTarget: true },
  csv: { label: m('Table'), kind: 'plain' },
  markdown: { label: 'Markdown', kind: 'plain' },
  chat: { label: m('Chat'), kind: 'chat' },
} satisfies Record<string, FormatDescription>;

export const FORMATS: Record<keyof typeof DESCRIPTIONS, FormatDescription> = DESCRIPTIONS;

type Id = keyof typeof FORMATS;
type OfKind<Kind> = { [Key in Id]: (typeof DESCRIPTIONS)[Key] extends { kind: Kind } ? Key : never }[Id];
export type CardFormat = OfKind<'card'>;
export type PlainFormat = OfKind<'plain'>;

/** Empty for a record that was made in the editor, and so has no format. */
export function describeFormat(format: Id | undefined): Partial<FormatDescription> {
  return format ? FORMATS[format] : {};
}

export function isCardFormat(format: Id | undefined): format is CardFormat {
  return describeFormat(format).kind === 'card';
}

export function isPlainFormat(format: Id | undefined): format is PlainFormat {
  return describeFormat(format).kind === 'plain';
}

export function isChatFormat(format: Id): boolean {
  return FORMATS[format].kind === 'chat';
}
