import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { UsageError, type Command } from './command';
import { startPageServer } from './page-server';

/** Browser storage belongs to an origin, so on any other port the library would look empty. */
const USUAL_PORT = 4517;

function openInBrowser(url: string): void {
  const opener =
    process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () =>
      console.log(inEnglish(m('No browser could be opened from here: open that address yourself.'))),
    )
    .unref();
}

export const serve: Command = {
  usage: 'lorebench [--port N] [--no-open]',
  summary: m('Serves the page at {url}, and opens it.', { url: `http://localhost:${USUAL_PORT}` }),
  async run(args) {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string', default: String(USUAL_PORT) }, 'no-open': { type: 'boolean' } },
    });
    const port = Number(values.port);
    if (!Number.isInteger(port) || port < 1 || port > 65535) {
      throw new UsageError(
        m('--port takes a number from 1 to 65535, not “{given}”.', { given: values.port }),
      );
    }
    await startPageServer(fileURLToPath(new URL(/* @vite-ignore */ '../page/', import.meta.url)), port);
    const url = `http://localhost:${port}/`;
    console.log(inEnglish(m('Lorebench is at {url} (Ctrl+C stops it).', { url })));
    if (!values['no-open']) openInBrowser(url);
    return 0;
  },
};
