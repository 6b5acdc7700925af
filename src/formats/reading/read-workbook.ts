import type { Zip } from '../containers/zip';
import type { Draft, InputFile, ReadContext } from '../draft';
import { guessAt } from '../plain/read-as';
import { guessMapping } from '../plain/table-layout';
import { workbookAsTable } from '../plain/workbook';
import { factsOf } from './held-text';
import { knownTableDraft } from './plain-draft';
import { withUnplaced } from './unplaced';

export async function readWorkbook(file: InputFile, zip: Zip, context: ReadContext): Promise<Draft> {
  const { text, mapping, named, unplaced } = await workbookAsTable(zip);
  const guess = mapping ? { mapping, named } : guessMapping(text, true);
  const draft = withUnplaced(knownTableDraft(text, guess, factsOf(file, 'xlsx'), context), unplaced);
  return { ...draft, guess: guessAt(text, 'table', ['table']), isOneWay: true };
}
