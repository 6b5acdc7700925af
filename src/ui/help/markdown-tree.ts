import { slug } from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';

type Root = ReturnType<typeof fromMarkdown>;
export type MarkdownNode = Root | Root['children'][number];

export function parseMarkdown(markdown: string): Root {
  return fromMarkdown(markdown, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
}

export function textOf(node: MarkdownNode): string {
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

/** A heading has the anchor that GitHub gives it. A row that opens with a code, such as a problem's, has that code. */
export function anchorOf(node: MarkdownNode): string | undefined {
  if (node.type === 'heading') return slug(textOf(node));
  const first = node.type === 'tableRow' ? node.children[0]?.children[0] : undefined;
  return first?.type === 'inlineCode' ? first.value : undefined;
}
