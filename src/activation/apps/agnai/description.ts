import { m } from '../../../model/words/message';
import { AS_CARD_V2, type AppDescription } from '../../app-description';
import { fields, slots } from '../../prompt-template';

export const AGNAI: AppDescription = {
  id: 'agnai',
  name: 'Agnai',
  version: '1.0.27',
  verified: m('Checked against the app’s own import and memory code, run outside the app.'),
  estimate: false,
  settings: [
    {
      name: 'memoryDepth',
      kind: 'number',
      default: 50,
      label: m('Messages scanned'),
      help: m('The preset’s memory depth. 0 means 50; below 0 turns memory off.'),
    },
    {
      name: 'memoryContextLimit',
      kind: 'number',
      default: 500,
      min: 0,
      label: m('Budget, in tokens'),
      help: m('The preset’s memory context limit. 0 means 500.'),
    },
  ],
  summary: ({ memoryDepth }) => m('Depth {depth, number}', { depth: Number(memoryDepth) }),
  deliveries: [{ id: 'agnai', label: m('As a memory book'), format: 'agnai' }, AS_CARD_V2],
  entryFields: ['order', 'priority', 'caseSensitive', 'useRegex'],
  bookSettings: [],
  characterFields: ['name'],
  personaFields: ['name'],
  slots: { memory: m('Memory') },
  prompt: {
    before: [
      ...fields('systemPrompt', 'scenario', 'description', 'personality'),
      ...slots('memory'),
      ...fields('exampleMessages'),
    ],
    after: fields('postHistoryInstructions'),
  },
};
