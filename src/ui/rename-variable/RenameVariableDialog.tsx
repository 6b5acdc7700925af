import { useId, useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { syntaxOf } from '../../activation/apps/syntaxes';
import type { Holders } from '../../analysis/variables/holders';
import { isSameVariable, knownVariables, type Variable } from '../../analysis/variables/known-variables';
import { renameVariable, type Renaming } from '../../analysis/variables/rename';
import { commit } from '../../editor/commit';
import { editorPart, type Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { AppId } from '../../model/chat';
import { Refusal } from '../../model/refusal';
import { m, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, Select, TextInput } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useChosenApp } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { loadVariableHolders, variableHolders } from './variable-holders';

function planned(
  holders: Holders,
  app: AppId,
  variable: Variable,
  name: string,
): { renaming?: Renaming; refusal?: Words } {
  if (name === '' || name === variable.name) return {};
  try {
    return { renaming: renameVariable(holders, app, variable, name) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.words };
    throw error;
  }
}

function hasVariables(app: AppId): boolean {
  return Array.from(syntaxOf(app).macros.values()).some(({ variable }) => variable);
}

interface RenameProps {
  /** The one that is chosen at first. */
  first?: Variable;
  onClose: () => void;
}

function RenameVariableDialog({ first, onClose }: RenameProps): ReactElement {
  const editor = useEditor();
  const app = useChosenApp();
  const formId = useId();
  const workspace = useEditorStore(workspaceStore);
  const holders = useMemo(() => workspace && variableHolders(editor), [editor, workspace]);
  const variables = useMemo(
    () => (holders && hasVariables(app) ? knownVariables(holders, app) : []),
    [holders, app],
  );
  const [chosen, choose] = useState(first);
  const [typed, setTyped] = useState<string>();
  const variable = variables.find((known) => chosen && isSameVariable(known, chosen)) ?? variables[0];
  if (!holders || !variable) {
    return (
      <Dialog title={t('Rename variable')} size="small" onClose={onClose}>
        {t('{app} finds no variables in this book. Is the right app chosen in the test?', {
          app: APPS[app].name,
        })}
      </Dialog>
    );
  }

  const { name: old, places } = variable;
  const name = (typed ?? old).trim();
  const { renaming, refusal } = planned(holders, app, variable, name);
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!renaming) return;
    onClose();
    commit(editor, renaming.change, {
      announce: m('Renamed “{old}” to “{name}” in {places, plural, one {# place} other {# places}}.', {
        old,
        name,
        places: renaming.places,
      }),
    });
  }
  const options = variables.map((known, index) => ({
    value: String(index),
    label: known.scope === 'global' ? t('{name} (global)', { name: known.name }) : known.name,
  }));
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" type="submit" form={formId} isDisabled={!renaming}>
        {renaming?.joins ? t('Join them') : t('Rename')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Rename variable')} size="small" footer={footer} onClose={onClose}>
      <form id={formId} className="stack" onSubmit={submit}>
        <Field
          label={t('Variable')}
          help={t(
            'It is named in {places, plural, one {# place} other {# places}} in the entries, the card, the chats and the saved tests.',
            { places },
          )}
        >
          <Select
            value={String(variables.indexOf(variable))}
            options={options}
            onChange={(index) => {
              choose(variables[Number(index)]);
              setTyped(undefined);
            }}
          />
        </Field>
        <Field
          label={t('New name')}
          help={t(
            'The old name stays in triggers, Lua and the scripts of RisuAI’s modules, and in names that macros put together.',
          )}
        >
          <TextInput
            autoFocus={first !== undefined}
            spellCheck={false}
            aria-invalid={refusal !== undefined || undefined}
            value={typed ?? old}
            onChange={setTyped}
            onFocus={(event) => event.target.select()}
          />
        </Field>
        <div role="status">
          {refusal && <Callout tone="bad">{say(refusal)}</Callout>}
          {renaming && renaming.joins > 0 && (
            <Callout tone="warn">
              {t(
                '“{name}” is already named in {count, plural, one {# place} other {# places}}. The two will become one variable, with one starting value.',
                { name, count: renaming.joins },
              )}
            </Callout>
          )}
        </div>
      </form>
    </Dialog>
  );
}

/** A second press while the chats are being read must not open a second dialog. */
const opened = editorPart((): { close?: () => void } => ({}));

export async function showRenameVariable(editor: Editor, first?: Variable): Promise<void> {
  await loadVariableHolders(editor);
  opened(editor).close?.();
  opened(editor).close = showDialog(editor, (close) => (
    <RenameVariableDialog first={first} onClose={close} />
  ));
}
