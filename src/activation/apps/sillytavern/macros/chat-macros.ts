import type { ChatMessage } from '../../../../model/chat';
import { m, type Message } from '../../../../model/words/message';
import type { Context } from '../../../app-rules';
import { settingsOf } from '../settings';
import { exampleBlocks, type CardField } from './card-fields';
import {
  NO_ARGUMENTS,
  wholeArgument,
  type Definition,
  type Definitions,
  type TurnAccess,
} from './definition';

type Names = [string, ...string[]];

function bare(
  [name, ...aliases]: Names,
  help: Message,
  rest: Pick<Definition, 'varies' | 'run' | 'runInTurn'>,
): Definitions {
  return { [name.toLowerCase()]: { example: `{{${name}}}`, help, aliases, takes: NO_ARGUMENTS, ...rest } };
}

function fact(names: Names, help: Message, value: (context: Context) => string | number): Definitions {
  return bare(names, help, { varies: false, run: ({ context }) => String(value(context)) });
}

/** A field varies if its own macros do. */
function field(names: Names, name: CardField, help: Message): Definitions {
  return bare(names, help, { varies: true, run: (call) => call.field(name) });
}

function ofChat(name: string, help: Message, value: (chat: TurnAccess['chat']) => string): Definitions {
  return bare([name], help, {
    varies: true,
    runInTurn: (_, { chat }) => (chat.count > 0 ? value(chat) : ''),
  });
}

function lastText(
  { messages, count }: TurnAccess['chat'],
  counts: (message: ChatMessage) => boolean,
): string {
  for (let index = count - 1; index >= 0; index--)
    if (counts(messages.at(index))) return messages.at(index).content;
  return '';
}

const characterName = ({ character }: Context): string => character.name;
const userName = ({ persona }: Context): string => persona.name;
const GROUP_HELP = m('The names of the group’s members. With no group, it is the character’s name.');

/** The macros for the people, the card, the settings and the messages. */
export const CHAT_MACROS: Definitions = {
  ...fact(['user'], m('The user’s name.'), userName),
  ...fact(['char'], m('The character’s name.'), characterName),
  ...fact(['group', 'charIfNotGroup'], GROUP_HELP, characterName),
  ...fact(['groupNotMuted'], GROUP_HELP, characterName),
  ...fact(['notChar'], m('The names of everyone but the character.'), userName),
  ...fact(
    ['charVersion', 'version', 'char_version'],
    m('The card’s version.'),
    ({ character }) => character.version ?? '',
  ),
  ...fact(['authorsNote'], m('The Author’s Note.'), (context) => settingsOf(context).note_prompt),
  ...fact(['lastGenerationType'], m('The kind of generation.'), (context) => settingsOf(context).trigger),
  ...fact(
    ['maxContext', 'maxContextTokens'],
    m('The context size, in tokens.'),
    (context) => settingsOf(context).max_context,
  ),
  ...fact(
    ['maxResponse', 'maxResponseTokens'],
    m('The reply length, in tokens.'),
    (context) => settingsOf(context).amount_gen,
  ),
  ...fact(
    ['maxPrompt', 'maxPromptTokens'],
    m('The context size less the reply length.'),
    (context) => settingsOf(context).max_context - settingsOf(context).amount_gen,
  ),
  ...fact(['input'], m('What is in the message box, which is empty once a message is sent.'), () => ''),

  ...field(['description', 'charDescription'], 'description', m('The character’s description.')),
  ...field(['personality', 'charPersonality'], 'personality', m('The character’s personality.')),
  ...field(['scenario', 'charScenario'], 'scenario', m('The character’s scenario.')),
  ...field(['persona'], 'persona', m('The description of the user’s persona.')),
  ...field(['charPrompt'], 'system_prompt', m('The card’s system prompt.')),
  ...field(['charInstruction'], 'post_history_instructions', m('The card’s post-history instructions.')),
  ...field(['charDepthPrompt'], 'depth_prompt', m('The character’s note.')),
  ...field(['creatorNotes', 'charCreatorNotes'], 'creator_notes', m('The creator’s notes.')),
  ...field(['mesExamplesRaw'], 'mes_example', m('The example messages, as they are written.')),
  ...bare(['mesExamples'], m('The example messages, in blocks.'), {
    varies: true,
    run: (call) =>
      exampleBlocks(call.field('mes_example'))
        .map((block) => `<START>\n${block}\n`)
        .join(''),
  }),
  greeting: {
    example: '{{greeting}}',
    help: m('The card’s greeting. With a number, it is that alternate greeting.'),
    aliases: ['charFirstMessage'],
    varies: true,
    takes: [0, 1],
    run(call) {
      const number = wholeArgument(call, 0);
      if (number === undefined) return undefined;
      return number === 0 ? call.field('first_mes') : call.field('alternate_greetings', number - 1);
    },
  },
  ...bare(['original'], m('In a card’s system prompt, the prompt that it replaces.'), {
    varies: true,
    runInTurn: (_, turn) => turn.original(),
  }),

  ...ofChat('lastMessage', m('The newest message.'), (chat) => lastText(chat, () => true)),
  ...ofChat('lastUserMessage', m('The user’s newest message.'), (chat) =>
    lastText(chat, ({ role, hidden }) => role === 'user' && !hidden),
  ),
  ...ofChat('lastCharMessage', m('The character’s newest message.'), (chat) =>
    lastText(chat, ({ role, hidden }) => role !== 'user' && !hidden),
  ),
  ...ofChat('lastMessageId', m('The number of the newest message, counted from 0.'), ({ count }) =>
    String(count - 1),
  ),
  ...ofChat(
    'allChatRange',
    m('The numbers of the first message and of the newest.'),
    ({ count }) => `0-${count - 1}`,
  ),
};
