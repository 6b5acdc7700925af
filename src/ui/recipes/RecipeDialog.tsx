import { FlaskConical, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { tellingPhrase } from '../../analysis/recipes/greeting-recipe';
import type { Recipe } from '../../analysis/recipes/recipe';
import { RECIPES } from '../../analysis/recipes/recipes';
import type { Editor } from '../../editor/editor';
import { shownCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import { cardTextLabel, greetingsOf, greetingText } from '../../model/character-fields';
import type { AppId } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import type { Template } from '../../model/template';
import { allOf, type Words } from '../../model/words/message';
import { addEntry } from '../entries/entry-actions';
import { deleteTemplate } from '../entries/templates';
import { Button } from '../kit/Button';
import { KeyChip } from '../kit/Chip';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, Select } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import '../transfer/transfer.css';
import { addRecipe, writtenForOpenBook } from './add-recipe';
import './recipes.css';

const LONGEST_SHOWN = 2000;

const appNames = (apps: readonly AppId[]): Words =>
  allOf(apps.map((app) => APPS[app].nameInSentence ?? APPS[app].name));

/** Those whose words tell them from the others. */
function usableGreetings(card: Character | undefined): number[] {
  const greetings = card ? greetingsOf(card) : [];
  return greetings.length > 1
    ? [...greetings.keys()].filter((number) => tellingPhrase(greetings, number))
    : [];
}

function EntryPreview({
  title,
  keys = [],
  content = '',
}: { title: Words } & Partial<Pick<Entry, 'keys' | 'content'>>): ReactElement {
  return (
    <div className="recipe-entry stack">
      <div className="row wrap">
        <strong>{say(title)}</strong>
        {keys.map((key, place) => (
          <KeyChip key={place} text={key} />
        ))}
      </div>
      <p dir="auto">{content.slice(0, LONGEST_SHOWN)}</p>
    </div>
  );
}

interface RecipePreviewProps {
  recipe: Recipe;
  greetings: readonly number[];
  greeting?: number;
  onGreeting: (greeting: number | undefined) => void;
}

function RecipePreview({ recipe, greetings, greeting, onGreeting }: RecipePreviewProps): ReactElement {
  const editor = useEditor();
  const written = writtenForOpenBook(editor, recipe, greeting);
  const { entries, tests, apps, unserved, servedAlone, card } = written;
  const unable = unserved.filter((app) => !servedAlone.includes(app));
  const options = greetings.map((number) => ({
    value: String(number),
    label: say(cardTextLabel(greetingText(number))),
  }));
  return (
    <>
      <h3>{say(recipe.title)}</h3>
      <p>
        {say(recipe.about)} <span className="soft">{t('Written for {apps}.', { apps: appNames(apps) })}</span>
      </p>
      {unserved.length > 0 && (
        <Callout tone="warn">
          {unable.length > 0 && (
            <p>
              {shownCard(editor)
                ? t('A card cannot do this in {apps}.', { apps: appNames(unable) })
                : t('A book cannot do this in {apps}.', { apps: appNames(unable) })}
            </p>
          )}
          {servedAlone.length > 0 && (
            <p>
              {t('It will not work in {apps}, where it takes other entries than in your other apps.', {
                apps: appNames(servedAlone),
              })}
            </p>
          )}
        </Callout>
      )}
      {recipe.takesGreeting && greetings.length > 0 && (
        <Field label={t('Greeting')}>
          <Select
            value={String(greeting ?? '')}
            options={[...options, { value: '', label: t('A new greeting') }]}
            onChange={(chosen) => onGreeting(chosen === '' ? undefined : Number(chosen))}
          />
        </Field>
      )}
      {entries.map(({ title, keys, content }, place) => (
        <EntryPreview key={place} title={title} keys={keys} content={content} />
      ))}
      {card && (
        <Callout>
          {shownCard(editor)
            ? say(card.says)
            : t('This book has no card, so it is written for a sample greeting.')}
        </Callout>
      )}
      <p>{say(written.tuning)}</p>
      <ul aria-label={t('Saved tests')} className="soft">
        {tests.map(({ name }, place) => (
          <li key={place} className="row">
            <FlaskConical />
            {say(name)}
          </li>
        ))}
      </ul>
    </>
  );
}

function TemplatePreview({ template }: { template: Template }): ReactElement {
  const editor = useEditor();
  const { name, entry } = template;
  return (
    <>
      <div className="row">
        <h3 className="grow truncate">{name}</h3>
        <Button icon={Trash2} onPress={() => deleteTemplate(editor, template)}>
          {t('Delete')}
        </Button>
      </div>
      <EntryPreview title={entryTitle(entry)} keys={entry.keys} content={entry.content} />
    </>
  );
}

function RecipeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const editor = useEditor();
  const templates = useEditorStore(workspaceStore, (workspace) => workspace.templates);
  const card = useEditorStore(workspaceStore, () => shownCard(editor));
  const greetings = useMemo(() => usableGreetings(card), [card]);
  const [greeting, setGreeting] = useState(greetings.at(-1));
  const [chosenId, choose] = useState<Id>();
  const template = templates.find(({ id }) => id === chosenId);
  const recipe = RECIPES.find(({ id }) => id === chosenId) ?? RECIPES[0];

  function add(): void {
    onClose();
    if (template) addEntry(editor, template.entry);
    else addRecipe(editor, recipe, greeting);
  }
  const choice = (id: Id, label: Words): ReactElement => (
    <label key={id} className="transfer-choice row">
      <input
        type="radio"
        name="recipe"
        checked={id === (template ?? recipe).id}
        onChange={() => choose(id)}
      />
      <span className="recipe-name">{say(label)}</span>
    </label>
  );
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" onPress={add}>
        {t('Add to the book')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('New from recipe')} size="large" footer={footer} onClose={onClose}>
      <div className="transfer">
        <div role="radiogroup" aria-label={t('Recipes')} className="transfer-side recipe-list">
          {RECIPES.map(({ id, title }) => choice(id, title))}
          <p className="soft small">
            {templates.length > 0
              ? t('My templates')
              : t('To list one of your own here, choose “Save as template” in an entry’s menu.')}
          </p>
          {templates.map(({ id, name }) => choice(id, name))}
        </div>
        <div
          className="transfer-main recipe-preview stack"
          tabIndex={0}
          role="group"
          aria-label={t('What is added')}
        >
          {template ? (
            <TemplatePreview template={template} />
          ) : (
            <RecipePreview
              recipe={recipe}
              greetings={greetings}
              greeting={greeting}
              onGreeting={setGreeting}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function showRecipes(editor: Editor): void {
  showDialog(editor, (close) => <RecipeDialog onClose={close} />);
}
