import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import type { Zip } from '../containers/zip';
import type { Draft, InputFile, ReadContext } from '../draft';
import { wordAsMarkdown } from '../plain/word';
import { factsOf } from './held-text';
import { readText } from './read-text';

export async function readWord(file: InputFile, zip: Zip, context: ReadContext): Promise<Draft> {
  const text = await wordAsMarkdown(zip);
  if (!text.trim()) throw new Refusal(m('The file is empty.'));
  return { ...readText(text, factsOf(file, 'docx'), context), isOneWay: true };
}
