import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { exportTargets, type ExportTarget } from '../../formats/export-targets';
import { bookTitle, type BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { counted, quoted } from '../../model/wording';
import '../import/transfer.css';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Checkbox } from '../kit/inputs';
import { Callout, EmptyState, FailedState } from '../kit/notices';
import { showToast } from '../kit/toasts';
import { openEntry, useNavigation } from '../store/navigation';
import { useContents } from '../store/open-book';
import { loadBook, useWorkspace } from '../store/workspace';
import { CardChoice } from './CardChoice';
import './export.css';
import { ExportReport } from './ExportReport';
import { useExport, type ExportChoices } from './use-export';
import { ownCharacterId } from './usual-export';

function TargetList({
  targets,
  chosen,
  onChoose,
}: {
  targets: readonly ExportTarget[];
  chosen: ExportTarget;
  onChoose: (target: ExportTarget) => void;
}): ReactElement {
  return (
    <div role="radiogroup" aria-label="Export as" className="transfer-side export-targets">
      {targets.map((target) => (
        <label key={target.label} className="export-target row">
          <input
            type="radio"
            name="export-target"
            checked={target === chosen}
            onChange={() => onChoose(target)}
          />
          {target.label}
        </label>
      ))}
    </div>
  );
}

function ExportDialog({ contents, onClose }: { contents: BookContents; onClose: () => void }): ReactElement {
  const { book, entries } = contents;
  const [targets] = useState(() => exportTargets(book));
  const [target, setTarget] = useState(targets[0] as ExportTarget);
  const [ownId] = useState(() => ownCharacterId(book));
  const [characterId, setCharacterId] = useState(ownId);
  const [picture, setPicture] = useState<Uint8Array>();
  const [clean, setClean] = useState(false);
  const [notes, setNotes] = useState(false);
  const hasNotes = useMemo(() => entries.some(({ note }) => note), [entries]);

  const { format, container, delimiter, isCard } = target;
  // "As it came" means its own card; any other is chosen with a format.
  const choosesCard = isCard && format !== 'same';
  const pictured = choosesCard && container !== 'json';
  const character = useWorkspace(({ characters }) =>
    characters.find(({ id }) => id === (choosesCard ? characterId : ownId)),
  );
  const choices = useMemo(
    (): ExportChoices => ({
      contents,
      format,
      container,
      delimiter,
      character,
      clean,
      notes,
      picture: pictured ? picture : undefined,
    }),
    [contents, format, container, delimiter, character, clean, notes, pictured, picture],
  );
  const { value: file, cause } = useExport(choices);
  const dropsModule = file?.report.find(({ code }) => code === 'module-dropped');
  const risuLorebook = targets.find((other) => other.format === 'risuai');

  function save(): void {
    if (!file) return;
    download(file.fileName, new Blob([file.bytes], { type: file.mediaType }));
    onClose();
    showToast({ text: `Exported ${quoted(file.fileName)}` });
  }
  function showEntry(entry: Entry): void {
    onClose();
    openEntry(entry);
  }
  const footer = (
    <>
      <p role="status" className="soft grow truncate">
        {file?.fileName}
      </p>
      <Button onPress={onClose}>Cancel</Button>
      <Button look="primary" isDisabled={!file} onPress={save}>
        {dropsModule ? 'Download without the module' : 'Download'}
      </Button>
    </>
  );
  return (
    <Dialog title="Export" size="large" footer={footer} onClose={onClose}>
      <div className="transfer">
        <TargetList targets={targets} chosen={target} onChoose={setTarget} />
        <div className="transfer-main">
          <div className="export-head stack">
            <div>
              <h3 className="truncate">{bookTitle(book)}</h3>
              <p className="soft">
                {counted(entries.length, 'entry')} · {target.label}
                {format === 'same' && ', with your edits'}
                {isCard && !choosesCard && character && ` · in the card ${quoted(character.name)}`}
              </p>
            </div>
            {choosesCard && (
              <CardChoice
                character={character}
                onCharacter={setCharacterId}
                pictured={pictured}
                picture={picture}
                onPicture={setPicture}
              />
            )}
            {container !== 'text' && (
              <Checkbox checked={clean} onChange={setClean}>
                <span>
                  Clean copy <span className="soft">leaves out what only Lorebench would read back</span>
                </span>
              </Checkbox>
            )}
            {container !== 'text' && hasNotes && (
              <Checkbox checked={notes} onChange={setNotes}>
                <span>
                  Include my notes <span className="soft">anyone who gets the file can read them</span>
                </span>
              </Checkbox>
            )}
            {dropsModule && risuLorebook && (
              <Callout tone="warn">
                <strong>{dropsModule.message}</strong>
                <p>{dropsModule.detail}</p>
                <Button look="link" onPress={() => setTarget(risuLorebook)}>
                  Export RisuAI lorebook JSON instead
                </Button>
              </Callout>
            )}
          </div>
          {!file && cause === undefined && (
            <EmptyState title="Writing the file">
              <progress aria-label="Writing" />
            </EmptyState>
          )}
          {cause !== undefined && <FailedState title="It cannot be exported like this" cause={cause} />}
          {file && !(dropsModule && file.report.length === 1) && (
            <ExportReport
              report={file.report.filter((notice) => notice !== dropsModule)}
              entries={entries}
              onOpenEntry={showEntry}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** Follows the book, which a toast's Undo can change, or take away, while the dialog is open. */
function LiveExportDialog({
  bookId,
  onClose,
}: {
  bookId: Id;
  onClose: () => void;
}): ReactElement | undefined {
  const contents = useContents(bookId);
  useEffect(() => {
    if (!contents) onClose();
  }, [contents, onClose]);
  return contents && <ExportDialog contents={contents} onClose={onClose} />;
}

export async function showExportDialog(): Promise<void> {
  const { bookId } = useNavigation.getState();
  if (bookId === undefined) return;
  await loadBook(bookId);
  showDialog((close) => <LiveExportDialog bookId={bookId} onClose={close} />);
}
