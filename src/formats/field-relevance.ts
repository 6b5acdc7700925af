import type { EntryField } from '../model/entry-fields';
import { chanceOf, hasPatterns, usesSecondaryKeys } from './conversions/common';
import type { EntryValues } from './mapping/values';

const inChat = ({ position }: EntryValues): boolean => position === 'depth';
const inGroup = ({ group }: EntryValues): boolean => Boolean(group);
const never = (): boolean => false;

/** When a field makes a difference, for those that do not always. The others are not worth a line in the report. */
const MATTERS: Partial<Record<EntryField, (values: EntryValues) => boolean>> = {
  depth: inChat,
  role: inChat,
  outletName: ({ position }) => position === 'outlet',
  selective: never,
  selectiveLogic: usesSecondaryKeys,
  secondaryKeys: usesSecondaryKeys,
  matchMode: ({ matchMode, keys = [] }) => matchMode !== 'all' || keys.length > 1,
  probability: (values) => chanceOf(values) !== 100,
  useProbability: never,
  priority: ({ priority, order = 100 }) => priority !== order,
  groupWeight: inGroup,
  groupOverride: inGroup,
  useGroupScoring: inGroup,
  excludeCharacters: ({ characterNames = [], characterTags = [] }) =>
    characterNames.length + characterTags.length > 0,
  caseSensitive: ({ caseSensitive }) => caseSensitive === true,
  matchWholeWords: ({ matchWholeWords }) => matchWholeWords === true,
  regexExecutable: hasPatterns,
  fileId: never,
  displayIndex: never,
  addMemo: never,
};

export function matters(field: EntryField, values: EntryValues): boolean {
  return MATTERS[field]?.(values) ?? true;
}
