import { m } from '../../../../model/words/message';
import type { Tags } from './tag';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

const named = (options: Intl.DateTimeFormatOptions) => (now: Date) =>
  now.toLocaleString('en-US', { ...options, timeZone: 'UTC' });

const FORMAT_SIGNS: [sign: string, value: (now: Date) => string][] = [
  ['YYYY', (now) => String(now.getUTCFullYear())],
  ['YY', (now) => twoDigits(now.getUTCFullYear() % 100)],
  ['MMMM', named({ month: 'long' })],
  ['MMM', named({ month: 'short' })],
  ['MM', (now) => twoDigits(now.getUTCMonth() + 1)],
  ['DD', (now) => twoDigits(now.getUTCDate())],
  ['dddd', named({ weekday: 'long' })],
  ['ddd', named({ weekday: 'short' })],
  ['HH', (now) => twoDigits(now.getUTCHours())],
  ['hh', (now) => twoDigits(now.getUTCHours() % 12 || 12)],
  ['mm', (now) => twoDigits(now.getUTCMinutes())],
  ['ss', (now) => twoDigits(now.getUTCSeconds())],
  ['A', (now) => (now.getUTCHours() < 12 ? 'AM' : 'PM')],
];

/** Bug: each sign is also replaced inside earlier results, so April comes out as “PMpril”. */
function formatted(format: string, now: Date): string {
  return FORMAT_SIGNS.reduce(
    (text, [sign, value]) => (text.includes(sign) ? text.replaceAll(sign, value(now)) : text),
    format,
  );
}

function dateOf(now: Date): string {
  return [now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate()].join('-');
}

function timeOf(now: Date): string {
  return [now.getUTCHours(), now.getUTCMinutes(), now.getUTCSeconds()].join(':');
}

export const TIME_TAGS: Tags = {
  date: {
    example: '{{date::YYYY-MM-DD}}',
    help: m('Today’s date, in this format if one is given.'),
    varies: true,
    run: ([format], { scene }) =>
      format === undefined ? dateOf(scene.now.local) : formatted(format, scene.now.local),
  },
  time: {
    example: '{{time::HH:mm}}',
    help: m('The time of day, in this format if one is given.'),
    varies: true,
    run: ([format], { scene }) =>
      format === undefined ? timeOf(scene.now.local) : formatted(format, scene.now.local),
  },
  isodate: {
    example: '{{isodate}}',
    help: m('Today’s date in UTC, without leading zeros.'),
    varies: true,
    run: (_, { scene }) => dateOf(scene.now.utc),
  },
  isotime: {
    example: '{{isotime}}',
    help: m('The time of day in UTC, without leading zeros.'),
    varies: true,
    run: (_, { scene }) => timeOf(scene.now.utc),
  },
  unixtime: {
    example: '{{unixtime}}',
    help: m('The seconds since the start of 1970.'),
    varies: true,
    run: (_, { scene }) => Math.round(scene.now.utc.getTime() / 1000),
  },
};
