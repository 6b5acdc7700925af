import { ENTRY_FIELDS } from '../../model/entry-fields';
import { m } from '../../model/words/message';
import { fieldsNotFollowed } from '../ignored-fields';
import { deadEntries, emptyContents } from './activation-checks';
import { badDecorators } from './decorator-checks';
import type { EntryCheck, Finding, CheckedEntry, CheckedApp } from './finding';
import { commonKeys, duplicateKeys, unsplitKeys } from './key-checks';
import { macroTraps } from './macro-checks';
import { brokenPatterns, slowPatterns } from './pattern-checks';
import { wholeWordScripts } from './script-checks';

const ignoredSettings: EntryCheck = ({ entry, outline }, { app, appName }) =>
  fieldsNotFollowed(entry, outline, app).map((field) => ({
    code: 'ignored-by-app',
    severity: 'warning',
    subject: field,
    message:
      field === 'enabled'
        ? m('{app} ignores that an entry is switched off, and uses it all the same.', { app: appName })
        : m('{app} ignores the setting “{setting}”.', { app: appName, setting: ENTRY_FIELDS[field].label }),
    pooled: true,
  }));

const CHECKS: readonly EntryCheck[] = [
  deadEntries,
  emptyContents,
  brokenPatterns,
  slowPatterns,
  duplicateKeys,
  unsplitKeys,
  commonKeys,
  wholeWordScripts,
  badDecorators,
  macroTraps,
  ignoredSettings,
];

/** An entry that is off is a draft, and has no problems. */
export function checkEntry(read: CheckedEntry, target: CheckedApp): Finding[] {
  if (read.outline.standing === 'off') return [];
  const findings = CHECKS.flatMap((check) => check(read, target));
  if (findings.length < 2) return findings;
  // The same key can be at fault in two places.
  const named = new Set<string>();
  return findings.filter(
    ({ code, subject }) => !named.has(`${code} ${subject}`) && named.add(`${code} ${subject}`),
  );
}
