import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PROBLEM_CODES } from '../../analysis/problems/problem';
import { anchorOf, parseMarkdown } from './markdown-tree';
import { HELP_PAGES, linkedAddress, pageAt } from './pages';
import { HELP_TOPICS, problemTopic } from './topics';

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const pagesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? [posix.join(folder, name)] : []));

const NODES = new Map(
  ['.', 'docs', 'docs/manual']
    .flatMap(pagesIn)
    .map((path) => [path, flatten(parseMarkdown(readFileSync(path, 'utf8')))]),
);
const nodesOf = (path, ...types) => (NODES.get(path) ?? []).filter(({ type }) => types.includes(type));

test('every link between the documents leads to a file and a heading', () => {
  const broken = [...NODES.keys()].flatMap((from) =>
    nodesOf(from, 'link', 'image', 'definition').flatMap(({ url }) => {
      if (/^https?:/.test(url)) return [];
      const [file, anchor] = url.split('#');
      const to = file ? posix.join(posix.dirname(from), file) : from;
      const isThere = existsSync(to) && (!anchor || nodesOf(to, 'heading').map(anchorOf).includes(anchor));
      return isThere ? [] : [`${from}: ${url}`];
    }),
  );
  expect(broken).toEqual([]);
});

test('every field and problem links to one place in the help', () => {
  for (const address of [...Object.values(HELP_TOPICS), ...PROBLEM_CODES.map(problemTopic)]) {
    const [path, anchor] = address.split('#');
    expect(pageAt(address), address).toBeDefined();
    const anchors = nodesOf(`docs/${path}`, 'heading', 'tableRow').map(anchorOf);
    if (anchor) expect(anchors.filter((own) => own === anchor)).toEqual([anchor]);
  }
});

test('the help has every page of the manual, and the palette has each heading once', () => {
  expect(HELP_PAGES.map(({ path }) => `docs/${path}`)).toEqual(
    expect.arrayContaining(pagesIn('docs/manual')),
  );
  for (const { path, headings } of HELP_PAGES) {
    const addresses = new Set(nodesOf(`docs/${path}`, 'heading').map((node) => `${path}#${anchorOf(node)}`));
    expect(addresses.size, path).toBeGreaterThan(0);
    expect(headings.map(({ address }) => address)).toEqual([...addresses]);
  }
});

test.each([
  ['#chats', 'manual/testing.md#chats'],
  ['library.md', 'manual/library.md'],
  ['../formats.md#limits', 'formats.md#limits'],
])('the link %s leads to %s', (link, address) => {
  expect(linkedAddress('manual/testing.md', link)).toBe(address);
});
