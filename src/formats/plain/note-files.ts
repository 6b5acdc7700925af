// Which files of a folder or an archive are notes. This is told from their paths, before any reader is loaded.

/** A file in a folder or an archive. */
export interface FolderFile {
  /** From the folder's top, with "/" between the names. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

const SYSTEM_NAME =
  /^(?:\..*|~\$.*|__MACOSX|node_modules|logseq|\$RECYCLE\.BIN|System Volume Information|Thumbs\.db|desktop\.ini)$/i;

export function isHiddenName(name: string): boolean {
  return SYSTEM_NAME.test(name);
}

export function isNote(path: string): boolean {
  return /\.(?:md|markdown|txt|docx)$/i.test(path) && !/\.excalidraw\.md$/i.test(path);
}

export function isInView(path: string): boolean {
  return !path.endsWith('/') && !path.split('/').some((name) => name !== '.' && isHiddenName(name));
}

/** SillyTavern's own folder has prompts in text files, which are no lore. */
export function isAppFolder(paths: readonly string[]): boolean {
  const tops = new Set(paths.flatMap((path) => /^(.*\/|)settings\.json$/.exec(path)?.[1] ?? []));
  return paths.some((path) => tops.has(/^(.*\/|)worlds\//.exec(path)?.[1] ?? '/'));
}

/** A read-me beside some books or cards does not make them notes. */
export function holdsNotes(paths: readonly string[]): boolean {
  const inView = paths.filter(isInView);
  const notes = inView.filter(
    (path) => isNote(path) && !/(?:^|\/)(?:read ?me|licen[cs]e|changelog|credits)[^/]*$/i.test(path),
  );
  const others = inView.filter((path) => /\.(?:jsonl?|charx|byaf|lorebook|ya?ml)$/i.test(path));
  return notes.length > others.length && !isAppFolder(paths);
}
