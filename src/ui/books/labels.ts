import type { Book } from '../../model/book';
import type { Character } from '../../model/scopes';

export const SETTING_LABELS = {
  description: 'Description',
  scanDepth: 'Scan depth',
  tokenBudget: 'Token budget',
  recursiveScanning: 'Recursion',
  matchWholeWords: 'Full-word matching',
  fuzzyMatching: 'Fuzzy matching',
} satisfies Partial<Record<keyof Book, string>>;

export const CHARACTER_LABELS = {
  name: 'Name',
  nickname: 'Nickname',
  description: 'Description',
  personality: 'Personality',
  scenario: 'Scenario',
  firstMessage: 'Greeting',
  depthPrompt: 'Character’s note',
  creatorNotes: 'Creator’s notes',
  tags: 'Tags',
} satisfies Partial<Record<keyof Character, string>>;
