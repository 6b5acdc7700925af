import { Parser } from 'htmlparser2';

const BLOCK =
  /^(?:p|div|li|h[1-6]|tr|dt|dd|pre|blockquote|section|article|table|ul|ol|hr|figcaption|header|footer)$/;
const UNSEEN = /^(?:head|script|style|template|noscript|svg)$/;
const [BOLD_START, BOLD_END] = ['\ufdd4', '\ufdd5'];
/** Bold that opens a line, and is all of it or stands before a colon or a dash. */
const BOLD_NAME = /^\ufdd4([^\ufdd4\ufdd5\n]{1,80}?)( ?)\ufdd5(?=\s*(?:[:：–—-]|$)|(?<=[:：] ?\ufdd5))/gm;

function isBold(name: string, style = ''): boolean {
  // Google Docs wraps all that is copied in a <b> of normal weight.
  const weight = /font-weight:\s*(\w+)/.exec(style)?.[1];
  return weight ? /^(?:bold|[6-9]00)/.test(weight) : name === 'b' || name === 'strong';
}

/** A document's headings, paragraphs, lists and tables as Markdown. Of its styling only bold names are kept: they may be titles. */
export function htmlAsMarkdown(html: string): string {
  const blocks: string[] = [];
  const open: { name: string; bold: boolean }[] = [];
  const depths = new Map<string, number>();
  const inside = (...names: string[]): number =>
    names.reduce((sum, name) => sum + (depths.get(name) ?? 0), 0);
  let [text, prefix] = ['', ''];
  let cells: string[] = [];
  let rows = 0;
  /** Under a document's own title, every heading is one level further down. */
  let shift = 0;

  function takeText(): string {
    const taken = text.replaceAll(BOLD_END + BOLD_START, '').trim();
    text = '';
    const named = prefix.startsWith('#') || inside('tr') ? taken : taken.replace(BOLD_NAME, '**$1**$2');
    return named.replace(/[\ufdd4\ufdd5]/g, '').trim();
  }
  function endBlock(): void {
    const taken = takeText();
    if (!taken) return;
    const line = prefix.startsWith('#') ? taken.replace(/\s+/g, ' ') : taken;
    blocks.push(
      `${prefix.endsWith('- ') && blocks.at(-1)?.trimStart().startsWith('- ') ? '\n' : '\n\n'}${prefix}${line}`,
    );
    prefix = '';
  }
  function endRow(): void {
    const rule = rows === 0 ? `\n|${' --- |'.repeat(cells.length)}` : '';
    blocks.push(`${rows++ === 0 ? '\n\n' : '\n'}| ${cells.join(' | ')} |${rule}`);
    cells = [];
  }
  const count = (name: string, by: number): void => {
    const kind = UNSEEN.test(name) ? 'unseen' : name;
    depths.set(kind, inside(kind) + by);
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      if (inside('tr')) text += BLOCK.test(name) || name === 'br' ? ' ' : '';
      else if (name === 'br') text += '\n';
      else if (BLOCK.test(name)) {
        endBlock();
        const isTitle = /^(?:Mso)?title$/i.test(attributes.class ?? '') && blocks.length === 0;
        if (isTitle) [prefix, shift] = ['# ', 1];
        else if (/^h\d$/.test(name)) prefix = `${'#'.repeat(Number(name[1]) + shift)} `;
        else if (name === 'li' && !prefix.startsWith('#'))
          prefix = `${'  '.repeat(Math.min(8, Math.max(0, inside('ul', 'ol') - 1)))}- `;
        else if (name === 'table') rows = 0;
      }
      const bold = isBold(name, attributes.style) && !BLOCK.test(name);
      if (bold) text += BOLD_START;
      open.push({ name, bold });
      count(name, 1);
    },
    ontext(said) {
      if (!inside('unseen')) text += inside('pre') ? said : said.replace(/\s+/g, ' ');
    },
    onclosetag(name) {
      if (open.pop()?.bold) text += BOLD_END;
      if ((name === 'td' || name === 'th') && inside('tr') === 1)
        cells.push(takeText().replace(/\s+/g, ' ').replaceAll('|', '\\|'));
      else if (name === 'tr' && inside('tr') === 1) endRow();
      else if (BLOCK.test(name) && !inside('tr')) endBlock();
      if (/^(?:h\d|li)$/.test(name)) prefix = '';
      count(name, -1);
    },
  });
  parser.end(html);
  endBlock();
  return `${blocks.join('').trim()}\n`;
}
