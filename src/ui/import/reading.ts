import type { ImportPlan } from '../../analysis/import-plan';
import type { Draft } from '../../formats/draft';
import type { OtherFile } from '../transfer/other-file';

/** How far a file in the preview has got. */
export type Reading =
  | { status: 'reading'; share?: number }
  | { status: 'failed'; cause: string }
  | { status: 'read'; draft: Draft; plan: ImportPlan }
  | { status: 'other'; other: OtherFile };
