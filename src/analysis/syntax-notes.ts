import { APPS } from '../activation/apps/descriptions';
import { APP_IDS, type AppId } from '../model/chat';
import { APPS_WITHOUT_DECORATORS, decoratorFault, DECORATORS } from '../model/decorator-catalogue';
import type { DecoratorLine } from '../model/decorators';
import { APPS_WITH_MORE_MACROS, macroInfo } from '../model/macro-catalogue';
import { listed } from '../model/wording';

/** What to tell an author of one decorator or macro. */
export interface SyntaxNote {
  /** In the chosen app. `unsure` is a macro of which Lorebench knows too little. */
  standing: 'obeyed' | 'ignored' | 'faulty' | 'unsure';
  /** What it does, or what is wrong with it. */
  help: string;
  /** Which apps obey it, and what the chosen one does if it is not among them. */
  apps?: string;
}

function obeyedBy(apps: readonly AppId[]): string {
  const names = APP_IDS.filter((id) => apps.includes(id)).map((id) => APPS[id].name);
  return names.length > 0 ? `Obeyed by ${listed(names)}.` : 'No app that Lorebench tests obeys it.';
}

export function decoratorNote(
  line: Pick<DecoratorLine, 'name' | 'value'> & Partial<DecoratorLine>,
  app: AppId,
): SyntaxNote {
  if (line.stray)
    return { standing: 'faulty', help: 'A decorator counts only above all the text. Here it is text.' };
  const known = DECORATORS.get(line.name);
  const fault = decoratorFault(line);
  if (!known) return { standing: 'faulty', help: fault ?? '' };
  const obeyed = known.apps.includes(app);
  const fallback = line.fallback && 'With three @ signs, it is used only where the line above cannot be.';
  const instead = APPS_WITHOUT_DECORATORS.includes(app) ? 'has no decorators' : 'ignores it';
  return {
    standing: fault ? 'faulty' : obeyed ? 'obeyed' : 'ignored',
    help: [fault, known.help, known.quirk, fallback].filter(Boolean).join(' '),
    apps: obeyedBy(known.apps) + (obeyed || known.apps.length === 0 ? '' : ` ${APPS[app].name} ${instead}.`),
  };
}

export function macroNote(written: string, app: AppId): SyntaxNote {
  const known = macroInfo(written);
  const help = known?.help ?? 'Lorebench does not know this macro.';
  const others = known ? `${obeyedBy(known.apps)} ` : '';
  const { name } = APPS[app];
  if (known?.apps.includes(app)) return { standing: 'obeyed', help, apps: others.trim() };
  return APPS_WITH_MORE_MACROS.includes(app)
    ? {
        standing: 'unsure',
        help,
        apps: `${others}${name} has more macros than Lorebench knows, and may fill it in.`,
      }
    : { standing: 'ignored', help, apps: `${others}Under ${name} it stays as it is written.` };
}
