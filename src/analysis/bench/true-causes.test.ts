import { expect, test } from 'vitest';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import { english } from '../../model/testing/english';
import { Bench } from './bench';
import { testOf } from './testing/chat-tests';
import { verdictOn } from './turn-report';

const DRAGON = '/drag(on|ons)/i';
const WHOLE = { content: '@@match_full_word\nText.' };

test.each<[AppId, Partial<Entry>, string, RegExp]>([
  ['agnai', { keys: ['café'] }, 'A café here.', /^“café” is in message 1\. Agnai .* A to Z/],
  ['agnai', { keys: ['St. Ives'] }, 'To St. Ives.', /^Agnai drops .* looks for “St Ives”\.$/],
  [
    'agnai',
    { keys: [DRAGON, 'wyrm'] },
    'A dragon.',
    /^Agnai has no patterns.*\. None of its other keys is in/,
  ],
  ['diceframe', { keys: [DRAGON] }, 'A dragon.', /^DiceFrame’s patterns take no flags/],
  ['diceframe', { keys: [DRAGON], useRegex: true }, 'A dragon.', /pattern/],
  [
    'diceframe',
    { keys: ['灯台'], matchWholeWords: true },
    '古い灯台だ',
    /takes the “い” beside it for part of the word/,
  ],
  [
    'diceframe',
    { keys: ['eel'], secondaryKeys: [DRAGON], selective: true },
    'An eel, a dragon.',
    /^“eel” is in message 1, but that is not enough\. DiceFrame’s patterns take no flags/,
  ],
  ['risuai', { keys: ['eel'], ...WHOLE }, 'An eel, fresh.', /takes the “,” beside it for part of the word/],
  ['risuai', { keys: ['salt pan'], ...WHOLE }, 'A salt pan here.', /^RisuAI .* one word at a time/],
  ['risuai', { keys: [DRAGON], useRegex: true }, 'A dragon.', /^RisuAI keeps the opening slash/],
  ['sillytavern', { keys: ['/drag(on/i'] }, 'A dragon.', /^“\/drag\(on\/i” is not a valid pattern/],
  ['sillytavern', { keys: ['drag(on|ons)'] }, 'A dragon.', /is not run as a pattern/],
  ['novelai', { keys: ['/dragons?/g'] }, 'A dragon.', /is not run as a pattern/],
  [
    'novelai',
    { keys: ['eel & pie'] },
    'An eel.',
    /^“eel” is in message 1, but that is not enough\. It needs “pie” too/,
  ],
  ['card', { keys: ['drag(on|ons)'] }, 'A dragon.', /is not run as a pattern/],
  ['agnai', { keys: ['eel'] }, 'Fresh eels.', /“eel” has to stand alone/],
])('under %s, the reason for %j gives the true cause first', (app, entry, message, cause) => {
  const chatTest = testOf({ entries: [{ title: 'A', ...entry }], messages: [message], chat: { app } });
  expect(english(verdictOn(new Bench(), chatTest, 'A').text)).toMatch(cause);
});
