import type { AppDescription } from '../../activation/app-description';
import { greetingsOf } from '../../model/character-fields';
import { m } from '../../model/words/message';
import {
  conversation,
  hasField,
  obeys,
  smallTalk,
  type RecipeDraft,
  type DraftTest,
  type Recipe,
  type Surroundings,
  type Way,
} from './recipe';

const SAMPLE_GREETING = 'Lanterns sway over the night market, and the crowd pushes you along.';
const LORE = 'This story began on a night of festival, and the streets are still full.';
/** The most messages that SillyTavern scans. */
const WHOLE_CHAT = 1000;
const PHRASE_BYTES = 12;
const PHRASE_WORDS = 6;

/** As RisuAI compares keys. */
const squeezed = (text: string): string => text.toLowerCase().replaceAll(' ', '');

/** A few words of a greeting that no other has. They hold no macro, comma or mark that an app could read its own way. */
export function tellingPhrase(greetings: readonly string[], number: number): string | undefined {
  const others = greetings.filter((_, other) => other !== number).map(squeezed);
  const plain = (greetings[number] ?? '').replace(/\{\{[^{}]*\}\}|<[^<>]*>/g, '\n');
  return plain
    .match(new RegExp(String.raw`[\p{L}\p{M}]+(?: [\p{L}\p{M}]+){0,${PHRASE_WORDS - 1}}`, 'gu'))
    ?.find(
      (phrase) =>
        new TextEncoder().encode(phrase).length >= PHRASE_BYTES &&
        !others.some((other) => other.includes(squeezed(phrase))),
    );
}

interface Opening {
  number: number;
  phrase: string;
}

/** With no greeting chosen, or none that can be told from the others, it is for a new one. */
function way(
  serves: Way['serves'],
  entries: (opening: Opening) => RecipeDraft['entries'],
  tuning: RecipeDraft['tuning'],
): Way {
  function draft(apps: readonly AppDescription[], { card, greeting }: Surroundings): RecipeDraft {
    const own = card ? greetingsOf(card) : ['Welcome.'];
    const isOwn = greeting !== undefined && tellingPhrase(own, greeting) !== undefined;
    const greetings = isOwn ? own : [...own, SAMPLE_GREETING];
    const number = isOwn ? greeting : own.length;
    const made = entries({
      number,
      phrase: tellingPhrase(greetings, number) ?? tellingPhrase([SAMPLE_GREETING], 0) ?? '',
    });
    const beginningWith = (chosen: number): Pick<DraftTest, 'messages' | 'settings'> => ({
      messages: conversation(greetings[chosen] || 'Welcome.', ...smallTalk(4).map(({ content }) => content)),
      settings: Object.fromEntries(
        apps.flatMap(({ id, greetingSetting: setting }) =>
          setting ? [[id, { [setting.name]: setting.first + chosen }]] : [],
        ),
      ),
    });
    return {
      entries: made,
      tuning,
      saidTwice: made.length > 1 ? ['scanDepth'] : [],
      card: isOwn
        ? undefined
        : { fields: { alternateGreetings: greetings.slice(1) }, says: m('The card gets a new greeting.') },
      tests: [
        { name: m('The lore comes with its greeting'), ...beginningWith(number), expects: [true] },
        {
          name: m('The lore stays away from other greetings'),
          ...beginningWith(number === 0 ? 1 : 0),
          expects: [false],
        },
      ],
    };
  }
  return { serves, draft };
}

const title = m('Lore for one greeting only');
const byPhrase = ({ phrase }: Opening): RecipeDraft['entries'][number] => ({
  title,
  keys: [phrase],
  scanDepth: WHOLE_CHAT,
  content: LORE,
});
const KEEP_THE_PHRASE = m(
  'Write your own lore. Its key is a phrase from the greeting, so change the two together.',
);

const knowsGreetings = (app: AppDescription): boolean => obeys(app, 'is_greeting');
const scansGreeting = (app: AppDescription): boolean => hasField(app, 'scanDepth') && !knowsGreetings(app);

export const ONE_GREETING: Recipe = {
  id: 'one-greeting',
  title,
  about: m('Active only in chats that began with one of the card’s greetings.'),
  takesGreeting: true,
  ways: [
    way(
      knowsGreetings,
      ({ number }) => [{ title, content: `@@is_greeting ${number}\n${LORE}`, constant: true }],
      m('Write your own lore below its first line, which says which greeting it is for.'),
    ),
    way(scansGreeting, (opening) => [byPhrase(opening)], KEEP_THE_PHRASE),
    // RisuAI never scans the greeting, so a second entry says the phrase for it. SillyTavern takes the fallback line, and leaves that off.
    way(
      (app) => scansGreeting(app) || (knowsGreetings(app) && obeys(app, 'recursive')),
      (opening) => [
        byPhrase(opening),
        {
          title: m('Wakes the greeting’s lore in RisuAI'),
          content: `@@is_greeting ${opening.number}\n@@@dont_activate\n@@recursive\n{{hidden_key:${opening.phrase}}}`,
          constant: true,
        },
      ],
      m(
        'Write your own lore. Its key is a phrase from the greeting, which the second entry repeats, so change the three together.',
      ),
    ),
  ],
};
