import type { KeyboardEvent, ReactElement } from 'react';
import type { Speakers } from '../../analysis/bench/cast';
import { ROLE_LABELS, type StoredMessage } from '../../model/chat';
import type { Json } from '../../model/json';
import { jsonText, scalarText } from '../../model/support/long-numbers';
import { Button } from '../kit/Button';
import { optionsOf, Select, TextArea, TextInput } from '../kit/inputs';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { editMessage } from './chat-actions';

export function callText(value: Json | undefined): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? scalarText(value) : jsonText(value);
}

function CallFields({ message }: { message: StoredMessage }): ReactElement {
  const editor = useEditor();
  const call = message.functionCall;
  const type = (field: string, value: string): void =>
    editMessage(editor, message, { functionCall: { ...call, [field]: value } }, true);
  if (!call)
    return (
      <Button
        look="link"
        onPress={() => editMessage(editor, message, { functionCall: { name: '', arguments: '{}' } })}
      >
        {t('Add a function call')}
      </Button>
    );
  return (
    <>
      <TextInput
        stored
        aria-label={t('Function called')}
        placeholder={t('Function')}
        value={callText(call.name)}
        onChange={(name) => type('name', name)}
      />
      <TextInput
        stored
        aria-label={t('Arguments')}
        placeholder={t('Arguments')}
        value={callText(call.arguments)}
        onChange={(text) => type('arguments', text)}
      />
      <Button look="link" onPress={() => editMessage(editor, message, { functionCall: undefined })}>
        {t('Remove the call')}
      </Button>
    </>
  );
}

interface MessageEditorProps {
  message: StoredMessage;
  speakers: Speakers;
  onDone: () => void;
}

/** Each key press is stored and tested at once, so there is nothing to confirm. */
export function MessageEditor({ message, speakers, onDone }: MessageEditorProps): ReactElement {
  const editor = useEditor();
  function onKeyDown(event: KeyboardEvent): void {
    const inText = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    const leaves = event.key === 'Escape' || (event.key === 'Enter' && inText && !event.shiftKey);
    if (!leaves) return;
    event.preventDefault();
    onDone();
  }
  return (
    <div className="message-editor stack" onKeyDown={onKeyDown}>
      <div className="row">
        <Select
          aria-label={t('Role')}
          value={message.role}
          options={optionsOf(ROLE_LABELS)}
          onChange={(role) => editMessage(editor, message, { role })}
        />
        <TextInput
          stored
          className="grow"
          aria-label={t('Speaker’s name')}
          placeholder={speakers[message.role]}
          value={message.name ?? ''}
          onChange={(name) => editMessage(editor, message, { name: name || undefined }, true)}
        />
      </div>
      <TextArea
        stored
        autoFocus
        aria-label={t('Text of the message')}
        value={message.content}
        onChange={(content) => editMessage(editor, message, { content }, true)}
      />
      <div className="row wrap">
        {(message.role === 'assistant' || message.functionCall) && <CallFields message={message} />}
        <span className="grow" />
        <Button onPress={onDone}>{t('Done')}</Button>
      </div>
    </div>
  );
}
