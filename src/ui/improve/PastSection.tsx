import { Flag } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { remembered } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { Checkpoint } from '../../library/history/versions';
import type { Book } from '../../model/book';
import type { Id } from '../../model/ids';
import { releasesOf, type Release } from '../../model/release';
import { moment } from '../../model/words/message';
import { CHECKPOINT_COMMAND } from '../history/history-commands';
import { useHistory } from '../history/use-history';
import { Waiting } from '../history/Waiting';
import { Button } from '../kit/Button';
import { Select } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Report } from '../trial/Report';
import { stepsBackTo, type PastVersion } from './past-versions';

/** For each book, the version that it is compared with. */
const pastChoicesStore = remembered<Record<Id, string>>('improve-past', {});

interface PastOption {
  value: string;
  label: string;
  version: PastVersion;
}

/** A book that came from no file, or that is older than bases, has the first file that it was merged with or written to. */
function importedOption({ fileBases: [first] = [], source }: Book): PastOption[] {
  if (!first) return [];
  const base = first.original ?? first;
  const label =
    base.digest === source?.digest
      ? t('The book as imported')
      : t('“{fileName}” as of {time}', { fileName: base.fileName, time: moment(base.time) });
  return [{ value: base.blobId, label, version: { base } }];
}

function releaseOption(release: Release): PastOption {
  return {
    value: release.id,
    label: t('Release {version}', { version: release.version }),
    version: { release },
  };
}

function checkpointOption({ id, name, time, automatic }: Checkpoint): PastOption {
  const title = automatic ? t('Before: {step}', { step: name }) : name;
  return {
    value: id,
    label: t('{title}, {time}', { title, time: moment(time) }),
    version: { checkpointId: id },
  };
}

/** Give it a new key for each version. */
function PastReport({ bookId, initial }: { bookId: Id; initial: PastVersion }): ReactElement {
  const editor = useEditor();
  const [version] = useState(initial);
  const getVersions = useCallback(
    async () => ({ old: await stepsBackTo(editor, bookId, version), new: [] }),
    [editor, bookId, version],
  );
  return <Report bookId={bookId} getVersions={getVersions} isPast />;
}

/** The book as it is against an earlier version. */
export function PastSection({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const book = useEditorStore(workspaceStore, ({ books }) => books.find(({ id }) => id === bookId));
  const releases = useEditorStore(workspaceStore, (workspace) => workspace.releases);
  const { value: checkpoints, cause } = useHistory('bookCheckpoints', bookId);
  const chosenValue = useEditorStore(pastChoicesStore, (choices) => choices[bookId]);
  if (!book || !checkpoints) return <Waiting cause={cause} />;
  const options = [
    ...importedOption(book),
    ...releasesOf(releases, { bookId }).map(releaseOption),
    ...checkpoints.map(checkpointOption),
  ];
  const chosen = options.find(({ value }) => value === chosenValue) ?? options[0];
  const newCheckpoint = (
    <Button icon={Flag} onPress={() => runCommand(editor, CHECKPOINT_COMMAND)}>
      {t('New checkpoint')}
    </Button>
  );
  if (!chosen)
    return (
      <EmptyState icon={Flag} title={t('No earlier version yet')}>
        <p>{t('Make a checkpoint and edit the book. What your edits do to your chats then shows here.')}</p>
        {newCheckpoint}
      </EmptyState>
    );
  return (
    <>
      <div className="improve-bar row wrap">
        <label className="row">
          {t('Compare with')}
          <Select
            value={chosen.value}
            options={options}
            onChange={(value) => pastChoicesStore(editor).setState({ [bookId]: value })}
          />
        </label>
        {newCheckpoint}
      </div>
      <PastReport key={chosen.value} bookId={bookId} initial={chosen.version} />
    </>
  );
}
