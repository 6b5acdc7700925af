import { diffChars } from 'diff';
import { APPS } from '../../activation/apps/descriptions';
import { decoratorFault, DECORATORS } from '../../model/syntax/decorator-catalogue';
import { decoratorLines, type DecoratorLine } from '../../model/syntax/decorators';
import { m, sentences, type Message, type Words } from '../../model/words/message';
import { excerpt, type CheckedApp, type CheckedEntry, type EntryCheck, type Finding } from './finding';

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
  const bad = (message: Words, label?: Message, mended?: string, guess = false): Finding => ({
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
          m(
            '“{line}” is not among the first lines, so it goes into the prompt as text. Move it to the top.',
            { line: excerpt(written) },
          ),
        )
      : undefined;
  }
  const fault = decoratorFault(line);
  // An unknown name with a fallback below it is how a card offers something to one app alone.
  if (fault && (DECORATORS.has(name) || chain.at(-1) === line)) {
    const meant = DECORATORS.has(name) ? undefined : meantName(name);
    if (meant)
      return bad(
        fault,
        m('Change it to @@{name}', { name: meant }),
        raw.replace(name, meant),
        meant !== name.toLowerCase(),
      );
    const stopsScan = value === '' && quirks.failsWithoutValue?.includes(name);
    return stopsScan
      ? {
          ...bad(sentences(fault, m('Without one, {app}’s whole scan fails.', { app: appName }))),
          severity: 'error',
        }
      : bad(fault);
  }
  if (line !== chain[0]) return undefined;
  if (line.fallback && name !== 'end') {
    return bad(
      m('“{line}” is a fallback with no decorator above it, so it is skipped.', { line: excerpt(written) }),
      m('Make it a decorator'),
      raw.replace(/^@+/, '@@'),
      true,
    );
  }
  const obeyed = APPS[app].decorators;
  if (!obeyed) {
    const message = m('{app} knows no decorators, so lines such as “{line}” go into the prompt as text.', {
      app: appName,
      line: excerpt(written),
    });
    return outline.text.includes(written)
      ? { code: 'ignored-by-app', severity: 'warning', subject: '@@', message, pooled: true }
      : undefined;
  }
  if (quirks.strictDecoratorLines && !content.startsWith('@@') && outline.text.includes(written)) {
    return bad(
      m('There is a blank line above “{line}”, so {app} puts it into the prompt as text.', {
        app: appName,
        line: excerpt(written),
      }),
    );
  }
  if (!chain.some((link) => obeyed.includes(link.name))) {
    return {
      code: 'ignored-by-app',
      severity: 'warning',
      subject: `@@${name}`,
      message: m('{app} does not obey @@{name}.', { app: appName, name }),
      pooled: true,
    };
  }
  if (!quirks.strictDecoratorLines || raw === written || !obeyed.includes(name)) return undefined;
  const message = raw.endsWith('\r')
    ? m('“{line}” has a Windows line end after it, so {app} does not obey it.', {
        app: appName,
        line: excerpt(written),
      })
    : m('“{line}” has a space after it, so {app} does not obey it.', {
        app: appName,
        line: excerpt(written),
      });
  return bad(message, m('Remove it'), written);
}

export const badDecorators: EntryCheck = (read, target) =>
  chainsOf(decoratorLines(read.entry.content).slice(0, MOST_LINES)).flatMap((chain) =>
    chain.flatMap((line) => judge(line, chain, read, target) ?? []),
  );
