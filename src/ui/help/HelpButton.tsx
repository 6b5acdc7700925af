import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import type { Words } from '../../model/words/message';
import { Button, IconButton } from '../kit/Button';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { helpCommand } from './help-command';

interface HelpButtonProps {
  address: string;
  topic: Words;
  look: 'icon' | 'link';
}

export function HelpButton({ address, topic, look }: HelpButtonProps): ReactElement {
  const editor = useEditor();
  const label = t('Help: {topic}', { topic });
  const open = (): void => runCommand(editor, helpCommand(address));
  return look === 'icon' ? (
    <IconButton icon={CircleHelp} label={label} onPress={open} />
  ) : (
    <Button look="link" aria-label={label} onPress={open}>
      {t('Help')}
    </Button>
  );
}
