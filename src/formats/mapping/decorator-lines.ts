import { splitDecorators } from '../../model/syntax/decorators';

/** The decorator lines with the blank lines round them: all that comes before the text. */
export function decoratorHead(content: string): string {
  return content.slice(0, content.length - splitDecorators(content).body.length);
}

/** Adds a line below the other decorators, where it has the last word in RisuAI. */
export function addDecoratorLine(content: string, line: string): string {
  const end = decoratorHead(content).replace(/[\r\n]+$/, '').length;
  return end ? `${content.slice(0, end)}\n${line}${content.slice(end)}` : `${line}\n${content}`;
}

/** Undoes `addDecoratorLine`. Nothing if the line is not among the decorators. */
export function removeDecoratorLine(content: string, line: string): string | undefined {
  const head = decoratorHead(content);
  const lines = head.split('\n');
  const at = lines.findLastIndex((other) => other === line || other === `${line}\r`);
  if (at < 0) return undefined;
  if (at > 0) lines[at - 1] += (lines[at] ?? '').slice(line.length);
  return lines.toSpliced(at, 1).join('\n') + content.slice(head.length);
}
