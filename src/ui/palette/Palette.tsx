import { Search } from 'lucide-react';
import { memo, useEffect, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { flushSync } from 'react-dom';
import type { Editor } from '../../editor/editor';
import { m } from '../../model/words/message';
import type { CommandGroup } from '../kit/command';
import '../kit/dialog.css';
import { showDialog } from '../kit/dialogs';
import { ClosesOnBack } from '../kit/layers';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { useHelpOffers } from './help-offers';
import { useLibrarySearch } from './library-search';
import { namedOffers, textOffers, type Offer, type OfferedView } from './offers';
import './palette.css';

const TITLE = m('Search or run a command');
const LIST_ID = 'palette-list';
const CURRENT_ID = 'palette-current';
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface OfferRowProps {
  offer: Offer;
  /** Among all the offers. */
  place: number;
  current: boolean;
  onPoint: (place: number) => void;
  onClose: () => void;
}

function choose(offer: Offer, close: () => void): void {
  // The page must be usable again before a command moves the focus into it.
  flushSync(close);
  offer.run();
}

const OfferRow = memo(function OfferRow({
  offer,
  place,
  current,
  onPoint,
  onClose,
}: OfferRowProps): ReactElement {
  const { label, icon: Icon, detail, shortcut, snippet, lang } = offer;
  return (
    <div
      role="option"
      id={current ? CURRENT_ID : undefined}
      aria-selected={current}
      className="palette-offer"
      lang={lang}
      onMouseMove={() => onPoint(place)}
      onClick={() => choose(offer, onClose)}
    >
      {Icon ? <Icon /> : <span />}
      <span className="truncate">{label}</span>{' '}
      <span className="soft small truncate">{shortcut ?? detail}</span>{' '}
      {snippet && (
        <span className="palette-snippet soft small">
          {snippet.before}
          <mark>{snippet.match}</mark>
          {snippet.after}
        </span>
      )}
    </div>
  );
});

function Palette({
  commands,
  views,
  onClose,
}: {
  commands: readonly CommandGroup[];
  views: readonly OfferedView[];
  onClose: () => void;
}): ReactElement {
  const editor = useEditor();
  const [text, setText] = useState('');
  const [at, setAt] = useState(0);
  const query = text.trim();
  const named = useMemo(() => namedOffers(editor, query, commands, views), [editor, query, commands, views]);
  const help = useHelpOffers(query);
  const { value: hits, cause } = useLibrarySearch(query);
  // The late answers go last, so that they never move what Enter would choose.
  const groups = useMemo(
    () =>
      [
        ...named,
        { title: t('Help'), offers: help },
        { title: t('In the whole library'), offers: textOffers(editor, query, hits ?? [], named) },
      ].filter(({ offers }) => offers.length > 0),
    [editor, query, named, help, hits],
  );
  const offers = groups.flatMap((group) => group.offers);
  const current = offers[at];

  useEffect(() => void document.getElementById(CURRENT_ID)?.scrollIntoView({ block: 'nearest' }), [current]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!current) return;
    if (step) setAt((at + step + offers.length) % offers.length);
    else if (event.key === 'Enter') choose(current, onClose);
    else return;
    event.preventDefault();
  }

  function status(): string {
    if (cause !== undefined) return t('The library could not be searched: {cause}', { cause });
    if (query !== '' && !hits) return t('Searching the library…');
    return current
      ? t('↑ ↓ to choose, Enter to go, Esc to close')
      : t('Nothing has that in it. Try fewer words.');
  }

  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className="dialog-backdrop palette-backdrop">
      <Modal className="dialog palette">
        <ClosesOnBack />
        <Dialog aria-label={say(TITLE)} className="dialog-frame">
          <div className="palette-box row">
            <Search className="soft" />
            <input
              autoFocus
              role="combobox"
              aria-label={say(TITLE)}
              aria-expanded={current !== undefined}
              aria-controls={LIST_ID}
              aria-activedescendant={current && CURRENT_ID}
              autoComplete="off"
              spellCheck={false}
              placeholder={t('A command, a title or any text')}
              value={text}
              onChange={(event) => {
                setText(event.target.value);
                setAt(0);
              }}
              onKeyDown={onKeyDown}
            />
          </div>
          <div
            id={LIST_ID}
            role="listbox"
            aria-label={t('Results')}
            className="palette-list"
            hidden={!current}
            onMouseDown={(event) => event.preventDefault()}
          >
            {groups.map((group, place) => (
              <div key={place} role="group" aria-label={group.title}>
                <div aria-hidden className="palette-heading">
                  {group.title}
                </div>
                {group.offers.map((offer, index) => (
                  <OfferRow
                    key={index}
                    offer={offer}
                    current={offer === current}
                    place={offers.indexOf(offer)}
                    onPoint={setAt}
                    onClose={onClose}
                  />
                ))}
              </div>
            ))}
          </div>
          <p role="status" className="palette-status soft small">
            {status()}
          </p>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function showPalette(
  editor: Editor,
  groups: readonly CommandGroup[],
  views: readonly OfferedView[],
): void {
  const others = groups.map((group) => ({
    ...group,
    commands: group.commands.filter(({ id }) => id !== 'app.palette'),
  }));
  showDialog(editor, (close) => <Palette commands={others} views={views} onClose={close} />);
}
