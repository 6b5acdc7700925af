import type { VariableName } from '../../analysis/bench/variable-uses';
import { t } from '../kit/words';

export function variableLabel({ scope, name }: VariableName): string {
  return scope === 'global' ? t('{name} (global)', { name }) : name;
}
