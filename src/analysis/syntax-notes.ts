import { APPS } from '../activation/apps/descriptions';
import { APP_IDS, type AppId } from '../model/chat';
import { decoratorFault, DECORATORS } from '../model/syntax/decorator-catalogue';
import type { DecoratorLine } from '../model/syntax/decorators';
import { m, sentences, type Words } from '../model/words/message';

/** What to tell an author of one decorator or macro. */
export interface SyntaxNote {
  /** In the chosen app. `unsure` is a macro of which Lorebench knows too little. */
  standing: 'obeyed' | 'ignored' | 'faulty' | 'unsure';
  /** What it does, or what is wrong with it. */
  help: Words;
  /** Which apps obey it, and what the chosen one does if it is not among them. */
  apps?: Words;
}

/** The app that the text is written for. */
export interface Audience {
  /** The text is a card's, where `@@` means nothing. */
  lacksDecorators?: boolean;
  app: AppId;
  /** Whether the export to it turns a decorator line into one of the app's own settings. */
  becomesSetting: (line: string) => boolean;
}

export function nameInSentence(app: AppId): Words {
  return APPS[app].nameInSentence ?? APPS[app].name;
}

export function decoratorNote(
  line: Pick<DecoratorLine, 'name' | 'value'> & Partial<DecoratorLine>,
  { app, becomesSetting }: Audience,
): SyntaxNote {
  if (line.stray)
    return { standing: 'faulty', help: m('A decorator counts only above all the text. Here it is text.') };
  const known = DECORATORS.get(line.name);
  const fault = decoratorFault(line);
  if (!known) return { standing: 'faulty', help: fault ?? '' };
  const obeying = APP_IDS.filter((id) => APPS[id].decorators?.includes(line.name));
  const fallback = line.fallback && m('With three @ signs, it is used only where the line above cannot be.');
  const help = sentences(fault, known.help, known.quirk, fallback);
  const apps =
    obeying.length > 0
      ? m('Obeyed by {apps}.', { apps: obeying.map(nameInSentence) })
      : m('No app that Lorebench tests obeys it.');
  if (fault || obeying.includes(app)) return { standing: fault ? 'faulty' : 'obeyed', help, apps };
  if (becomesSetting(`@@${line.name} ${line.value}`))
    return {
      standing: 'obeyed',
      help,
      apps: sentences(apps, m('For {app}, the export writes it as a setting.', { app: nameInSentence(app) })),
    };
  return {
    standing: 'ignored',
    help,
    apps: sentences(apps, obeying.length > 0 && m('Ignored by {app}.', { app: nameInSentence(app) })),
  };
}
