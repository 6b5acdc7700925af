import type { AppDescription } from '../../activation/app-description';
import { m, type Message } from '../../model/words/message';
import {
  conversation,
  decorated,
  hasField,
  hidesDecorators,
  obeys,
  smallTalk,
  type RecipeDraft,
  type Recipe,
} from './recipe';

/** In messages, which is longer than a chat lasts. */
const FOR_GOOD = 9999;
const KEEP = 'keep_activate_after_match';

const isSticky = (app: AppDescription): boolean => hasField(app, 'sticky');

function secret(content: string, apps: readonly AppDescription[]): RecipeDraft {
  const sticky = apps.some(isSticky) ? FOR_GOOD : undefined;
  return {
    entries: [{ title: m('A secret that unlocks'), keys: ['silver locket'], content, sticky }],
    saidTwice: ['sticky', `@@${KEEP}`],
    tuning: m('Write your own secret. Its key is what unlocks it, so keep that out of other entries.'),
    tests: [
      { name: m('The secret is locked at first'), messages: smallTalk(2), expects: [false] },
      {
        name: m('The secret stays unlocked'),
        messages: smallTalk(5, 'I hold up the silver locket.'),
        expects: [true],
      },
    ],
  };
}

const SECRET_TEXT = 'The secret is out: the heir who was thought drowned is alive.';

export const SECRET: Recipe = {
  id: 'secret',
  title: m('A secret that unlocks'),
  about: m('Hidden until its key is said, then known for the rest of the chat.'),
  ways: [
    {
      serves: (app) => obeys(app, KEEP) || (isSticky(app) && hidesDecorators(app)),
      draft: (apps) => secret(decorated(apps, KEEP, SECRET_TEXT), apps),
    },
    { serves: isSticky, draft: (apps) => secret(SECRET_TEXT, apps) },
  ],
};

const TURNS = 3;
const EVERY = 'activate_only_every';
const REMINDER_TEXT = 'Reminder: keep to the present tense, and never speak or act for the player.';

type Fields = Omit<RecipeDraft['entries'][number], 'title'>;

/** `opening` is what the app counts before the user's first message. */
function reminder(
  apps: readonly AppDescription[],
  fields: Fields,
  tuning: Message,
  opening: string[] = [],
): RecipeDraft {
  const atTheEnd: Fields = apps.every((app) => hasField(app, 'depth'))
    ? { position: 'depth', depth: 0, role: 'system' }
    : {};
  return {
    entries: [
      {
        title: m('A reminder every few turns'),
        content: REMINDER_TEXT,
        constant: true,
        ...atTheEnd,
        ...fields,
      },
    ],
    saidTwice: ['cooldown', `@@${EVERY}`],
    tuning,
    tests: [TURNS, TURNS + 1, 2 * TURNS].map((turn) => {
      const comes = turn % TURNS === 0;
      return {
        name: comes
          ? m('The reminder comes on turn {turn, number}', { turn })
          : m('The reminder rests on turn {turn, number}', { turn }),
        messages: conversation(...opening, ...smallTalk(turn).map(({ content }) => content)),
        expects: [comes],
      };
    }),
  };
}

const tuningIn = (unit: 'message' | 'turn'): Message =>
  unit === 'message'
    ? m('Write your own reminder. It comes every third turn; its numbers count messages, two to a turn.')
    : m('Write your own reminder. It comes every third turn.');

export const REMINDER: Recipe = {
  id: 'reminder',
  title: m('A reminder every few turns'),
  about: m('Repeats an instruction without spending tokens on every turn.'),
  ways: [
    {
      // The specification counts only the character's messages, where RisuAI counts all.
      serves: (app) => app.timerUnit === 'message' || (obeys(app, EVERY) && !app.isSpecification),
      draft(apps: readonly AppDescription[]): RecipeDraft {
        // One less than the messages, so that it holds with a greeting and without.
        const timers = apps.some((app) => app.timerUnit) ? { delay: 2 * TURNS - 1, cooldown: 2 * TURNS } : {};
        return reminder(
          apps,
          { ...timers, content: decorated(apps, `${EVERY} ${2 * TURNS}`, REMINDER_TEXT) },
          tuningIn('message'),
        );
      },
    },
    {
      serves: (app) => app.timerUnit === 'round' && hasField(app, 'cooldown'),
      draft: (apps) => reminder(apps, { delay: TURNS, cooldown: TURNS }, tuningIn('turn')),
    },
    {
      serves: (app) => obeys(app, EVERY) && app.isSpecification === true,
      draft: (apps) =>
        reminder(apps, { content: decorated(apps, `${EVERY} ${TURNS}`, REMINDER_TEXT) }, tuningIn('turn'), [
          'Welcome.',
        ]),
    },
  ],
};
