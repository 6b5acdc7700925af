import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Select } from '../kit/inputs';
import { t } from '../kit/words';
import './help.css';
import { HELP_PAGES, pageAt } from './pages';
import { PageText } from './PageText';

interface Visit {
  address: string;
  /** The visit that led here, and how far its page was scrolled. */
  from?: Visit;
  scrollTop?: number;
}

const PAGE_OPTIONS = HELP_PAGES.map(({ path, title }) => ({ value: path, label: title }));

function HelpDialog({ address, onClose }: { address: string; onClose: () => void }): ReactElement {
  const [visit, setVisit] = useState<Visit>({ address });
  const article = useRef<HTMLElement>(null);
  const page = pageAt(visit.address);

  function go(next: string): void {
    setVisit({ address: next, from: { ...visit, scrollTop: article.current?.scrollTop } });
  }

  useEffect(() => {
    const anchor = visit.address.split('#')[1];
    const target = article.current?.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`);
    if (target && visit.scrollTop === undefined) target.scrollIntoView();
    else article.current?.scrollTo({ top: visit.scrollTop ?? 0 });
    // Arrow keys in the list of pages must go on working there.
    if (document.activeElement?.tagName !== 'SELECT')
      (target ?? article.current)?.focus({ preventScroll: true });
  }, [visit]);

  return (
    <Dialog title={t('Help')} size="large" onClose={onClose}>
      <div className="manual-bar row">
        <IconButton
          icon={ArrowLeft}
          label={t('Back')}
          isDisabled={!visit.from}
          repeats
          onPress={() => setVisit(visit.from ?? visit)}
        />
        <Select
          lang="en"
          aria-label={t('Topic')}
          value={page?.path ?? ''}
          options={PAGE_OPTIONS}
          onChange={go}
        />
      </div>
      <div className="manual">
        <nav aria-label={t('Help')}>
          {page?.headings.slice(1).map(({ text, address }) => (
            <button key={address} type="button" lang="en" onClick={() => go(address)}>
              {text}
            </button>
          ))}
        </nav>
        <article ref={article} lang="en" tabIndex={0}>
          {page && <PageText key={page.path} page={page} onGo={go} />}
        </article>
      </div>
    </Dialog>
  );
}

export function showHelpDialog(editor: Editor, address: string): void {
  showDialog(editor, (close) => <HelpDialog address={address} onClose={close} />);
}
