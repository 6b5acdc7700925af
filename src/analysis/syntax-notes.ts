import { APPS } from '../activation/apps/descriptions';
import { APP_IDS, type AppId } from '../model/chat';
import { decoratorFault, DECORATORS } from '../model/syntax/decorator-catalogue';
import type { DecoratorLine } from '../model/syntax/decorators';
import { macroInfo, macroName } from '../model/syntax/macro-catalogue';
import { listed } from '../model/wording';
import { inEnglish } from '../model/words/language';

/** What to tell an author of one decorator or macro. */
export interface SyntaxNote {
  /** In the chosen app. `unsure` is a macro of which Lorebench knows too little. */
  standing: 'obeyed' | 'ignored' | 'faulty' | 'unsure';
  /** What it does, or what is wrong with it. */
  help: string;
  /** Which apps obey it, and what the chosen one does if it is not among them. */
  apps?: string;
}

/** The app that the text is written for. */
export interface Audience {
  app: AppId;
  /** Whether the export to it turns a decorator line into one of the app's own settings. */
  becomesSetting: (line: string) => boolean;
}

function nameOf(app: AppId): string {
  return APPS[app].nameInSentence ?? APPS[app].name;
}

function namesOf(apps: readonly AppId[]): string {
  return listed(apps.map(nameOf));
}

export function decoratorNote(
  line: Pick<DecoratorLine, 'name' | 'value'> & Partial<DecoratorLine>,
  { app, becomesSetting }: Audience,
): SyntaxNote {
  if (line.stray)
    return { standing: 'faulty', help: 'A decorator counts only above all the text. Here it is text.' };
  const known = DECORATORS.get(line.name);
  const found = decoratorFault(line);
  const fault = found && inEnglish(found);
  if (!known) return { standing: 'faulty', help: fault ?? '' };
  const obeying = APP_IDS.filter((id) => APPS[id].decorators?.includes(line.name));
  const obeyed = obeying.includes(app);
  const fallback = line.fallback && 'With three @ signs, it is used only where the line above cannot be.';
  const help = [fault, inEnglish(known.help), known.quirk && inEnglish(known.quirk), fallback]
    .filter(Boolean)
    .join(' ');
  const apps =
    obeying.length > 0 ? `Obeyed by ${namesOf(obeying)}.` : 'No app that Lorebench tests obeys it.';
  if (fault || obeyed) return { standing: fault ? 'faulty' : 'obeyed', help, apps };
  if (becomesSetting(`@@${line.name} ${line.value}`))
    return {
      standing: 'obeyed',
      help,
      apps: `${apps} For ${nameOf(app)}, the export writes it as a setting.`,
    };
  return {
    standing: 'ignored',
    help,
    apps: obeying.length > 0 ? `${apps} Ignored by ${nameOf(app)}.` : apps,
  };
}

export function macroNote(written: string, app: AppId): SyntaxNote {
  const known = macroInfo(written);
  const help = known ? inEnglish(known.help) : 'Lorebench does not know this macro.';
  const obeying = APP_IDS.filter((id) => APPS[id].macros.includes(macroName(written)));
  const others = known ? `Known to work in ${namesOf(obeying)}. ` : '';
  const name = nameOf(app);
  if (obeying.includes(app)) return { standing: 'obeyed', help, apps: others.trim() };
  return APPS[app].hasMoreMacros
    ? {
        standing: 'unsure',
        help,
        apps: `${others}${name} has more macros than Lorebench knows, and may fill it in.`,
      }
    : { standing: 'ignored', help, apps: `${others}In ${name} it stays as it is written.` };
}
