// Merges the versions of one record, field by field.
import { isBlank } from '../../formats/mapping/values';
import { memberAt, unknownMembers, withMemberOf } from '../../formats/unknown-members';
import { sameJson } from '../../model/json';
import type { Source } from '../../model/source';
import type { Words } from '../../model/words/message';
import { choiceFor, Findings, type MergeChange, type MergedRecord, type MergedTable } from './changes';
import { clashes, passagesOf, type Passage } from './text';

/** `text` merges by word, `texts` is a list of those, `set` merges by item, and a `value` is taken whole. */
export type FieldKind = 'text' | 'texts' | 'set' | 'value';

export interface Versions<R> {
  base?: R;
  mine: R;
  theirs: R;
}

/** What a merge needs to know of one kind of record. */
export interface RecordRules<R> {
  table: MergedTable;
  fields: readonly (readonly [field: string, kind: FieldKind])[];
  /** How a field acts while unset. */
  assumed?: (field: string) => unknown;
  /** Whether their file has anything to say about a field. */
  says(field: string, versions: Versions<R>): boolean;
  shown(record: R, field: string): Words;
}

export const valueIn = (record: object, field: string): unknown => (record as Record<string, unknown>)[field];

/** Empty and unset say the same, and so do unset and the value assumed for it. */
export function sameField<R extends object>({ assumed }: RecordRules<R>, field: string, a: R, b: R): boolean {
  const meaning = (value: unknown): unknown => (isBlank(value) ? assumed?.(field) : value);
  const [first, second] = [valueIn(a, field), valueIn(b, field)];
  return first === second || sameJson(meaning(first), meaning(second));
}

type Subject = Pick<MergeChange, 'table' | 'record' | 'field'>;

/** Ends each text of a list, so that the list merges as one text. */
const END = '\0';
const CONTEXT = 80;
const readable = (text: string): string => text.replaceAll(END, '\n\n');

function mergeText(
  findings: Findings,
  subject: Subject,
  versions: Passage,
  parse: (text: string) => unknown,
): void {
  const passages = passagesOf(versions);
  const isNews = ({ base, mine, theirs }: Passage): boolean => mine === base && theirs !== base;
  const withNews = passages.map((passage) => (isNews(passage) ? passage.theirs : passage.mine)).join('');
  const about = { ...subject, kind: 'text' } as const;
  const news =
    passages.some(isNews) &&
    findings.add({ ...about, mine: readable(versions.mine), theirs: readable(withNews) });
  let at = 0;
  const changes = passages.map((passage, index) => {
    const { base, mine, theirs } = passage;
    const start = at;
    at += mine.length;
    if (!clashes(passage)) return isNews(passage) && news;
    const [before, after] = [versions.mine.slice(0, start), versions.mine.slice(at)];
    const context: MergeChange['context'] = [
      readable(
        before.length > CONTEXT ? `…${before.slice(-CONTEXT).replace(/^\S{0,20}\s|^\p{Cs}/u, '')}` : before,
      ),
      readable(
        after.length > CONTEXT ? `${after.slice(0, CONTEXT).replace(/\s\S{0,20}$|\p{Cs}$/u, '')}…` : after,
      ),
    ];
    const shown = { base: readable(base), mine: readable(mine), theirs: readable(theirs) };
    return findings.add({ ...about, ...shown, conflict: 'both', context }, index);
  });
  findings.effects.push((outcome) => {
    const chosen = passages.map((passage, index) => {
      const change = changes[index];
      const choice = change ? choiceFor(change, outcome.choices) : 'mine';
      return typeof choice === 'string' ? passage[choice] : choice.text;
    });
    if (chosen.join('') !== versions.mine)
      outcome.set(subject.record.id, subject.field, parse(chosen.join('')));
  });
}

function mergeSet(
  findings: Findings,
  subject: Subject,
  { base, mine, theirs }: Required<Versions<Set<string>>>,
): void {
  const about = { ...subject, kind: 'item' } as const;
  const added = [...theirs].filter((item) => !base.has(item) && !mine.has(item));
  const removed = [...base].filter((item) => !theirs.has(item) && mine.has(item));
  const changes = new Map([
    ...added.map((item) => [item, findings.add({ ...about, mine: '', theirs: item }, item)] as const),
    ...removed.map((item) => [item, findings.add({ ...about, mine: item, theirs: '' }, item)] as const),
  ]);
  findings.effects.push((outcome) => {
    const taken = new Set([...changes].flatMap(([item, change]) => (outcome.takes(change) ? item : [])));
    if (taken.size === 0) return;
    const items = [
      ...[...mine].filter((item) => !taken.has(item)),
      ...added.filter((item) => taken.has(item)),
    ];
    const isTheirs = items.length === theirs.size && items.every((item) => theirs.has(item));
    outcome.set(subject.record.id, subject.field, isTheirs ? [...theirs] : items);
  });
}

/** The fields that we only keep. They are merged inside the record's source. */
function mergeMembers<R extends MergedRecord>(
  findings: Findings,
  table: MergedTable,
  versions: Versions<R>,
): void {
  const { base, mine, theirs } = versions;
  const from = theirs.source;
  if (!from || sameJson(from.record, (base ?? mine).source?.record)) return;
  const [before, own, given] = [base, mine, theirs].map((record) => unknownMembers(table, record?.source));
  if (!given || (mine.source ? own?.family !== given.family : table !== 'entries')) return;
  const first = before?.family === given.family ? base?.source?.record : undefined;
  const paths = new Map(
    [given, own, first && before]
      .flatMap((members) => members?.paths ?? [])
      .map((path) => [JSON.stringify(path), path]),
  );
  for (const [name, path] of paths) {
    if (path.some((_, depth) => paths.has(JSON.stringify(path.slice(0, depth))))) continue;
    const [was, ours, their] = [first, mine.source?.record ?? first, from.record].map((record) =>
      memberAt(record, path),
    );
    if (sameJson(was, their) || sameJson(ours, their)) continue;
    const [shownBase, shownMine, shownTheirs] = [was, ours, their].map(
      (value) => JSON.stringify(value) ?? '',
    );
    findings.offer(
      {
        kind: 'member',
        table,
        record: mine,
        field: path.join('.'),
        base: shownBase,
        mine: shownMine,
        theirs: shownTheirs,
        conflict: sameJson(was, ours) ? undefined : first ? 'both' : 'unknown',
      },
      (outcome) => {
        const source = (outcome.patches.get(mine.id)?.source as Source | undefined) ?? mine.source;
        const record = source && withMemberOf(source.record, from.record, path);
        outcome.set(mine.id, 'source', source ? { ...source, record } : from);
      },
      name,
    );
  }
}

/** Whether a record was edited since the base, so that removing it would lose something. */
export function isEdited<R extends MergedRecord>(rules: RecordRules<R>, base: R, now: R): boolean {
  const findings = new Findings();
  mergeMembers(findings, rules.table, { base, mine: base, theirs: now });
  return findings.changes.length > 0 || rules.fields.some(([field]) => !sameField(rules, field, base, now));
}

/** `doubted` has the fields whose value in the base cannot be trusted. */
export function mergeRecord<R extends MergedRecord>(
  findings: Findings,
  rules: RecordRules<R>,
  versions: Versions<R>,
  doubted: readonly string[] = [],
): void {
  const { mine, theirs } = versions;
  for (const [field, kind] of rules.fields) {
    if (sameField(rules, field, mine, theirs)) continue;
    const base = doubted.includes(field) ? undefined : versions.base;
    if ((base && sameField(rules, field, base, theirs)) || !rules.says(field, versions)) continue;
    const subject = { table: rules.table, record: mine, field };
    if (base && kind === 'set') {
      const setOf = (record: R): Set<string> => new Set(valueIn(record, field) as string[] | undefined);
      mergeSet(findings, subject, { base: setOf(base), mine: setOf(mine), theirs: setOf(theirs) });
    } else if (base && kind !== 'value') {
      const textOf = (record: R): string => {
        const value = (valueIn(record, field) ?? '') as string | string[];
        return typeof value === 'string' ? value : value.map((text) => text + END).join('');
      };
      const parse = (text: string): unknown =>
        kind === 'text' ? text : text ? text.replace(/\0$/, '').split(END) : [];
      mergeText(findings, subject, { base: textOf(base), mine: textOf(mine), theirs: textOf(theirs) }, parse);
    } else {
      findings.offer(
        {
          ...subject,
          kind: 'value',
          conflict: !base ? 'unknown' : sameField(rules, field, base, mine) ? undefined : 'both',
          base: base && rules.shown(base, field),
          mine: rules.shown(mine, field),
          theirs: rules.shown(theirs, field),
        },
        (outcome) => outcome.set(mine.id, field, valueIn(theirs, field)),
      );
    }
  }
  mergeMembers(findings, rules.table, versions);
}
