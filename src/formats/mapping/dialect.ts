import type { JsonObject } from '../../model/json';
import type { FormatId } from '../../model/source';
import type { NoticeKind } from '../notices';
import type { Mapping } from './mapping';
import type { Path } from './paths';
import type { FieldSet } from './values';

/** What a conversion may know besides the values. */
export interface Circumstances {
  /** The format that the record was read from; none for one made in the editor. */
  origin?: FormatId;
  /** The format that its decorators were written for, which decides from which end they count. */
  decoratorsFrom?: FormatId;
  /** The record that is being written over. */
  record: JsonObject;
  /** Some entry that is being converted has the order 0. */
  hasOrderZero?: boolean;
  /** The book asks for recursive scanning. */
  recursive?: boolean;
  /** For a caution: the codes of the conversions that were applied. */
  conversions?: readonly string[];
}

/** New values for some fields (`undefined` unsets one), and changes to the decorators at the top of the content. */
export interface Rewrite<V> {
  set?: Partial<V>;
  addLines?: string[];
  removeDecorators?: boolean;
}

/** Says something in the target's own means. It is undone on import, as long as what it wrote still stands. */
export interface Conversion<V> extends NoticeKind {
  /** The fields that it takes care of. In a record of the target's own, only an edit to one of them sets it off. */
  covers: readonly (keyof V & string)[];
  /** Without it some app misreads the record, so a named format applies it to the target's own records too. */
  mends?: boolean;
  /** The app does exactly the same afterwards, so the report need not mention it. */
  quiet?: boolean;
  rewrite(values: V, circumstances: Circumstances): Rewrite<V> | undefined;
}

/** Something that the target's app will do differently, and that no conversion can help. It is given the author's values. */
export interface Caution<V> extends NoticeKind {
  applies(values: V, circumstances: Circumstances): boolean;
}

/** How one family of formats writes one kind of record: an entry, a folder, a book or a character. */
export interface Dialect<V> {
  /** Dialects of one family take each other's records as they are. The name is stored in files: never change it. */
  family: string;
  fields: FieldSet<V>;
  mappings: readonly Mapping<V>[];
  /** A new record, with the app's own defaults. */
  blank: JsonObject;
  /** Members of `blank` without which the app cannot read a record. */
  required?: readonly string[];
  /** The format allows no member of ours, so nothing rides along. */
  carriesNothing?: boolean;
  /** The app keeps the unknown members of `extensions`, so those of a record from elsewhere go there. */
  keepsExtensions?: boolean;
  /** Members that say nothing outside their own file, such as counters and stale copies. */
  bookkeeping?: readonly Path[];
  /** Members that hold another app's fields, which only ride along. */
  guestMembers?: readonly Path[];
  /** The members of a card's record that the app did not know, and has put away somewhere in its own. */
  cardMembers?: (record: JsonObject) => JsonObject | undefined;
  conversions?: readonly Conversion<V>[];
  cautions?: readonly Caution<V>[];
}
