import { anyOf, inQuotes, m } from '../model/words/message';
import type { Need, Wording } from './verdict';

/** What an entry lacks to pass one of an app's own gates. */
export function describeNeed(need: Need): Wording {
  switch (need.kind) {
    case 'known-logic':
      return {
        brief: m('Unknown secondary-key logic'),
        text: m('It needs a secondary-key logic that SillyTavern knows.'),
      };
    case 'active-parent':
      return {
        brief: m('Needs an earlier entry with its id'),
        text: m('It needs an earlier entry with its id, which is not yet active.'),
      };
    case 'catch-all-key':
      return {
        brief: m('Needs a key'),
        text: m('It needs a key: Agnai has no always-active entries, but the key “*” does the same.'),
      };
    case 'executable-patterns':
      return {
        brief: m('Its patterns are not run'),
        text: m('DiceFrame has marked its patterns as not executable.'),
      };
    case 'vector-match':
      return { brief: m('Needs a vector match or a link'), text: m('It needs a vector match or a link.') };
    case 'visible-to-all':
      return { brief: m('Not visible to everyone'), text: m('It needs to be visible to everyone.') };
    case 'visible-to': {
      const { name } = need;
      return {
        brief: m('Not visible to {name}', { name }),
        text: m('It needs to be visible to {name}.', { name }),
      };
    }
    case 'user-icon': {
      const icon = need.name;
      return {
        brief: m('Needs the user icon “{icon}”', { icon }),
        text: m('It needs the user icon “{icon}”.', { icon }),
      };
    }
    case 'trigger': {
      const kinds = anyOf(need.wanted.map(inQuotes));
      return {
        brief: m('Needs a generation of the kind {kinds}', { kinds }),
        text: m('It needs a generation of the kind {kinds}.', { kinds }),
      };
    }
    case 'character': {
      const names = anyOf(need.listed.map(inQuotes));
      return need.isExcluded
        ? {
            brief: m('Not for {names}', { names }),
            text: m('It needs a character other than {names}.', { names }),
          }
        : { brief: m('Only for {names}', { names }), text: m('It needs the character {names}.', { names }) };
    }
    case 'character-tag': {
      const tags = anyOf(need.listed.map(inQuotes));
      return need.isExcluded
        ? {
            brief: m('Not for the tag {tags}', { tags }),
            text: m('It needs a character not tagged {tags}.', { tags }),
          }
        : {
            brief: m('Only for the tag {tags}', { tags }),
            text: m('It needs a character tagged {tags}.', { tags }),
          };
    }
    case 'message-multiple': {
      const { every } = need;
      return {
        brief: m('Only every {every, plural, one {# message} other {# messages}}', { every }),
        text: m(
          'It needs a multiple of {every, plural, one {# message} other {# messages}}, the greeting included.',
          { every },
        ),
      };
    }
    case 'reply-multiple': {
      const { every } = need;
      return {
        brief: m('Only every {every, plural, one {# reply} other {# replies}}', { every }),
        text: m('It needs a multiple of {every, plural, one {# reply} other {# replies}}.', { every }),
      };
    }
    case 'greeting': {
      const { greeting } = need;
      return {
        brief: m('Needs greeting {greeting, number}', { greeting }),
        text: m('It needs greeting {greeting, number}.', { greeting }),
      };
    }
    case 'key-parts': {
      const parts = need.absent.map(inQuotes);
      return {
        brief: m('Needs {parts} too', { parts }),
        text: m('It needs {parts} too, for the key “{key}”.', { parts, key: need.key }),
      };
    }
  }
}
