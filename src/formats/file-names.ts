/** A file's name without its folders and its ending. */
export function fileStem(fileName: string): string {
  return fileName.replace(/^.*[/\\]/, '').replace(/(?<=.)\.[a-z\d]{1,8}$/i, '');
}

/** In characters. */
export const LONGEST_STEM = 60;

/** A file name that every system accepts. */
export function fileNameFor(title: string, ending: string): string {
  const allowed = title.replace(/[\p{Cc}\p{Cs}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ');
  const stem = Array.from(allowed.slice(0, 2 * LONGEST_STEM))
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return `${stem || 'Lorebook'}.${ending}`;
}
