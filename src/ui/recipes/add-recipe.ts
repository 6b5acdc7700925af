import type { Recipe } from '../../analysis/recipes/recipe';
import { recipeSteps, writeRecipe, type WrittenRecipe } from '../../analysis/recipes/recipes';
import { commit } from '../../editor/commit';
import { myApps } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { shownCard } from '../../editor/open-card';
import { newId, workspaceStore } from '../../editor/workspace';
import { makeChange } from '../../model/change';
import { m } from '../../model/words/message';
import { folderForNewEntry, openNewEntry } from '../entries/entry-actions';

/** The recipe as it would be added to the open book and its card. */
export function writtenForOpenBook(editor: Editor, recipe: Recipe, greeting?: number): WrittenRecipe {
  const around = { entries: openContents(editor)?.entries ?? [], card: shownCard(editor), greeting };
  return writeRecipe(recipe, myApps(editor), around, newId);
}

/** Its entries, its tests and what the card gains are one undo step. */
export function addRecipe(editor: Editor, recipe: Recipe, greeting?: number): void {
  const [contents, card] = [openContents(editor), shownCard(editor)];
  if (!contents) return;
  const written = writtenForOpenBook(editor, recipe, greeting);
  const destination = {
    workspace: workspaceStore(editor).getState(),
    contents,
    card,
    folderId: folderForNewEntry(editor),
  };
  const { entries, steps } = recipeSteps(written, destination, newId, editor.host.say);
  const { title } = recipe;
  const added = m('Added “{title}”, with {count, plural, one {# saved test} other {# saved tests}}.', {
    title,
    count: written.tests.length,
  });
  const [first, ...others] = entries;
  const change = makeChange(m('Add “{title}”', { title }), steps);
  if (first && commit(editor, change, { announce: added })) openNewEntry(editor, first, others);
}
