import type { ReactElement } from 'react';
import type { Id } from '../../model/ids';
import { optionsOf } from '../kit/inputs';
import { Segmented } from '../kit/Segmented';
import { View } from '../kit/View';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Bin } from './Bin';
import { Checkpoints } from './Checkpoints';
import { historyPartStore, type HistoryPart } from './history-commands';
import './history.css';
import { Releases } from './Releases';
import { Versions } from './Versions';

export function HistoryView({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { part } = useEditorStore(historyPartStore);
  const tools = (
    <Segmented
      label={t('Part of history')}
      value={part}
      options={optionsOf<HistoryPart>({
        versions: t('Versions'),
        checkpoints: t('Checkpoints'),
        releases: t('Releases'),
        bin: t('Bin'),
      })}
      onChange={(chosen) => historyPartStore(editor).setState({ part: chosen })}
    />
  );
  return (
    <View title={t('History')} tools={tools}>
      {part === 'versions' && <Versions bookId={bookId} />}
      {part === 'checkpoints' && <Checkpoints bookId={bookId} />}
      {part === 'releases' && <Releases />}
      {part === 'bin' && <Bin />}
    </View>
  );
}
