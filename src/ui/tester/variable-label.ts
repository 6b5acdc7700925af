import type { VariableName } from '../../analysis/variables/variable-name';
import { t } from '../kit/words';

export function variableLabel({ scope, name }: VariableName): string {
  return scope === 'global' ? t('{name} (global)', { name }) : name;
}
