import { BookOpenText, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { bookTitle } from '../../model/book';
import { IconButton } from '../kit/Button';
import { SaveStatus } from '../storage/SaveStatus';
import { useNavigation } from '../store/navigation';
import { useBook } from '../store/open-book';
import { redo, undo, useUndoSteps } from '../store/undo';
import { AppMenu } from './AppMenu';
import { SearchBox } from './SearchBox';
import { TransferButtons } from './TransferButtons';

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
        onPress={undo}
      />
      <IconButton
        look="plain"
        icon={Redo2}
        label="Redo"
        hint={`Redo ${redoes ?? ''}`}
        isDisabled={!redoes}
        onPress={redo}
      />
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
        <AppMenu />
      </div>
    </header>
  );
}
