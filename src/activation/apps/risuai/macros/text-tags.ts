import { m } from '../../../../model/words/message';
import type { Limits } from '../../../macros/limits';
import type { Tags } from './tag';
import { placeholdersFor } from './values';

function replaced([text = '', old = '', fresh = '']: readonly string[], limits: Limits): string {
  // Each of $&, $` and $' in the replacement can stand for up to the whole text.
  const longest = fresh.length + (fresh.match(/\$[&`']/g)?.length ?? 0) * text.length;
  limits.fit(text.length + (text.split(old).length - 1) * longest);
  return text.replaceAll(old, fresh);
}

export const TEXT_TAGS: Tags = {
  contains: {
    example: '{{contains::text::part}}',
    help: m('1 if the text has this in it, in the same letter case.'),
    run: ([text = '', part = '']) => text.includes(part),
  },
  startswith: {
    example: '{{startswith::text::part}}',
    help: m('1 if the text starts with this, in the same letter case.'),
    run: ([text = '', part = '']) => text.startsWith(part),
  },
  endswith: {
    example: '{{endswith::text::part}}',
    help: m('1 if the text ends with this, in the same letter case.'),
    run: ([text = '', part = '']) => text.endsWith(part),
  },
  trim: {
    example: '{{trim::text}}',
    help: m('The text without the white space at its ends.'),
    run: ([text]) => text?.trim(),
  },
  lower: {
    example: '{{lower::text}}',
    help: m('The text in small letters.'),
    run: ([text]) => text?.toLowerCase(),
  },
  upper: {
    example: '{{upper::text}}',
    help: m('The text in capitals.'),
    run: ([text]) => text?.toUpperCase(),
  },
  capitalize: {
    example: '{{capitalize::text}}',
    help: m('The text, starting with a capital.'),
    run: ([text]) => text && text.charAt(0).toUpperCase() + text.slice(1),
  },
  length: {
    example: '{{length::text}}',
    help: m('How many characters the text has.'),
    run: ([text]) => text?.length,
  },
  replace: {
    example: '{{replace::text::old::new}}',
    help: m('The text, with one thing replaced by another throughout.'),
    run: (args, { limits }) => replaced(args, limits),
  },
  tonumber: {
    example: '{{tonumber::text}}',
    help: m('Only the digits, dots and white space of the text.'),
    run: ([text]) => text?.replace(/[^\d.\s]/g, ''),
  },
  reverse: {
    example: '{{reverse::text}}',
    help: m('All that is between the braces, backwards. That includes the macro’s own name.'),
    run: (_, { inside }) => Array.from(inside).reverse().join(''),
  },
  comment: {
    example: '{{comment::note}}',
    help: m('A note for you. It is left out of the prompt, and wakes no entry.'),
    run: () => '',
  },
  hiddenkey: {
    example: '{{hiddenkey::text}}',
    help: m('Left out of the prompt, yet its text wakes other entries.'),
    run: () => '',
  },
  blank: {
    example: '{{blank}}',
    aliases: ['none'],
    help: m('Nothing.'),
    run: () => '',
  },
  br: {
    example: '{{br}}',
    aliases: ['newline'],
    help: m('A line break.'),
    run: () => '\n',
  },
  bo: {
    example: '{{bo}}',
    help: m('Two opening braces that start no macro.'),
    run: () => placeholdersFor('{{'),
  },
  bc: {
    example: '{{bc}}',
    help: m('Two closing braces that end no macro.'),
    run: () => placeholdersFor('}}'),
  },
  decbo: {
    example: '{{decbo}}',
    help: m('One opening brace that starts no macro.'),
    run: () => placeholdersFor('{'),
  },
  decbc: {
    example: '{{decbc}}',
    help: m('One closing brace that ends no macro.'),
    run: () => placeholdersFor('}'),
  },
  dec: {
    example: '{{dec}}',
    help: m('A colon that separates no arguments.'),
    run: () => placeholdersFor(':'),
  },
};
