// What SillyTavern puts together when a chat is opened.
import type { JsonObject } from '../../model/json';
import type { FolderPersona, FolderSettings } from './settings';
import type { Listing } from './user-folder';
import { textIn, withoutUnset } from './values';

/** The one locked to the chat, else one connected to the card, else the default, else the selected one. */
export function personaOfChat(
  { personas, selectedPersona, defaultPersonaId }: FolderSettings,
  listing: Listing,
  stem: string,
  lockedId: string | undefined,
): FolderPersona {
  // A picture that the settings don't mention is a persona too, with no text and no book.
  if (lockedId !== undefined && listing.personas.includes(lockedId))
    return (
      personas.find(({ id }) => id === lockedId) ?? { id: lockedId, name: selectedPersona.name, cards: [] }
    );
  return (
    personas.find(({ cards }) => cards.includes(`${stem}.png`)) ??
    personas.find(({ id }) => id === defaultPersonaId) ??
    selectedPersona
  );
}

const CARD_NOTE = { before: 1, after: 2 };
const PERSONA = { aboveNote: 2, belowNote: 3, inChat: 4 };

function joined(
  note: string,
  other: string,
  places: { before: boolean; after: boolean },
): string | undefined {
  return places.before ? `${other}\n${note}` : places.after ? `${note}\n${other}` : undefined;
}

/** The chat's own settings, with what the card's note and the persona add to them. */
export function settingsOfChat(
  { profile, cardNotes }: FolderSettings,
  stem: string,
  { description, position }: FolderPersona,
  own: JsonObject = {},
): JsonObject {
  let note = textIn(own.note_prompt ?? profile.settings.note_prompt) ?? '';
  const ofCard = cardNotes.get(stem);
  if (ofCard) {
    const [before, after] = [ofCard.position === CARD_NOTE.before, ofCard.position === CARD_NOTE.after];
    note = joined(note, ofCard.text, { before, after }) ?? ofCard.text;
  }
  if (description) {
    const [before, after] = [position === PERSONA.aboveNote, position === PERSONA.belowNote];
    note = joined(note, description, { before, after }) ?? note;
  }
  return withoutUnset({ ...own, note_prompt: note, scan_persona: position === PERSONA.inChat || undefined });
}
