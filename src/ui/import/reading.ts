import type { ImportPlan } from '../../analysis/import-plan';
import type { Draft } from '../../formats/draft';
import type { Words } from '../../model/words/message';
import type { OtherFile } from '../transfer/other-file';

/** How far a file in the preview has got. */
export type Reading =
  | { status: 'reading'; share?: number }
  | { status: 'failed'; cause: Words }
  | { status: 'read'; draft: Draft; plan: ImportPlan }
  | { status: 'other'; other: OtherFile };
