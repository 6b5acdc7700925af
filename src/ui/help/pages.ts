import { slug } from 'github-slugger';

const FILES = import.meta.glob<string>(
  ['../../../docs/manual/*.md', '../../../docs/{formats,activation,command-line}.md'],
  { query: '?raw', import: 'default', eager: true },
);

/** The paths in `docs/` of the pages that the help shows, in reading order. */
const PATHS = [
  'manual/writing.md',
  'manual/importing.md',
  'manual/testing.md',
  'manual/problems.md',
  'manual/improving.md',
  'manual/playing.md',
  'manual/publishing.md',
  'manual/library.md',
  'formats.md',
  'activation.md',
  'command-line.md',
];

export interface HelpPage {
  path: string;
  title: string;
  markdown: string;
  headings: { text: string; address: string }[];
}

/** Headings are found without the parser, which would hold up typing in the palette. */
function readPage(path: string): HelpPage {
  const markdown = FILES[`../../../docs/${path}`] ?? '';
  const headings = [...markdown.replace(/^```[^]*?^```/gm, '').matchAll(/^#+ (.+)/gm)].map(
    ([, line = '']) => ({
      text: line.replaceAll('`', ''),
      address: `${path}#${slug(line)}`,
    }),
  );
  return { path, title: headings[0]?.text ?? path, markdown, headings };
}

export const HELP_PAGES: readonly HelpPage[] = PATHS.map(readPage);

/** An address is a path in `docs/`, perhaps with an anchor: `manual/testing.md#chats`. */
export function pageAt(address: string): HelpPage | undefined {
  return HELP_PAGES.find(({ path }) => path === address.split('#')[0]);
}

/** Where a link on the page at `path` leads. */
export function linkedAddress(path: string, link: string): string {
  const { pathname, hash } = new URL(link, `file:///docs/${path}`);
  return pathname.replace(/^\/docs\//, '') + hash;
}
