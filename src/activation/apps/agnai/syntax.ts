import { m } from '../../../model/words/message';
import { flatSyntax } from '../../macros/flat-syntax';

export const AGNAI_SYNTAX = flatSyntax({
  char: { example: '{{char}}', help: m('The character’s name.'), varies: false },
  user: { example: '{{user}}', help: m('The user’s name.'), varies: false },
  name: { example: '{{name}}', help: m('The character’s name.'), varies: false },
});
