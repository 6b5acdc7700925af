import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { inEnglish } from '../../model/words/language';

/** A field that can be written as text. Links are ids of ours, which mean nothing in a file. */
export type PlainField = Exclude<EntryField, 'links'>;

/** What a column can hold. `disabled` is "On" turned round, and `aliases` are keys beside the others or the title. */
export type ColumnTarget = PlainField | 'folder' | 'disabled' | 'aliases';

export const ALIASES =
  /^\s*(?:alias(?:es|\(es\))?|a\.?k\.?a\.?|also known as|nicknames?|synonyms|(?:other|alt\.?|alternate|alternative)[ _]names|别名|別名|별명)\s*$/i;

export const PLAIN_FIELDS = ENTRY_FIELD_NAMES.filter((field) => field !== 'links');

/** What else people and apps call a field. */
const OTHER_NAMES: Partial<Record<ColumnTarget, string>> = {
  title:
    'comment, memo, entry title, entry name, display name, term, heading, subject, topic, titel, titre, título, 标题, 名称, タイトル, 名前, 제목, 이름, название',
  keys: 'key, keyword, keywords, primary key, primary keys, primary keywords, trigger, trigger words, trigger keys, trigger keywords, activation keys, activation keywords, aliases, schlüsselwörter, mots-clés, palabras clave, 关键词, 关键字, キーワード, 키워드, ключи, ключевые слова',
  content:
    'contents, text, entry text, body, lore, description, definition, value, entry, details, inhalt, beschreibung, contenu, contenido, descripción, 内容, 本文, 내용, текст, описание',
  secondaryKeys: 'secondary key, keysecondary, secondary, secondary keywords, filter, optional filter',
  folder: 'folders, path, section, ordner, dossier, carpeta',
  enabled: 'enable, active',
  disabled: 'disable, off',
  constant: 'always, always on',
  order: 'insertion order',
  note: 'notes',
  kind: 'type, category',
  fileId: 'id, uid',
};

/** A name apart from its case, spacing and punctuation, and from a remark such as "(comma separated)". */
function bare(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}]/gu, '');
}

const TARGETS = new Map<string, ColumnTarget>([
  ...PLAIN_FIELDS.map((field) => [bare(inEnglish(ENTRY_FIELDS[field].label)), field] as const),
  ...[...PLAIN_FIELDS, 'folder' as const, 'disabled' as const].map(
    (target) => [bare(target), target] as const,
  ),
  ...Object.entries(OTHER_NAMES).flatMap(([target, names]) =>
    names.split(', ').map((name) => [bare(name), target as ColumnTarget] as const),
  ),
]);

export function targetNamed(name: string): ColumnTarget | undefined {
  return name.length > 80 ? undefined : TARGETS.get(bare(name));
}

/** The name that we write: "Secondary keys". It follows the field, not its label, so old files keep their meaning. */
export function writtenName(target: ColumnTarget): string {
  return (
    target.charAt(0).toUpperCase() +
    target.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  );
}

function isWrittenName(name: string, target: ColumnTarget): boolean {
  return bare(name) === bare(target);
}

/** Each target goes to one column: the one with our own name for it, or else the first. */
export function namedTargets(header: readonly string[]): (ColumnTarget | null)[] {
  const wanted = header.map(targetNamed);
  const targets = wanted.map((target, column) => {
    if (!target) return null;
    const own = header.findIndex((name) => isWrittenName(name, target));
    return column === (own < 0 ? wanted.indexOf(target) : own) ? target : null;
  });
  const promote = (from: ColumnTarget, to: ColumnTarget): void => {
    if (targets.includes(from) && !targets.includes(to)) targets[targets.indexOf(from)] = to;
  };
  promote('name', 'title');
  promote('triggers', 'keys');
  promote('note', 'content');
  // "Entry" is the text in Agnai's words, but the title when something else is the text.
  const entry = header.findIndex((name) => /^\s*entry\s*$/i.test(name));
  const text = wanted.findIndex((target, column) => target === 'content' && column !== entry);
  if (entry >= 0 && text >= 0 && !targets.includes('title')) {
    targets[entry] = 'title';
    if (!targets.includes('content')) targets[text] = 'content';
  }
  return targets;
}
