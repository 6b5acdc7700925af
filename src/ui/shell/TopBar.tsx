import { BookOpenText, Download, Redo2, Undo2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { bookTitle } from '../../model/book';
import { EXPORT_COMMAND } from '../export/export-commands';
import { pickFiles } from '../import/file-picker';
import { Button, IconButton } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { SaveStatus } from '../storage/SaveStatus';
import { asMenuAction, runCommand } from '../store/command';
import { useNavigation } from '../store/navigation';
import { useBook } from '../store/open-book';
import { redo, undo, useUndoSteps } from '../store/undo';
import { APP_COMMANDS } from './commands';
import { SearchBox } from './SearchBox';

function UndoButtons(): ReactElement {
  const undoes = useUndoSteps(({ done }) => done.at(-1)?.change.label);
  const redoes = useUndoSteps(({ undone }) => undone.at(-1)?.change.label);
  return (
    <>
      <IconButton
        look="plain"
        icon={Undo2}
        label="Undo"
        hint={`Undo ${undoes ?? ''}`}
        isDisabled={!undoes}
        repeats
        onPress={undo}
      />
      <IconButton
        look="plain"
        icon={Redo2}
        label="Redo"
        hint={`Redo ${redoes ?? ''}`}
        isDisabled={!redoes}
        repeats
        onPress={redo}
      />
    </>
  );
}

function TransferButtons({ hasBook }: { hasBook: boolean }): ReactElement {
  return (
    <>
      <Button icon={Download} className="top-bar-import" aria-label="Import" onPress={pickFiles}>
        <span className="wide-only">Import</span>
      </Button>
      {hasBook && (
        <Button look="primary" icon={Upload} aria-label="Export" onPress={() => runCommand(EXPORT_COMMAND)}>
          <span className="wide-only">Export</span>
        </Button>
      )}
    </>
  );
}

export function TopBar(): ReactElement {
  const bookId = useNavigation((navigation) => navigation.bookId);
  const title = useBook(bookId, bookTitle);
  return (
    <header className="top-bar">
      <h1 className="top-bar-brand row">
        <BookOpenText />
        <span className="wide-only">Lorebench</span>
      </h1>
      <strong className="top-bar-book truncate">{title}</strong>
      <SearchBox />
      <div className="top-bar-tools row">
        <SaveStatus />
        <UndoButtons />
        <TransferButtons hasBook={title !== undefined} />
        <Menu label="More" actions={() => APP_COMMANDS.map(asMenuAction)} />
      </div>
    </header>
  );
}
