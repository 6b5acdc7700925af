// A table's columns and cells, as reading and writing both see them.
import * as z from 'zod/mini';
import type { Book } from '../../model/book';
import type { FieldValue } from '../../model/field-values';
import type { Source } from '../../model/source';
import { DELIMITERS, type Delimiter } from '../containers/csv';
import { PLAIN_FIELDS, type ColumnTarget } from './field-names';
import { listText, readField, readListText, writeField } from './field-text';

const columnSchema = z.object({
  header: z.string(),
  target: z.nullable(z.enum([...PLAIN_FIELDS, 'folder', 'disabled', 'aliases'])),
});
export type Column = z.infer<typeof columnSchema>;

/** What a book keeps of its table. Each entry keeps the cells that we would have written otherwise. */
const keptTableSchema = z.object({
  delimiter: z.enum(DELIMITERS),
  above: z.array(z.array(z.string())),
  columns: z.array(columnSchema),
  /** The rows that add up the others. */
  totals: z.optional(z.array(z.array(z.string()))),
});

export function isTable(source: Source | undefined): source is Source {
  return source?.format === 'csv';
}

export function keptTable({ source }: Book): z.infer<typeof keptTableSchema> | undefined {
  return isTable(source) ? keptTableSchema.safeParse(source.record).data : undefined;
}

export function tableDelimiter(book: Book): Delimiter {
  return keptTable(book)?.delimiter ?? ',';
}

/** What the columns of a book's own table hold. */
export function tableTargets(book: Book): ColumnTarget[] {
  return keptTable(book)?.columns.flatMap(({ target }) => target ?? []) ?? [];
}

export const cellName = ({ header }: Column, index: number): string => `${index}:${header}`;

function splitPath(text: string): string[] {
  return text
    .split(/[/\\>›]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function readCell(target: ColumnTarget, cell: string): FieldValue {
  if (target === 'folder') return readListText(cell, splitPath);
  if (target === 'keys' || target === 'aliases') return readField('keys', cell) ?? [];
  return readField(target === 'disabled' ? 'enabled' : target, cell);
}

export function cellText(target: ColumnTarget, value: FieldValue): string {
  return target === 'folder' && Array.isArray(value) ? listText(value, ' / ', splitPath) : writeField(value);
}
