import { createElement, Fragment, useMemo, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { anchorOf, parseMarkdown, textOf, type MarkdownNode } from './markdown-tree';
import { linkedAddress, pageAt, type HelpPage } from './pages';

const TAGS: Partial<Record<MarkdownNode['type'], string>> = {
  paragraph: 'p',
  strong: 'strong',
  emphasis: 'em',
  listItem: 'li',
  blockquote: 'blockquote',
};

/** A page's Markdown as elements. Its pictures are left out, since they show the screen that the reader is at. */
export function PageText({ page, onGo }: { page: HelpPage; onGo: (address: string) => void }): ReactElement {
  const tree = useMemo(() => parseMarkdown(page.markdown), [page]);

  function inside(node: MarkdownNode): ReactNode {
    return (
      'children' in node && node.children.map((child, at) => <Fragment key={at}>{element(child)}</Fragment>)
    );
  }

  function table({ children: rows }: MarkdownNode & { type: 'table' }): ReactElement {
    const labels = rows[0]?.children.map(textOf) ?? [];
    return (
      <table>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} data-anchor={anchorOf(row)} tabIndex={-1}>
              {row.children.map((cell, key) =>
                createElement(at === 0 ? 'th' : 'td', { key, 'data-label': labels[key] }, inside(cell)),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }

  function element(node: MarkdownNode): ReactNode {
    switch (node.type) {
      case 'text':
        return node.value;
      case 'inlineCode':
        return <code>{node.value}</code>;
      case 'code':
        return <pre>{node.value}</pre>;
      case 'heading':
        // The dialog's title is the h2.
        return createElement(
          `h${node.depth + 2}`,
          { 'data-anchor': anchorOf(node), tabIndex: -1 },
          inside(node),
        );
      case 'list':
        return createElement(node.ordered ? 'ol' : 'ul', undefined, inside(node));
      case 'table':
        return table(node);
      case 'link': {
        const address = linkedAddress(page.path, node.url);
        return pageAt(address) ? <Link onPress={() => onGo(address)}>{inside(node)}</Link> : inside(node);
      }
      default:
        return createElement(TAGS[node.type] ?? Fragment, undefined, inside(node));
    }
  }

  return <>{inside(tree)}</>;
}
