import { BookOpenText, ChevronDown, Download, Library, Redo2, Undo2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { screenStore } from '../../editor/layouts';
import { navigationStore } from '../../editor/navigation';
import { standInOf } from '../../editor/stand-in-book';
import { redo, undo, undoStepsStore } from '../../editor/undo';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { LIBRARY_COMMAND, OPEN_BOOK_COMMANDS } from '../books/book-commands';
import { EXPORT_COMMAND } from '../export/export-commands';
import { RELEASES_COMMAND } from '../history/history-commands';
import { pickFiles } from '../import/file-picker';
import { Button, IconButton } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { Menu } from '../kit/Menu';
import { say, t } from '../kit/words';
import { LINK_COMMAND, SAVE_COMMAND } from '../linked-file/link-commands';
import { LinkSlot } from '../linked-file/LinkSlot';
import { PUBLISH_COMMAND } from '../publish/publish-command';
import { SaveStatus } from '../storage/SaveStatus';
import { useBook } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { APP_COMMANDS, PALETTE_COMMAND, UNDO_COMMANDS } from './commands';
import { LayoutSwitch } from './LayoutSwitch';
import { SearchBox } from './SearchBox';

function UndoButtons(): ReactElement {
  const editor = useEditor();
  const undoes = useEditorStore(undoStepsStore, ({ done }) => say(done.at(-1)?.change.label));
  const redoes = useEditorStore(undoStepsStore, ({ undone }) => say(undone.at(-1)?.change.label));
  return (
    <>
      <IconButton
        look="plain"
        icon={Undo2}
        label={t('Undo')}
        hint={undoes && t('Undo: {step}', { step: undoes })}
        isDisabled={!undoes}
        repeats
        onPress={() => undo(editor)}
      />
      <IconButton
        look="plain"
        icon={Redo2}
        className="top-bar-redo"
        label={t('Redo')}
        hint={redoes && t('Redo: {step}', { step: redoes })}
        isDisabled={!redoes}
        repeats
        onPress={() => redo(editor)}
      />
    </>
  );
}

function TransferButtons({ hasBook }: { hasBook: boolean }): ReactElement {
  const editor = useEditor();
  const { narrow } = useEditorStore(screenStore);
  return (
    <>
      <Button icon={Download} className="top-bar-import" aria-label={t('Import')} onPress={pickFiles}>
        <span className="wide-only">{t('Import')}</span>
      </Button>
      {hasBook && (
        <Button icon={Upload} aria-label={t('Export')} onPress={() => runCommand(editor, EXPORT_COMMAND)}>
          <span className="wide-only">{t('Export')}</span>
        </Button>
      )}
      {hasBook && !narrow && (
        <Button look="primary" onPress={() => runCommand(editor, PUBLISH_COMMAND)}>
          {t('Publish')}
        </Button>
      )}
    </>
  );
}

/** The way back to the library, and the open book's name, which opens what can be done to it. */
function Crumb({ title }: { title: string }): ReactElement {
  const editor = useEditor();
  const label = t('Actions for the book {book}', { book: title });
  const hasLore = useEditorStore(workspaceStore, (workspace) => !standInOf(workspace));
  const name = (
    <strong className="truncate" title={title}>
      {title}
    </strong>
  );
  return (
    <div className="top-bar-crumb row">
      <Button
        look="plain"
        icon={Library}
        className="top-bar-library"
        aria-label={t('Library')}
        onPress={() => runCommand(editor, LIBRARY_COMMAND)}
      >
        <span className="wide-only">{t('Library')}</span>
      </Button>
      {hasLore ? (
        <Menu
          label={label}
          actions={() => OPEN_BOOK_COMMANDS.map((command) => asMenuAction(editor, command))}
        >
          <Button look="plain" className="top-bar-title" aria-label={label}>
            {name}
            <ChevronDown />
          </Button>
        </Menu>
      ) : (
        name
      )}
    </div>
  );
}

/** A phone's bar has no room for their buttons. */
const NARROW_COMMANDS = [PALETTE_COMMAND, ...UNDO_COMMANDS];

export function TopBar(): ReactElement {
  const editor = useEditor();
  const bookId = useEditorStore(navigationStore, (navigation) => navigation.bookId);
  const title = useBook(bookId, (book) => say(bookTitle(book)));
  const { narrow } = useEditorStore(screenStore);
  const forWork =
    title === undefined
      ? []
      : [SAVE_COMMAND, LINK_COMMAND, ...(narrow ? [PUBLISH_COMMAND] : []), RELEASES_COMMAND];
  const commands = [...(narrow ? NARROW_COMMANDS : []), ...forWork, ...APP_COMMANDS];
  return (
    <header className="top-bar">
      <h1 className="top-bar-brand row">
        <BookOpenText />
        <span className="wide-only">{t('Lorebench')}</span>
      </h1>
      {title !== undefined && <Crumb title={title} />}
      {title !== undefined && !narrow && <LayoutSwitch />}
      <div className="top-bar-tools row">
        <SearchBox />
        <SaveStatus />
        <UndoButtons />
        <LinkSlot />
        <TransferButtons hasBook={title !== undefined} />
        <Menu label={t('More')} actions={() => commands.map((command) => asMenuAction(editor, command))} />
      </div>
    </header>
  );
}
