import { syntaxOf } from '../activation/apps/syntaxes';
import { APP_IDS, type AppId } from '../model/chat';
import type { Macro, MacroFault } from '../model/syntax/macro-tree';
import { m, sentences, type Message } from '../model/words/message';
import { nameInSentence, type SyntaxNote } from './syntax-notes';

const FAULTS: Record<MacroFault, Message> = {
  'unclosed-tag': m('Nothing closes these braces.'),
  'unclosed-block': m('This block has no closing tag.'),
  'stray-close': m('This closes no block.'),
  'stray-else': m('This else belongs to no block.'),
  'argument-count': m('It has the wrong number of arguments.'),
};

export function macroStanding({ name, fault }: Macro, app: AppId): SyntaxNote['standing'] {
  const { macros, mayHave } = syntaxOf(app);
  if (fault) return 'faulty';
  if (macros.has(name)) return 'obeyed';
  return mayHave?.(name) ? 'unsure' : 'ignored';
}

/** Each app reads the macro in its own way. */
function appsThatRun(written: string): AppId[] {
  return APP_IDS.filter((app) => {
    const [node, ...rest] = syntaxOf(app).parse(written);
    return node?.kind === 'macro' && rest.length === 0 && macroStanding(node, app) === 'obeyed';
  });
}

/** What the macro does in the app, or what is wrong with it. */
export function macroHelp(macro: Macro, app: AppId): SyntaxNote['help'] {
  const known = syntaxOf(app).macros.get(macro.name);
  if (macro.fault) {
    const hasForm = known && (macro.fault === 'argument-count' || macro.fault === 'unclosed-block');
    return sentences(FAULTS[macro.fault], hasForm && m('Write it as {example}.', { example: known.example }));
  }
  if (known) return known.help;
  return macroStanding(macro, app) === 'unsure'
    ? m('{app} may fill this in. The test leaves it as it is written.', { app: nameInSentence(app) })
    : m('In {app} it stays as it is written.', { app: nameInSentence(app) });
}

/** `source` is the text that the macro was parsed from. */
export function macroNote(macro: Macro, source: string, app: AppId): SyntaxNote {
  const apps = appsThatRun(source.slice(macro.from, macro.to)).map(nameInSentence);
  return {
    standing: macroStanding(macro, app),
    help: macroHelp(macro, app),
    apps: apps.length > 0 ? m('Known to work in {apps}.', { apps }) : undefined,
  };
}
