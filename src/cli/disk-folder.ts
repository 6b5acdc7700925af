import { openAsBlob } from 'node:fs';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import type { UserFolder } from '../formats/sillytavern-folder/user-folder';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { refusalAt } from './read-input';

export function diskFolder(root: string): UserFolder {
  return {
    name: root,
    list: (inside) =>
      fs.readdir(path.join(root, ...inside)).catch((error: NodeJS.ErrnoException) => {
        if (inside.length > 0 && ['ENOENT', 'ENOTDIR'].includes(error.code ?? '')) return [];
        throw refusalAt(path.join(root, ...inside), error);
      }),
    async read(inside) {
      const file = path.join(root, ...inside);
      // `openAsBlob` gives no cause when it fails.
      const stats = await fs.stat(file).catch(() => undefined);
      if (!stats?.isFile()) throw new Refusal(m('There is no such file or folder.'));
      return openAsBlob(file);
    },
  };
}
