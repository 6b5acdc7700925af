import { BookPlus, FileDown, Lightbulb, UserRoundPlus, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { reportFailure } from '../../editor/toasts';
import { openSample, startBook } from '../books/book-actions';
import { startCard } from '../books/start-card';
import { BIN_COMMAND } from '../history/history-commands';
import { pickFiles } from '../import/file-picker';
import { NOTES_FOLDER_COMMAND } from '../import/import-commands';
import { showPasteDialog } from '../import/PasteDialog';
import { Button } from '../kit/Button';
import { isSecondClick } from '../kit/second-click';
import { rich, say, t } from '../kit/words';
import { MyAppsQuestion } from '../my-apps/MyApps';
import { BACKUPS_COMMAND } from '../storage/storage-commands';
import { useEditor } from '../store/use-editor';
import { USER_FOLDER_COMMAND } from '../user-folder/folder-commands';
import './welcome.css';

function Choice({
  icon: Icon,
  title,
  text,
  run,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  run: () => void;
}): ReactElement {
  return (
    <button type="button" className="welcome-choice" onClick={(event) => isSecondClick(event) || run()}>
      <Icon />
      <strong>{title}</strong> <span className="soft">{text}</span>
    </button>
  );
}

export function Welcome(): ReactElement {
  const editor = useEditor();
  return (
    <div className="welcome">
      <h2>{t('Write a lorebook, and see what fires')}</h2>
      <p className="welcome-lead soft">
        {t(
          'Lorebench edits the lorebooks of SillyTavern, RisuAI, Agnai, DiceFrame, NovelAI and character cards. Type a sample chat, and it shows which entries the app would put into the prompt, and why.',
        )}
      </p>
      <div className="welcome-choices">
        <Choice
          icon={FileDown}
          title={t('Drop a file')}
          text={t('A card, a lorebook or a spreadsheet. Drop it anywhere, or click to choose.')}
          run={pickFiles}
        />
        <Choice
          icon={UserRoundPlus}
          title={t('New card')}
          text={t('A character with a picture, greetings and lore.')}
          run={() => startCard(editor)}
        />
        <Choice
          icon={BookPlus}
          title={t('Start a book')}
          text={t('An empty book, with its first entry ready to write.')}
          run={() => startBook(editor)}
        />
        <Choice
          icon={Lightbulb}
          title={t('Open the sample')}
          text={t('A harbour town in 25 entries, with a chat that tests them.')}
          run={() => void openSample(editor).catch((error) => reportFailure(editor, error))}
        />
      </div>
      <MyAppsQuestion />
      <p className="soft">
        {rich('Notes or cells on the clipboard? You can also <link>paste text</link>.', {
          link: (text) => (
            <Button look="link" onPress={() => showPasteDialog(editor)}>
              {text}
            </Button>
          ),
        })}
      </p>
      <p>
        <Button look="link" onPress={() => runCommand(editor, NOTES_FOLDER_COMMAND)}>
          {say(NOTES_FOLDER_COMMAND.label)}
        </Button>
      </p>
      <p>
        <Button look="link" onPress={() => runCommand(editor, USER_FOLDER_COMMAND)}>
          {say(USER_FOLDER_COMMAND.label)}
        </Button>
      </p>
      <p className="soft small">
        {t('Everything stays in this browser. There is no account, and nothing is uploaded.')}{' '}
        {[BIN_COMMAND, BACKUPS_COMMAND].map((command) => (
          <Button
            key={command.id}
            look="link"
            className="welcome-upkeep"
            onPress={() => runCommand(editor, command)}
          >
            {say(command.label)}
          </Button>
        ))}
      </p>
    </div>
  );
}
