// Installs the locked packages, unless this lock file is already installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';

const STAMP = 'node_modules/.lock-digest';
const digest = createHash('sha256').update(fs.readFileSync('package-lock.json')).digest('hex');

if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, 'utf8') !== digest) {
  // A shell finds npm.cmd on Windows.
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      shell: true,
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  fs.writeFileSync(STAMP, digest);
}
