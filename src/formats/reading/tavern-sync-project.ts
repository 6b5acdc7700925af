// A tavern_sync project is an index in YAML, whose entries name the files that hold their text.
import { isJsonObject, type Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { CONTENT, ENTRIES, FILE, NAME } from '../adapters/tavern-sync';
import { utf8 } from '../containers/bytes';
import { decodeText } from '../containers/text';
import { parseYaml, refuseLargeYaml, yamlText } from '../containers/yaml';
import type { InputFile } from '../draft';
import { text } from '../mapping/codecs';
import { YAML_ENDING } from './yaml-signs';

const COLLECTION = /collection|合集/i;

/** Windows and macOS tell no two names apart by case, and macOS spells accents in its own way. */
function pathKey(path: string): string {
  const parts: string[] = [];
  for (const part of path.normalize('NFC').toLowerCase().split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

const textOf = ({ bytes }: InputFile): string => decodeText(bytes).text.replaceAll('\r\n', '\n');

/** The parts of a collection, by the name in the `# ^name` line above each. */
function partsOf(collection: string): Map<string, string> {
  const [, ...pieces] = collection.split(/^# \^(.*)$/m);
  const parts = new Map<string, string>();
  for (let at = 0; at < pieces.length; at += 2) {
    const name = (pieces[at] ?? '').trim();
    if (!parts.has(name)) parts.set(name, (pieces[at + 1] ?? '').replace(/^\n+/, '').trimEnd());
  }
  return parts;
}

function once<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as V;
}

/** A text that is not YAML is no index. If nothing names it either, its fault is told when it is read. */
function indexIn(file: InputFile): Json {
  try {
    const source = YAML_ENDING.test(file.name) ? textOf(file) : '';
    return /^(entries|条目):/m.test(source) ? parseYaml(source) : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Puts into each index the texts that it names, and leaves out the files that went in whole. Names are paths. */
export function withTextsInIndexes(files: readonly InputFile[]): InputFile[] {
  const byPath = new Map(files.map((file) => [pathKey(file.name), file]));
  const byStem = new Map<string, InputFile[]>();
  for (const [path, file] of byPath) once(byStem, path.replace(/\.[^./]*$/, ''), () => []).push(file);
  const texts = new Map<InputFile, string>();
  const collections = new Map<InputFile, Map<string, string>>();
  const unusedParts = new Map<InputFile, Set<string>>();

  function lookUp(index: InputFile, path: string, name: string): string | undefined {
    const key = pathKey(`${index.name}/../${path}`);
    const [only, other] = byStem.get(key) ?? [];
    const file = byPath.get(key) ?? (other ? undefined : only);
    if (!file || file === index) return undefined;
    if (!COLLECTION.test(path)) return once(texts, file, () => textOf(file));
    const parts = once(collections, file, () => partsOf(textOf(file)));
    once(unusedParts, file, () => new Set(parts.keys())).delete(name);
    return parts.get(name);
  }

  function filled(index: InputFile): InputFile {
    let added: number | undefined;
    function fill(item: Json): Json {
      if (!isJsonObject(item)) return item;
      const name = text.read(item[NAME[0]] ?? item[NAME[1]] ?? '') ?? '';
      const members = Object.entries(item).map(([member, value = null]): [string, Json] => {
        if (ENTRIES.includes(member) && Array.isArray(value)) return [member, value.map(fill)];
        const content = CONTENT[FILE.indexOf(member)];
        const path = content && item[content] === undefined && text.read(value ?? '');
        const found = path ? lookUp(index, path, name) : undefined;
        if (!content || found === undefined) return [member, value];
        refuseLargeYaml((added = (added ?? 0) + found.length));
        return [content, found];
      });
      return Object.fromEntries(members);
    }
    const whole = fill(indexIn(index));
    return added === undefined ? index : { name: index.name, bytes: utf8(yamlText(whole)) };
  }

  return files.map(filled).filter((file) => !texts.has(file) && unusedParts.get(file)?.size !== 0);
}
