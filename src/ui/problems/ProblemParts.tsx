import { CircleX, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { PROBLEM_KINDS, type Problem, type Severity } from '../../analysis/problems/problem';
import { openEntry } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { openCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import { cardTextId, cardTextLabel } from '../../model/character-fields';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import { focusContent } from '../store/reveal';
import { HelpButton } from '../help/HelpButton';
import { problemTopic } from '../help/topics';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { showRewriteDialog } from '../macro-rewrite/RewriteDialog';
import { showOnMap } from '../map/map-state';
import { useChosenApp } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { TrialButton } from '../trial/show-trial';
import { fixProblems, ignoreProblem, showFixesTrial } from './problem-actions';
import './problems.css';

export function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  return severity === 'error' ? (
    <CircleX className="bad" role="img" aria-label={t('Error')} />
  ) : (
    <TriangleAlert className="warn" role="img" aria-label={t('Warning')} />
  );
}

/** Which of the apps that were checked have the problem. */
export function ProblemApps({ problem: { apps } }: { problem: Problem }): ReactElement | undefined {
  return (
    apps && <span className="soft">{t('For {apps}.', { apps: apps.map((app) => APPS[app].name) })}</span>
  );
}

function EntryLink({ bookId, id }: { bookId: Id; id: Id }): ReactElement {
  const editor = useEditor();
  const title = useEditorStore(workspaceStore, ({ entries }) => {
    const entry = findEntry(entries[bookId], id);
    return entry && say(entryTitle(entry));
  });
  return (
    <Button look="link" className="problem-entry" onPress={() => openEntry(editor, { id, bookId })}>
      <span className="truncate">{title}</span>
    </Button>
  );
}

export function CardTextLink({ characterId, ...place }: NonNullable<Problem['cardText']>): ReactElement {
  const editor = useEditor();
  function open(): void {
    if (characterId === undefined) return;
    openCard(editor, characterId);
    focusContent(editor, cardTextId(characterId, place));
  }
  return (
    <Button look="link" className="problem-entry" onPress={open}>
      {say(cardTextLabel(place))}
    </Button>
  );
}

const FIRST_LINKS = 3;
const MORE_LINKS = 30;

export function EntryLinks({ bookId, ids }: { bookId: Id; ids: readonly Id[] }): ReactElement {
  const [count, setCount] = useState(FIRST_LINKS);
  return (
    <div className="problem-entries">
      {ids.slice(0, count).map((id) => (
        <EntryLink key={id} bookId={bookId} id={id} />
      ))}
      {ids.length > count && (
        <Button look="link" className="problem-more" onPress={() => setCount(count + MORE_LINKS)}>
          {t('and {count, number} more', { count: ids.length - count })}
        </Button>
      )}
    </div>
  );
}

export function ProblemActions({
  bookId,
  problem,
  look,
}: {
  bookId: Id;
  problem: Problem;
  look: 'plain' | 'link';
}): ReactElement {
  const editor = useEditor();
  const app = useChosenApp();
  const { code, fix, entryId, entryIds } = problem;
  const fixed = new Set(fix?.edits.map((edit) => edit.entryId)).size;
  return (
    <div className="problem-actions">
      {fix && (
        <Button look={look} onPress={() => fixProblems(editor, bookId, [problem])}>
          {entryId === undefined && entryIds.length > 1
            ? t('{fix} ({count, number})', { fix: fix.label, count: fixed })
            : say(fix.label)}
        </Button>
      )}
      {fix && <TrialButton onPress={() => showFixesTrial(editor, bookId, [problem])} />}
      {code === 'foreign-macro' && problem.subject === APPS[app].rewritesMacrosOf && (
        <Button look={look} onPress={() => showRewriteDialog(editor, bookId, entryIds, app)}>
          {t('Rewrite for {app}…', { app: APPS[app].name })}
        </Button>
      )}
      {code === 'runaway-recursion' && entryId !== undefined && (
        <Button look={look} onPress={() => showOnMap(editor, entryId, 'cascade')}>
          {t('Show on the map')}
        </Button>
      )}
      <Button look={look === 'plain' ? 'quiet' : look} onPress={() => ignoreProblem(editor, bookId, problem)}>
        {t('Ignore')}
      </Button>
      {look === 'link' && (
        <HelpButton look={look} address={problemTopic(code)} topic={PROBLEM_KINDS[code].title} />
      )}
    </div>
  );
}
