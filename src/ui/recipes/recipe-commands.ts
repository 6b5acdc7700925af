import { ChefHat } from 'lucide-react';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const RECIPE_COMMAND: Command = {
  id: 'entry.recipe',
  label: m('New from recipe…'),
  focus: 'dialog',
  icon: ChefHat,
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./RecipeDialog')).showRecipes(editor),
};
