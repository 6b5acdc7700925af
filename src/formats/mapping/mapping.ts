import type { JsonObject } from '../../model/json';
import type { Codec } from './codecs';
import { getAt, pathOf, setAt, type Path } from './paths';
import { isBlank, type FieldSet } from './values';

/** Who acts on a field that the file has a place for: an app that reads the format, or nobody. */
export type Reader = 'app' | 'nobody';

/** Told of a member that is of the wrong kind (`repaired`), or that is under another name than the standard one. */
export type OnUntidy<V> = (mapping: Mapping<V>, path: Path, repaired: boolean) => void;

interface WriteOptions<V> {
  fields: FieldSet<V>;
  /** The format's new record, which shows how it writes "unset". */
  blank: JsonObject;
  /** Write the standard spelling and style, whatever the record had. */
  standard: boolean;
}

/** Where a format keeps a field. Reading, writing and the loss report all come from this. */
export interface Mapping<V> {
  fields: readonly (keyof V & string)[];
  /** Every member that it reads or writes. The rest of a record is leftovers. */
  paths: readonly Path[];
  /** For a member whose name differs from record to record: the paths that this one uses, besides `paths`. */
  pathsIn?(record: JsonObject): readonly Path[];
  reader: Reader;
  read(record: JsonObject, into: V, onUntidy?: OnUntidy<V>): void;
  /** Changes the record in place. */
  write(record: JsonObject, values: V, options: WriteOptions<V>): void;
}

/** A member's dotted path, with its own codec if it is written differently from the field's other spellings. */
type Spelt<T> = string | readonly [path: string, codec: Codec<T>];

export interface FieldOptions<T> {
  /** A second standard spelling: read next, and always written. */
  twin?: Spelt<T>;
  /** Other names that files use: read last, and written only where the record has them. */
  aliases?: readonly Spelt<T>[];
  /** Copies that are never read, and kept in step where the record has them. */
  mirrors?: readonly Spelt<T>[];
  /** What a missing member means to the app, if that is not what an unset field means to us. */
  missing?: T;
  reader?: Reader;
}

export type FieldMapper<V> = <F extends keyof V & string>(
  field: F,
  path: string,
  codec: Codec<NonNullable<V[F]>>,
  options?: FieldOptions<NonNullable<V[F]>>,
) => Mapping<V>;

/** Maps one field to one member of a record, and to any other spellings of it. */
export function mapField<V, F extends keyof V & string>(
  field: F,
  path: string,
  codec: Codec<NonNullable<V[F]>>,
  { twin, aliases = [], mirrors = [], missing, reader = 'app' }: FieldOptions<NonNullable<V[F]>> = {},
): Mapping<V> {
  type Value = NonNullable<V[F]>;
  const spell = (spelt: Spelt<Value>): { path: Path; codec: Codec<Value> } =>
    typeof spelt === 'string' ? { path: pathOf(spelt), codec } : { path: pathOf(spelt[0]), codec: spelt[1] };
  const standards = (twin ? [path, twin] : [path]).map(spell);
  const readable = [...standards, ...aliases.map(spell)];
  const spellings = [...readable, ...mirrors.map(spell)];

  const mapping: Mapping<V> = {
    fields: [field],
    paths: spellings.map((spelling) => spelling.path),
    reader,
    read(record, into, onUntidy) {
      for (const spelling of readable) {
        const json = getAt(record, spelling.path);
        if (json === undefined || json === null) continue;
        const value = spelling.codec.read(json);
        if (onUntidy) {
          const fits = spelling.codec.fits(json);
          if (!fits || !standards.includes(spelling)) onUntidy(mapping, spelling.path, !fits);
        }
        if (value === undefined) continue;
        into[field] = value;
        return;
      }
      if (missing !== undefined) into[field] = missing;
    },
    write(record, values, { fields, blank, standard }) {
      const has = (spelling: { path: Path }): boolean => getAt(record, spelling.path) !== undefined;
      const onlyAliased = !standard && !standards.some(has) && readable.some(has);
      for (const spelling of spellings) {
        const previous = getAt(record, spelling.path);
        if (previous === undefined && (onlyAliased || !standards.includes(spelling))) continue;
        const usual = getAt(blank, spelling.path);
        // Where the format has a default of its own, "unset" has to be spelt out.
        const hasDefault = missing !== undefined || (usual !== undefined && usual !== null);
        const value = values[field] ?? (hasDefault ? fields.assumed[field] : undefined);
        const json =
          value === undefined || value === null
            ? usual
            : spelling.codec.write(value, standard ? undefined : previous);
        setAt(record, spelling.path, json);
      }
    },
  };
  return mapping;
}

/** An entry's title, in a format with two labels. The second is a field of its own only while it differs. */
export function mapTitle<V extends { title?: string; name?: string }>(
  first: string,
  second: string,
  codec: Codec<string>,
  mirrors: readonly string[] = [],
): Mapping<V> {
  const mirrorPaths = mirrors.map(pathOf);
  const mapping: Mapping<V> = {
    fields: ['title', 'name'],
    paths: [[first], [second], ...mirrorPaths],
    reader: 'app',
    read(record, into, onUntidy) {
      const [title, name] = [first, second].map((member) => {
        const json = record[member] ?? '';
        if (!codec.fits(json)) onUntidy?.(mapping, [member], true);
        return codec.read(json);
      });
      into.title = title || name;
      if (title && name && name !== title) into.name = name;
      if (!title && name) onUntidy?.(mapping, [second], false);
    },
    write(record, { title = '', name }, { standard }) {
      const [hasFirst, hasSecond] = [record[first] !== undefined, record[second] !== undefined];
      if (hasFirst || !hasSecond || standard || !isBlank(name)) record[first] = title;
      if (hasSecond || !isBlank(name)) record[second] = name || title;
      for (const path of mirrorPaths) if (getAt(record, path) !== undefined) setAt(record, path, title);
    },
  };
  return mapping;
}
