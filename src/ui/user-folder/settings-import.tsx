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

function bookOfWorld(books: readonly Book[], world: string): Book | undefined {
  return (
    books.find(({ origin }) => origin === originOf(worldPath(world))) ??
    books.find(({ source }) => source?.fileName === `${world}.json` && !source.duplicated)
  );
}

/** SillyTavern's settings.json as a profile to import. */
export async function settingsFile(editor: Editor, file: File): Promise<OtherFile> {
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
