import { SearchText } from '../../activation/keys/folding';
import { DeadKey, PatternKey, type Key } from '../../activation/keys/key';
import type { Outline } from '../../activation/outline';
import { isLiteral, isSlashed, usesSecondaryKeys } from '../../formats/conversions/common';
import type { EntryValues } from '../../formats/mapping/values';
import type { Logic } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { slashPattern } from '../../model/patterns';

export type KeyFault = 'comma-in-key' | 'pattern-not-run' | 'key-as-pattern' | 'key-never-found';

interface KeyDeparture {
  field: EntryField;
  kind: 'ignored' | 'altered' | KeyFault;
}

/** A key without the slashes that an export may have put round it. */
function bare(key: string): string {
  return (slashPattern(key.trim())?.body ?? key).replaceAll('\\/', '/').trim();
}

/** A condition as clauses that all have to hold, so that two ways to say it come out alike. */
function clausesOf(written: readonly string[], logic: Logic): string[] {
  // A key that an app splits is reported as such, and not again as another condition.
  const parts = written.flatMap((key) => bare(key).replaceAll('/', '').split(','));
  const keys = [...new Set(parts.map((key) => key.trim()).filter(Boolean))].sort();
  const sign = logic.startsWith('not_') ? '!' : '';
  if (logic === 'all' || logic === 'not_any') return keys.map((key) => `${sign}${key}`);
  return keys.length > 0 ? [sign + keys.join(',')] : [];
}

function faultOf(key: string, isPattern: boolean, read: readonly Key[]): KeyFault | undefined {
  const taken = read.find(({ written }) => bare(written) === bare(key));
  if (!taken) return key.includes(',') ? 'comma-in-key' : undefined;
  // A broken pattern is a problem in every app, and one that Python reads otherwise has its own notice.
  if (taken instanceof DeadKey && isPattern) return taken.why === 'ignored' ? 'pattern-not-run' : undefined;
  if (taken instanceof PatternKey) {
    if (isPattern) return bare(taken.pattern.source) === bare(key) ? undefined : 'pattern-not-run';
    return isLiteral(key) ? undefined : 'key-as-pattern';
  }
  if (isPattern && !isLiteral(key)) return 'pattern-not-run';
  if (isSlashed(key)) return 'pattern-not-run';
  const isFound = key.includes('{{') || taken.indexIn(new SearchText(`so ${key.trim()} is`), {}) >= 0;
  return isFound ? undefined : 'key-never-found';
}

/** Where an app looks for other keys than the author's, or combines them otherwise. Agnai's own keys may have wildcards. */
export function keyDepartures(meant: EntryValues, outline: Outline, hasWildcards: boolean): KeyDeparture[] {
  const { keys = [], secondaryKeys = [], matchMode = 'any', selectiveLogic = 'any' } = meant;
  const written = (list: readonly Key[]): string[] => list.map((key) => key.written);
  const gating = usesSecondaryKeys(meant) ? secondaryKeys : [];
  const [primary, secondary] = [clausesOf(keys, matchMode), clausesOf(gating, selectiveLogic)];
  const readSecondary = outline.conditions.flatMap((each) => clausesOf(written(each.keys), each.logic));
  const read = new Set([...clausesOf(written(outline.keys), outline.matchMode), ...readSecondary]);

  const found: KeyDeparture[] = [];
  if (!primary.every((clause) => read.has(clause)))
    found.push(
      matchMode === 'any' ? { field: 'keys', kind: 'altered' } : { field: 'matchMode', kind: 'ignored' },
    );
  if (!secondary.every((clause) => read.has(clause))) {
    const hasOtherLogic = readSecondary.length > 0;
    found.push({
      field: hasOtherLogic ? 'selectiveLogic' : 'secondaryKeys',
      kind: hasOtherLogic ? 'altered' : 'ignored',
    });
  } else if (readSecondary.some((clause) => !secondary.includes(clause) && !primary.includes(clause))) {
    if (matchMode === 'any' && !meant.content?.includes('@@'))
      found.push({ field: 'selective', kind: 'ignored' });
  }

  const readKeys = outline.keys.concat(outline.conditions.flatMap((each) => each.keys));
  const faults = new Set(
    keys
      .concat(readSecondary.length > 0 ? gating : [])
      .filter((key) => key.trim() !== '' && !(hasWildcards && /[*?]/.test(key)))
      .map((key) => faultOf(key, Boolean(meant.useRegex) || isSlashed(key), readKeys)),
  );
  for (const kind of faults) if (kind) found.push({ field: 'keys', kind });
  return found;
}
