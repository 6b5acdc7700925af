import { m } from '../../../model/words/message';
import type { Bar } from '../../traits';

const SUBJECT = 'DiceFrame fails to import this book, because';

export function nullField(field: string): Bar {
  return {
    subject: `${SUBJECT} its ${field} is null`,
    text: m('DiceFrame fails to import this book, because its {field} is null.', { field }),
  };
}

export function unknownTier(tier: string): Bar {
  return {
    subject: `${SUBJECT} an entry has the unknown tier “${tier}”`,
    text: m('DiceFrame fails to import this book, because an entry has the unknown tier “{tier}”.', { tier }),
  };
}

export const POSITION_WITHOUT_ORDER: Bar = {
  subject: `${SUBJECT} an entry has a position and no order`,
  text: m('DiceFrame fails to import this book, because an entry has a position and no order.'),
};
