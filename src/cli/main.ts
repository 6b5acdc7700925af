#!/usr/bin/env node
import { version } from '../../package.json';
import { causeOf } from '../model/wording';
import { check } from './check';
import { UsageError, type Command } from './command';
import { convert } from './convert';
import { inspect } from './inspect';
import { refusalAt } from './read-input';
import { serve } from './serve';
import { test } from './test';

const SUBCOMMANDS: Record<string, Command> = { inspect, convert, test, check };

function help(): string {
  return [serve, ...Object.values(SUBCOMMANDS)]
    .map(({ usage, summary }) => `${usage}\n    ${summary}`)
    .join('\n\n');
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
    console.log(subcommand ? `${subcommand.usage}\n    ${subcommand.summary}` : help());
    return 0;
  }
  if (name === '--version') {
    console.log(version);
    return 0;
  }
  try {
    if (subcommand) return await subcommand.run(rest);
    if (name && !name.startsWith('-')) throw new UsageError(`There is no command “${name}”.`);
    return await serve.run(args);
  } catch (error) {
    console.error(causeOf(error));
    if (!isWrongCall(error)) return 1;
    console.error(`\n${subcommand ? `Usage: ${subcommand.usage}` : help()}`);
    return 2;
  }
}

// A reader that stops early, such as `head`, is no failure. Nor may it hide one, so the work goes on to its own status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(refusalAt('Standard output', error).message);
  process.exit(1);
});
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);
process.exitCode = await main(process.argv.slice(2));
