/** Brings texts that an app takes for equal to one spelling. */
export type Fold = (text: string) => string;

export const asWritten: Fold = (text) => text;

export const lowerCase: Fold = (text) => text.toLowerCase();

/** Folds whatever any other fold or case-blind pattern does, and a letter the same way wherever it stands. */
export const widestFold: Fold = (text) => text.toLowerCase().toUpperCase();

/** Unicode's full case folding, as Python's `casefold`: "ß" is "ss". */
export const fullCaseFold: Fold = (text) =>
  text.replace(/[^ı]+/g, (run) => widestFold(run).toLowerCase()).replaceAll('ς', 'σ');

/** One letter for one, as a pattern with the flags `iu` compares them: "ſ" is "s", but "ß" is not "ss". */
export const simpleCaseFold: Fold = (text) =>
  text.replace(/[A-Z]+|[^\0-\x7fİı]/gu, (letters) => {
    const upper = letters.toUpperCase();
    return (upper.length === letters.length ? upper : letters).toLowerCase();
  });

/** A text to be searched, which is folded only once for all the keys tried on it. */
export class SearchText {
  private readonly forms = new Map<Fold, string>();

  constructor(readonly raw: string) {}

  folded(fold: Fold): string {
    let form = this.forms.get(fold);
    if (form === undefined) this.forms.set(fold, (form = fold(this.raw)));
    return form;
  }
}
