import * as z from 'zod/mini';
import { bookSchema } from '../../model/book';
import { entrySchema } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS } from '../../model/entry-fields';
import { sameJson } from '../../model/json';
import { characterSchema } from '../../model/scopes';
import { jsonObjectSchema } from '../../model/source';

/** The fields of one kind of record as a file sees them: the model's own, with references spelt out. */
export interface FieldSet<V> {
  names: readonly (keyof V & string)[];
  /** How a field acts while unset. */
  assumed: Partial<V>;
  /**
   * The values before anything is read. It names every field, even as `undefined`: filling in a copy is several
   * times faster than adding members to one.
   */
  initial: V;
  /** Guards the model against whatever a file claims to carry. */
  accepts(field: string, value: unknown): boolean;
}

function fieldSet<S extends z.ZodMiniObject>(
  schema: S,
  assumed: Partial<z.infer<S>> = {},
  initial: Partial<z.infer<S>> = {},
): FieldSet<z.infer<S>> {
  const shapes = new Map(Object.entries(schema.shape as Record<string, z.ZodMiniType>));
  const names = [...shapes.keys()];
  return {
    names,
    assumed,
    initial: Object.fromEntries(names.map((name) => [name, initial[name]])) as z.infer<S>,
    accepts: (field, value) => shapes.get(field)?.safeParse(value).success ?? false,
  };
}

const entryValuesSchema = z.partial(
  z.extend(z.omit(entrySchema, { id: true, bookId: true, folderId: true, place: true, source: true }), {
    /** What the file calls the entry's folder. */
    folderRef: z.string(),
    /** The names of its folders from the top, in a format without folders. */
    folderPath: z.array(z.string()),
    /** It is on, but its folder is off. */
    folderOff: z.boolean(),
  }),
);
/** Here `links` holds ids of the file. */
export type EntryValues = z.infer<typeof entryValuesSchema>;

export const ENTRY_VALUES = fieldSet(
  entryValuesSchema,
  {
    ...Object.fromEntries(ENTRY_FIELD_NAMES.map((field) => [field, ENTRY_FIELDS[field].assumed])),
    mode: 'normal',
    patternDialect: 'javascript',
  },
  { enabled: true },
);

const folderValuesSchema = z.partial(
  z.object({
    name: z.string(),
    off: z.boolean(),
    ref: z.string(),
    parentRef: z.string(),
    fileId: entrySchema.shape.fileId,
  }),
);
export type FolderValues = z.infer<typeof folderValuesSchema>;
export const FOLDER_VALUES = fieldSet(folderValuesSchema, { off: false });

const bookValuesSchema = z.partial(
  z.extend(z.omit(bookSchema, { id: true, revision: true, source: true, origin: true, fileBases: true }), {
    /** The folders' records, in a format without folders. */
    folders: z.array(jsonObjectSchema),
    /** The rows' names in the author's order, in a format that sorts them. */
    rowOrder: z.array(z.string()),
  }),
);
export type BookValues = z.infer<typeof bookValuesSchema>;
export const BOOK_VALUES = fieldSet(bookValuesSchema);

const characterValuesSchema = z.partial(
  z.omit(characterSchema, {
    id: true,
    pictureId: true,
    linkedToBook: true,
    inApp: true,
    source: true,
    origin: true,
    fileBases: true,
  }),
);
export type CharacterValues = z.infer<typeof characterValuesSchema>;
export const CHARACTER_VALUES = fieldSet(characterValuesSchema);

/** The values of a record of the model. */
export function valuesOf<V extends object>({ initial }: FieldSet<V>, record: V): V {
  const values = { ...initial };
  for (const field in record) if (field in values) values[field] = record[field];
  return values;
}

/** Without the members that are `undefined`, as the model's records are. `own` comes first, and fills gaps. */
export function setOnly<Own extends object, V extends object>(own: Own, values: V): Own & Partial<V> {
  const members: [string, unknown][] = Object.entries(own);
  for (const field in values) if (values[field] !== undefined) members.push([field, values[field]]);
  return Object.fromEntries(members) as Own & Partial<V>;
}

/** Empty text and an empty list say no more than a field that is unset. */
export function isBlank(value: unknown): boolean {
  return value === undefined || value === '' || (Array.isArray(value) && value.length === 0);
}

export function sameMeaning<V>({ assumed }: FieldSet<V>, field: keyof V, a: unknown, b: unknown): boolean {
  return a === b || sameJson(isBlank(a) ? assumed[field] : a, isBlank(b) ? assumed[field] : b);
}

/** Whether `wanted` has to be written over `present`. A value that is set is written even if it is the assumed one. */
export function needsWriting<V>(fields: FieldSet<V>, field: keyof V, wanted: V, present: V): boolean {
  const [want, have] = [wanted[field], present[field]];
  if (want === have) return false;
  return isBlank(want) ? !sameMeaning(fields, field, want, have) : !sameJson(want, have);
}
