import { Copy, Scissors } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CopyKind } from '../../analysis/bench/prompt-copies';
import type { PromptRow } from '../../analysis/bench/prompt-outline';
import { askWorker, type TestQuestion } from '../../editor/ask-workers';
import { currentRequest } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { showFailure, showToast } from '../../editor/toasts';
import { wordsOf } from '../../model/refusal';
import { m, sentences, type Message } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useTestAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { openFromTest } from './open-from-test';
import { NoAnswer } from './ResultTab';

const COPIES: Record<CopyKind, { label: Message; done: Message }> = {
  text: { label: m('Copy as text'), done: m('Copied as text.') },
  openai: { label: m('Copy as OpenAI messages'), done: m('Copied as OpenAI messages.') },
  ernie: { label: m('Copy as an ERNIE request'), done: m('Copied as an ERNIE request.') },
};

async function copyAs(editor: Editor, kind: CopyKind): Promise<void> {
  const request = currentRequest(editor);
  if (!request) return;
  try {
    const { text, notes } = await askWorker(editor, request, (remote) => remote.promptCopy(request, kind));
    await navigator.clipboard.writeText(text);
    showToast(editor, { text: sentences(COPIES[kind].done, ...notes) });
  } catch (error) {
    showFailure(editor, sentences(m('The prompt was not copied.'), wordsOf(error)));
  }
}

function Role({ role }: { role?: string }): ReactElement | undefined {
  return role === undefined ? undefined : <code className="prompt-role soft small">{role}</code>;
}

function Row({ row }: { row: PromptRow }): ReactElement {
  const editor = useEditor();
  if (row.kind === 'heading')
    return (
      <h3 className="prompt-heading small">
        <Role role={row.role} />
        {say(row.label)} <span className="soft">{say(row.note)}</span>
      </h3>
    );
  if (row.kind === 'context')
    return (
      <p className="prompt-context soft" dir="auto">
        <Role role={row.role} />
        <strong className="small">{say(row.label)}</strong> {say(row.text)}
      </p>
    );
  return (
    <div className={`prompt-piece prompt-${row.kind}`}>
      <div className="row small">
        {row.kind === 'cut' && <Scissors className="warn" />}
        {[row.entry, ...(row.others ?? [])].map((entry) => (
          <Button key={entry.id} look="link" onPress={() => openFromTest(editor, entry)}>
            {say(entry.title)}
          </Button>
        ))}
        <span className="grow" />
        {row.tokens !== undefined && (
          <span className="soft number">
            {t('{count, plural, one {# token} other {# tokens}}', { count: row.tokens })}
          </span>
        )}
      </div>
      <p dir="auto">{say(row.text)}</p>
    </div>
  );
}

const askForPrompt: TestQuestion<PromptRow[]> = (remote, request) => remote.prompt(request);

export function PromptTab(): ReactElement {
  const editor = useEditor();
  const { value: rows, cause } = useTestAnswer(askForPrompt);
  if (!rows) return <NoAnswer cause={cause} />;
  if (rows.length === 0)
    return (
      <EmptyState title={t('The prompt is empty')}>
        <p>{t('Type a message to see where the app would put the lore.')}</p>
      </EmptyState>
    );
  const actions = Object.entries(COPIES).map(([kind, { label }]) => ({
    label: say(label),
    run: () => void copyAs(editor, kind as CopyKind),
  }));
  return (
    <>
      <div className="prompt-bar row">
        <span className="grow soft small">
          {rows.some((row) => 'role' in row && row.role)
            ? t('The Chat Completion request under the default preset, without its own instructions.')
            : t('In the app’s usual order, without its own instructions.')}
        </span>
        <Menu label={t('Copy')} actions={() => actions}>
          <Button icon={Copy}>{t('Copy')}</Button>
        </Menu>
      </div>
      <VirtualList label={t('Prompt')} className="prompt" items={rows} rowHeight={56}>
        {(row) => <Row row={row} />}
      </VirtualList>
    </>
  );
}
