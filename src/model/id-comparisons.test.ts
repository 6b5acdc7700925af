import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { APP_IDS } from './chat';
import { FORMAT_IDS } from './source';

const SOURCE = join(import.meta.dirname, '..');
const IDS = [...new Set([...APP_IDS, ...FORMAT_IDS])];
const REGISTRIES = [
  'model/chat.ts',
  'model/formats.ts',
  'activation/apps/descriptions.ts',
  'activation/apps/rules.ts',
  'activation/apps/syntaxes.ts',
];

/** Whether the file is the app's or the format's own. An app's rules may also ask which format they are handed. */
function isHomeOf(id, path) {
  if (path.startsWith(`activation/apps/${id}/`)) return true;
  if (/^activation\/apps\/\w+\//.test(path)) return FORMAT_IDS.includes(id);
  if (!path.startsWith('formats/')) return false;
  // DiceFrame's files call themselves V3 lorebooks too.
  if (id === 'lorebook_v3') return /card|diceframe/.test(path);
  if (id.startsWith('card_')) return /card|older-copy/.test(path);
  return ['csv', 'markdown'].includes(id) ? path.startsWith('formats/plain/') : path.includes(id);
}

/** The ways to branch on an id. `chat` is also a scope and a kind of node, so it counts only as a format. */
function branchesOn(id) {
  if (id === 'chat') return /format [!=]== 'chat'/;
  const listed = `\\[(?:[^\\][]*, )?'${id}'[^\\][]*\\]`;
  return new RegExp(
    [
      `[!=]== '${id}'`,
      `case '${id}'`,
      `${listed}\\.includes`,
      `(?:App|Format)Id\\b.*\\[\\] = ${listed}`,
    ].join('|'),
  );
}

function faultsIn(path, text) {
  if (REGISTRIES.includes(path)) return [];
  const branches = IDS.filter((id) => !isHomeOf(id, path)).map(branchesOn);
  const faults = [...branches, /Record<(?:App|Format)Id,.*= \{(?!\})/];
  return text
    .split('\n')
    .flatMap((line, index) =>
      faults.some((fault) => fault.test(line)) ? `${path}:${index + 1}: ${line.trim()}` : [],
    );
}

test('no code branches on the id of an app or a format outside its own place', () => {
  const paths = readdirSync(SOURCE, { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/testing\//.test(path));
  expect(paths).toEqual(expect.arrayContaining(REGISTRIES));
  expect(paths.flatMap((path) => faultsIn(path, readFileSync(join(SOURCE, path), 'utf8')))).toEqual([]);
});

test.each([
  "if (app === 'agnai') return;",
  "case 'novelai':",
  "['csv', 'kobold'].includes(format)",
  "const SOME: readonly AppId[] = ['risuai'];",
  'const NAMES: Record<AppId, string> = {',
])('%s is found', (line) => {
  expect(faultsIn('analysis/example.ts', line)).toHaveLength(1);
});
