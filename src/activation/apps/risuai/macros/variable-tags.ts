import { m } from '../../../../model/words/message';
import { calculate } from './calculator';
import type { Tag, TagCall, Tags } from './tag';

/** `next` gives the value to store, if any. Outside a stored message the tag stays as written. */
function setter(
  next: (name: string, value: string, read: TagCall['read']) => string | undefined,
): Tag['run'] {
  return ([name = '', value = ''], { read, set }) => {
    if (!set) return undefined;
    const stored = next(name, value, read);
    if (stored !== undefined) set(name, stored);
    return '';
  };
}

export const VARIABLE_TAGS: Tags = {
  getvar: {
    example: '{{getvar::name}}',
    help: m('The chat’s variable, or else the card’s default. A missing one reads “null”.'),
    varies: true,
    variable: { scope: 'local', reads: true, sets: false },
    run: ([name = ''], { read }) => read('local', name),
  },
  getglobalvar: {
    example: '{{getglobalvar::name}}',
    help: m('The user’s global variable. A toggle is one whose name starts with “toggle_”.'),
    varies: true,
    variable: { scope: 'global', reads: true, sets: false },
    run: ([name = ''], { read }) => read('global', name),
  },
  setvar: {
    example: '{{setvar::name::value}}',
    help: m('Sets the chat’s variable. It runs only in a message, never in an entry.'),
    varies: true,
    variable: { scope: 'local', reads: false, sets: true },
    run: setter((_, value) => value),
  },
  addvar: {
    example: '{{addvar::name::1}}',
    help: m('Adds a number to the chat’s variable. It runs only in a message, never in an entry.'),
    varies: true,
    variable: { scope: 'local', reads: true, sets: true },
    run: setter((name, value, read) => String(Number(read('local', name)) + Number(value))),
  },
  setdefaultvar: {
    example: '{{setdefaultvar::name::value}}',
    help: m('Sets the chat’s variable if it is empty, but not if it is missing. It runs only in a message.'),
    varies: true,
    variable: { scope: 'local', reads: true, sets: true },
    run: setter((name, value, read) => (read('local', name) === '' ? value : undefined)),
  },
  settempvar: {
    example: '{{settempvar::name::value}}',
    help: m('Sets a variable that lasts to the end of this text.'),
    run([name = '', value = ''], { temporary }) {
      temporary.set(name, value);
      return '';
    },
  },
  tempvar: {
    example: '{{tempvar::name}}',
    aliases: ['gettempvar'],
    help: m('A temporary variable that was set earlier in this text.'),
    run: ([name = ''], { temporary }) => temporary.get(name) ?? '',
  },
  return: {
    example: '{{return::text}}',
    help: m('Stops here, and puts this in place of the whole text.'),
    run([text = ''], { finish }) {
      finish(text);
      return '';
    },
  },
  '?': {
    example: '{{? 1+1}}',
    help: m('Calculates. $name is the chat’s variable, and @name a global one. A comparison gives 1 or 0.'),
    varies: true,
    run: (_, { inside, read }) => (inside.startsWith('? ') ? calculate(inside.slice(2), read) : undefined),
  },
  calc: {
    example: '{{calc::1+1}}',
    help: m('Calculates. $name is the chat’s variable, and @name a global one. A comparison gives 1 or 0.'),
    varies: true,
    run: ([sum = ''], { read }) => calculate(sum, read),
  },
};
