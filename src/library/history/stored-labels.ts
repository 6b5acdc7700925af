// Reads what history keeps of a change. Formats 2 and 3 kept only an English label, such as "undo delete 3 entries".
import * as z from 'zod/mini';
import type { Imported } from '../../model/change';
import { inEnglish } from '../../model/words/language';
import { m, type Words } from '../../model/words/message';

/** The columns of `past` that describe a change. */
export interface StoredLabel {
  label: string;
  message?: string | null;
  kind?: string | null;
  imported?: Imported | null;
}

const wordsSchema: z.ZodMiniType<Words> = z.lazy(() =>
  z.union([
    z.string(),
    z.object({
      id: z.string(),
      values: z.record(z.string(), z.union([wordsSchema, z.array(wordsSchema), z.number(), z.boolean()])),
    }),
    z.object({ join: z.enum(['and', 'or', 'commas', 'sentences']), items: z.array(wordsSchema) }),
  ]),
);

const UNDO_OR_REDO = /^(undo|redo) /;
const OLD_TABLE_OR_NOTES = /(\.(csv|tsv|md|markdown|txt)|“Pasted text)”$/i;

/** Undefined if it is damaged, since showing it would then throw. */
function soundMessage(json: string): Words | undefined {
  try {
    const words = wordsSchema.parse(JSON.parse(json));
    return inEnglish(words) ? words : undefined;
  } catch {
    return undefined;
  }
}

function englishStep(label: string): Words {
  const step = label.replace(UNDO_OR_REDO, '');
  // The release named an edit by its field, and this field is called "On".
  return step === 'edit on' ? m('Turn an entry on or off') : step.charAt(0).toUpperCase() + step.slice(1);
}

function kindOf({ kind, label }: StoredLabel): string | undefined {
  return kind ?? UNDO_OR_REDO.exec(label)?.[1];
}

/** The English stands in for a message that is missing or damaged. */
export function labelOf(stored: StoredLabel): Words {
  const step = (stored.message && soundMessage(stored.message)) || englishStep(stored.label);
  const kind = kindOf(stored);
  if (kind === 'undo') return m('Undo: {step}', { step });
  return kind === 'redo' ? m('Redo: {step}', { step }) : step;
}

function importedByLabel(label: string): Imported | undefined {
  if (!label.replace(UNDO_OR_REDO, '').startsWith('import ')) return undefined;
  return OLD_TABLE_OR_NOTES.test(label) ? 'table-or-notes' : 'file';
}

/** Undefined unless the change was an import, or the undo or redo of one. */
export function importOf(stored: StoredLabel): { imported: Imported; isUndo: boolean } | undefined {
  const imported = stored.kind ? stored.imported : importedByLabel(stored.label);
  return imported ? { imported, isUndo: kindOf(stored) === 'undo' } : undefined;
}
