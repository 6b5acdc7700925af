import type { Editor } from '../../editor/editor';
import type { OtherFile } from '../transfer/other-file';

const LOOKED_AT_BYTES = 1_000_000;

/** By its content, so that a damaged one is never taken for notes, which would store its passwords. */
async function isSettings(file: File): Promise<boolean> {
  const start = await file.slice(0, LOOKED_AT_BYTES).text();
  return (
    start.trimStart().startsWith('{') &&
    /(?<!\\)"(?:main_api|user_avatar)"\s*:/.test(start) &&
    /(?<!\\)"(?:world_info_settings|world_info_depth|power_user)"\s*:/.test(start)
  );
}

/** Brings SillyTavern's settings.json into the import preview. */
export async function readDroppedSettings(editor: Editor, file: File): Promise<OtherFile | undefined> {
  return (await isSettings(file))
    ? (await import('./settings-import')).settingsFile(editor, file)
    : undefined;
}
