import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Runs `work(url)` while a `lorebench` command serves the page. */
export async function whileServing(work, command = 'dist/cli/lorebench.js') {
  const port = await freePort();
  const server = spawn(process.execPath, [command, '--port', String(port), '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [first] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    if (!Buffer.isBuffer(first))
      throw new Error(`${command} exited with ${first} instead of serving the page.`);
    return await work(`http://localhost:${port}/`);
  } finally {
    server.kill();
  }
}
