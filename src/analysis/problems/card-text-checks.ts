import { cardTextId, cardTexts } from '../../model/character-fields';
import { newEntry } from '../../model/entry';
import type { Analyst } from '../analyst';
import type { CheckedApp } from './finding';
import { macroTraps } from './macro-checks';
import type { Problem } from './problem';

/** No app runs the macros in these. */
const NEVER_EXPANDED = ['creatorNotes', 'defaultVariables', 'toggles'];
const MOST_IN_ONE_TEXT = 10;

/** The macros in a card's texts, checked as those in an entry are. They break no lore, so none is an error. */
export function cardTextProblems({ character }: Analyst, target: CheckedApp): Problem[] {
  if (!character) return [];
  return cardTexts(character).flatMap(({ text, ...place }) => {
    if (NEVER_EXPANDED.includes(place.field)) return [];
    const entry = { ...newEntry({ id: '', bookId: '', place: 0 }), content: text };
    const problems = new Map<string, Problem>();
    for (const { code, message, subject: about } of macroTraps({ entry }, target)) {
      // A card's `setvar` has a check of its own.
      if (code === 'misplaced-setvar') continue;
      const subject = `${cardTextId('card', place)} ${about}`;
      const cardText = { ...place, characterId: character.id };
      problems.set(`${code} ${subject}`, {
        code,
        severity: 'warning',
        message,
        subject,
        entryIds: [],
        cardText,
      });
    }
    return [...problems.values()].slice(0, MOST_IN_ONE_TEXT);
  });
}
