import { uuidFrom } from '../../../formats/adapters/ids';
import type { Json, JsonObject } from '../../../model/json';
import { m, type Message } from '../../../model/words/message';
import { textsOf } from '../../row-values';
import type { ScriptDialect, ScriptOption } from '../../script-dialect';
import { PLACEMENT } from './regex-scripts';

const SLASH_COMMANDS = 3;
const REASONING = 6;

const placementsOf = ({ placement }: JsonObject): Json[] => (Array.isArray(placement) ? placement : []);

function runsOn(place: number, label: Message): ScriptOption {
  return {
    kind: 'flag',
    label,
    read: (script) => placementsOf(script).includes(place),
    write(runs, script) {
      const others = placementsOf(script).filter((other) => other !== place);
      return { placement: runs ? [...others, place].sort() : others };
    },
  };
}

function depthLimit(member: string, min: number, label: Message, help?: Message): ScriptOption {
  return {
    kind: 'number',
    label,
    help,
    min,
    read: (script) => (typeof script[member] === 'number' ? script[member] : undefined),
    write: (depth) => ({ [member]: depth ?? null }),
  };
}

const CHANGES: ScriptOption = {
  kind: 'choice',
  label: m('What it changes'),
  help: m('Only a script that changes what is sent can change an entry.'),
  choices: {
    stored: m('The message itself, as it arrives'),
    sent: m('Only what is sent'),
    shown: m('Only what is shown'),
    both: m('What is sent and what is shown'),
  },
  read({ promptOnly, markdownOnly }) {
    if (promptOnly) return markdownOnly ? 'both' : 'sent';
    return markdownOnly ? 'shown' : 'stored';
  },
  write: (changes) => ({
    promptOnly: changes === 'sent' || changes === 'both',
    markdownOnly: changes === 'shown' || changes === 'both',
  }),
};

export const SILLYTAVERN_SCRIPTS: ScriptDialect = {
  app: 'sillytavern',
  field: 'regexScripts',
  members: { name: 'scriptName', find: 'findRegex', replacement: 'replaceString' },
  findHelp: m('Write /pattern/g to replace every match. Without the g, only the first is replaced.'),
  replacementHelp: m('$0 is the whole match, and $1 its first group. Macros in it run.'),
  blank: (seed) => ({
    id: uuidFrom(seed),
    scriptName: '',
    findRegex: '',
    replaceString: '',
    trimStrings: [],
    placement: [PLACEMENT.character],
    disabled: false,
    markdownOnly: false,
    promptOnly: false,
    runOnEdit: true,
    substituteRegex: 0,
    minDepth: null,
    maxDepth: null,
  }),
  everyMatchOf: (pattern) => `/${pattern}/g`,
  power: { read: ({ disabled }) => !disabled, write: (isOn) => ({ disabled: !isOn }) },
  options: [
    runsOn(PLACEMENT.user, m('Runs on the user’s messages')),
    runsOn(PLACEMENT.character, m('Runs on replies')),
    runsOn(PLACEMENT.entry, m('Runs on entries')),
    CHANGES,
  ],
  rareOptions: [
    runsOn(SLASH_COMMANDS, m('Runs on slash commands')),
    runsOn(REASONING, m('Runs on reasoning')),
    {
      kind: 'flag',
      label: m('Runs when a message is edited'),
      read: ({ runOnEdit }) => Boolean(runOnEdit),
      write: (runOnEdit) => ({ runOnEdit }),
    },
    depthLimit('minDepth', -1, m('Least depth'), m('The newest message has depth 0.')),
    depthLimit('maxDepth', 0, m('Greatest depth')),
    {
      kind: 'choice',
      label: m('Macros in the pattern'),
      choices: { 0: m('Stay as written'), 1: m('Run'), 2: m('Run, and match as plain text') },
      read: ({ substituteRegex }) => String(Number(substituteRegex ?? 0)),
      write: (choice) => ({ substituteRegex: Number(choice) }),
    },
    {
      kind: 'lines',
      label: m('Trim from each match'),
      help: m('One text on each line.'),
      read: ({ trimStrings }) => textsOf(trimStrings).join('\n'),
      write: (lines) => ({ trimStrings: lines === '' ? [] : lines.split('\n') }),
    },
  ],
  macroMembers: ({ substituteRegex }) => [
    ...(Number(substituteRegex) > 0 ? ['findRegex'] : []),
    'replaceString',
    'trimStrings',
  ],
  filledIn: /\$[\d<]/,
  onArrivingReply: (script) => ({
    ...script,
    disabled: false,
    promptOnly: false,
    markdownOnly: false,
    placement: [PLACEMENT.character],
  }),
  setsVariables: () => true,
};
