import { m } from '../../../../model/words/message';
import type { Scene, Tag, Tags } from './tag';

function field(name: keyof Scene['fields']): Tag['run'] {
  return (_, { scene, expand }) => expand(scene.fields[name] ?? '');
}

function lastReply({ chat, greeting }: Scene): string {
  for (let position = chat.length - 1; position >= 0; position--) {
    const message = chat.at(position);
    if (message?.isReply) return message.text;
  }
  return greeting.text;
}

export const CHAT_TAGS: Tags = {
  char: {
    example: '{{char}}',
    aliases: ['bot'],
    help: m('The character’s nickname, or else the name.'),
    run: (_, { scene }) => scene.character,
  },
  user: {
    example: '{{user}}',
    help: m('The user’s name.'),
    run: (_, { scene }) => scene.user,
  },
  description: {
    example: '{{description}}',
    help: m('The character’s description.'),
    varies: true,
    run: field('description'),
  },
  personality: {
    example: '{{personality}}',
    help: m('The character’s personality.'),
    varies: true,
    run: field('personality'),
  },
  scenario: {
    example: '{{scenario}}',
    help: m('The character’s scenario.'),
    varies: true,
    run: field('scenario'),
  },
  persona: {
    example: '{{persona}}',
    help: m('The description of the user’s persona.'),
    varies: true,
    run: field('persona'),
  },
  lastmessage: {
    example: '{{lastmessage}}',
    help: m('The newest message.'),
    varies: true,
    run: (_, { scene: { chat } }) => chat.at(chat.length - 1)?.text,
  },
  lastmessageid: {
    example: '{{lastmessageid}}',
    aliases: ['lastmessageindex'],
    help: m('The number of the newest message, from 0. The greeting is not counted.'),
    varies: true,
    run: (_, { scene }) => scene.chat.length - 1,
  },
  lastcharmessage: {
    example: '{{lastcharmessage}}',
    aliases: ['previouscharchat'],
    help: m('The character’s newest message, or else the greeting.'),
    varies: true,
    run: (_, { scene }) => lastReply(scene),
  },
  previouschatlog: {
    example: '{{previouschatlog::0}}',
    help: m('The message with this number, from 0.'),
    varies: true,
    run: ([position], { scene }) => scene.chat.at(Number(position))?.text ?? 'Out of range',
  },
  firstmsgindex: {
    example: '{{firstmsgindex}}',
    help: m('Which greeting is in use: -1 for the main one, 0 for the first alternate.'),
    run: (_, { scene }) => scene.greeting.index,
  },
  lastusermessage: {
    example: '{{lastusermessage}}',
    help: m('Meant for the user’s newest message, but in an entry it is always empty.'),
    run: () => '',
  },
  chatindex: {
    example: '{{chatindex}}',
    help: m('Meant for a message’s own number, but in an entry it is always -1.'),
    run: () => -1,
  },
  role: {
    example: '{{role}}',
    help: m('Meant for who wrote a message, but in an entry it is always “null”.'),
    run: () => 'null',
  },
  isfirstmsg: {
    example: '{{isfirstmsg}}',
    help: m('Meant to tell the greeting from other messages, but in an entry it is always 0.'),
    run: () => 0,
  },
};
