import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { navigationStore, openEntry } from '../../editor/navigation';
import { reportFailure, showToast } from '../../editor/toasts';
import { loadBook, workspaceStore } from '../../editor/workspace';
import { bookTitle, type BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { isCardFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import type { FormatId } from '../../model/source';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Checkbox } from '../kit/inputs';
import { Callout, EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useContents } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import '../transfer/transfer.css';
import { CardChoice } from './CardChoice';
import './export.css';
import { ExportAdvice, isAdvice } from './ExportAdvice';
import { ExportReport } from './ExportReport';
import { rememberWorld } from './known-worlds';
import { lastExportsStore, lastPicture, rememberExport } from './last-exports';
import { pointsToSee } from './losses';
import { noteExport } from './note-export';
import { OptionList } from './OptionList';
import { useExport, type ExportChoices } from './use-export';
import {
  exportOptions,
  ownCharacterId,
  saferOption,
  usualCharacterId,
  usualOption,
  type ExportOption,
} from './usual-export';

interface ExportProps {
  /** The one that was chosen last time. */
  firstPicture?: Uint8Array;
  onClose: () => void;
}

function ExportDialog({
  contents,
  firstPicture,
  onClose,
}: ExportProps & { contents: BookContents }): ReactElement {
  const editor = useEditor();
  const { book, entries } = contents;
  const [options] = useState(() => exportOptions(editor, book));
  const [usual] = useState(() => usualOption(editor, book, options));
  const [chosen, choose] = useState<ExportOption>();
  const option = chosen ?? usual;
  const { target } = option;
  const appsInView = useAppsInView();
  const [ownId] = useState(() => ownCharacterId(editor, book));
  const [characterId, setCharacterId] = useState(() => usualCharacterId(editor, book));
  const [picture, setPicture] = useState(firstPicture);
  const heading = useRef<HTMLHeadingElement>(null);
  const [clean, setClean] = useState(lastExportsStore(editor).getState()[book.id]?.clean ?? false);
  const [notes, setNotes] = useState(false);
  const hasNotes = useMemo(() => entries.some(({ note }) => note), [entries]);

  const { format, container, delimiter, isCard } = target;
  // "As it came" means its own card; any other is chosen with a format.
  const choosesCard = isCard && format !== 'same';
  const pictured = choosesCard && container !== 'json';
  const character = useEditorStore(workspaceStore, ({ characters }) =>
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
  const chooseFormat = (wanted: FormatId): void =>
    choose(options.find((other) => !other.apps && other.target.format === wanted));
  const safer = file && saferOption(file, options);
  if (safer && !chosen) choose(safer);
  const advice = file?.report.filter(isAdvice) ?? [];
  const rest = useMemo(() => file?.report.filter((notice) => !isAdvice(notice)) ?? [], [file]);

  function save(): void {
    if (!file) return;
    download(file.fileName, new Blob([file.bytes], { type: file.mediaType }));
    if (file.world) rememberWorld(editor, file.world);
    onClose();
    showToast(editor, { text: m('Exported “{fileName}”', { fileName: file.fileName }) });
    const last = { option: option.id, characterId, clean, picture, fileName: file.fileName };
    rememberExport(editor, book.id, { ...last, seen: pointsToSee(file, contents) })
      .then(() => noteExport(editor, book.id, file))
      .catch((error) => reportFailure(editor, error));
  }
  function showEntry(entry: Entry): void {
    onClose();
    openEntry(editor, entry);
  }
  const facts = [
    t('{count, plural, one {# entry} other {# entries}}', { count: entries.length }),
    format === 'same' ? t('{format}, with your edits', { format: target.label }) : say(target.label),
    ...(isCard && !choosesCard && character ? [t('in the card “{name}”', { name: character.name })] : []),
  ];
  const footer = (
    <>
      <p role="status" className="soft grow truncate">
        {file?.fileName}
      </p>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" isDisabled={!file} onPress={save}>
        {safer ? t('Download without the module') : t('Download')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Export')} size="large" footer={footer} onClose={onClose}>
      <div className="transfer">
        <OptionList options={options} chosen={option} onChoose={choose} />
        <div className="transfer-main">
          <div className="export-head stack">
            <div>
              <h3 ref={heading} tabIndex={-1} className="truncate">
                {say(bookTitle(book))}
              </h3>
              <p className="soft">{facts.join(' · ')}</p>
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
                  {t('Clean copy')}{' '}
                  <span className="soft">{t('leaves out what only Lorebench would read back')}</span>
                </span>
              </Checkbox>
            )}
            {container !== 'text' && hasNotes && (
              <Checkbox checked={notes} onChange={setNotes}>
                <span>
                  {t('Include my notes')}{' '}
                  <span className="soft">{t('anyone who gets the file can read them')}</span>
                </span>
              </Checkbox>
            )}
            {isCardFormat(book.source?.format) &&
              options.every((other) => other.target.format !== 'same') && (
                <Callout>
                  {t(
                    'The card that this book came in is not in the library, so it cannot go back as it came. If you deleted the character, restore it from the bin in History.',
                  )}
                </Callout>
              )}
            {advice.map((notice) => (
              <ExportAdvice
                key={notice.code}
                notice={notice}
                book={book}
                onFormat={chooseFormat}
                onRenamed={() => heading.current?.focus()}
              />
            ))}
          </div>
          {!file && cause === undefined && (
            <EmptyState title={t('Writing the file')}>
              <progress aria-label={t('Writing')} />
            </EmptyState>
          )}
          {cause !== undefined && (
            <FailedState title={t('It cannot be exported like this')} cause={say(cause)} />
          )}
          {file && (rest.length > 0 || advice.length === 0) && (
            <ExportReport
              report={rest}
              apps={option.apps ?? appsInView}
              format={format === 'same' ? book.source?.format : format}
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
function LiveExportDialog({ bookId, ...rest }: ExportProps & { bookId: Id }): ReactElement | undefined {
  const { onClose } = rest;
  const contents = useContents(bookId);
  useEffect(() => {
    if (!contents) onClose();
  }, [contents, onClose]);
  return contents && <ExportDialog contents={contents} {...rest} />;
}

export async function showExportDialog(editor: Editor): Promise<void> {
  const { bookId } = navigationStore(editor).getState();
  if (bookId === undefined) return;
  const [picture] = await Promise.all([lastPicture(editor, bookId), loadBook(editor, bookId)]);
  showDialog(editor, (close) => <LiveExportDialog bookId={bookId} firstPicture={picture} onClose={close} />);
}
