import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../app-description';

export const CARD: AppDescription = {
  id: 'card',
  name: 'Card rules',
  version: 'V3',
  verified: 'Derived from the Character Card V2 and V3 specifications; there is no app to run.',
  estimate: false,
  isSpecification: true,
  obeysDecorators: true,
  settings: [
    {
      name: 'secondary_keys',
      kind: 'choice',
      default: 'all',
      label: 'Secondary keys needed',
      help: 'The specifications ask for any one; the chara_card library asks for all.',
      choices: [
        { value: 'all', label: 'All of them' },
        { value: 'any', label: 'Any one' },
      ],
    },
    {
      name: 'greeting',
      kind: 'number',
      min: 0,
      label: 'Greeting in use',
      help: 'For @@is_greeting: 0 is the first message, 1 the first alternate. While unset, that line is ignored.',
    },
    {
      name: 'user_icon',
      kind: 'text',
      label: 'User icon',
      help: 'For @@is_user_icon. While unset, that line is ignored.',
    },
  ],
  deliveries: [
    { id: 'lorebook_v3', label: 'As a V3 lorebook', format: 'lorebook_v3' },
    AS_CARD_V3,
    AS_CARD_V2,
  ],
  characterFields: ['name', 'nickname', 'personality', 'scenario'],
  personaFields: ['name'],
  slots: {
    before_char: 'Before the character',
    before_desc: 'Before the description',
    after_desc: 'After the description',
    personality: 'With the personality',
    scenario: 'With the scenario',
    after_char: 'After the character',
    depth: 'In the chat',
  },
};
