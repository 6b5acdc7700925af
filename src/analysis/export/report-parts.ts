import { APPS } from '../../activation/apps/descriptions';
import type { Notice } from '../../formats/draft';
import type { AppId } from '../../model/chat';
import type { Ignore } from '../../model/ignore';
import type { FormatId } from '../../model/source';

/** What the export did for the author's good, which is no cause for alarm. */
const PRECAUTIONS = new Set([
  'card-linked',
  'notes-left-out',
  'off-for-risuai',
  'picture-stripped',
  'stale-copy-dropped',
]);

/** Too grave to put aside, whichever app it is about. */
const GRAVE = new Set(['live-though-off', 'entry-unusable']);

/** So few points about other apps hide nothing, and are not worth a click. */
const MOST_LISTED = 3;

export interface ReportParts {
  warnings: Notice[];
  precautions: Notice[];
  /** The points that are only about apps other than the author's. */
  elsewhere: Notice[];
}

/** Whether Problems has been told, for each of the point's entries, that an app is meant to ignore this. */
function isMeant({ code, field, entryIds }: Notice, ignores: readonly Ignore[]): boolean {
  const isAbout = (subject = ''): boolean =>
    code === 'field-ignored' ? subject === field : code === 'decorators-ignored' && /^@@./.test(subject);
  const marked = new Set(
    ignores.flatMap((mark) => (mark.code === 'ignored-by-app' && isAbout(mark.subject) ? mark.entryId : [])),
  );
  return marked.size > 0 && entryIds.every((id) => marked.has(id));
}

/**
 * Puts first what matters to an author who writes for `mine`. If none of those takes the format, every point does.
 * `isStated` where the author has named those apps, so that even a few points about others are put aside. What `ignores`
 * show to be on purpose, as a recipe's settings are, is still listed, but is no warning.
 */
export function reportParts(
  report: readonly Notice[],
  mine: readonly AppId[],
  format: FormatId | undefined,
  isStated = false,
  ignores: readonly Ignore[] = [],
): ReportParts {
  const takers = mine.filter(
    (app) =>
      !APPS[app].isSpecification && APPS[app].deliveries.some((delivery) => delivery.format === format),
  );
  const isElsewhere = ({ code, apps }: Notice): boolean =>
    takers.length > 0 && apps !== undefined && !takers.some((app) => apps.includes(app)) && !GRAVE.has(code);
  const precautions = report.filter(
    (notice) => PRECAUTIONS.has(notice.code) || (!isElsewhere(notice) && isMeant(notice, ignores)),
  );
  const warnings = report.filter((notice) => !precautions.includes(notice) && !isElsewhere(notice));
  const elsewhere = report.filter(isElsewhere);
  return elsewhere.length > (isStated ? 0 : MOST_LISTED)
    ? { warnings, precautions, elsewhere }
    : { warnings: [...warnings, ...elsewhere], precautions, elsewhere: [] };
}
