import { APPS } from '../../activation/apps/descriptions';
import type { KeyTally } from '../../activation/verdict';
import { editRecords } from '../../model/change';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPath, folderTitle, folderTree } from '../../model/folder';
import { m, type Message } from '../../model/words/message';
import { bareWord } from '../word-forms/stemmers';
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
  const length = test.messages
    .slice(messageIndex, test.messageCount)
    .reduce((sum, { content }) => sum + content.length + 1, 0);
  const searchRange = Math.min(NOVELAI_LONGEST_RANGE, Math.ceil(length / 500) * 500);
  return [
    editEntry(
      m('Scan the last {depth, plural, one {message} other {# messages}} for this entry', { depth }),
      entry,
      { scanDepth: depth },
    ),
    ...addLine(diagnosis, 'scan_depth', { value: depth }),
    {
      label: m('Scan the last {depth, plural, one {message} other {# messages}} for the whole book', {
        depth,
      }),
      step: editRecords('books', [contents.book], { scanDepth: depth }),
    },
    editEntry(
      m('Search the last {count, plural, one {character} other {# characters}} for this entry', {
        count: searchRange,
      }),
      entry,
      { searchRange },
    ),
  ];
}

function forMissedKey(diagnosis: Diagnosis, miss: Exclude<NearMiss, { kind: 'stopped' }>): CandidateFix[] {
  const { test, entry } = diagnosis;
  const edit = (label: Message, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const addKey = (key: string): CandidateFix =>
    edit(m('Add the key “{key}”', { key }), { keys: [...entry.keys, key] });
  const addSpelling = addKey(miss.spelling);
  if (miss.kind === 'form') return [...new Set([bareWord(miss.spelling), miss.spelling])].map(addKey);
  if (miss.kind === 'case')
    return [edit(m('Match its keys in any case'), { caseSensitive: false }), addSpelling];
  if (miss.kind === 'inside-word')
    return [
      addSpelling,
      edit(m('Match its keys inside longer words'), { matchWholeWords: false }),
      ...addLine(diagnosis, 'match_partial_word', { rival: 'match_full_word' }),
    ];
  const sticky = depthOf(test, miss.messageIndex);
  const keep =
    APPS[test.app].timerUnit === 'round'
      ? m('Keep it active for {count, plural, one {# round} other {# rounds}} once it fires', {
          count: sticky,
        })
      : m('Keep it active for {count, plural, one {# message} other {# messages}} once it fires', {
          count: sticky,
        });
  return [...toReach(diagnosis, miss.messageIndex), edit(keep, { sticky })];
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
  const ignore = editEntry(m('Stop using its secondary keys'), entry, { selective: false });
  if (logic === 'any') return [ignore];
  const blockers = logic === 'all' ? absent : present.map(({ key }) => key);
  const [first] = blockers;
  const label =
    blockers.length === 1 && first !== undefined
      ? m('Remove the secondary key “{key}”', { key: first })
      : m(
          'Remove the {count, plural, one {secondary key that stops} other {# secondary keys that stop}} it',
          { count: blockers.length },
        );
  return [
    ...(logic === 'all'
      ? [editEntry(m('Need any one of its secondary keys'), entry, { selectiveLogic: 'any' })]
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
    editEntry(m('Raise its priority to {priority, number}', { priority }), entry, { priority }),
    editEntry(m('Raise its order to {order, number}', { order }), entry, { order }),
    editEntry(m('Let it ignore the budget'), entry, { ignoreBudget: true }),
    {
      label: m('Raise the book’s budget to {count, plural, one {# token} other {# tokens}}', {
        count: tokenBudget,
      }),
      step: editRecords('books', [contents.book], { tokenBudget }),
    },
  ];
}

function forBeingOff({ entry, contents }: Diagnosis): CandidateFix[] {
  const off = folderPath(folderOf(folderTree(contents.folders), entry.folderId)).filter(
    (folder) => folder.off,
  );
  return [
    editEntry(m('Switch it on'), entry, { enabled: true }),
    ...off.map((folder) => ({
      label: m('Switch the folder “{folder}” on', { folder: folderTitle(folder) }),
      step: editRecords('folders', [folder], { off: undefined }),
    })),
  ];
}

/** Edits that answer what stopped the entry. */
export function candidatesToFire(diagnosis: Diagnosis): CandidateFix[] {
  const { test, entry, reason, miss } = diagnosis;
  if (miss && miss.kind !== 'stopped') return forMissedKey(diagnosis, miss);
  const edit = (label: Message, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const remove = (name: string): CandidateFix => removeLine(entry, name);
  switch (reason.code) {
    case 'off':
      return forBeingOff(diagnosis);
    case 'primary-keys':
      return [edit(m('Need any one of its keys'), { matchMode: 'any' })];
    case 'secondary-keys':
      return [...forOldSecondaryKey(diagnosis, reason.tally), ...forSecondaryKeys(entry, reason.tally)];
    case 'extra-keys':
      return ['additional_keys', 'exclude_keys', 'exclude_keys_all'].map(remove);
    case 'invalid-pattern':
      return [
        edit(m('Read its keys as plain text'), { useRegex: false }),
        edit(m('Remove the key “{key}”', { key: reason.key }), {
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
        ...(cooldown > 0
          ? [edit(m('Shorten its cooldown to {cooldown, number}', { cooldown }), { cooldown })]
          : []),
        edit(m('Remove its cooldown'), { cooldown: undefined }),
      ];
    }
    case 'delay':
      return [
        ...(reason.now > 1 && entry.delay
          ? [edit(m('Shorten its delay to {delay, number}', { delay: reason.now }), { delay: reason.now })]
          : []),
        edit(m('Remove its delay'), { delay: undefined }),
        remove('activate_only_after'),
      ];
    case 'condition':
      return ['activate_only_after', 'activate_only_every', 'is_greeting', 'is_user_icon'].map(remove);
    case 'chance':
      return [edit(m('Raise its chance to 100%'), { probability: 100 }), remove('probability')];
    case 'trigger':
      return [edit(m('Let it fire on every kind of generation'), { triggers: undefined })];
    case 'character-filter':
      return [
        edit(m('Let it fire for every character'), { characterNames: undefined, characterTags: undefined }),
      ];
    case 'hidden':
      return [edit(m('Make it visible to everyone'), { visibleTo: ['*'] })];
    case 'vector-only':
      return [edit(m('Match it by its keys as well as its meaning'), { vectorActivation: 'hybrid' })];
    case 'not-by-recursion':
      return [
        edit(m('Let other entries wake it'), { excludeRecursion: false }),
        remove('no_recursive_search'),
      ];
    case 'waits-for-recursion':
      return [
        edit(m('Stop it waiting for recursion'), {
          delayUntilRecursion: undefined,
          recursionLevel: undefined,
        }),
      ];
    case 'recursion-limit':
      return [edit(m('Let any pass of recursion wake it'), { recursionLimit: undefined })];
    case 'group': {
      const winner = locate(test, reason.winnerId)?.entry;
      return [
        edit(m('Let it win the group “{group}”', { group: reason.group }), { groupOverride: true }),
        edit(m('Take it out of its groups'), { group: undefined }),
        ...(winner
          ? [
              editEntry(m('Take {entry} out of its groups', { entry: entryTitle(winner) }), winner, {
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
        ? [
            editEntry(m('Keep {entry} in its first group only', { entry: entryTitle(loser) }), loser, {
              group,
            }),
          ]
        : [];
    }
    case 'repeated-id':
      return [edit(m('Give it an id of its own'), { fileId: undefined })];
    case 'budget':
      return forBudget(diagnosis, reason.cost);
    default:
      return [];
  }
}
