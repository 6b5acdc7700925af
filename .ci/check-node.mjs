// Stops with a plain message on a Node that the build cannot run on. It runs before any package is installed.
import fs from 'fs';

const range = JSON.parse(fs.readFileSync('package.json', 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

/** Takes `^20.19` or `>=22.12`. */
function allows(part) {
  const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith('>=');
}

const inWords = (part) =>
  part
    .replace(/^\^(\d+)\.\d+$/, (whole, line) => `${whole.slice(1)} or a later ${line}.x`)
    .replace(/^>=(.+)/, '$1 or later');

const parts = range.split(' || ');
if (!parts.some(allows)) {
  console.error(
    `Lorebench needs Node ${parts.map(inWords).join(', or ')}. This is Node ${process.versions.node}.\n` +
      'Install a current one from https://nodejs.org, and run this again.',
  );
  process.exit(1);
}
