import { withoutParticle, withoutParticles } from './particles';

/** Gives all the forms of a word the same text, which need not be a word. */
export type Stem = (word: string) => string;

/** The stemmers for some texts' languages. It is the same object for the same languages. */
export interface Stemmers {
  stem: Stem;
  /** German shares its letters with English, where its rules would make “corn” of “corner”. */
  germanStem?: Stem;
}

const GERMAN_SIGNS =
  /\b(?:der|die|das|de[nms]|und|nicht|ist|sind|ein|eine[nmrs]?|mit|ich|sie|wir|zu[mr]?|im|von|auf)\b|[äöüß]/gi;
const ENGLISH_SIGNS = /\b(?:the|and|is|are|of|to|you|with|it|he|she|they|we|that|a|i)\b/gi;

/** Above 0 for a text that looks German, and below 0 for one that looks English. */
export function germanLead(text: string): number {
  const opening = text.slice(0, 400);
  return (opening.match(GERMAN_SIGNS)?.length ?? 0) - (opening.match(ENGLISH_SIGNS)?.length ?? 0);
}

const CYRILLIC = /[\u0400-\u04ff]/;
const HAN = /[\u3400-\u9fff]/;
const MAY_BE_PLURAL = /^[a-z]{2,}s$|(?:men|ren|xen|ice|eet|eeth|eese|ople|ae|i)$/;

const LANGUAGES = {
  english: {
    isIn: (text: string): boolean => /[a-zａ-ｚ]/i.test(text),
    /** Number only: a full stemmer would take “university” for a form of “universe”. */
    async load(): Promise<Stem> {
      const { default: pluralize } = await import('pluralize');
      // “Valkyries” may be of “valkyry”, for all that a rule can tell.
      return (word) =>
        (MAY_BE_PLURAL.test(word) ? pluralize.singular(word) : word).replace(/(?<=..)ie$/, 'y');
    },
  },
  german: {
    isIn: (text: string): boolean => germanLead(text) > 0,
    async load(): Promise<Stem> {
      const { stemmer } = await import('@orama/stemmers/german');
      return (word) => stemmer(word.replace(/innen$/, 'in'));
    },
  },
  russian: {
    isIn: (text: string): boolean => CYRILLIC.test(text),
    async load(): Promise<Stem> {
      const { stemmer } = await import('@orama/stemmers/russian');
      // One pass leaves “Иван” and “Ивана” apart, as it takes the end of the first for an ending.
      return (word) => stemmer(stemmer(word.replaceAll('ё', 'е')));
    },
  },
  chinese: {
    isIn: (text: string): boolean => HAN.test(text),
    async load(): Promise<Stem> {
      const { Converter } = await import('opencc-js/t2cn');
      return Converter({ from: 'tw', to: 'cn' });
    },
  },
};

type Language = keyof typeof LANGUAGES;
const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

const POSSESSIVE = /['’]s?$/i;
const MOST_REMEMBERED = 100_000;

/** A word without what clings to it in a sentence: “kobold” of “kobold’s”, and 용사 of 용사가. */
export const bareWord = (word: string): string => withoutParticle(word.replace(POSSESSIVE, ''));

function stemBy({ russian, chinese }: Partial<Record<Language, Stem>>, latin: Stem | undefined): Stem {
  const known = new Map<string, string>();
  function stemOf(written: string): string {
    const word = written.normalize('NFKC').toLowerCase().replace(POSSESSIVE, '');
    if (/[가-힣]$/.test(word)) return withoutParticles(word);
    return (CYRILLIC.test(word) ? russian : HAN.test(word) ? chinese : latin)?.(word) || word;
  }
  return (word) => {
    let stem = known.get(word);
    if (known.size > MOST_REMEMBERED) known.clear();
    if (stem === undefined) known.set(word, (stem = stemOf(word)));
    return stem;
  };
}

type Text = { readonly content: string };

const languagesOfText = new WeakMap<Text, Language[]>();
const loaded = new Map<string, Stemmers>();

function languagesOf(text: Text): Language[] {
  const languages =
    languagesOfText.get(text) ?? LANGUAGE_NAMES.filter((name) => LANGUAGES[name].isIn(text.content));
  languagesOfText.set(text, languages);
  return languages;
}

/** Fetches only what these messages or entries need, the first time that it is needed. */
export async function loadStemmers(texts: readonly Text[]): Promise<Stemmers> {
  const languages = [...new Set(texts.flatMap(languagesOf))].sort();
  const stems: Partial<Record<Language, Stem>> = {};
  const name = languages.join();
  if (!loaded.has(name))
    await Promise.all(
      languages.map(async (language) => (stems[language] = await LANGUAGES[language].load())),
    );
  const stemmers = loaded.get(name) ?? {
    stem: stemBy(stems, stems.english),
    germanStem: stems.german && stemBy(stems, stems.german),
  };
  loaded.set(name, stemmers);
  return stemmers;
}
