import { goesOutUnlinked } from '../../formats/card-link';
import { m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import type { CheckedApp } from './finding';
import type { Problem } from './problem';

export function unlinkedCard({ contents, character }: Analyst, { appName, quirks }: CheckedApp): Problem[] {
  if (!quirks.needsCardLink || character?.id === undefined || !goesOutUnlinked(contents, character))
    return [];
  return [
    {
      code: 'unlinked-card',
      severity: 'warning',
      subject: '',
      message: m(
        'The card is not linked to its book, so none of its lore fires in {app}. An export as a V2 or V3 card links it.',
        { app: appName },
      ),
      entryIds: [],
      fix: {
        label: m('Link the card'),
        guess: true,
        edits: [],
        cardEdit: { characterId: character.id, linksBook: true },
      },
    },
  ];
}
