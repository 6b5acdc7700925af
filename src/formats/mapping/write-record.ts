import { isJsonObject, type JsonObject } from '../../model/json';
import {
  CARRIED_PATH,
  carriedIn,
  contentOf,
  MOVED_CARRIED_PATHS,
  originalsOf,
  type Carried,
  type Converted,
} from './carried';
import { addDecoratorLine, decoratorHead } from './decorator-lines';
import type { Circumstances, Conversion, Dialect, Rewrite } from './dialect';
import { leftoversOf } from './leftovers';
import type { Mapping } from './mapping';
import { getAt, isEmptyObject, merged, setAt, writableCopy, type Path } from './paths';
import { readOwnFields, readRecord } from './read-record';
import { needsWriting, sameMeaning } from './values';

/** The record that something was read from, and how to read it. */
export interface Original<V> {
  dialect: Dialect<V>;
  record: JsonObject;
  /** It goes back to the same shape of file, so only edits are laid over it. */
  isHome: boolean;
}

export interface WriteRequest<V> {
  original?: Original<V>;
  /** What the file as a whole demands of this record, such as an id that no other has. */
  imposed?: Partial<V>;
  circumstances?: Omit<Circumstances, 'record'>;
  /** Rides along whenever the record is written afresh. */
  carry?: Pick<Carried, 'decoratorsFrom'>;
  /** Even at home, write what was read tolerantly in the standard way. */
  tidy?: boolean;
  /** Leave out everything that would ride along. */
  clean?: boolean;
}

export interface Written<V> {
  record: JsonObject;
  /** The values after conversion, which the format's own fields were asked to hold. */
  sent: V;
  /** What they do hold. */
  written: V;
  conversions: readonly Conversion<V>[];
  /** The members of the original that the target has no place for. */
  leftBehind?: JsonObject;
}

/** The record to write over: the original if the target can take it, or else a blank one with its leftovers. */
function startingPoint<V>(
  dialect: Dialect<V>,
  original: Original<V> | undefined,
): { record: JsonObject; kept?: Carried['kept']; leftBehind?: JsonObject } {
  if (!original) return { record: dialect.blank };
  const carried = carriedIn(original.record)?.kept;
  if (original.dialect.family === dialect.family) return { record: original.record, kept: carried };

  const card = original.dialect.cardMembers?.(original.record);
  const all: NonNullable<Carried['kept']> = { ...(card && !isEmptyObject(card) && { card }), ...carried };
  const { [dialect.family]: returning, ...kept } = all;
  let record = returning ? merged(dialect.blank, returning) : dialect.blank;
  let leftBehind = leftoversOf(original.dialect, original.record);
  if (dialect.keepsExtensions && leftBehind && isJsonObject(leftBehind.extensions)) {
    const { extensions, ...rest } = leftBehind;
    record = merged(record, { extensions });
    leftBehind = isEmptyObject(rest) ? undefined : rest;
  }
  return { record, kept: leftBehind ? { ...kept, [original.dialect.family]: leftBehind } : kept, leftBehind };
}

/** Applies a rewrite, and records how to undo it. */
function applyRewrite<V extends object>(values: V, code: string, rewrite: Rewrite<V>): [V, Converted] {
  const { set = {}, addLines, removeDecorators } = rewrite;
  const next = { ...values, ...set };
  const converted: Converted = {
    as: code,
    ...originalsOf(Object.keys(set) as (keyof V & string)[], values, next),
  };
  if (!addLines && !removeDecorators) return [next, converted];

  let content = contentOf(values);
  if (removeDecorators) {
    converted.removedDecorators = decoratorHead(content);
    content = content.slice(converted.removedDecorators.length);
    if (decoratorHead(content)) converted.uncovered = decoratorHead(content);
  }
  if (addLines) converted.addedLines = addLines;
  return [{ ...next, content: (addLines ?? []).reduce(addDecoratorLine, content) }, converted];
}

function removeMember<V>(dialect: Dialect<V>, record: JsonObject, path: Path): void {
  if (getAt(record, path) === undefined) return;
  setAt(record, path, undefined);
  const [holder = ''] = path;
  if (isEmptyObject(record[holder]) && dialect.blank[holder] === undefined) delete record[holder];
}

function setCarried<V>(dialect: Dialect<V>, record: JsonObject, carried: Carried | undefined): void {
  for (const path of MOVED_CARRIED_PATHS) removeMember(dialect, record, path);
  if (carried && !isEmptyObject(carried)) setAt(record, CARRIED_PATH, carried);
  else removeMember(dialect, record, CARRIED_PATH);
}

/** Takes out all that only rides along, in place. */
function makeClean<V>(dialect: Dialect<V>, record: JsonObject): void {
  setCarried(dialect, record, undefined);
  // SillyTavern's old copy of the book may hold text that the author has since deleted.
  delete record.originalData;
  for (const path of dialect.guestMembers ?? []) removeMember(dialect, record, path);
}

/**
 * Lays values over a record. Whatever does not read back as it was given rides along, so a mapping cannot lose
 * anything in silence; and a field that already reads right is not touched, so only edits show.
 */
export function writeRecord<V extends object>(
  dialect: Dialect<V>,
  wanted: V,
  { original, imposed, circumstances, carry, tidy, clean }: WriteRequest<V> = {},
): Written<V> {
  const { fields, blank } = dialect;
  const isHome = original?.isHome ?? false;
  const standard = !isHome || Boolean(tidy);
  const start = startingPoint(dialect, original);
  const untidy = new Set<Mapping<V>>();
  const before = readRecord(dialect, start.record, standard ? (mapping) => untidy.add(mapping) : undefined);
  const lacking = standard
    ? (dialect.required ?? []).filter((name) => (start.record[name] ?? null) === null)
    : [];

  const edited = isHome
    ? fields.names.filter((field) => needsWriting(fields, field, wanted, before.values))
    : [];
  const imposedFields = Object.keys(imposed ?? {}) as (keyof V & string)[];
  const isImposedMet = imposedFields.every((field) => imposed?.[field] === before.sent[field]);
  const situation = { record: start.record, ...circumstances };
  const needsMending =
    isHome && tidy && dialect.conversions?.some((each) => each.mends && each.rewrite(before.sent, situation));
  if (
    isHome &&
    !clean &&
    isImposedMet &&
    !needsMending &&
    edited.length + untidy.size + lacking.length === 0
  ) {
    const conversions = dialect.conversions?.filter(({ code }) => before.undone.includes(code)) ?? [];
    return { record: start.record, sent: before.sent, written: before.written, conversions };
  }

  let sent = wanted;
  const converted: Converted[] = [];
  const conversions: Conversion<V>[] = [];
  for (const field of imposedFields) {
    if (sent[field] !== undefined && sent[field] !== imposed?.[field]) {
      converted.push({ as: 'renumbered', ...originalsOf([field], sent, { ...sent, ...imposed }) });
    }
  }
  if (imposed) sent = { ...sent, ...imposed };
  for (const conversion of dialect.conversions ?? []) {
    const isDue =
      !isHome ||
      (tidy && conversion.mends) ||
      before.undone.includes(conversion.code) ||
      conversion.covers.some((field) => edited.includes(field) || sent[field] !== wanted[field]);
    const rewrite = isDue && conversion.rewrite(sent, situation);
    if (!rewrite) continue;
    const [next, undo] = applyRewrite(sent, conversion.code, rewrite);
    sent = next;
    converted.push(undo);
    conversions.push(conversion);
  }

  const record = writableCopy(start.record);
  for (const name of lacking)
    record[name] = isJsonObject(blank[name]) ? writableCopy(blank[name]) : blank[name];
  const present = lacking.length > 0 ? readOwnFields(dialect, record) : before.written;
  const options = { fields, blank, standard };
  for (const mapping of dialect.mappings) {
    if (untidy.has(mapping) || mapping.fields.some((field) => needsWriting(fields, field, sent, present))) {
      mapping.write(record, sent, options);
    }
  }

  if (clean) makeClean(dialect, record);
  const written = readOwnFields(dialect, record);
  if (!clean && !dialect.carriesNothing) {
    const differing = fields.names.filter(
      (field) => !sameMeaning(fields, field, sent[field], written[field]),
    );
    setCarried(dialect, record, {
      ...originalsOf(differing, sent, written),
      ...carry,
      ...(converted.length > 0 && { converted }),
      ...(start.kept && !isEmptyObject(start.kept) && { kept: start.kept }),
    });
  }
  return { record, sent, written, conversions, leftBehind: start.leftBehind };
}
