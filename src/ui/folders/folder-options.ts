import {
  folderPath,
  folderTitle,
  withDescendants,
  type FolderNode,
  type FolderTree,
} from '../../model/folder';
import type { Options } from '../kit/inputs';

/** "Places / Coast". */
export function folderPathText(node: FolderNode | undefined): string {
  return folderPath(node).map(folderTitle).join(' / ');
}

/** Every folder for a select, after the top level, whose value is empty. */
export function folderOptions(tree: FolderTree): Options<string> {
  const folders = withDescendants(tree.roots).map((node) => ({
    value: node.folder.id,
    label: folderPathText(node),
  }));
  return [{ value: '', label: 'Top level' }, ...folders];
}
