import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELDS, LOGIC_LABELS } from '../../model/entry-fields';
import { MODE_LABELS, modeOf } from '../../model/field-values';
import { inQuotes } from '../../model/words/message';
import { Button } from '../kit/Button';
import type { Tone } from '../kit/Chip';
import { ChipInput } from '../kit/ChipInput';
import { optionsOf, Select, Switch } from '../kit/inputs';
import { onDemand } from '../kit/on-demand';
import { Segmented } from '../kit/Segmented';
import { rich, say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import { editField } from './edit-field';
import { IgnoredNote, type Ignored } from './IgnoredNote';
import { KeySuggestions } from './KeySuggestions';

const KeyTrial = onDemand(async () => (await import('./KeyTrial')).KeyTrial);

function LogicChoice({
  entry,
  field,
}: {
  entry: Entry;
  field: 'matchMode' | 'selectiveLogic';
}): ReactElement {
  const editor = useEditor();
  const { label, help } = ENTRY_FIELDS[field];
  return (
    <Select
      look="inline"
      aria-label={say(label)}
      title={say(help)}
      value={entry[field] ?? 'any'}
      options={optionsOf(LOGIC_LABELS)}
      onChange={(logic) => editField(editor, entry, field, logic)}
    />
  );
}

export function FiringMode({ entry, ignored }: { entry: Entry; ignored: Ignored }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <div className="row">
        <Segmented
          label={t('When it fires')}
          value={modeOf(entry.constant)}
          options={optionsOf(MODE_LABELS)}
          onChange={(when) => editField(editor, entry, 'constant', when === 'always')}
        />
        {entry.constant && (
          <span className="soft small">
            {entry.keys.length > 0 ? t('Its keys are kept, but not needed.') : t('It needs no keys.')}
          </span>
        )}
      </div>
      <IgnoredNote ignored={ignored} field="constant" as={inQuotes(MODE_LABELS.always)} />
    </>
  );
}

interface KeyFieldsProps {
  entry: Entry;
  ignored: Ignored;
  /** The keys run on from a short lead, and secondary keys wait behind a link until there are some. */
  brief?: boolean;
}

/** When the entry fires, as a sentence. */
export function KeyFields({ entry, ignored, brief = false }: KeyFieldsProps): ReactElement {
  const editor = useEditor();
  const [asked, setAsked] = useState(entry.secondaryKeys.length > 0);
  const hasCondition = !brief || asked || entry.secondaryKeys.length > 0;
  const condition = useRef<HTMLDivElement>(null);
  function addCondition(): void {
    flushSync(() => setAsked(true));
    condition.current?.querySelector<HTMLElement>('.chip-input input')?.focus();
  }
  const primaryLogic = <LogicChoice entry={entry} field="matchMode" />;
  const briefLead = entry.constant
    ? t('Always active')
    : rich('When {anyOrAll} of', { anyOrAll: primaryLogic });
  const secondaryLogic = <LogicChoice entry={entry} field="selectiveLogic" />;
  const [aid, setAid] = useState<'suggestions' | 'trial'>();
  const aidButton = (name: typeof aid, label: string): ReactElement => (
    <Button look="link" aria-expanded={aid === name} onPress={() => setAid(aid === name ? undefined : name)}>
      {label}
    </Button>
  );
  const hasPattern =
    entry.useRegex ||
    [entry.keys, entry.secondaryKeys].some((keys) => keys.some((key) => key.startsWith('/')));
  const foundKeys = useEditorStore(liveStore, ({ states }) => states.get(entry.id)?.foundKeys);
  const toneOf = (key: string): Tone => (foundKeys?.includes(key) ? 'good' : 'plain');
  const gateIsOff = entry.secondaryKeys.length > 0 && !entry.selective;
  return (
    <>
      <div className="field key-field">
        <div className="field-label row wrap">
          <span className="key-sentence">
            {brief ? briefLead : rich('When {anyOrAll} of these keys appear', { anyOrAll: primaryLogic })}
          </span>
          {hasPattern && aidButton('trial', t('Try'))}
          {aidButton('suggestions', t('Suggest'))}
          {!hasCondition && (
            <Button look="link" onPress={addCondition}>
              {t('Add a condition')}
            </Button>
          )}
        </div>
        <ChipInput
          label={t('Keys')}
          placeholder={t('Add a key')}
          values={entry.keys}
          toneOf={toneOf}
          onChange={(keys) => editField(editor, entry, 'keys', keys)}
        />
        <IgnoredNote
          ignored={ignored}
          field="matchMode"
          as={inQuotes(LOGIC_LABELS[entry.matchMode ?? 'any'])}
        />
        {aid === 'suggestions' && <KeySuggestions entry={entry} />}
        {aid === 'trial' && hasPattern && <KeyTrial entry={entry} />}
      </div>
      {hasCondition && (
        <div ref={condition} className="field key-field">
          <div className="field-label row">
            <span className="key-sentence">
              {brief
                ? rich('{unused, select, true {and (not in use) {anyOrAll} of} other {and {anyOrAll} of}}', {
                    unused: String(gateIsOff),
                    anyOrAll: secondaryLogic,
                  })
                : rich(
                    '{unused, select, true {and {anyOrAll} of these also appear (not in use)} other {and {anyOrAll} of these also appear}}',
                    { unused: String(gateIsOff), anyOrAll: secondaryLogic },
                  )}
            </span>
            {entry.secondaryKeys.length > 0 && (
              <Switch
                aria-label={say(ENTRY_FIELDS.selective.label)}
                title={say(ENTRY_FIELDS.selective.help)}
                checked={Boolean(entry.selective)}
                onChange={(on) => editField(editor, entry, 'selective', on)}
              />
            )}
          </div>
          <ChipInput
            label={t('Secondary keys')}
            placeholder={t('Add a key')}
            values={entry.secondaryKeys}
            toneOf={toneOf}
            onChange={(keys) => editField(editor, entry, 'secondaryKeys', keys)}
          />
          <IgnoredNote ignored={ignored} field="secondaryKeys" />
        </div>
      )}
    </>
  );
}
