import {
  CircleX,
  Database,
  FileJson,
  FileText,
  Folder,
  Sheet,
  Image,
  Loader,
  MessagesSquare,
  Package,
  Plus,
  TriangleAlert,
  X,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Draft } from '../../formats/draft';
import { FORMATS, isChatFormat } from '../../model/formats';
import type { ContainerId } from '../../model/source';
import { Button, IconButton } from '../kit/Button';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { pickFiles } from './file-picker';
import { importQueueStore, removeFile, type QueuedFile } from './import-queue';
import type { Reading } from './reading';

const CONTAINER_ICONS: Record<ContainerId, LucideIcon> = {
  json: FileJson,
  jsonl: FileJson,
  png: Image,
  jpeg: Image,
  webp: Image,
  yaml: FileText,
  charx: Package,
  byaf: Package,
  sqlite: Database,
  docx: FileText,
  xlsx: Sheet,
  folder: Folder,
  text: FileText,
};

function size({ format, books, chats }: Draft): string {
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  if (isChatFormat(format))
    return t('{count, plural, one {# message} other {# messages}}', {
      count: total(chats.map(({ messages }) => messages.length)),
    });
  return t('{count, plural, one {# entry} other {# entries}}', {
    count: total(books.map(({ entries }) => entries.length)),
  });
}

function summary(reading: Reading): [LucideIcon, string] {
  if (reading.status === 'reading') return [Loader, t('Reading…')];
  if (reading.status === 'failed') return [CircleX, t('Not imported. {cause}', { cause: reading.cause })];
  if (reading.status === 'other') return [Package, say(reading.other.summary)];
  const { draft } = reading;
  const icon = isChatFormat(draft.format) ? MessagesSquare : CONTAINER_ICONS[draft.container];
  return [icon, `${say(FORMATS[draft.format].label)} · ${size(draft)}`];
}

interface FileRowProps {
  queued: QueuedFile;
  isShown: boolean;
  canLeaveOut: boolean;
}

const FileRow = memo(function FileRow({ queued, isShown, canLeaveOut }: FileRowProps): ReactElement {
  const editor = useEditor();
  const { key, file, reading } = queued;
  const [Icon, text] = summary(reading);
  const tone = reading.status === 'failed' ? 'bad' : 'soft';
  return (
    <li className="import-file" data-shown={isShown || undefined}>
      <button
        type="button"
        className="row grow"
        aria-current={isShown}
        onClick={() => importQueueStore(editor).setState({ shownKey: key })}
      >
        <Icon className={tone} />
        <span className="grow">
          <strong className="truncate">{file.name}</strong>
          <span className={`small ${tone}`}>{text}</span>
        </span>
        {reading.status === 'read' && reading.draft.warnings.length > 0 && (
          <TriangleAlert role="img" aria-label={t('Has warnings')} className="warn" />
        )}
      </button>
      {canLeaveOut && (
        <IconButton
          icon={X}
          label={t('Leave out {fileName}', { fileName: file.name })}
          hint={t('Leave out')}
          onPress={() => removeFile(editor, key)}
        />
      )}
    </li>
  );
});

export function FileList({
  files,
  shown,
}: {
  files: readonly QueuedFile[];
  shown?: QueuedFile;
}): ReactElement {
  return (
    <div className="transfer-side">
      <ul aria-label={t('Files')}>
        {files.map((queued) => (
          <FileRow
            key={queued.key}
            queued={queued}
            isShown={queued.key === shown?.key}
            canLeaveOut={files.length > 1}
          />
        ))}
      </ul>
      <Button look="quiet" icon={Plus} onPress={pickFiles}>
        {t('Add files')}
      </Button>
    </div>
  );
}
