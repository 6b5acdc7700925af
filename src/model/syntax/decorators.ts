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

export interface DecoratorLine {
  /** Where the line is in the content, without its line end. */
  from: number;
  to: number;
  name: string;
  /** Trimmed. */
  value: string;
  /** Written `@@@`: it stands in for the line above, in an app that cannot use that one. */
  fallback: boolean;
  /** Below the first line of text, where every app takes it for text. */
  stray: boolean;
}

/** Every line that starts with `@@`, wherever it is. */
export function decoratorLines(content: string): DecoratorLine[] {
  if (!content.includes('@@')) return [];
  const bodyStart = content.length - splitDecorators(content).body.length;
  return Array.from(content.matchAll(/(?<![^\n])@@(@*)(\S*)([^\r\n]*)/g), (found) => {
    const [line, extraSigns, name = '', value = ''] = found;
    return {
      from: found.index,
      to: found.index + line.length,
      name,
      value: value.trim(),
      fallback: extraSigns !== '',
      stray: found.index >= bodyStart,
    };
  });
}
