import type { InputFile } from '../draft';

export const YAML_ENDING = /\.ya?ml$/i;

/** A list of entries at the margin, whose first item has a field. Notes may have an "Entries:" line, but not that. */
const ENTRY_LIST =
  /^(?:entries|条目):[ \t]*(?:#.*)?\r?\n(?:[ \t]*(?:#.*)?\r?\n){0,20}[ \t]*-\s+(?:&\S+\s+)?[^\s:]{1,40}:\s/m;
const STRATEGY = /^[ \t-]*(?:strategy|激活策略|keys?|keywords|content|内容):/m;

/** Whether a text is meant as YAML, however damaged. It takes no library to tell. */
export function looksLikeYaml(fileName: string, text: string): boolean {
  if (/^\s*[[{]/.test(text.slice(0, 1000)) || /\.(md|markdown|csv|tsv)$/i.test(fileName)) return false;
  return YAML_ENDING.test(fileName) || (ENTRY_LIST.test(text) && STRATEGY.test(text));
}

/** Whether a file is a book in YAML, which may name the files beside it that hold its texts. */
export function isIndex({ name, bytes }: InputFile): boolean {
  return YAML_ENDING.test(name) && looksLikeYaml('', new TextDecoder().decode(bytes));
}
