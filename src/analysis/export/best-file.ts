import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../activation/app-description';
import { layoutOf } from '../../formats/adapters/layouts';
import type { ExportTarget } from '../../formats/export-targets';
import type { Book } from '../../model/book';
import type { FormatId } from '../../model/source';

function takes(
  { deliveries, cardContainers = [] }: AppDescription,
  format: FormatId | undefined,
  { isCard, container }: ExportTarget,
): boolean {
  const opens = !isCard || container === 'png' || container === 'json' || cardContainers.includes(container);
  return opens && deliveries.some((delivery) => delivery.format === format);
}

/**
 * The one file that serves all these apps best, if any serves them all. A file that they read goes back as it came.
 * Otherwise a character's book goes in a PNG card, and any other book as the apps' own lorebook.
 */
export function bestFile(
  apps: readonly AppDescription[],
  targets: readonly ExportTarget[],
  { book, hasCharacter }: { book: Pick<Book, 'source'>; hasCharacter: boolean },
): ExportTarget | undefined {
  const isForOthers = book.source?.wrapping || layoutOf(book.source)?.isForOneApp;
  const asItCame = targets.filter(({ format }) => format === 'same' && !isForOthers);
  const cards = [AS_CARD_V3, AS_CARD_V2].flatMap((card) =>
    targets.filter(({ format, container }) => format === card.format && container === 'png'),
  );
  const lorebooks = targets.filter(({ format, isCard }) => format !== 'same' && !isCard);
  const ownFirst = lorebooks.filter(({ format }) => format === apps[0]?.deliveries[0].format);
  const ranked = [...asItCame, ...(hasCharacter ? cards : []), ...ownFirst, ...lorebooks];
  return ranked.find((target) =>
    apps.every((app) => takes(app, target.format === 'same' ? book.source?.format : target.format, target)),
  );
}
