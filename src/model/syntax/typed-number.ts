import { m, type Message } from '../words/message';

/** Which numbers a box takes. */
export interface NumberRules {
  min?: number;
  max?: number;
  whole?: boolean;
  /** It may be written with a % sign. */
  percent?: boolean;
}

export const COUNT: NumberRules = { min: 0, whole: true };

/** A number, `undefined` for an empty box, or why the text is refused. */
export type TypedNumber = { value: number | undefined } | { refusal: Message };

const UNGROUPED = /^(\d*)(?:[.,](\d*))?$/;
/** Thousands are parted by one mark throughout, and a fraction by another. */
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** A thousand in much of the world, and a fraction in the rest. */
const POINT_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

/** Also what a Chinese or Japanese input method gives for the minus, point and comma keys. */
function withPlainMarks(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[−–ー]/g, '-')
    .replaceAll('。', '.')
    .replaceAll('、', ',')
    .trim();
}

function readUnsigned(text: string, written: string): number | Message {
  if (POINT_OR_THOUSANDS.test(text)) {
    const fraction = Number(text);
    // A box itself writes 1.125, but nobody writes 1.500 for one and a half.
    return text.endsWith('0')
      ? m('“{written}” could be {fraction} or {thousands}.', {
          written,
          fraction,
          thousands: text.replace('.', ''),
        })
      : fraction;
  }
  const grouped = GROUPED.exec(text);
  const [whole, fraction = ''] = grouped ? [grouped[1], grouped[3]] : (UNGROUPED.exec(text)?.slice(1) ?? []);
  return whole || fraction
    ? Number(`${whole?.replace(/\D/g, '')}.${fraction}`)
    : m('“{written}” is not a number.', { written });
}

/** Reads a number as people type it: 1,000 and 1 000, 2.5 and 2,5, １５０, 50%. It never takes a part for the whole. */
export function readTypedNumber(
  typed: string,
  { min = -Infinity, max = Infinity, whole, percent }: NumberRules,
): TypedNumber {
  const text = withPlainMarks(typed);
  if (text === '') return { value: undefined };
  const bare = text.replace(/^% ?| ?%$/, '');
  const written = typed.trim();
  const size = readUnsigned(bare.replace(/^[-+]/, ''), written);
  if (typeof size !== 'number') return { refusal: size };
  if (bare !== text && !percent)
    return { refusal: m('“{written}” is a percentage, and this takes a plain number.', { written }) };
  if (size > Number.MAX_SAFE_INTEGER) return { refusal: m('“{written}” has too many digits.', { written }) };
  const value = bare.startsWith('-') ? 0 - size : size;
  if (value < min) return { refusal: m('“{written}” is less than {min, number}.', { written, min }) };
  if (value > max) return { refusal: m('“{written}” is more than {max, number}.', { written, max }) };
  if (whole && !Number.isInteger(value))
    return { refusal: m('“{written}” is not a whole number.', { written }) };
  return { value };
}
