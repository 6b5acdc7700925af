import type { FormatId, Source } from '../model/source';
import { layoutById, layoutOf } from './adapters/layouts';
import { decoratorsFormat } from './conversions/from-decorators';

/** Whether an export says this decorator in the format's own settings. A record that goes home is never rewritten. */
export function becomesSetting(line: string, source: Source | undefined, format: FormatId): boolean {
  const layout = layoutById(format);
  const conversion = layout?.entry.conversions?.find(({ code }) => code === 'decorators-as-fields');
  const circumstances = { decoratorsFrom: decoratorsFormat(source), record: {} };
  return layoutOf(source) !== layout && conversion?.rewrite({ content: line }, circumstances) !== undefined;
}
