import { SearchX, TextSearch } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Query } from '../../analysis/find/query';
import { tickedOnly } from '../../analysis/find/ticks';
import { reportFailure } from '../../editor/toasts';
import type { Id } from '../../model/ids';
import type { SearchedPart } from '../../model/record-kinds';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Checkbox, optionsOf, TextInput } from '../kit/inputs';
import { Callout, EmptyState } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import '../kit/word-diff.css';
import { useEditor, useEditorStore } from '../store/use-editor';
import { TrialButton } from '../trial/show-trial';
import { editQuery, findStore, type FindScope } from './find-state';
import './find.css';
import { HitList } from './HitList';
import { countHits, placesOf, replaceTicked, useResults } from './results';
import type { Results } from './search';

const PARTS = { titles: m('Titles'), keys: m('Keys'), content: m('Content') };

function ScopeChoice(): ReactElement {
  const editor = useEditor();
  const scope = useEditorStore(findStore, (state) => state.scope);
  const chosen = useEditorStore(findStore, (state) => state.chosen.size);
  const options = optionsOf<FindScope>({
    selection: t('{count, plural, one {# chosen entry} other {# chosen entries}}', { count: chosen }),
    book: t('This book'),
    library: t('Whole library'),
  });
  return (
    <Segmented
      label={t('Where to look')}
      value={scope}
      options={chosen > 0 ? options : options.slice(1)}
      onChange={(where) => findStore(editor).setState({ scope: where })}
    />
  );
}

function QueryOptions({ query }: { query: Query }): ReactElement {
  const editor = useEditor();
  const option = (
    name: 'matchCase' | 'wholeWords' | 'isPattern' | 'keepCapitals',
    label: string,
  ): ReactElement => (
    <Checkbox checked={query[name]} onChange={(on) => editQuery(editor, { [name]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <div className="find-options row wrap">
      {option('wholeWords', t('Whole words'))}
      {option('matchCase', t('Match case'))}
      {option('isPattern', t('Pattern'))}
      {!query.matchCase && !query.isPattern && option('keepCapitals', t('Keep capitals'))}
      <div role="group" aria-label={t('Look in')} className="find-parts row">
        <span className="soft">{t('Look in')}</span>
        {optionsOf<SearchedPart>(PARTS).map(({ value, label }) => (
          <Checkbox
            key={value}
            checked={query.parts.includes(value)}
            onChange={(on) =>
              editQuery(editor, {
                parts: on ? [...query.parts, value] : query.parts.filter((part) => part !== value),
              })
            }
          >
            {label}
          </Checkbox>
        ))}
      </div>
    </div>
  );
}

function submitLabel({ replacement }: Query, count: number | undefined): string {
  if (!count) return t('Replace');
  return replacement === ''
    ? t('Remove {count, number}', { count })
    : t('Replace {count, number}', { count });
}

/** `ticked` is unset while the hits are being sought. */
function QueryForm({ bookId, ticked }: { bookId: Id; ticked: number | undefined }): ReactElement {
  const editor = useEditor();
  const { query, wantsFocus } = useEditorStore(findStore);
  const findBox = useRef<HTMLInputElement>(null);
  const replaceBox = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!wantsFocus) return;
    findBox.current?.select();
    findBox.current?.focus();
    findStore(editor).setState({ wantsFocus: false });
  }, [editor, wantsFocus]);
  // Until the boxes are typed in again, Ctrl+Z in them takes back the replacing and not their own text.
  const [replaced, setReplaced] = useState<Query>();
  const isReplacing = useRef(false);
  const exact = {
    stored: replaced === query,
    spellCheck: false,
    autoCapitalize: 'off',
    className: query.isPattern ? 'find-code' : '',
  };
  return (
    <form
      className="find-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReplacing.current) return;
        isReplacing.current = true;
        setReplaced(query);
        replaceTicked(editor, bookId)
          .catch((error) => reportFailure(editor, error))
          .finally(() => (isReplacing.current = false));
      }}
    >
      <div className="find-boxes row wrap">
        <TextInput
          {...exact}
          ref={findBox}
          aria-label={t('Find')}
          placeholder={
            query.isPattern ? t('A pattern, such as {example}', { example: '(\\w+) Vale' }) : t('Find')
          }
          value={query.text}
          onChange={(text) => editQuery(editor, { text })}
          onKeyDown={(event) => {
            // Enter here would replace every hit with nothing.
            if (event.key !== 'Enter') return;
            event.preventDefault();
            replaceBox.current?.focus();
          }}
        />
        <TextInput
          {...exact}
          ref={replaceBox}
          aria-label={t('Replace with')}
          placeholder={query.isPattern ? t('Replace with; $1 is the first group') : t('Replace with')}
          value={query.replacement}
          onChange={(replacement) => editQuery(editor, { replacement })}
          onKeyDown={(event) => event.key === 'Enter' && query.replacement === '' && event.preventDefault()}
        />
        <Button look="primary" type="submit" isDisabled={ticked === 0}>
          {submitLabel(query, ticked)}
        </Button>
        <TrialButton
          isDisabled={!ticked}
          onPress={() =>
            void replaceTicked(editor, bookId, true).catch((error) => reportFailure(editor, error))
          }
        />
      </div>
      <QueryOptions query={query} />
    </form>
  );
}

function Partials({ count }: { count: number }): ReactElement {
  const editor = useEditor();
  return (
    <p className="find-partials soft small">
      {t('Left alone: {count, number} inside longer words.', { count })}{' '}
      <Button look="link" onPress={() => editQuery(editor, { wholeWords: false })}>
        {t('Include them')}
      </Button>
    </p>
  );
}

function Hits({ results }: { results: Results }): ReactElement {
  return (
    <>
      {results.found.length > 0 ? (
        <HitList found={results.found} />
      ) : (
        <EmptyState icon={SearchX} title={t('No hits')}>
          <p>{t('Try another spelling, or look in more places.')}</p>
        </EmptyState>
      )}
      {results.partials > 0 && <Partials count={results.partials} />}
    </>
  );
}

export function FindView({ bookId }: { bookId: Id }): ReactElement {
  const { value: results, cause, stale: searching } = useResults(bookId);
  const ticks = useEditorStore(findStore, (state) => state.ticks);
  const found = results?.found;
  const ticked = useMemo(() => countHits(tickedOnly(found ?? [], ticks)), [found, ticks]);
  const totals =
    found &&
    t('{hits, plural, one {# hit} other {# hits}} in {places}', {
      hits: countHits(found),
      places: placesOf(found),
    });
  return (
    <View
      title={t('Find and replace')}
      summary={
        <span role="status" aria-label={t('Hits found')}>
          {searching ? t('Searching…') : totals}
        </span>
      }
      tools={<ScopeChoice />}
    >
      <QueryForm bookId={bookId} ticked={searching ? undefined : ticked} />
      {results && <Hits results={results} />}
      {cause && (
        <div role="alert" className="find-failure">
          <Callout tone="warn">{say(cause)}</Callout>
        </div>
      )}
      {!results && !cause && !searching && (
        <EmptyState icon={TextSearch} title={t('Type what to find')}>
          <p>{t('Each hit is listed before anything changes, and one undo takes it all back.')}</p>
        </EmptyState>
      )}
    </View>
  );
}
