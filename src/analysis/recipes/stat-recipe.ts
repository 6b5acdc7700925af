// The model reports the stat in a tag. An entry could count it with a macro, but RisuAI sets no variable from lore, and
// SillyTavern runs an entry's macros more than once a turn.
import { SCRIPT_DIALECTS } from '../../activation/apps/script-dialects';
import type { Character } from '../../model/scopes';
import { m } from '../../model/words/message';
import {
  conversation,
  decorated,
  hasField,
  obeys,
  unusedName,
  type Recipe,
  type Surroundings,
  type Way,
} from './recipe';

const DIALECTS = Object.values(SCRIPT_DIALECTS);
const START = 3;

function statName({ entries, card }: Surroundings): string {
  const texts = [
    JSON.stringify([card?.regexScripts, card?.risuScripts, card?.defaultVariables]),
    ...entries.map(({ content }) => content),
  ];
  return unusedName('trust', (name) =>
    texts.some((text) => [`[${name}:`, `::${name}`, `${name}=`].some((use) => text.includes(use))),
  );
}

/** A script of the card takes the tag out of each reply, and keeps its number in a variable. */
const IN_A_VARIABLE: Way = {
  serves: (app, { card }) => card !== undefined && DIALECTS.some((dialect) => dialect.app === app.id),
  draft(apps, around, newId) {
    const name = statName(around);
    const fields: Partial<Character> = {};
    for (const dialect of DIALECTS.filter(({ app }) => apps.some(({ id }) => id === app))) {
      const { field, members } = dialect;
      const script = {
        ...dialect.blank(newId()),
        [members.name]: name,
        [members.find]: dialect.everyMatchOf(String.raw`\[${name}: *(\d+)\]`),
        [members.replacement]: `{{setvar::${name}::$1}}`,
      };
      fields[field] = [...(around.card?.[field] ?? []), script];
    }
    if (fields.risuScripts)
      fields.defaultVariables = [around.card?.defaultVariables, `${name}=${START}`]
        .filter(Boolean)
        .join('\n');
    const content = [
      `{{char}}'s trust in {{user}} runs from 0 to 10, and starts at ${START}. Let it shape each reply.`,
      `When it changes, end the reply with its new value, as [${name}: N].`,
      `Last value: {{getvar::${name}}}`,
    ].join('\n');
    const messages = conversation('I return the purse.', `Thank you. [${name}: 7]`, 'Go on.');
    return {
      entries: [{ title: m('A tracked stat'), content, constant: true }],
      card: {
        fields,
        says: m(
          'The card gets a regex script, which keeps the number in a variable. SillyTavern asks the player to allow it.',
        ),
      },
      tuning: m(
        'Describe your own stat. The model reports it in a tag, which the card’s regex script reads.',
      ),
      tests: [
        {
          name: m('The stat follows the replies'),
          messages: messages.map((message) => ({ ...message, raw: true })),
          expects: ['Last value: 7'],
          expectedValues: [{ scope: 'local', name, value: '7' }],
        },
      ],
    };
  },
};

const LEVELS = {
  low: '{{char}} is guarded, and gives little away.',
  high: '{{char}} is at ease, and confides freely.',
};

/** With no card to hold a script, the tag stays in the chat, and is the key of an entry for each level. */
const IN_THE_CHAT: Way = {
  serves: (app) => hasField(app, 'scanDepth') || obeys(app, 'scan_depth'),
  draft(apps, around) {
    const name = statName(around);
    const scanDepth = apps.every((app) => obeys(app, 'scan_depth')) ? undefined : 2;
    return {
      entries: [
        {
          title: m('A tracked stat'),
          content: `End every reply with {{char}}'s trust in {{user}}, as [${name}: LEVEL]. LEVEL is low or high.`,
          constant: true,
        },
        ...Object.entries(LEVELS).map(([level, text]) => ({
          title: m('While the stat is “{level}”', { level }),
          keys: [`${name}: ${level}`],
          content: decorated(apps, 'scan_depth 2', text),
          scanDepth,
        })),
      ],
      tuning: m(
        'Describe your own stat. The model reports it in a tag, which is the key of the entry for that level.',
      ),
      tests: [
        {
          name: m('The stat follows the replies'),
          messages: conversation(
            'Hello.',
            `Who asks? [${name}: low]`,
            'I return the purse.',
            `Thank you. [${name}: high]`,
            'Go on.',
          ),
          expects: [true, false, true],
        },
      ],
    };
  },
};

export const TRACKED_STAT: Recipe = {
  id: 'tracked-stat',
  title: m('A tracked stat'),
  about: m('Trust, health or gold, which rises and falls as the chat goes on.'),
  ways: [IN_A_VARIABLE, IN_THE_CHAT],
};
