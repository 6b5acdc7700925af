/** Particles and forms of “to be”, by whether they follow a syllable that ends in a consonant, in a vowel, or in either. */
const AFTER_CONSONANT = /(?:이라는|이라고|이었다|이에요|이랑|이나|이다|이며|이자|으로|이|은|을|과)$/;
const AFTER_VOWEL = /(?:라는|라고|였다|예요|랑|가|는|를|와)$/;
const AFTER_EITHER = /(?:입니다|에게서|에게|에서|한테|께서|부터|까지|처럼|보다|에|들)$/;
/** Many nouns of two syllables end in one of these, so two must be left. */
const AFTER_A_LONGER_WORD = /(?<=..)(?:의|도|만|로)$/;

/** Hangul syllables come in runs of 28, of which the first has no final consonant. */
const endsInConsonant = (word: string): boolean =>
  /[가-힣]$/.test(word) && (word.charCodeAt(word.length - 1) - 0xac00) % 28 > 0;

/** A Korean word without its last particle. The 을 of 마을 stays, since that particle never follows a vowel. */
export function withoutParticle(word: string): string {
  const stems = [
    word.replace(AFTER_EITHER, ''),
    ...[word.replace(AFTER_CONSONANT, '')].filter(endsInConsonant),
    ...[word.replace(AFTER_VOWEL, '')].filter((stem) => !endsInConsonant(stem)),
    word.replace(AFTER_A_LONGER_WORD, ''),
  ];
  return stems.find((stem) => stem !== '' && stem !== word) ?? word;
}

const MOST_PARTICLES = 4;

export function withoutParticles(word: string): string {
  let stem = word;
  for (let taken = 0; taken < MOST_PARTICLES; taken++) stem = withoutParticle(stem);
  return stem;
}
