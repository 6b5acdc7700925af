import type { JsonObject } from '../../../model/json';
import { m } from '../../../model/words/message';
import { textOf } from '../../row-values';
import type { ScriptDialect } from '../../script-dialect';

/** RisuAI switches a script off by giving it this type. The type that it had waits in `typeWhenOn`, which no file gets. */
const OFF = 'disabled';
const ON_REPLIES = 'editoutput';

function typeOf({ type, typeWhenOn }: JsonObject): string {
  return type === OFF ? textOf(typeWhenOn) || ON_REPLIES : textOf(type);
}

export const RISUAI_SCRIPTS: ScriptDialect = {
  app: 'risuai',
  field: 'risuScripts',
  members: { name: 'comment', find: 'in', replacement: 'out' },
  findHelp: m('A pattern without slashes. Every match is replaced, unless the flags say otherwise.'),
  replacementHelp: m('$& is the whole match, $1 its first group, and $n a line break. Macros in it run.'),
  blank: () => ({ comment: '', in: '', out: '', type: ON_REPLIES }),
  everyMatchOf: (pattern) => pattern,
  power: {
    read: ({ type }) => type !== OFF,
    write: (isOn, script) =>
      isOn ? { type: typeOf(script), typeWhenOn: undefined } : { type: OFF, typeWhenOn: typeOf(script) },
  },
  options: [
    {
      kind: 'choice',
      label: m('What it changes'),
      help: m('No script changes an entry. Keys see only what is changed as it arrives.'),
      choices: {
        editinput: m('The user’s messages, as they arrive'),
        editoutput: m('Replies, as they arrive'),
        editprocess: m('Only what is sent'),
        editdisplay: m('Only what is shown'),
        edittrans: m('Only translations'),
      },
      read: typeOf,
      write: (type, script) => (script.type === OFF ? { typeWhenOn: type } : { type }),
    },
  ],
  rareOptions: [
    {
      kind: 'line',
      label: m('Flags'),
      help: m(
        'While empty, the flag is g. Adding {order} runs the script before those with a lower number.',
        {
          order: '<order 1>',
        },
      ),
      read: ({ ableFlag, flag }) => (ableFlag ? textOf(flag) : ''),
      write: (flag) => ({ flag, ableFlag: flag !== '' }),
    },
  ],
  macroMembers: () => ['out'],
  filledIn: /\$[\d&<n$`']/,
  onArrivingReply: (script) => ({ ...script, type: ON_REPLIES }),
  setsVariables: (script) => ['editinput', ON_REPLIES].includes(typeOf(script)),
};
