import type { Book } from '../../model/book';
import { m, type Message } from '../../model/words/message';

export const SETTING_LABELS = {
  description: m('Description'),
  scanDepth: m('Scan depth'),
  tokenBudget: m('Token budget'),
  recursiveScanning: m('Recursion'),
  matchWholeWords: m('Full-word matching'),
  fuzzyMatching: m('Fuzzy matching'),
} satisfies Partial<Record<keyof Book, Message>>;
