import { adoptProfile } from '../../analysis/profiles';
import { readSettingsFile } from '../../analysis/user-folder/open-folder';
import type { Editor } from '../../editor/editor';
import { newId, workspaceStore } from '../../editor/workspace';
import { fileNotice } from '../../formats/notices';
import { originOf, worldPath } from '../../formats/sillytavern-folder/user-folder';
import type { Book } from '../../model/book';
import { inQuotes, m } from '../../model/words/message';
import { t } from '../kit/words';
import { NoticeList } from '../transfer/NoticeList';
import type { OtherFile } from '../transfer/other-file';
import { PROFILE_NAME } from './knows-folder';
import { SettingsSummary } from './SettingsSummary';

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

function bookOfWorld(books: readonly Book[], world: string): Book | undefined {
  return (
    books.find(({ origin }) => origin === originOf(worldPath(world))) ??
    books.find(({ source }) => source?.fileName === `${world}.json` && !source.duplicated)
  );
}

/** Brings SillyTavern's settings.json into the import preview, as a profile. */
export async function readDroppedSettings(editor: Editor, file: File): Promise<OtherFile | undefined> {
  if (!(await isSettings(file))) return undefined;
  const settings = await readSettingsFile(file);
  const { books } = workspaceStore(editor).getState();
  const absent = settings.globalWorlds.filter((world) => !bookOfWorld(books, world));
  const lacking = fileNotice(
    'lore-elsewhere',
    m('These global books are not in the library: {names}', { names: absent.map(inQuotes) }),
    m('Import their files with this one.'),
  );
  return {
    summary: m('SillyTavern’s settings'),
    preview: (
      <>
        <div className="import-head">
          <h3>{t('SillyTavern’s settings')}</h3>
          <SettingsSummary settings={settings} />
        </div>
        <NoticeList
          label={t('Warnings and notes')}
          warnings={absent.length > 0 ? [lacking] : []}
          notes={settings.warnings}
        />
      </>
    ),
    prepare(workspace) {
      const addedBookIds = settings.globalWorlds.flatMap(
        (world) => bookOfWorld(workspace.books, world)?.id ?? [],
      );
      const profile = { ...settings.profile, id: newId(), name: editor.host.say(PROFILE_NAME), addedBookIds };
      return { steps: adoptProfile(workspace.profiles, profile) };
    },
  };
}
