export interface DecoratedContent {
  /** The `@@` lines at the top, without their line ends. */
  lines: string[];
  /** The text after them. */
  body: string;
}

/** Splits off the decorator lines as Character Card V3 defines them. Apps that read them otherwise do so themselves. */
export function splitDecorators(content: string): DecoratedContent {
  const head = /^[\r\n]*(?:@@[^\n]*(?:\n|$))+[\r\n]*/.exec(content)?.[0] ?? '';
  return {
    lines: head.split(/\r?\n/).filter((line) => line.startsWith('@@')),
    body: content.slice(head.length),
  };
}
