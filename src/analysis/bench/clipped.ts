import { m, type Words } from '../../model/words/message';

/** A text for reading, which says how much of it is left off. */
export function clipped(text: string, longest = 1500): Words {
  if (text.length <= longest) return text;
  const shown = text.slice(0, longest).replace(/[\ud800-\udbff]$/, '');
  return m('{text}… ({count, plural, one {# more character} other {# more characters}})', {
    text: shown,
    count: text.length - shown.length,
  });
}
