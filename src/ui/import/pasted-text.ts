/** What is on the clipboard as Markdown, if it was copied from a page or a document with headings that plain text would lose. */
export function pastedMarkdown(clipboard: DataTransfer): Promise<string> | undefined {
  const html = clipboard.getData('text/html');
  if (!/<h[1-6][\s>]/i.test(html)) return undefined;
  return import('../../formats/plain/html').then(({ htmlAsMarkdown }) => htmlAsMarkdown(html));
}
