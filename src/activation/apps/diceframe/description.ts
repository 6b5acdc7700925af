import { m } from '../../../model/words/message';
import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../app-description';
import { slots } from '../../prompt-template';
import { textOf } from '../../row-values';
import { NO_MACROS } from '../../macros/flat-syntax';

export const DICEFRAME: AppDescription = {
  id: 'diceframe',
  name: 'DiceFrame',
  version: m('schema {number}', { number: 12 }),
  verified: m(
    'Checked against its keyword code, re-entered from the published source and run without the game server.',
  ),
  estimate: false,
  settings: [
    {
      name: 'viewer',
      kind: 'choice',
      default: 'gm',
      label: m('Viewer'),
      help: m('Whose view it is. Only the game master sees every entry, and starts timers.'),
      choices: [
        { value: 'gm', label: m('Game master') },
        { value: 'party', label: m('The party') },
        { value: 'character', label: m('The user’s character') },
      ],
    },
    {
      name: 'scene',
      kind: 'text',
      default: '',
      label: m('Scene'),
      help: m('The scene, the location and the NPCs present, which are scanned after the players’ actions.'),
    },
    {
      name: 'overall_budget',
      kind: 'number',
      default: 9600,
      min: 0,
      label: m('Budget, in characters'),
      help: m('For all books together: a fifth of the context.'),
    },
  ],
  summary: ({ viewer }) =>
    m('Viewer: {viewer, select, party {the party} character {the user’s character} other {game master}}', {
      viewer: textOf(viewer),
    }),
  deliveries: [
    { id: 'diceframe', label: m('Imported'), format: 'diceframe' },
    { id: 'diceframe_stored', label: m('Already in DiceFrame'), format: 'diceframe', isStored: true },
    { id: 'lorebook_v3', label: m('Imported as a plain V3 lorebook'), format: 'lorebook_v3' },
    AS_CARD_V3,
    AS_CARD_V2,
  ],
  entryFields: [
    'order',
    'priority',
    'caseSensitive',
    'matchWholeWords',
    'useRegex',
    'vectorized',
    'probability',
    'useProbability',
    'sticky',
    'cooldown',
    'delay',
    'excludeRecursion',
    'preventRecursion',
    'delayUntilRecursion',
    'group',
    'groupWeight',
    'groupOverride',
    'useGroupScoring',
    'tier',
    'unreliable',
    'syncOnEnter',
    'visibleTo',
    'connectedTo',
    'links',
    'regexExecutable',
    'recursionLevel',
    'recursionLimit',
    'vectorActivation',
    'promptSlot',
    'kind',
  ],
  lostInCards: ['probability', 'sticky', 'cooldown', 'delay', 'group'],
  bookSettings: ['scanDepth', 'tokenBudget', 'recursiveScanning', 'fuzzyMatching'],
  characterFields: [],
  personaFields: ['name'],
  slots: { lore: m('Lore') },
  timerUnit: 'round',
  prompt: { before: slots('lore'), after: [] },
  syntax: NO_MACROS,
  cooldownWaitsForSticky: true,
  // It uses a character's book only now and then.
  analysisScope: 'global',
};
