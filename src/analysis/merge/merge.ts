// The three-way merge of a book and its card.
import type { DraftBook } from '../../formats/draft';
import type { Step } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import { sameItems } from '../../model/support/lists';
import { align, mapById } from './align';
import { Findings, Outcome, type Base, type Choices, type MergeChange, type Side } from './changes';
import { isEdited, mergeRecord, sameField, type RecordRules, type Versions } from './fields';
import { mergeMedia } from './media';
import { ARRANGING_FIELDS, bookRules, cardRules, isSameShape } from './rules';
import { bookSteps, editSteps } from './steps';

export interface MergeRequest {
  /** Without one, every difference is a conflict. */
  base?: Base;
  mine: Side;
  theirs: Side;
  /** Theirs is no file but a version of our own records, so it speaks of every field. */
  isWhole?: boolean;
  /** All three have the library's ids, so a record with another id is another record, however alike. */
  sharesIds?: boolean;
}

export interface Merge {
  changes: MergeChange[];
  /** What turns mine into the merged work. */
  steps(choices?: Choices): Step[];
  /** Theirs under my ids: the base of the next merge. */
  theirs: Side;
}

type Lists<R> = Versions<readonly R[]>;

function mergeRows<R extends Folder | Entry>(
  findings: Findings,
  rules: RecordRules<R>,
  lists: Lists<R>,
  doubts: Base['doubts'],
  canRemove = true,
): void {
  const [bases, own, given] = [mapById(lists.base), mapById(lists.mine), mapById(lists.theirs)];
  const about = { table: rules.table, field: '' };
  for (const theirs of lists.theirs) {
    const { id } = theirs;
    const [base, mine] = [bases.get(id), own.get(id)];
    if (mine) {
      mergeRecord(findings, rules, { base, mine, theirs }, doubts?.fields.get(id));
      continue;
    }
    if (base) {
      const theirEdits = new Findings();
      mergeRecord(theirEdits, rules, { base, mine: base, theirs });
      if (theirEdits.changes.length === 0) continue;
    }
    const conflict = base ? 'both' : !lists.base || doubts?.additions ? 'unknown' : undefined;
    findings.offer({ ...about, kind: 'added', record: theirs, conflict }, ({ added }) => added.add(id));
  }
  for (const mine of canRemove ? lists.mine : []) {
    const { id } = mine;
    const base = bases.get(id);
    if (given.has(id) || (lists.base && !base)) continue;
    const conflict =
      !base || doubts?.fields.has(id) ? 'unknown' : isEdited(rules, base, mine) ? 'both' : undefined;
    findings.offer({ ...about, kind: 'removed', record: mine, conflict }, ({ removed }) => removed.add(id));
  }
}

/** The rows that every side has trade places among themselves. */
function mergeOrder<R extends Folder | Entry>(
  findings: Findings,
  { table }: RecordRules<R>,
  lists: Lists<R>,
): void {
  const sides = [lists.base ?? lists.mine, lists.mine, lists.theirs];
  const known = sides.map(mapById);
  const [base = [], mine = [], theirs = []] = sides.map((rows) =>
    rows.filter(({ id }) => known.every((side) => side.has(id))),
  );
  const same = (a: R[], b: R[]): boolean =>
    sameItems(
      a.map(({ id }) => id),
      b.map(({ id }) => id),
    );
  const [record] = mine;
  if (!record || same(mine, theirs) || same(base, theirs)) return;
  const conflict = !lists.base ? 'unknown' : same(base, mine) ? undefined : 'both';
  findings.offer({ kind: 'arrangement', table, record, field: 'place', conflict }, (outcome) =>
    theirs.forEach(({ id }, index) => outcome.set(id, 'place', mine[index]?.place)),
  );
}

function mergeNumbering(findings: Findings, rules: RecordRules<Entry>, lists: Lists<Entry>): void {
  const [bases, own] = [mapById(lists.base), mapById(lists.mine)];
  for (const field of ARRANGING_FIELDS) {
    const same = (a: Entry, b: Entry): boolean => String(a[field]) === String(b[field]);
    const renumbered = lists.theirs.flatMap((theirs) => {
      const [base, mine] = [bases.get(theirs.id), own.get(theirs.id)];
      // An export numbers the rows that have no number, which is no edit.
      if (mine?.[field] === undefined || same(mine, theirs) || (base && same(base, theirs))) return [];
      return rules.says(field, { base, mine, theirs }) ? { base, mine, theirs } : [];
    });
    const record = renumbered[0]?.mine;
    if (!record) continue;
    // Apps renumber as they please, so two new sets of ids are nobody's work.
    const isContested =
      field !== 'fileId' && renumbered.some(({ base, mine }) => base && !sameField(rules, field, base, mine));
    const conflict = !lists.base ? 'unknown' : isContested ? 'both' : undefined;
    findings.offer({ kind: 'arrangement', table: 'entries', record, field, conflict }, (outcome) => {
      for (const { theirs } of renumbered) outcome.set(theirs.id, field, theirs[field]);
    });
  }
}

function mergeBook(
  findings: Findings,
  books: Versions<DraftBook>,
  doubts: Base['doubts'],
  isWhole: boolean,
): void {
  const { base, mine, theirs } = books;
  const rules = bookRules(books, isWhole);
  const folders = { base: base?.folders, mine: mine.folders, theirs: theirs.folders };
  const entries = { base: base?.entries, mine: mine.entries, theirs: theirs.entries };
  // Another kind of file has an order of its own, and may have no way to list an empty folder.
  const isAlike = isWhole || isSameShape((base ?? mine).book.source, theirs.book.source);
  const settings = { base: base?.book, mine: mine.book, theirs: theirs.book };
  mergeRecord(findings, rules.books, settings, doubts?.fields.get(mine.book.id));
  mergeRows(findings, rules.folders, folders, doubts, rules.hasFolders && isAlike);
  mergeRows(findings, rules.entries, entries, doubts);
  mergeNumbering(findings, rules.entries, entries);
  if (!isAlike) return;
  mergeOrder(findings, rules.folders, doubts ? { ...folders, base: undefined } : folders);
  mergeOrder(findings, rules.entries, doubts ? { ...entries, base: undefined } : entries);
}

/** A book or a card that only one side has is left alone. */
export function mergeWork({ base, mine, theirs, isWhole = false, sharesIds = false }: MergeRequest): Merge {
  const findings = new Findings();
  const card = mine.card && theirs.card && { ...theirs.card, id: mine.card.id };
  if (mine.card && card) {
    const cards = { base: base?.card, mine: mine.card, theirs: card };
    mergeRecord(findings, cardRules(isWhole), cards, base?.doubts?.fields.get((base.card ?? card).id));
    if (!isWhole) mergeMedia(findings, cards, theirs.blobs);
  }
  const books = mine.contents &&
    theirs.contents && {
      mine: mine.contents,
      ...(sharesIds
        ? { base: base?.contents, theirs: theirs.contents }
        : align(mine.contents, theirs.contents, base?.contents)),
    };
  if (books) mergeBook(findings, books, base?.doubts, isWhole);
  return {
    changes: findings.changes,
    theirs: { card, contents: books?.theirs },
    steps(choices) {
      const outcome = new Outcome(choices);
      for (const effect of findings.effects) effect(outcome);
      return [
        editSteps('characters', mine.card ? [mine.card] : [], outcome),
        ...(books ? bookSteps(books.mine, books.theirs, outcome) : []),
      ];
    },
  };
}
