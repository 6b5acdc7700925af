import { cardFormatOf } from '../adapters/card-body';
import { detectLayout } from '../adapters/layouts';
import type { DecodedText } from '../containers/utf8-text';
import { parseYaml } from '../containers/yaml';
import type { Draft, InputFile, ReadContext } from '../draft';
import { factsOf, readUnfenced } from './held-text';
import { readParsed } from './read-json';

/** Nothing for flat `Name: text` lines that are no card: a glossary is YAML too, and is read as text. */
export function readYaml(file: InputFile, decoded: DecodedText, context: ReadContext): Draft | undefined {
  return readUnfenced(decoded, (text) => {
    const value = parseYaml(text);
    const isFlat =
      typeof value !== 'object' || Object.values(value ?? {}).every((inner) => typeof inner !== 'object');
    if (isFlat && !cardFormatOf(value) && !detectLayout(value)) return undefined;
    const blobId = context.newId();
    const draft = readParsed(value, factsOf(file, 'yaml', blobId), context);
    draft.blobs.set(blobId, file.bytes);
    return draft;
  });
}
