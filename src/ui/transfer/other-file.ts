import type { ReactNode } from 'react';
import type { HistoryStep, Step } from '../../model/change';
import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';
import type { Workspace } from '../../model/workspace';

/** What one file adds to the import's single change. */
export interface PreparedImport {
  steps: readonly Step[];
  history?: readonly HistoryStep[];
  blobs?: ReadonlyMap<Id, Uint8Array>;
  /** The book to open afterwards. */
  bookId?: Id;
  /** Runs once the change is made. */
  afterwards?: () => void;
}

/** A file of Lorebench's own, such as a backup, which brings its own preview. */
export interface OtherFile {
  /** Under the file's name: "Backup · 12 books". */
  summary: Words;
  preview: ReactNode;
  /** Called when the author presses Import, with the workspace as the files before this one will leave it. */
  prepare(workspace: Workspace): PreparedImport | Promise<PreparedImport>;
}
