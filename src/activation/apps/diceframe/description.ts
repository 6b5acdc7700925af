import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../app-description';
import { slots } from '../../prompt-template';

export const DICEFRAME: AppDescription = {
  id: 'diceframe',
  name: 'DiceFrame',
  version: 'schema 12',
  verified:
    'Checked against its keyword code, re-entered from the published source and run without the game server.',
  estimate: false,
  settings: [
    {
      name: 'viewer',
      kind: 'choice',
      default: 'gm',
      label: 'Viewer',
      help: 'Whose view it is. Only the game master sees every entry, and starts timers.',
      choices: [
        { value: 'gm', label: 'Game master' },
        { value: 'party', label: 'The party' },
        { value: 'character', label: 'The user’s character' },
      ],
    },
    {
      name: 'scene',
      kind: 'text',
      default: '',
      label: 'Scene',
      help: 'The scene, the location and the NPCs present, which are scanned after the players’ actions.',
    },
    {
      name: 'overall_budget',
      kind: 'number',
      default: 9600,
      min: 0,
      label: 'Budget, in characters',
      help: 'For all books together: a fifth of the context.',
    },
  ],
  summary: 'Viewer: {viewer}',
  deliveries: [
    { id: 'diceframe', label: 'Imported', format: 'diceframe' },
    { id: 'diceframe_stored', label: 'Already in DiceFrame', format: 'diceframe', isStored: true },
    { id: 'lorebook_v3', label: 'Imported as a plain V3 lorebook', format: 'lorebook_v3' },
    AS_CARD_V3,
    AS_CARD_V2,
  ],
  characterFields: [],
  personaFields: ['name'],
  slots: { lore: 'Lore' },
  timerUnit: 'round',
  prompt: { before: slots('lore'), after: [] },
  macros: [],
  cooldownWaitsForSticky: true,
  // It uses a character's book only now and then.
  analysisScope: 'global',
};
