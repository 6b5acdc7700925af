import type { Cause } from '../../activation/macros/variables';
import { CHARACTER_FIELDS } from '../../model/character-fields';
import { m, type Words } from '../../model/words/message';

/** By their names in the app's files. */
const FIELD_LABELS: Partial<Record<string, Words>> = {
  system_prompt: m('System prompt'),
  persona: m('Persona'),
  description: m('Description'),
  personality: m('Personality'),
  scenario: m('Scenario'),
  mes_example: m('Example messages'),
  post_history_instructions: m('Post-history instructions'),
  depth_prompt: m('Character’s note'),
  note_prompt: m('Author’s Note'),
  creator_notes: CHARACTER_FIELDS.creatorNotes.label,
  first_mes: CHARACTER_FIELDS.firstMessage.label,
  alternate_greetings: CHARACTER_FIELDS.alternateGreetings.label,
  variables: m('Saved with the chat'),
};

export function causeLabel(cause: Exclude<Cause, { kind: 'entry' }>): Words {
  if (cause.kind === 'message') return m('Message {number, number}', { number: cause.index + 1 });
  if (cause.kind === 'script') return m('Regex script “{name}”', { name: cause.name });
  return FIELD_LABELS[cause.field] ?? cause.field;
}
