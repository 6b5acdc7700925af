import { diffChars } from 'diff';
import { APPS } from '../../activation/apps/descriptions';
import { decoratorFault, DECORATORS } from '../../model/syntax/decorator-catalogue';
import { decoratorLines, type DecoratorLine } from '../../model/syntax/decorators';
import { inEnglish } from '../../model/words/language';
import { cited, type CheckedApp, type CheckedEntry, type EntryCheck, type Finding } from './finding';

const MOST_SLIPS = 2;
/** A text with more lines like these is something else, such as a pasted diff. */
const MOST_LINES = 500;

/** The decorator that a name is a slip of the keyboard for. */
function meantName(name: string): string | undefined {
  const typed = name.toLowerCase().replaceAll('-', '_').replace(/[:'’]/g, '');
  if (DECORATORS.has(typed)) return typed;
  return typed.length < 4
    ? undefined
    : [...DECORATORS.keys()].find((known) => diffChars(typed, known, { maxEditLength: MOST_SLIPS }));
}

/** A line and the `@@@` lines below it, of which an app takes the first that it can use. */
function chainsOf(lines: readonly DecoratorLine[]): DecoratorLine[][] {
  const chains: DecoratorLine[][] = [];
  for (const line of lines) {
    const chain = line.fallback && line.name !== 'end' ? chains.at(-1) : undefined;
    if (chain) chain.push(line);
    else chains.push([line]);
  }
  return chains;
}

function judge(
  line: DecoratorLine,
  chain: readonly DecoratorLine[],
  { entry, outline }: CheckedEntry,
  { app, appName, quirks }: CheckedApp,
): Finding | undefined {
  const { content } = entry;
  const { name, value } = line;
  const raw = content.slice(line.from, line.to + Number(content[line.to] === '\r'));
  const written = raw.trim();
  const bad = (message: string, label?: string, mended?: string, guess = false): Finding => ({
    code: 'bad-decorator',
    severity: 'warning',
    subject: written,
    message,
    fix:
      label && mended ? { label, guess, edit: { op: 'replace-line', line: raw, with: mended } } : undefined,
  });

  if (line.stray) {
    const counts = DECORATORS.has(name) && name !== 'end';
    return counts
      ? bad(
          `${cited(written)} is not among the first lines, so it goes into the prompt as text. Move it to the top.`,
        )
      : undefined;
  }
  const found = decoratorFault(line);
  const fault = found && inEnglish(found);
  // An unknown name with a fallback below it is how a card offers something to one app alone.
  if (fault && (DECORATORS.has(name) || chain.at(-1) === line)) {
    const meant = DECORATORS.has(name) ? undefined : meantName(name);
    if (meant)
      return bad(fault, `Change it to @@${meant}`, raw.replace(name, meant), meant !== name.toLowerCase());
    const stopsScan = value === '' && quirks.failsWithoutValue?.includes(name);
    return stopsScan
      ? { ...bad(`${fault} Without one, ${appName}’s whole scan fails.`), severity: 'error' }
      : bad(fault);
  }
  if (line !== chain[0]) return undefined;
  if (line.fallback && name !== 'end') {
    return bad(
      `${cited(written)} is a fallback with no decorator above it, so it is skipped.`,
      'Make it a decorator',
      raw.replace(/^@+/, '@@'),
      true,
    );
  }
  const obeyed = APPS[app].decorators;
  if (!obeyed) {
    const message = `${appName} knows no decorators, so lines such as ${cited(written)} go into the prompt as text.`;
    return outline.text.includes(written)
      ? { code: 'ignored-by-app', severity: 'warning', subject: '@@', message, pooled: true }
      : undefined;
  }
  if (quirks.strictDecoratorLines && !content.startsWith('@@') && outline.text.includes(written)) {
    return bad(
      `There is a blank line above ${cited(written)}, so ${appName} puts it into the prompt as text.`,
    );
  }
  if (!chain.some((link) => obeyed.includes(link.name))) {
    return {
      code: 'ignored-by-app',
      severity: 'warning',
      subject: `@@${name}`,
      message: `${appName} does not obey @@${name}.`,
      pooled: true,
    };
  }
  if (!quirks.strictDecoratorLines || raw === written || !obeyed.includes(name)) return undefined;
  const what = raw.endsWith('\r') ? 'a Windows line end' : 'a space';
  return bad(`${cited(written)} has ${what} after it, so ${appName} does not obey it.`, 'Remove it', written);
}

export const badDecorators: EntryCheck = (read, target) =>
  chainsOf(decoratorLines(read.entry.content).slice(0, MOST_LINES)).flatMap((chain) =>
    chain.flatMap((line) => judge(line, chain, read, target) ?? []),
  );
