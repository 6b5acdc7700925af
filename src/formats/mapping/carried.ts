import * as z from 'zod/mini';
import type { Json, JsonObject } from '../../model/json';
import { FORMAT_IDS, jsonObjectSchema } from '../../model/source';
import { decoratorHead, removeDecoratorLine } from './decorator-lines';
import { objectAt, type Path } from './paths';
import { isBlank, sameMeaning, type FieldSet } from './values';

export const CARRIED_PATH: Path = ['extensions', 'lorebench'];
/** Where RisuAI and DiceFrame move it when they import a file. */
export const MOVED_CARRIED_PATHS: readonly Path[] = [
  ['extentions', 'lorebench'],
  ['preserved_extensions', 'extensions', 'lorebench'],
];

const originalsSchema = z.object({
  /** The author's values. Null is unset. */
  fields: z.optional(jsonObjectSchema),
  /** What the file's own fields said in their place. A field that is absent here was unset. */
  written: z.optional(jsonObjectSchema),
});
export type Originals = z.infer<typeof originalsSchema>;

const convertedSchema = z.extend(originalsSchema, {
  as: z.string(),
  addedLines: z.optional(z.array(z.string())),
  removedDecorators: z.optional(z.string()),
  /** Text that looks like decorators once the real ones above it are gone. */
  uncovered: z.optional(z.string()),
});
/** One conversion, which is undone whole or not at all. */
export type Converted = z.infer<typeof convertedSchema>;

const carriedSchema = z.extend(originalsSchema, {
  converted: z.optional(z.array(convertedSchema)),
  /** The format that the content's decorators were written for, where the file's own reads them otherwise. */
  decoratorsFrom: z.catch(z.optional(z.enum(FORMAT_IDS)), undefined),
  /** The members of other formats' records that we have no field for, by family. */
  kept: z.optional(z.record(z.string(), jsonObjectSchema)),
});
/** What rides along in `extensions.lorebench`. Files hold it, so it may gain members but never change one. */
export type Carried = z.infer<typeof carriedSchema>;

export function carriedIn(record: JsonObject): Carried | undefined {
  let json = objectAt(record, CARRIED_PATH);
  for (const path of MOVED_CARRIED_PATHS) json ??= objectAt(record, path);
  return json && carriedSchema.safeParse(json).data;
}

/** Records what some fields were, and what stands in their place. */
export function originalsOf<V>(names: readonly (keyof V & string)[], was: V, is: V): Originals {
  const json = (values: V, field: keyof V): Json => values[field] ?? null;
  const stillSet = names.filter((field) => !isBlank(is[field]));
  return {
    ...(names.length > 0 && { fields: Object.fromEntries(names.map((field) => [field, json(was, field)])) }),
    ...(stillSet.length > 0 && {
      written: Object.fromEntries(stillSet.map((field) => [field, json(is, field)])),
    }),
  };
}

/** The originals whose fields still hold what we wrote. Where another program changed one, its value wins. */
function stillStanding<V>(
  set: FieldSet<V>,
  values: V,
  { fields = {}, written }: Originals,
): [string, unknown][] {
  return Object.entries(fields)
    .map(([field, value]): [string, unknown] => [field, value ?? undefined])
    .filter(
      ([field, value]) =>
        set.accepts(field, value) &&
        sameMeaning(set, field as keyof V, values[field as keyof V], written?.[field]),
    );
}

export function restoreFields<V>(set: FieldSet<V>, values: V, originals: Originals): V {
  return { ...values, ...Object.fromEntries(stillStanding(set, values, originals)) };
}

/** The values before a conversion. Nothing if any part of what it wrote has been changed since. */
export function undoConversion<V extends object>(
  set: FieldSet<V>,
  values: V,
  converted: Converted,
): V | undefined {
  const { fields = {}, addedLines = [], removedDecorators, uncovered = '' } = converted;
  const standing = stillStanding(set, values, converted);
  if (standing.length < Object.keys(fields).length) return undefined;
  const restored = { ...values, ...Object.fromEntries(standing) };
  if (addedLines.length === 0 && removedDecorators === undefined) return restored;

  let content = contentOf(values) as string | undefined;
  for (const line of addedLines.toReversed()) content = content && removeDecoratorLine(content, line);
  if (content === undefined || (removedDecorators && decoratorHead(content) !== uncovered)) return undefined;
  return { ...restored, content: (removedDecorators ?? '') + content };
}

export function contentOf(values: object): string {
  return (values as { content?: string }).content ?? '';
}
