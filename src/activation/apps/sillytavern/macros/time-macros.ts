import { m, type Message } from '../../../../model/words/message';
import { wallTime, type Moment } from '../../../clock';
import { NO_ARGUMENTS, type Definition, type Definitions } from './definition';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** The formats that stand for longer ones in US English. */
const LONG_FORMS: Record<string, string> = {
  LT: 'h:mm A',
  LTS: 'h:mm:ss A',
  L: 'MM/DD/YYYY',
  LL: 'MMMM D, YYYY',
  LLL: 'MMMM D, YYYY h:mm A',
  LLLL: 'dddd, MMMM D, YYYY h:mm A',
};

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function ordinal(day: number): string {
  return `${day}${(Math.floor(day / 10) !== 1 && ['th', 'st', 'nd', 'rd'][day % 10]) || 'th'}`;
}

function tokensAt(moment: Moment): Record<string, string | number | undefined> {
  const date = wallTime(moment);
  const [month, weekday, hour] = [date.getUTCMonth(), date.getUTCDay(), date.getUTCHours()];
  const numbers = {
    M: month + 1,
    D: date.getUTCDate(),
    H: hour,
    h: hour % 12 || 12,
    m: date.getUTCMinutes(),
    s: date.getUTCSeconds(),
  };
  return {
    ...numbers,
    ...Object.fromEntries(Object.entries(numbers).map(([token, value]) => [token + token, twoDigits(value)])),
    YYYY: date.getUTCFullYear(),
    YY: twoDigits(date.getUTCFullYear() % 100),
    MMMM: MONTHS[month],
    MMM: MONTHS[month]?.slice(0, 3),
    Do: ordinal(numbers.D),
    dddd: DAYS[weekday],
    ddd: DAYS[weekday]?.slice(0, 3),
    dd: DAYS[weekday]?.slice(0, 2),
    d: weekday,
    A: hour < 12 ? 'AM' : 'PM',
    a: hour < 12 ? 'am' : 'pm',
    X: Math.floor(moment.time / 1000),
    x: moment.time,
  };
}

/** By the format strings of Moment.js. Nothing if it has one of their rarer tokens. */
function formatted(format: string, moment: Moment): string | undefined {
  const tokens = tokensAt(moment);
  let isKnown = format !== '';
  const text = format.replace(
    /\[([^[\]]*)\]|LTS?|[MDd]o|([MDdYHhmsLlQWwEeGgkNSyZz])\2*|[AaXx\\]/g,
    (token, quoted?: string) => {
      const long = LONG_FORMS[token];
      const value = quoted ?? (long ? formatted(long, moment) : tokens[token]);
      isKnown &&= value !== undefined;
      return String(value);
    },
  );
  return isKnown ? text : undefined;
}

function shown(name: string, format: string, help: Message): Definition {
  return {
    example: `{{${name}}}`,
    help,
    varies: true,
    takes: NO_ARGUMENTS,
    runInTurn: (_, { now }) => formatted(format, now),
  };
}

export const TIME_MACROS: Definitions = {
  time: {
    example: '{{time}}',
    help: m('The time of day, here or in a zone such as UTC+9.'),
    varies: true,
    takes: [0, 1],
    runInTurn(call, { now }) {
      const ahead = Number(/^UTC([+-]\d+)$/.exec(call.arg(0))?.[1]);
      // From 16 on, the number counts minutes.
      const utcOffset = Number.isNaN(ahead) ? now.utcOffset : Math.abs(ahead) < 16 ? ahead * 60 : ahead;
      return formatted('LT', { ...now, utcOffset });
    },
  },
  date: shown('date', 'LL', m('Today’s date, in words.')),
  weekday: shown('weekday', 'dddd', m('The day of the week.')),
  isotime: shown('isotime', 'HH:mm', m('The time of day, on the 24-hour clock.')),
  isodate: shown('isodate', 'YYYY-MM-DD', m('Today’s date, in figures.')),
  datetimeformat: {
    example: '{{datetimeformat::YYYY-MM-DD HH:mm}}',
    help: m('The date and the time, in a format of your own.'),
    varies: true,
    takes: [1, 1],
    runInTurn: (call, { now }) => formatted(call.arg(0), now),
  },
};
