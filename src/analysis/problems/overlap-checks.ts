import { chanceOf } from '../../formats/conversions/common';
import type { Entry } from '../../model/entry';
import { sameJson } from '../../model/json';
import { addTo } from '../../model/support/lists';
import { firstFew, inQuotes, m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { keyIdentity } from '../triggers/key-identity';
import { isKeyed, isLive, type Cue, type TriggerNode } from '../triggers/trigger-graph';
import { excerpt } from './finding';
import type { Problem } from './problem';

/** What tells an entry apart from others with its key. Those that differ here were meant to share it. */
function circumstances({ outline }: TriggerNode, entry: Entry | undefined): string {
  const { delay, triggers, characterNames, characterTags, excludeCharacters, visibleTo } = entry ?? {};
  return JSON.stringify([
    outline.conditions.map(({ keys, logic }) => [logic, keys.map(keyIdentity)]),
    outline.matchMode === 'all' && outline.keys.map(keyIdentity),
    [
      delay || 0,
      outline.waits,
      triggers ?? [],
      characterNames ?? [],
      characterTags ?? [],
      !excludeCharacters,
      visibleTo ?? [],
    ],
    entry?.content.match(/^@@(?:activate_only|is_).*/gm),
  ]);
}

/** The sets of a key's entries that it brings in together: rivals in a group, and entries left to chance, are not. */
function companions({ owners }: Cue, { entries }: Analyst): TriggerNode[][] {
  const alike = new Map<string, TriggerNode[]>();
  const groups = new Set<string>();
  const place = ({ id }: TriggerNode): number => entries.get(id)?.place ?? 0;
  for (const node of [...owners].sort((a, b) => place(a) - place(b))) {
    const entry = entries.get(node.id);
    const isRival = node.outline.groups.some((group) => groups.has(group));
    for (const group of node.outline.groups) groups.add(group);
    const isByChance = chanceOf(entry ?? {}) < 100;
    if (!isRival && !isByChance) addTo(alike, circumstances(node, entry), node);
  }
  return [...alike.values()].filter((nodes) => nodes.length > 1);
}

const MOST_NAMED = 3;

/** One problem for each set of entries, however many keys they share. */
export function sharedKeys(analyst: Analyst): Problem[] {
  /** For each set, how its entries spell each of the keys. */
  const sets = new Map<string, string[][]>();
  for (const cue of analyst.graph.cues()) {
    if (cue.owners.size < 2) continue;
    for (const nodes of companions(cue, analyst)) {
      const spellings = nodes.map(
        ({ outline }) => outline.keys.find((own) => keyIdentity(own) === cue.identity)?.written.trim() ?? '',
      );
      addTo(sets, JSON.stringify(nodes.map(({ id }) => id)), [...new Set(spellings)]);
    }
  }
  return Array.from(sets, ([ids, spellings]): Problem => {
    const keys = spellings.map(([first = '']) => first);
    const entryIds = JSON.parse(ids) as string[];
    const named = firstFew(
      keys.sort().map((key) => inQuotes(excerpt(key))),
      MOST_NAMED,
    );
    return {
      code: 'shared-key',
      severity: 'warning',
      subject: keys[0] ?? '',
      otherSubjects: spellings.flat().sort(),
      entryId: entryIds[0],
      entryIds,
      message: m(
        '{count, number} entries have {keyCount, plural, one {the key} other {the keys}} {keys}, and so fire together.',
        { count: entryIds.length, keyCount: keys.length, keys: named },
      ),
    };
  });
}

/** A closing tag or a rule of dashes is rightly repeated. */
const MARKUP_ONLY = /^(?:<[^<>]*>|[^\p{L}\p{N}<])*$/u;
const fingerprints = new WeakMap<object, { text: string; fingerprint: string }>();

function fingerprintOf(node: TriggerNode): string {
  const { text } = node.outline;
  const known = fingerprints.get(node);
  if (known?.text === text) return known.fingerprint;
  const fingerprint =
    text.length < 200 && MARKUP_ONLY.test(text) ? '' : text.trim().replace(/\s{2,}|[^\S ]/g, ' ');
  fingerprints.set(node, { text, fingerprint });
  return fingerprint;
}

export function duplicateContents({ graph, entries }: Analyst): Problem[] {
  const firsts = new Map<string, TriggerNode>();
  const twins = new Map<TriggerNode, TriggerNode[]>();
  for (const node of graph.nodes.values()) {
    const fingerprint = isLive(node) ? fingerprintOf(node) : '';
    const first = firsts.get(fingerprint);
    if (first) addTo(twins, first, node);
    else if (fingerprint) firsts.set(fingerprint, node);
  }
  return [...twins].flatMap(([first, copies]): Problem[] => {
    const nodes = [first, ...copies];
    if (first.outline.groups.some((group) => copies.every(({ outline }) => outline.groups.includes(group))))
      return [];
    const conduct = (node: TriggerNode): unknown => [
      node.outline.standing,
      node.cues.map(({ identity }) => identity).sort(),
      circumstances(node, entries.get(node.id)),
    ];
    const isSameEntry = copies.every((copy) => sameJson(conduct(copy), conduct(first)));
    const edits = copies.map(({ id }) => ({
      entryId: id,
      edit: { op: 'set', patch: { enabled: false } } as const,
    }));
    return [
      {
        code: 'duplicate-content',
        severity: 'warning',
        subject: '',
        entryId: first.id,
        entryIds: nodes.map(({ id }) => id),
        message: isSameEntry
          ? m('{count, number} entries have the same content and the same keys.', { count: nodes.length })
          : m(
              '{count, number} entries have the same content. One entry with all their keys would say it once.',
              { count: nodes.length },
            ),
        fix: isSameEntry ? { label: m('Switch off all but the first'), guess: true, edits } : undefined,
      },
    ];
  });
}

const CATEGORY_NAME =
  /\b(?:char(?:acter)?|npc|people|person|cast|place|location|region|geography|cit(?:y|ie)|town|village|kingdom|nation|countr(?:y|ie)|landmark|faction|guild|organi[sz]ation|item|object|weapon|lore|history|world|race|species|creature|monster|enem(?:y|ie)|boss(?:e)?|magic|spell|religion|god|deit(?:y|ie)|concept|misc|general|other)s?\b/i;
/** With this many members that share no key, a group is a category whatever it is called. */
const CROWD = 5;

export function categoryGroups({ graph }: Analyst): Problem[] {
  const groups = new Map<string, TriggerNode[]>();
  for (const node of graph.nodes.values()) {
    if (!isLive(node) || node.outline.groups.length === 0) continue;
    for (const group of new Set(node.outline.groups)) addTo(groups, group, node);
  }
  return [...groups].flatMap(([group, members]): Problem[] => {
    const keyed = members.filter(({ outline, cues }) => isKeyed(outline) && cues.length > 0);
    if (keyed.length < (CATEGORY_NAME.test(group.replaceAll('_', ' ')) ? 2 : CROWD)) return [];
    const uses = new Map<Cue, number>();
    for (const { cues } of keyed) for (const cue of cues) uses.set(cue, (uses.get(cue) ?? 0) + 1);
    // True alternatives answer to one key, which a good part of them have.
    const isTheirs = (cue: Cue): boolean => (uses.get(cue) ?? 0) >= Math.max(2, keyed.length / 3);
    if (keyed.filter(({ cues }) => cues.some(isTheirs)).length * 2 >= keyed.length) return [];
    return [
      {
        code: 'group-as-category',
        severity: 'warning',
        subject: group,
        entryIds: members.map(({ id }) => id),
        message: m(
          '{count, number} entries with different keys are in the inclusion group “{group}”. When several are mentioned, only one of them fires. Use a folder or a tag to sort entries.',
          { count: members.length, group: excerpt(group) },
        ),
        fix: {
          label: m('Make the group a tag'),
          guess: true,
          edits: members.map(({ id }) => ({ entryId: id, edit: { op: 'group-to-tag', group } })),
        },
      },
    ];
  });
}
