import { APPS } from '../../activation/apps/descriptions';
import type { KeyTally } from '../../activation/verdict';
import { editRecords } from '../../model/change';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPath, folderTitle, folderTree } from '../../model/folder';
import { counted, formatCount, quoted } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
import { JUST_BEFORE, type NearMiss } from './near-misses';
import {
  addLine,
  depthOf,
  editEntry,
  locate,
  removeLine,
  type Diagnosis,
  type CandidateFix,
} from './candidate-fixes';

const NOVELAI_LONGEST_RANGE = 10_000;

/** Ways to bring a message into the scan. */
function toReach(diagnosis: Diagnosis, messageIndex: number): CandidateFix[] {
  const { test, entry, contents } = diagnosis;
  const depth = depthOf(test, messageIndex);
  const messages = `the last ${counted(depth, 'message')}`;
  const length = test.messages
    .slice(messageIndex, test.messageCount)
    .reduce((sum, { content }) => sum + content.length + 1, 0);
  const searchRange = Math.min(NOVELAI_LONGEST_RANGE, Math.ceil(length / 500) * 500);
  return [
    editEntry(`Scan ${messages} for this entry`, entry, { scanDepth: depth }),
    ...addLine(diagnosis, 'scan_depth', { value: depth }),
    {
      label: `Scan ${messages} for the whole book`,
      step: editRecords('books', [contents.book], { scanDepth: depth }),
    },
    editEntry(`Search the last ${counted(searchRange, 'character')} for this entry`, entry, { searchRange }),
  ];
}

function forMissedKey(diagnosis: Diagnosis, miss: Exclude<NearMiss, { kind: 'stopped' }>): CandidateFix[] {
  const { test, entry } = diagnosis;
  const edit = (label: string, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const addSpelling = edit(`Add the key ${quoted(miss.spelling)}`, { keys: [...entry.keys, miss.spelling] });
  if (miss.kind === 'case')
    return [edit('Match its keys in any case', { caseSensitive: false }), addSpelling];
  if (miss.kind === 'inside-word')
    return [
      addSpelling,
      edit('Match its keys inside longer words', { matchWholeWords: false }),
      ...addLine(diagnosis, 'match_partial_word', { rival: 'match_full_word' }),
    ];
  const sticky = depthOf(test, miss.messageIndex);
  return [
    ...toReach(diagnosis, miss.messageIndex),
    edit(`Keep it active for ${counted(sticky, APPS[test.app].timerUnit ?? 'message')} once it fires`, {
      sticky,
    }),
  ];
}

/** For a secondary key that was said, but too long ago. */
function forOldSecondaryKey(diagnosis: Diagnosis, { logic, absent }: KeyTally): CandidateFix[] {
  const { test, turn } = diagnosis;
  if (logic !== 'any' && logic !== 'all') return [];
  const oldest = Math.max(0, turn.windowStart - JUST_BEFORE);
  const place = test.messages.slice(oldest, turn.windowStart).findLastIndex(({ content, hidden }) => {
    const text = content.toLowerCase();
    return !hidden && absent.some((key) => text.includes(key.toLowerCase()));
  });
  return place < 0 ? [] : toReach(diagnosis, oldest + place);
}

function forSecondaryKeys(entry: Entry, { logic, present, absent }: KeyTally): CandidateFix[] {
  const ignore = editEntry('Stop using its secondary keys', entry, { selective: false });
  if (logic === 'any') return [ignore];
  const blockers = logic === 'all' ? absent : present.map(({ key }) => key);
  const [first] = blockers;
  const label =
    blockers.length === 1 && first !== undefined
      ? `Remove the secondary key ${quoted(first)}`
      : `Remove the ${counted(blockers.length, 'secondary key')} that stop it`;
  return [
    ...(logic === 'all'
      ? [editEntry('Need any one of its secondary keys', entry, { selectiveLogic: 'any' })]
      : []),
    editEntry(label, entry, { secondaryKeys: entry.secondaryKeys.filter((key) => !blockers.includes(key)) }),
    ignore,
  ];
}

function forBudget({ test, turn, entry, contents }: Diagnosis, cost: number): CandidateFix[] {
  const active = new Set(turn.active.map(({ id }) => id));
  const rivals = test.setup.books.flatMap((use) => use.contents.entries.filter(({ id }) => active.has(id)));
  const above = (value: (rival: Entry) => number): number =>
    rivals.reduce((highest, rival) => Math.max(highest, value(rival)), value(entry)) + 1;
  const order = above((rival) => rival.order ?? 100);
  const priority = above((rival) => rival.priority ?? rival.order ?? 100);
  const tokenBudget = Math.ceil((turn.budget.used + cost + 1) / 50) * 50;
  return [
    editEntry(`Raise its priority to ${formatCount(priority)}`, entry, { priority }),
    editEntry(`Raise its order to ${formatCount(order)}`, entry, { order }),
    editEntry('Let it ignore the budget', entry, { ignoreBudget: true }),
    {
      label: `Raise the book’s budget to ${counted(tokenBudget, 'token')}`,
      step: editRecords('books', [contents.book], { tokenBudget }),
    },
  ];
}

function forBeingOff({ entry, contents }: Diagnosis): CandidateFix[] {
  const off = folderPath(folderOf(folderTree(contents.folders), entry.folderId)).filter(
    (folder) => folder.off,
  );
  return [
    editEntry('Switch it on', entry, { enabled: true }),
    ...off.map((folder) => ({
      label: `Switch the folder ${quoted(inEnglish(folderTitle(folder)))} on`,
      step: editRecords('folders', [folder], { off: undefined }),
    })),
  ];
}

/** Edits that answer what stopped the entry. */
export function candidatesToFire(diagnosis: Diagnosis): CandidateFix[] {
  const { test, entry, reason, miss } = diagnosis;
  if (miss && miss.kind !== 'stopped') return forMissedKey(diagnosis, miss);
  const edit = (label: string, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const remove = (name: string): CandidateFix => removeLine(entry, name);
  switch (reason.code) {
    case 'off':
      return forBeingOff(diagnosis);
    case 'primary-keys':
      return [edit('Need any one of its keys', { matchMode: 'any' })];
    case 'secondary-keys':
      return [...forOldSecondaryKey(diagnosis, reason.tally), ...forSecondaryKeys(entry, reason.tally)];
    case 'extra-keys':
      return ['additional_keys', 'exclude_keys', 'exclude_keys_all'].map(remove);
    case 'invalid-pattern':
      return [
        edit('Read its keys as plain text', { useRegex: false }),
        edit(`Remove the key ${quoted(reason.key)}`, {
          keys: entry.keys.filter((key) => key !== reason.key),
        }),
      ];
    case 'forced-off':
      return [remove('dont_activate')];
    case 'already-fired':
      return [remove('dont_activate_after_match')];
    case 'cooldown': {
      const cooldown = Math.max(0, (entry.cooldown ?? 0) - reason.left);
      return [
        ...(cooldown > 0 ? [edit(`Shorten its cooldown to ${formatCount(cooldown)}`, { cooldown })] : []),
        edit('Remove its cooldown', { cooldown: undefined }),
      ];
    }
    case 'delay':
      return [
        ...(reason.now > 1 && entry.delay
          ? [edit(`Shorten its delay to ${formatCount(reason.now)}`, { delay: reason.now })]
          : []),
        edit('Remove its delay', { delay: undefined }),
        remove('activate_only_after'),
      ];
    case 'condition':
      return ['activate_only_after', 'activate_only_every', 'is_greeting', 'is_user_icon'].map(remove);
    case 'chance':
      return [edit('Raise its chance to 100%', { probability: 100 }), remove('probability')];
    case 'trigger':
      return [edit('Let it fire on every kind of generation', { triggers: undefined })];
    case 'character-filter':
      return [
        edit('Let it fire for every character', { characterNames: undefined, characterTags: undefined }),
      ];
    case 'hidden':
      return [edit('Make it visible to everyone', { visibleTo: ['*'] })];
    case 'vector-only':
      return [edit('Match it by its keys as well as its meaning', { vectorActivation: 'hybrid' })];
    case 'not-by-recursion':
      return [edit('Let other entries wake it', { excludeRecursion: false }), remove('no_recursive_search')];
    case 'waits-for-recursion':
      return [
        edit('Stop it waiting for recursion', { delayUntilRecursion: undefined, recursionLevel: undefined }),
      ];
    case 'recursion-limit':
      return [edit('Let any pass of recursion wake it', { recursionLimit: undefined })];
    case 'group': {
      const winner = locate(test, reason.winnerId)?.entry;
      const group = `the group ${quoted(reason.group)}`;
      return [
        edit(`Let it win ${group}`, { groupOverride: true }),
        edit('Take it out of its groups', { group: undefined }),
        ...(winner
          ? [
              editEntry(`Take ${inEnglish(entryTitle(winner))} out of its groups`, winner, {
                group: undefined,
              }),
            ]
          : []),
      ];
    }
    case 'bystander': {
      const loser = locate(test, reason.entryId)?.entry;
      const group = loser?.group?.split(',')[0];
      return loser
        ? [editEntry(`Keep ${inEnglish(entryTitle(loser))} in its first group only`, loser, { group })]
        : [];
    }
    case 'repeated-id':
      return [edit('Give it an id of its own', { fileId: undefined })];
    case 'budget':
      return forBudget(diagnosis, reason.cost);
    default:
      return [];
  }
}
