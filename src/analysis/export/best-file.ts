import { AS_CARD_V2, AS_CARD_V3, type AppDescription } from '../../activation/app-description';
import { layoutOf } from '../../formats/adapters/layouts';
import type { ExportTarget } from '../../formats/export-targets';
import { outgrowsOlderCard } from '../../formats/older-cards';
import type { Book } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FormatId } from '../../model/source';

function takes(
  { deliveries, cardContainers = [] }: AppDescription,
  format: FormatId | undefined,
  { isCard, container }: ExportTarget,
): boolean {
  const opens = !isCard || container === 'png' || container === 'json' || cardContainers.includes(container);
  return opens && deliveries.some((delivery) => delivery.format === format);
}

interface Exported {
  book: Pick<Book, 'source'>;
  entries?: readonly Entry[];
  hasCharacter: boolean;
  /** The card itself is to go out, so a card comes before a lorebook as it came. */
  needsCard?: boolean;
}

/**
 * The one file that serves all these apps best, if any serves them all. A file that they read goes back as it came,
 * unless that would lose decorators which one of them obeys. Otherwise a character's book goes in a PNG card, and any
 * other book as the apps' own lorebook.
 */
export function bestFile(
  apps: readonly AppDescription[],
  targets: readonly ExportTarget[],
  { book, entries, hasCharacter, needsCard }: Exported,
): ExportTarget | undefined {
  const isForOthers = book.source?.wrapping || layoutOf(book.source)?.isForOneApp;
  const needsDecorators = apps.some(({ obeysDecorators }) => obeysDecorators);
  const isOutgrown = needsDecorators && outgrowsOlderCard(book, entries);
  const asItCame = targets.filter(({ format }) => format === 'same' && !isForOthers && !isOutgrown);
  const cards = [AS_CARD_V3, AS_CARD_V2].flatMap((card) =>
    targets.filter(({ format, container }) => format === card.format && container === 'png'),
  );
  const lorebooks = targets.filter(({ format, isCard }) => format !== 'same' && !isCard);
  const ownFirst = lorebooks.filter(({ format }) => format === apps[0]?.deliveries[0].format);
  const wholeCard = needsCard ? [...asItCame.filter(({ isCard }) => isCard), ...cards] : [];
  const ranked = [...wholeCard, ...asItCame, ...(hasCharacter ? cards : []), ...ownFirst, ...lorebooks];
  return ranked.find((target) => {
    const formats = [target.format === 'same' ? book.source?.format : target.format];
    // A V3 card's PNG holds a V2 copy too, so no app has to go without decorators for the sake of another.
    if (needsDecorators && target === cards[0]) formats.push(AS_CARD_V2.format);
    return apps.every((app) => formats.some((format) => takes(app, format, target)));
  });
}
