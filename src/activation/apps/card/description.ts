import { m } from '../../../model/words/message';
import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../app-description';
import { fields, slots } from '../../prompt-template';
import { CARD_SYNTAX } from './syntax';

export const CARD: AppDescription = {
  id: 'card',
  name: m('Card rules'),
  nameAsSubject: m('Card V3'),
  nameInSentence: m('the card rules'),
  version: 'V3',
  verified: m('Derived from the Character Card V2 and V3 specifications; there is no app to run.'),
  estimate: false,
  isSpecification: true,
  obeysDecorators: true,
  settings: [
    {
      name: 'secondary_keys',
      kind: 'choice',
      default: 'all',
      label: m('Secondary keys needed'),
      help: m('The specifications ask for any one; the chara_card library asks for all.'),
      choices: [
        { value: 'all', label: m('All of them') },
        { value: 'any', label: m('Any one') },
      ],
    },
    {
      name: 'greeting',
      kind: 'number',
      min: 0,
      label: m('Greeting in use'),
      help: m(
        'For @@is_greeting: 0 is the first message, 1 the first alternate. While unset, that line is ignored.',
      ),
    },
    {
      name: 'user_icon',
      kind: 'text',
      label: m('User icon'),
      help: m('For @@is_user_icon. While unset, that line is ignored.'),
    },
  ],
  summary: ({ secondary_keys }) =>
    secondary_keys === 'any' ? m('Secondary keys: any one') : m('Secondary keys: all of them'),
  deliveries: [
    { id: 'lorebook_v3', label: m('As a V3 lorebook'), format: 'lorebook_v3' },
    AS_CARD_V3,
    AS_CARD_V2,
  ],
  entryFields: ['position', 'order', 'priority', 'caseSensitive', 'useRegex', 'name'],
  bookSettings: ['scanDepth', 'tokenBudget', 'recursiveScanning'],
  characterFields: ['name', 'nickname', 'personality', 'scenario'],
  personaFields: ['name'],
  slots: {
    before_char: m('Before the character'),
    before_desc: m('Before the description'),
    after_desc: m('After the description'),
    personality: m('With the personality'),
    scenario: m('With the scenario'),
    after_char: m('After the character'),
    depth: m('In the chat'),
  },
  prompt: {
    before: [
      ...fields('systemPrompt'),
      ...slots('before_char', 'before_desc'),
      ...fields('description'),
      ...slots('after_desc'),
      ...fields('personality'),
      ...slots('personality'),
      ...fields('scenario'),
      ...slots('scenario', 'after_char'),
      ...fields('exampleMessages'),
    ],
    inChat: { depth: { from: 'end' } },
    after: fields('postHistoryInstructions'),
  },
  decorators: [
    'activate',
    'dont_activate',
    'keep_activate_after_match',
    'dont_activate_after_match',
    'activate_only_after',
    'activate_only_every',
    'is_greeting',
    'is_user_icon',
    'scan_depth',
    'additional_keys',
    'exclude_keys',
    'position',
    'depth',
    'reverse_depth',
    'role',
  ],
  syntax: CARD_SYNTAX,
  greetingSetting: { name: 'greeting', first: 0 },
};
