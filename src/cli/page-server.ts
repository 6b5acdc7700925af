import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { CONTENT_POLICY } from './content-policy';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.webmanifest': 'application/manifest+json',
};

/** For the files that are named by their contents. The browser then keeps their compiled code too. */
const KEEP_FOR_GOOD = 'max-age=31536000, immutable';

/** The build's files by their address. Requests are only looked up here, so none can reach another file. */
function listFiles(folder: string): Map<string, string> {
  const files = new Map([['/', path.join(folder, 'index.html')]]);
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, name);
    if (fs.statSync(file).isFile()) files.set(encodeURI(`/${name.replaceAll(path.sep, '/')}`), file);
  }
  return files;
}

/** Lists the folder again for an address that it lacks, since a new build gives its files new names. */
function fileFinder(folder: string): (address: string) => string | undefined {
  let files = new Map<string, string>();
  return (address) => {
    try {
      if (!files.has(address)) files = listFiles(folder);
    } catch {
      // A build is replacing the folder.
    }
    return files.get(address);
  };
}

function answer(
  findFile: (address: string) => string | undefined,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const address = request.url?.split('?')[0] ?? '';
  const file = findFile(address);
  if (!file) {
    response.writeHead(404).end('Not found');
    return;
  }
  response.writeHead(200, {
    'Content-Type': MEDIA_TYPES[path.extname(file)] ?? 'application/octet-stream',
    'Cache-Control': address.startsWith('/assets/') ? KEEP_FOR_GOOD : 'no-cache',
    // Workers take their policy from here, not from the page.
    'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
    'X-Content-Type-Options': 'nosniff',
  });
  fs.createReadStream(file)
    .on('error', () => response.destroy())
    .pipe(response);
}

/** Serves a built page on loopback only. */
export async function startPageServer(folder: string, port: number): Promise<http.Server> {
  if (!fs.existsSync(path.join(folder, 'index.html')))
    throw new Refusal(m('The page has not been built. Run “npm run build” first.'));
  const findFile = fileFinder(folder);
  const server = http.createServer((request, response) => answer(findFile, request, response));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Refusal(
      `Port ${port} is taken. If Lorebench is already running, open http://localhost:${port}/.\n` +
        'Otherwise stop the program that uses it. Another --port works too, but your browser keeps a separate library for each.',
    );
  }
  return server;
}
