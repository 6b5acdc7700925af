#!/usr/bin/env node
import { version } from '../../package.json';
import { wordsOf } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { check } from './check';
import { UsageError, type Command } from './command';
import { compare } from './compare';
import { convert } from './convert';
import { inspect } from './inspect';
import { merge } from './merge';
import { refusalAt } from './read-input';
import { replay } from './replay';
import { serve } from './serve';
import { test } from './test';

const SUBCOMMANDS: Record<string, Command> = { inspect, convert, test, check, merge, compare, replay };

function helpOn({ usage, summary }: Command): string {
  return `${usage}\n    ${inEnglish(summary)}`;
}

function help(): string {
  return [serve, ...Object.values(SUBCOMMANDS)].map(helpOn).join('\n\n');
}

function isWrongCall(error: unknown): boolean {
  return (
    error instanceof UsageError ||
    (error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS'))
  );
}

async function main(args: string[]): Promise<number> {
  const [name = '', ...rest] = args;
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (args.includes('--help') || args.includes('-h')) {
    console.log(subcommand ? helpOn(subcommand) : help());
    return 0;
  }
  if (name === '--version') {
    console.log(version);
    return 0;
  }
  try {
    if (subcommand) return await subcommand.run(rest);
    if (name && !name.startsWith('-')) throw new UsageError(m('There is no command “{name}”.', { name }));
    return await serve.run(args);
  } catch (error) {
    console.error(inEnglish(wordsOf(error)));
    if (!isWrongCall(error)) return 1;
    console.error(`\n${subcommand ? inEnglish(m('Usage: {usage}', { usage: subcommand.usage })) : help()}`);
    return 2;
  }
}

// A reader that stops early, such as `head`, is no failure. Nor may it hide one, so the work goes on to its own status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(refusalAt(inEnglish(m('Standard output')), error).message);
  process.exit(1);
});
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);
process.exitCode = await main(process.argv.slice(2));
