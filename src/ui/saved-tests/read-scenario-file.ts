import type { Editor } from '../../editor/editor';
import { analysisWorker } from '../../editor/workers';
import { MAX_PART_BYTES } from '../../formats/limits';
import type { OtherFile } from '../transfer/other-file';

const HEAD_BYTES = 256 * 1024;

/** Brings a scenario file into the import preview. Most other files are ruled out by their first part. */
export async function readScenarioFile(editor: Editor, file: File): Promise<OtherFile | undefined> {
  const head = await file.slice(0, HEAD_BYTES).text();
  const isLikely = /^\s*[[{]/.test(head) && /"(?:books|chat|turns)"\s*:\s*\[/.test(head);
  if (!isLikely || file.size > MAX_PART_BYTES) return undefined;
  const read = await analysisWorker(editor).call({}, (remote) => remote.readScenarios(file));
  return read && (await import('./scenario-import')).scenarioFile(editor, read);
}
