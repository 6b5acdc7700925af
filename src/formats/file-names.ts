/** A file's name without its folders and its ending. */
export function fileStem(fileName: string): string {
  return fileName.replace(/^.*[/\\]/, '').replace(/(?<=.)\.[a-z\d]{1,8}$/i, '');
}

/** A file name that every system accepts. */
export function fileNameFor(title: string, ending: string): string {
  const allowed = title.replace(/[\p{Cc}\p{Cs}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ');
  const stem = Array.from(allowed.slice(0, 120))
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return `${stem || 'Lorebook'}.${ending}`;
}
