import { SearchText } from '../../activation/keys/folding';
import { DeadKey, PatternKey, type Key } from '../../activation/keys/key';
import type { Outline } from '../../activation/outline';
import { isLiteral, isSlashed, usesSecondaryKeys } from '../../formats/conversions/common';
import type { EntryValues } from '../../formats/mapping/values';
import type { Logic } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { sameItems } from '../../model/support/lists';
import { slashPattern } from '../../model/syntax/patterns';

export type KeyFault = 'comma-in-key' | 'pattern-not-run' | 'key-as-pattern' | 'key-never-found';

interface KeyDeparture {
  field: EntryField;
  kind: 'ignored' | 'altered' | KeyFault;
}

/** A key without the slashes that an export may have put round it. */
function bare(key: string): string {
  if (!key.includes('/')) return key.trim();
  return (slashPattern(key.trim())?.body ?? key).replaceAll('\\/', '/').trim();
}

/** A condition as clauses that all have to hold, so that two ways to say it come out alike. */
function clausesOf(spelt: readonly string[], logic: Logic): string[] {
  // A key that an app splits is reported as such, and not again as another condition.
  const parts = spelt.map(bare).join().replaceAll('/', '').split(',');
  const keys = [...new Set(parts.map((key) => key.trim()).filter(Boolean))].sort();
  const sign = logic.startsWith('not_') ? '!' : '';
  if (logic === 'all' || logic === 'not_any') return keys.map((key) => `${sign}${key}`);
  return keys.length > 0 ? [sign + keys.join(',')] : [];
}

function faultOf(key: string, isPattern: boolean, taken: Key | undefined): KeyFault | undefined {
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

const written = (keys: readonly Key[]): string[] => keys.map((key) => key.written);

/** Whether the app has the very keys and logic that were written, as most have. Nothing then needs comparing by clauses. */
function combinesAsWritten(meant: EntryValues, gating: readonly string[], outline: Outline): boolean {
  const { keys = [], matchMode = 'any' } = meant;
  const hasConditions = gating.length > 0 || outline.conditions.length > 0;
  return !hasConditions && matchMode === outline.matchMode && sameItems(keys, written(outline.keys));
}

function logicDepartures(
  meant: EntryValues,
  gating: readonly string[],
  outline: Outline,
  readSecondary: readonly string[],
): KeyDeparture[] {
  const { keys = [], matchMode = 'any', selectiveLogic = 'any' } = meant;
  const [primary, secondary] = [clausesOf(keys, matchMode), clausesOf(gating, selectiveLogic)];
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
  return found;
}

/** Where an app looks for other keys than the author's, or combines them otherwise. Agnai's own keys may have wildcards. */
export function keyDepartures(meant: EntryValues, outline: Outline, hasWildcards: boolean): KeyDeparture[] {
  const { keys = [], secondaryKeys = [] } = meant;
  const gating = usesSecondaryKeys(meant) ? secondaryKeys : [];
  const readSecondary = outline.conditions.flatMap((each) => clausesOf(written(each.keys), each.logic));
  const found = combinesAsWritten(meant, gating, outline)
    ? []
    : logicDepartures(meant, gating, outline, readSecondary);

  const readKeys = new Map<string, Key>();
  for (const key of outline.keys.concat(...outline.conditions.map((each) => each.keys)).reverse())
    readKeys.set(bare(key.written), key);
  const faults = new Set(
    keys
      .concat(readSecondary.length > 0 ? gating : [])
      .filter((key) => key.trim() !== '' && !(hasWildcards && /[*?]/.test(key)))
      .map((key) => faultOf(key, Boolean(meant.useRegex) || isSlashed(key), readKeys.get(bare(key)))),
  );
  for (const kind of faults) if (kind) found.push({ field: 'keys', kind });
  return found;
}
