import { APPS } from '../../activation/apps/descriptions';
import type { Notice } from '../../formats/draft';
import type { AppId } from '../../model/chat';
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

/** Puts first what matters to an author who tests as `app`. If that app does not take the format, every point does. */
export function reportParts(
  report: readonly Notice[],
  app: AppId,
  format: FormatId | undefined,
): ReportParts {
  const { deliveries, isSpecification } = APPS[app];
  const takesFile = !isSpecification && deliveries.some((delivery) => delivery.format === format);
  const isElsewhere = ({ code, apps }: Notice): boolean =>
    takesFile && apps !== undefined && !apps.includes(app) && !GRAVE.has(code);
  const precautions = report.filter(({ code }) => PRECAUTIONS.has(code));
  const warnings = report.filter((notice) => !precautions.includes(notice) && !isElsewhere(notice));
  const elsewhere = report.filter(isElsewhere);
  return elsewhere.length > MOST_LISTED
    ? { warnings, precautions, elsewhere }
    : { warnings: [...warnings, ...elsewhere], precautions, elsewhere: [] };
}
