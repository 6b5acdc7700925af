import type { MessageRole } from '../../model/chat';

export const ROLE_LABELS: Record<MessageRole, string> = {
  user: 'User',
  assistant: 'Assistant',
  system: 'System',
  function: 'Function',
};
