import { ChefHat } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { IconButton } from '../kit/Button';
import { say } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { RECIPE_COMMAND } from './recipe-commands';

export function RecipeButton(): ReactElement {
  const editor = useEditor();
  return (
    <IconButton
      look="plain"
      icon={ChefHat}
      label={say(RECIPE_COMMAND.label)}
      onPress={() => runCommand(editor, RECIPE_COMMAND)}
    />
  );
}
