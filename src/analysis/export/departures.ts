import { APPS } from '../../activation/apps/descriptions';
import type { Outline } from '../../activation/outline';
import type { ActingFields } from '../../activation/traits';
import { agnaiStarAsConstant, chanceOf, isSlashed, keysInUse } from '../../formats/conversions/common';
import { decoratorsFormat, meaningOfDecorators } from '../../formats/conversions/from-decorators';
import { matters } from '../../formats/field-relevance';
import { ENTRY_VALUES, sameMeaning, type EntryValues } from '../../formats/mapping/values';
import type { AppId } from '../../model/chat';
import { splitDecorators } from '../../model/syntax/decorators';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { describeFormat } from '../../model/formats';
import { splitAtCommas } from '../../model/syntax/keys';
import { keyDepartures, type KeyFault } from './key-departures';

/** One way in which an app will not do what an entry says. */
export interface Departure {
  field: EntryField;
  /** `altered`: the app acts on another value than the author's. */
  kind: 'ignored' | 'altered' | 'live-though-off' | 'decorators-as-text' | 'decorators-ignored' | KeyFault;
}

/** The fields that have a say in the prompt. Labels are for the author, so no app can be said to ignore them. */
export const SETTINGS = ENTRY_FIELD_NAMES.filter(
  (field) => ENTRY_FIELDS[field].section !== 'labels' && field !== 'title',
);

/** Fields that are compared one by one. The others are judged by their combined effect. */
const PLAIN_SETTINGS = SETTINGS.filter(
  (field) => ENTRY_FIELDS[field].section !== 'main' && field !== 'useRegex' && field !== 'useProbability',
);

/** An app may act on these though the author left them alone. For the rest, unset means "as the app does". */
const MEANT_WHILE_UNSET: readonly EntryField[] = ['probability', 'order', 'depth'];

const ONLY_FOR_KEYS: readonly EntryField[] = [
  'excludeRecursion',
  'searchRange',
  'cascading',
  'regexExecutable',
];
const ONLY_FOR_PLAIN_KEYS: readonly EntryField[] = ['caseSensitive', 'matchWholeWords'];

const NOTHING_SAID = { set: {}, hasRest: false };

/** One spelling for the values that act alike. */
function settled(values: ActingFields, field: EntryField): unknown {
  if (field === 'probability') return Math.min(chanceOf(values), 100);
  if (field === 'group') return splitAtCommas(values.group ?? '');
  if (field === 'visibleTo') return values.visibleTo?.map((viewer) => viewer.trim().toLowerCase());
  // A file has its own ids for the linked entries.
  if (field === 'links') return values.links?.length ? true : undefined;
  return ENTRY_FIELDS[field].kind === 'flag'
    ? (values[field] ?? ENTRY_FIELDS[field].assumed ?? false)
    : values[field];
}

function hasASay(field: EntryField, meant: EntryValues): boolean {
  if (meant[field] === undefined && !MEANT_WHILE_UNSET.includes(field)) return false;
  if (meant.constant && (ENTRY_FIELDS[field].section === 'matching' || ONLY_FOR_KEYS.includes(field)))
    return false;
  if (ONLY_FOR_PLAIN_KEYS.includes(field)) return !keysInUse(meant).every(isSlashed);
  return field === 'probability' || matters(field, meant);
}

function settingDepartures(meant: EntryValues, acting: ActingFields): Departure[] {
  const found: Departure[] = [];
  for (const field of PLAIN_SETTINGS) {
    // Most are read as they were written. Only the chance depends on a second field.
    if ((meant[field] === acting[field] && field !== 'probability') || !hasASay(field, meant)) continue;
    const [wanted, read, unset] = [settled(meant, field), settled(acting, field), settled({}, field)];
    if (sameMeaning(ENTRY_VALUES, field, wanted, read)) continue;
    const isIgnored = sameMeaning(ENTRY_VALUES, field, read, unset);
    // Without a priority of its own, an app goes by the order.
    if (field === 'priority' && isIgnored && wanted === acting.order) continue;
    found.push({ field, kind: isIgnored ? 'ignored' : 'altered' });
  }
  const isMisplaced = found.some(({ field }) => field === 'position');
  return isMisplaced ? found.filter(({ field }) => !['depth', 'role', 'outletName'].includes(field)) : found;
}

/** Where an app's reading of an entry's row departs from what the entry says, its decorators included. */
export function departures(entry: Entry, outline: Outline, app: AppId, acting: ActingFields): Departure[] {
  const { standing, bar } = outline;
  const { lines, body } = splitDecorators(entry.content);
  const own = APPS[app].deliveries[0].format;
  const { set, hasRest } = lines.length
    ? meaningOfDecorators(entry, decoratorsFormat(entry.source) ?? own)
    : NOTHING_SAID;
  const star = agnaiStarAsConstant.rewrite(entry, { origin: entry.source?.format, record: {} });
  // Apps count a decorator's delay each in its own way, and an author writes it for theirs.
  const meant: EntryValues = { ...entry, ...star?.set, ...set, delay: entry.delay };

  const isSilent = standing === 'off' || standing === 'barred';
  if (!meant.enabled) return isSilent ? [] : [{ field: 'enabled', kind: 'live-though-off' }];
  if (chanceOf(meant) <= 0 && isSilent) return [];
  if (body.trim() === '' || (bar && !bar.onPurpose)) return [];
  if (standing === 'off') return [{ field: 'enabled', kind: 'altered' }];

  const found = settingDepartures(meant, acting);
  const [firstLine] = lines;
  if (firstLine && outline.text.includes(firstLine))
    found.push({ field: 'content', kind: 'decorators-as-text' });
  else if (hasRest && !APPS[app].obeysDecorators)
    found.push({ field: 'content', kind: 'decorators-ignored' });
  if (bar) return found;
  if (Boolean(meant.constant) !== (standing === 'always'))
    return [{ field: 'constant', kind: meant.constant ? 'ignored' : 'altered' }, ...found];
  return meant.constant
    ? found
    : [
        ...keyDepartures(meant, outline, describeFormat(entry.source?.format).hasWildcards ?? false),
        ...found,
      ];
}
