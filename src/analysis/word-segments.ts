let segmenter: Intl.Segmenter | undefined;

/** A text cut into words, by a dictionary in scripts that have no spaces. The dictionary loads at the first call. */
export function wordSegments(text: string): Intl.Segments {
  return (segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })).segment(text);
}
