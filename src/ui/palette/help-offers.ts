import { CircleHelp } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { bestFits, fitFor, looseForm } from '../../analysis/name-search';
import { runCommand } from '../../editor/command';
import { helpCommand } from '../help/help-command';
import type { HelpPage } from '../help/pages';
import { useEditor } from '../store/use-editor';
import type { Offer } from './offers';

const MOST_HEADINGS = 4;

/** The manual's headings that fit the query. */
export function useHelpOffers(query: string): Offer[] {
  const editor = useEditor();
  const [pages, setPages] = useState<readonly HelpPage[]>([]);
  useEffect(() => {
    // The palette works without them, and the Help command reports a failure to load.
    import('../help/pages').then(
      ({ HELP_PAGES }) => setPages(HELP_PAGES),
      () => undefined,
    );
  }, []);
  return useMemo(() => {
    if (query === '') return [];
    const fit = fitFor(query);
    const offers = pages.flatMap(({ title, headings }) =>
      headings.map(({ text, address }) => ({
        label: text,
        icon: CircleHelp,
        detail: text === title ? undefined : title,
        lang: 'en',
        run: () => runCommand(editor, helpCommand(address)),
      })),
    );
    return bestFits(offers, ({ label }) => fit(looseForm(label)), MOST_HEADINGS).map(({ item }) => item);
  }, [editor, pages, query]);
}
