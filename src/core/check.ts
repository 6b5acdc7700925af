import { APPS, DEFAULT_APP } from '../activation/apps/descriptions';
import { Analyst } from '../analysis/analyst';
import { deliveryIn } from '../analysis/bench/deliveries';
import { Proofreader } from '../analysis/problems/proofreader';
import { cardTextLabel } from '../model/character-fields';
import { APP_IDS } from '../model/chat';
import { inEnglish } from '../model/words/language';
import type * as Api from './api';
import { heldBy } from './books';
import { chosen } from './chosen';
import { placesAmong } from './notices';
import { withoutRunaways } from './pattern-deadline';

/** Ample, so that a large book is not taken for a runaway pattern and begun again. */
const MS_PER_ENTRY = 1;

// oxlint-disable-next-line typescript/require-await -- A promise leaves room to load a check on demand.
export const checkBook: typeof Api.checkBook = async (book, options = {}) => {
  const app = chosen('app', options.app ?? DEFAULT_APP, APP_IDS);
  const { contents, card: character, bindings } = heldBy(book);
  const delivery = deliveryIn({ bindings }, undefined, contents.book, APPS[app]).id;
  const { steps } = withoutRunaways(function* (watch) {
    yield new Proofreader(new Analyst(app, { contents, character, delivery }, { watch })).problems();
  }, contents.entries.length * MS_PER_ENTRY);
  const placesOf = placesAmong(contents.entries);
  return steps.flat().map(({ code, severity, message, entryIds, cardText, fix }) => ({
    code,
    severity,
    message: inEnglish(message),
    entries: placesOf(entryIds).sort((a, b) => a - b),
    cardField: cardText?.field,
    cardText: cardText && inEnglish(cardTextLabel(cardText)),
    fix: fix && inEnglish(fix.label),
  }));
};
