import { ENGLISH, Language } from '../model/words/language';

export interface OfferedLanguage {
  /** What the page's `lang` becomes. */
  tag: string;
  /** In the language itself. */
  name: string;
  load(): Promise<Language>;
}

function translated(
  tag: string,
  name: string,
  read: () => Promise<{ default: Record<string, string> }>,
): OfferedLanguage {
  async function load(): Promise<Language> {
    const translations = new Map(Object.entries((await read()).default));
    // History may hold a message that has since been reworded, and a translator's file has gaps until it is done.
    return new Language(tag, (id) => translations.get(id) || id);
  }
  return { tag, name, load };
}

const IN_ENGLISH: OfferedLanguage = { tag: 'en', name: 'English', load: () => Promise.resolve(ENGLISH) };

export const LANGUAGES: readonly OfferedLanguage[] = [
  IN_ENGLISH,
  translated('zh-Hans', '简体中文', () => import('./zh-Hans.json')),
  translated('ko', '한국어', () => import('./ko.json')),
];

/** Browsers and phones reserve this tag for a pseudo-locale. */
const PSEUDO_LOCALE: OfferedLanguage = {
  tag: 'en-XA',
  name: 'Pseudo-locale',
  load: async () => new Language(ENGLISH.locale, (await import('./pseudo')).pseudo),
};

const baseOf = (tag: string): string | undefined => tag.split('-')[0]?.toLowerCase();

/** The first of the wanted languages that is offered, in any region or script. */
export function languageFor(wanted: readonly string[]): OfferedLanguage {
  if (wanted[0] === PSEUDO_LOCALE.tag) return PSEUDO_LOCALE;
  const offered = wanted.flatMap((tag) => LANGUAGES.filter((each) => baseOf(each.tag) === baseOf(tag)));
  return offered[0] ?? IN_ENGLISH;
}
