import { isJsonObject } from '../../../model/json';
import { m } from '../../../model/words/message';
import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../app-description';
import { fields, slots } from '../../prompt-template';
import { RISUAI_SYNTAX } from './macros/syntax';

const CHARX_CONTAINERS = ['charx', 'jpeg'] as const;

export const RISUAI: AppDescription = {
  id: 'risuai',
  name: 'RisuAI',
  version: '2026.1.90',
  verified: m('Checked against the app’s own import and scan code, run outside the app.'),
  estimate: false,
  obeysDecorators: true,
  settings: [
    {
      name: 'loreBookDepth',
      kind: 'number',
      default: 5,
      min: 0,
      label: m('Messages scanned'),
      help: m(
        'The app-wide search depth. In a chat shorter than this, RisuAI scans fewer messages than there are.',
      ),
    },
    {
      name: 'loreBookToken',
      kind: 'number',
      default: 800,
      min: 0,
      label: m('Budget, in tokens'),
      help: m('The app-wide limit for lore.'),
    },
    {
      name: 'loreSettings',
      kind: 'group',
      label: m('The character’s own settings'),
      help: m(
        'They win over the app-wide ones. While unset, a card that has a depth, a budget and a recursion setting supplies them.',
      ),
      settings: [
        {
          name: 'scanDepth',
          kind: 'number',
          min: 0,
          label: m('Messages scanned'),
          help: m('While unset, the app-wide depth.'),
        },
        {
          name: 'tokenBudget',
          kind: 'number',
          min: 0,
          label: m('Budget, in tokens'),
          help: m('While unset, the app-wide budget.'),
        },
        {
          name: 'recursiveScanning',
          kind: 'flag',
          default: true,
          label: m('Entries wake other entries'),
          help: m('Recursive scanning: the text of active entries is searched too.'),
        },
        {
          name: 'fullWordMatching',
          kind: 'flag',
          default: false,
          label: m('Whole words only'),
          help: m('Full word matching: a key must have a space, or nothing, on each side.'),
        },
      ],
    },
    {
      name: 'fmIndex',
      kind: 'number',
      default: -1,
      min: -1,
      label: m('Greeting in use'),
      help: m('For @@is_greeting: -1 is the first message, 0 the first alternate.'),
    },
  ],
  summary: ({ loreSettings, loreBookDepth }) =>
    isJsonObject(loreSettings)
      ? m('The character’s settings')
      : m('Depth {depth, number}', { depth: Number(loreBookDepth) }),
  deliveries: [{ id: 'risuai', label: m('As a RisuAI lorebook'), format: 'risuai' }, AS_CARD_V3, AS_CARD_V2],
  cardContainers: CHARX_CONTAINERS,
  // It writes its own book setting into every card that it exports.
  madeCard: ({ source, matchWholeWords }) =>
    CHARX_CONTAINERS.some((container) => container === source?.container) || matchWholeWords !== undefined,
  entryFields: [
    'position',
    'depth',
    'role',
    'outletName',
    'order',
    'priority',
    'scanDepth',
    'caseSensitive',
    'matchWholeWords',
    'useRegex',
    'probability',
    'useProbability',
    'delay',
    'excludeRecursion',
    'preventRecursion',
    'mode',
  ],
  bookSettings: ['scanDepth', 'tokenBudget', 'recursiveScanning', 'matchWholeWords'],
  characterFields: ['name', 'nickname', 'description', 'personality', 'scenario'],
  personaFields: ['name', 'description'],
  slots: {
    before_char: m('Before the description'),
    after_char: m('After the description'),
    chat_from_start: m('In the chat, counted from its start'),
    chat_from_end: m('In the chat, counted from its end'),
    lorebook: m('Lorebook'),
    depth: m('At the very end'),
    outlet: m('Named position'),
    inject_prepend: m('Before a template item'),
    inject_append: m('After a template item'),
    inject_replace: m('Replacing text in a template item'),
  },
  prompt: {
    before: [
      ...fields('systemPrompt'),
      ...slots('before_char'),
      ...fields('description', 'personality', 'scenario'),
      ...slots('after_char'),
      ...fields('persona', 'exampleMessages'),
    ],
    inChat: {
      // RisuAI counts its new-chat marker and the greeting from the start, and leaves out the newest message at the end.
      chat_from_start: { from: 'start', shift: -2 },
      chat_from_end: { from: 'end', shift: -1 },
    },
    after: [...slots('lorebook'), ...fields('postHistoryInstructions'), ...slots('depth')],
    apart: true,
  },
  decorators: [
    'activate',
    'dont_activate',
    'keep_activate_after_match',
    'dont_activate_after_match',
    'activate_only_after',
    'activate_only_every',
    'is_greeting',
    'probability',
    'scan_depth',
    'additional_keys',
    'exclude_keys',
    'exclude_keys_all',
    'match_full_word',
    'match_partial_word',
    'recursive',
    'unrecursive',
    'no_recursive_search',
    'priority',
    'ignore_on_max_context',
    'position',
    'depth',
    'reverse_depth',
    'end',
    'role',
    'inject_lore',
    'inject_at',
    'inject_prepend',
    'inject_replace',
  ],
  syntax: RISUAI_SYNTAX,
  macroInputs: ['variables', 'now'],
  readsCardVariables: true,
  greetingSetting: { name: 'fmIndex', first: -1 },
};
