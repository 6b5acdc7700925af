import { APPS } from '../activation/apps/descriptions';
import { layoutOf, standardLayout } from '../formats/adapters/layouts';
import { DICEFRAME_OWN } from '../formats/adapters/shared-fields';
import { matters } from '../formats/field-relevance';
import type { Reader } from '../formats/mapping/mapping';
import type { AppId } from '../model/chat';
import type { Entry } from '../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../model/entry-fields';
import { isInUse } from '../model/field-values';
import type { FormatId } from '../model/source';

/** How an app's import of a card departs from reading just the standard fields that it has a use for. */
const CARD_IMPORTS: Partial<Record<AppId, { adds?: EntryField[]; drops?: EntryField[] }>> = {
  risuai: {
    adds: ['probability', 'useProbability', 'depth', 'role', 'selectiveLogic', 'delay', 'matchWholeWords'],
    drops: ['enabled', 'priority'],
  },
  agnai: { drops: ['constant'] },
  diceframe: { adds: DICEFRAME_OWN.map(([field]) => field) },
};

/** Labels are for the author, so no app can be said to ignore them. */
const SETTINGS = ENTRY_FIELD_NAMES.filter(
  (field) => ENTRY_FIELDS[field].section !== 'labels' && field !== 'title',
);

function mappedFields(format: FormatId, readers: readonly Reader[] = ['app']): string[] {
  const mappings = standardLayout(format)?.entry.mappings ?? [];
  return mappings.flatMap(({ fields, reader }) => (readers.includes(reader) ? fields : []));
}

/** The fields that a format has a place for, or that an export says in other means. */
function writtenFields(format: FormatId, readers?: readonly Reader[]): string[] {
  const conversions = standardLayout(format)?.entry.conversions ?? [];
  return [...mappedFields(format, readers), ...conversions.flatMap(({ covers }) => covers)];
}

function obeyedFields(app: AppId, format: FormatId): string[] {
  const own = APPS[app].deliveries[0].format;
  if (format === own || app === 'card') return writtenFields(format);
  const { adds = [], drops = [] } = CARD_IMPORTS[app] ?? {};
  const read = new Set([...writtenFields(format, app === 'sillytavern' ? ['app', app] : ['app']), ...adds]);
  for (const field of drops) read.delete(field);
  return writtenFields(own).filter((field) => read.has(field));
}

interface Treatment {
  ignored: ReadonlySet<EntryField>;
  /** Those that reach the app only through a conversion, which cannot say every value. */
  converted: readonly EntryField[];
}

const treatments = new Map<string, Treatment>();

function treatmentBy(app: AppId, format: FormatId): Treatment {
  let treatment = treatments.get(`${app} ${format}`);
  if (!treatment) {
    const obeyed = obeyedFields(app, format);
    const mapped = mappedFields(format, ['app', 'sillytavern']);
    treatment = {
      ignored: new Set(SETTINGS.filter((field) => !obeyed.includes(field))),
      converted: SETTINGS.filter((field) => obeyed.includes(field) && !mapped.includes(field)),
    };
    treatments.set(`${app} ${format}`, treatment);
  }
  return treatment;
}

/** The fields that have no effect in an app that is given the book in this format, whatever their values. */
export function alwaysIgnored(app: AppId, format: FormatId): ReadonlySet<EntryField> {
  return treatmentBy(app, format).ignored;
}

/** The fields that would make a difference to this entry, and that the app will not act on. */
export function ignoredFields(entry: Entry, app: AppId, format: FormatId): EntryField[] {
  const { ignored, converted } = treatmentBy(app, format);
  const { conversions = [] } = standardLayout(format)?.entry ?? {};
  const isLost = (field: EntryField): boolean => {
    if (ignored.has(field)) return true;
    if (app === 'risuai' && field === 'position' && format !== app) return entry.position !== 'depth';
    if (app === 'diceframe' && CARD_IMPORTS[app]?.adds?.includes(field)) return false;
    return (
      converted.includes(field) &&
      !conversions.some(
        (conversion) => conversion.covers.includes(field) && conversion.rewrite(entry, { record: {} }),
      )
    );
  };
  return SETTINGS.filter((field) => isInUse(entry, field) && matters(field, entry) && isLost(field));
}

/** Whether an export says this decorator in the format's own settings. A record that goes home is never rewritten. */
export function becomesSetting(line: string, source: Entry['source'], format: FormatId): boolean {
  const layout = standardLayout(format);
  const conversion = layout?.entry.conversions?.find(({ code }) => code === 'decorators-as-fields');
  const circumstances = { origin: source?.format, record: {} };
  return layoutOf(source) !== layout && conversion?.rewrite({ content: line }, circumstances) !== undefined;
}
