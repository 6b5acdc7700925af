import type { Book } from '../../model/book';
import type { Character } from '../../model/scopes';
import { m, type Message } from '../../model/words/message';

export const SETTING_LABELS = {
  description: m('Description'),
  scanDepth: m('Scan depth'),
  tokenBudget: m('Token budget'),
  recursiveScanning: m('Recursion'),
  matchWholeWords: m('Full-word matching'),
  fuzzyMatching: m('Fuzzy matching'),
} satisfies Partial<Record<keyof Book, Message>>;

export const CHARACTER_LABELS = {
  name: m('Name'),
  nickname: m('Nickname'),
  description: m('Description'),
  personality: m('Personality'),
  scenario: m('Scenario'),
  firstMessage: m('Greeting'),
  depthPrompt: m('Character’s note'),
  creatorNotes: m('Creator’s notes'),
  tags: m('Tags'),
} satisfies Partial<Record<keyof Character, Message>>;
