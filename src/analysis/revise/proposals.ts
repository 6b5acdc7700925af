// Sorts the objects of an answer into what its request allows and what is left out.
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { sameJson, type Json } from '../../model/json';
import { fieldLabel } from '../../model/record-kinds';
import { addTo } from '../../model/support/lists';
import { splitTypedKeys } from '../../model/syntax/keys';
import { firstFew, m, type Words } from '../../model/words/message';
import type { Members, ReadAnswer } from './read-answer';
import { idInRequest, openFields, type RevisionRequest } from './request';
import { TASKS, type RevisedField } from './tasks';

type Values = Partial<Pick<Entry, RevisedField>>;

export interface EntryProposal {
  values: Values;
  why?: string;
  isRemoved?: boolean;
  mergedInto?: Entry;
}

export interface Proposals {
  /** By the id of an entry that was sent. */
  edits: Map<Id, EntryProposal>;
  additions: EntryProposal[];
  /** The entries that should have been answered and were not, or only in part. */
  missing: Entry[];
  /** A sentence for each thing in the answer that is not offered. */
  leftOut: Words[];
}

const NEW_FIELDS: readonly RevisedField[] = ['title', 'keys', 'content'];

/** Models slip into the names that lorebook files use. */
const SPELLINGS = new Map(
  Object.entries({
    id: ['id', 'uid', 'entryid'],
    title: ['title', 'name', 'comment'],
    keys: ['keys', 'key', 'keywords', 'newkeys'],
    secondaryKeys: ['secondarykeys', 'keysecondary'],
    content: ['content', 'text', 'newcontent'],
    why: ['why', 'reason', 'explanation'],
    mergedInto: ['mergedinto', 'mergeinto'],
    remove: ['remove', 'removed', 'delete', 'deleted'],
  }).flatMap(([name, spellings]) => spellings.map((spelling) => [spelling, name])),
);

function respelt(members: Members): Members {
  const named: Members = new Map();
  for (const [name, value] of members) {
    const usual = SPELLINGS.get(name.toLowerCase().replace(/[\s_\\-]/g, '')) ?? name;
    if (value !== null && (usual === name || !members.has(usual))) named.set(usual, value);
  }
  return named;
}

const textOf = (value: Json | undefined): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

/** What a model writes in place of text that it did not care to repeat. */
const ABBREVIATION =
  /^(?:\.{3}|…|unchanged|no changes?|same)\.?$|[[(](?:\.{3}|…)[\])]|[[(<][^[(<\n]{0,40}\b(?:unchanged|as before|truncated|rest of (?:the )?(?:content|entry|text))\b[^\n\])>]{0,40}[\])>]|(?:\.{3}|…)$/i;

function isAbbreviated(text: string, original = ''): boolean {
  const [sign] = ABBREVIATION.exec(text) ?? [];
  return sign !== undefined && !original.replaceAll('…', '...').includes(sign.replace('…', '...'));
}

/** Nothing for a value of the wrong kind, an empty one or an abbreviated one. */
function fieldValue(field: RevisedField, value: Json | undefined, entry?: Entry): Values[RevisedField] {
  if (field === 'title' || field === 'content') {
    const isLines = Array.isArray(value) && value.every((line) => typeof line === 'string');
    const text = isLines ? value.join('\n').trim() : textOf(value);
    const original = entry?.[field];
    if (text === original?.trim()) return original;
    return text && !isAbbreviated(text, original) ? text : undefined;
  }
  const keys = typeof value === 'string' ? splitTypedKeys(value) : value;
  if (!Array.isArray(keys) || keys.some((key) => typeof key === 'object')) return undefined;
  // A key of the author's may have spaces around it on purpose.
  const spelt = keys.map((key) => entry?.[field].find((own) => own === key) ?? textOf(key));
  return [...new Set(spelt)].filter((key) => !/^(?:\.{3}|…)?$/.test(key));
}

/** Finds the entry that an object is about. Its title counts only if it has no id of the kind that requests give. */
function entryFinder(request: RevisionRequest): (id: string, title?: string) => Entry | undefined {
  const byId = new Map(request.entries.map((entry, index) => [idInRequest(request, index), entry]));
  const byTitle = new Map<string, Entry[]>();
  for (const entry of request.entries) addTo(byTitle, entry.title.trim().toLowerCase(), entry);
  return (id, title = id) => {
    const [, mark, number] = /^([a-z]{4})[\p{Pd}_ ](\d+)$/iu.exec(id) ?? [];
    const titled = title && !mark && !/^new/i.test(id) ? byTitle.get(title.toLowerCase()) : undefined;
    return titled?.length === 1 ? titled[0] : byId.get(`${mark?.toLowerCase()}-${number}`);
  };
}

export function proposalsIn({ objects, isCutOff }: ReadAnswer, request: RevisionRequest): Proposals {
  const task = TASKS[request.task];
  const { may = [] } = task;
  const find = entryFinder(request);
  const [edits, additions] = [new Map<Id, EntryProposal>(), new Map<string, EntryProposal>()];
  const halves = new Map<Entry | string, Words>();
  const [strangers, leftOut] = [new Set<string>(), [] as Words[]];

  function valuesOf(members: Members, title: Words, entry?: Entry): Values {
    const open: readonly string[] = entry ? openFields(task, entry) : NEW_FIELDS;
    const values: Record<string, unknown> = {};
    const unasked: Words[] = [];
    for (const [name, given] of members) {
      if (['id', 'why', 'mergedInto', 'remove'].includes(name)) continue;
      if (sameJson(given, entry?.[name as keyof Entry]) && !open.includes(name)) continue;
      const field = name as RevisedField;
      const value = open.includes(name) ? fieldValue(field, given, entry) : undefined;
      if (!open.includes(name)) unasked.push(fieldLabel('entries', name));
      else if (value === undefined)
        leftOut.push(
          m('“{title}”: {field} is empty or not written in full.', {
            title,
            field: fieldLabel('entries', name),
          }),
        );
      else if (task.onlyAddsKeys && entry) values[name] = [...new Set([...entry[field], ...value])];
      else values[name] = value;
    }
    if (unasked.length > 0)
      leftOut.push(m('“{title}”: you did not ask to change {fields}.', { title, fields: firstFew(unasked) }));
    return values;
  }

  function edit(entry: Entry, members: Members, why: string): void {
    const title = entryTitle(entry);
    const earlier = edits.get(entry.id);
    const into = textOf(members.get('mergedInto'));
    const isRemoved =
      (into !== '' && find(into) !== entry) ||
      members.get('remove') === true ||
      members.get('remove') === 'true';
    if (!isRemoved) {
      // Where a model answers twice for an entry, its later words correct the earlier.
      const values = { ...earlier?.values, ...valuesOf(members, title, entry) };
      const reasons = new Set([earlier?.why, why].filter(Boolean));
      edits.set(entry.id, { values, why: [...reasons].join(' ') });
    } else if (may.includes(into ? 'merge' : 'remove'))
      edits.set(entry.id, { values: {}, why, isRemoved, ...(into && { mergedInto: find(into) ?? entry }) });
    else leftOut.push(m('“{title}”: you did not ask to remove it.', { title }));
  }

  for (const object of objects) {
    const members = respelt(object.members);
    const [id, title] = [textOf(members.get('id')), textOf(members.get('title'))];
    const entry = find(id, title || undefined);
    const name = title || textOf([members.get('keys')].flat()[0]) || id;
    const why = textOf(members.get('why'));
    if (!entry && !['keys', 'content', 'mergedInto', 'remove'].some((field) => members.has(field))) continue;
    if (!object.isWhole) {
      halves.set(entry ?? name, entry ? entryTitle(entry) : name);
      continue;
    }
    halves.delete(entry ?? name);
    if (entry) edit(entry, members, why);
    else if (may.includes('add') && (/^(?:new.*|\d*)$/i.test(id) || id.startsWith(request.mark))) {
      const values = valuesOf(members, name);
      if (values.content) additions.set(JSON.stringify([name, values.keys]), { values, why });
    } else strangers.add(name);
  }

  // An entry may go only if the one that takes its facts has come whole, and stays.
  const orphans = request.entries.filter(({ id }) => {
    const { mergedInto } = edits.get(id) ?? {};
    return mergedInto && edits.get(mergedInto.id)?.values.content === undefined;
  });
  for (const entry of orphans) {
    edits.delete(entry.id);
    leftOut.push(
      m('“{title}” stays, as the answer lacks the entry that it was merged into.', {
        title: entryTitle(entry),
      }),
    );
  }
  if (halves.size > 0)
    leftOut.unshift(m('Only part of these came: {titles}.', { titles: firstFew([...halves.values()]) }));
  if (strangers.size > 0)
    leftOut.push(m('These were not in the request: {titles}.', { titles: firstFew([...strangers]) }));

  function isMissing({ id }: Entry): boolean {
    const proposal = edits.get(id);
    return task.answersEach ? Object.keys(proposal?.values ?? {}).length === 0 : isCutOff && !proposal;
  }
  const missing = task.fields.length > 0 ? request.entries.filter(isMissing) : [];
  return { edits, additions: [...additions.values()], missing, leftOut };
}
