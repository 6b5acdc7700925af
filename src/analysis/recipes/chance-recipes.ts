import { syntaxOf } from '../../activation/apps/syntaxes';
import { m } from '../../model/words/message';
import { FAILING_ROLL, PASSING_ROLL } from '../saved-tests/from-chat';
import { hasField, smallTalk, unusedName, type RecipeDraft, type Recipe, type Surroundings } from './recipe';

export const RARE_EVENT: Recipe = {
  id: 'rare-event',
  title: m('A rare event'),
  about: m('Now and then, by chance, something happens.'),
  ways: [
    {
      serves: (app) => hasField(app, 'probability'),
      draft: () => ({
        entries: [
          {
            title: m('A rare event'),
            content: 'A sudden storm breaks. Work it into the next reply.',
            constant: true,
            probability: 5,
            useProbability: true,
          },
        ],
        tuning: m('Write your own event, and set its chance.'),
        tests: [
          {
            name: m('The event happens on a lucky roll'),
            messages: smallTalk(1),
            roll: PASSING_ROLL,
            expects: [true],
          },
          {
            name: m('The event stays away on other rolls'),
            messages: smallTalk(1),
            roll: FAILING_ROLL,
            expects: [false],
          },
        ],
      }),
    },
  ],
};

const MOODS = ['cheerful', 'wistful', 'irritable'];

const inMood = (mood: string): string => `The mood of the next reply is ${mood}.`;

export const ONE_MOOD: Recipe = {
  id: 'one-mood',
  title: m('One of several moods'),
  about: m('Each turn, one mood is picked at random.'),
  ways: [
    {
      serves: (app) => hasField(app, 'group'),
      draft(_: unknown, { entries }: Surroundings): RecipeDraft {
        const group = unusedName('mood', (name) => entries.some((entry) => entry.group?.includes(name)));
        return {
          entries: MOODS.map((mood, place) => ({
            title: m('Mood: {mood}', { mood }),
            content: inMood(mood),
            constant: true,
            group,
            // With over half the weight it wins a middle roll, in whatever order an app lists the group.
            groupWeight: place === 0 ? 300 : 100,
          })),
          tuning: m(
            'For another mood, duplicate one of these entries. One of their group is picked each turn, by weight.',
          ),
          tests: [
            { name: m('Only one mood is picked'), messages: smallTalk(1), expects: [true, false, false] },
          ],
        };
      },
    },
    {
      serves: (app) => syntaxOf(app.id).macros.has('random'),
      draft: () => ({
        entries: [
          { title: m('One of several moods'), content: inMood(`{{random:${MOODS.join()}}}`), constant: true },
        ],
        tuning: m('Write your own moods in the list, with commas between them.'),
        tests: [
          {
            name: m('A low roll picks the first mood'),
            messages: smallTalk(1),
            roll: PASSING_ROLL,
            expects: [`is ${MOODS[0]}.`],
          },
          {
            name: m('A high roll picks the last mood'),
            messages: smallTalk(1),
            roll: FAILING_ROLL,
            expects: [`is ${MOODS.at(-1)}.`],
          },
        ],
      }),
    },
  ],
};
