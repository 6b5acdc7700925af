import { useMemo, type ReactElement } from 'react';
import { ESTIMATE } from '../../activation/tokens';
import type { MergeChange } from '../../analysis/merge/changes';
import type { Revision } from '../../analysis/revise/revision';
import type { Entry } from '../../model/entry';
import { firstFew } from '../../model/words/message';
import { Chip } from '../kit/Chip';
import { say, t } from '../kit/words';
import { TestsStanding } from '../trial/TestsStanding';
import { useProposal } from '../trial/use-trial';

const LONGEST_MACRO = 60;
const brief = (text: string): string =>
  text.length > LONGEST_MACRO ? `${text.slice(0, LONGEST_MACRO)}…` : text;

/** What one change does if it alone is taken: its tokens, the saved tests' verdict, and any harm to macros. */
export function ProposalNote({
  change,
  revision: { merge, notes },
}: {
  change: MergeChange;
  revision: Revision;
}): ReactElement {
  const { why, lost = [], gained = [] } = notes.get(change.id) ?? {};
  const steps = useMemo(
    () => merge.steps(new Map(merge.changes.map(({ id }) => [id, id === change.id ? 'theirs' : 'mine']))),
    [merge, change],
  );
  const { bookId, content } = change.record as Entry;
  const [edit] = steps.flatMap((step) => (step.op === 'edit' && step.table === 'entries' ? step.edits : []));
  const contentAfter = change.kind === 'removed' ? '' : edit?.after.content;
  return (
    <div className="merge-note row wrap">
      {contentAfter !== undefined && (
        <Chip>
          {t('{before, number} → {after, plural, one {# token} other {# tokens}}', {
            before: ESTIMATE.count(content),
            after: ESTIMATE.count(contentAfter),
          })}
        </Chip>
      )}
      {lost.length > 0 && (
        <Chip tone="warn">{t('Drops or alters {macros}', { macros: firstFew(lost.map(brief)) })}</Chip>
      )}
      {gained.length > 0 && (
        <Chip tone="warn">{t('Brings in {macros}', { macros: firstFew(gained.map(brief)) })}</Chip>
      )}
      <TestsStanding ids={{ bookId }} getVersions={useProposal(steps)} />
      {why && <span className="soft small">{say(why)}</span>}
    </div>
  );
}
