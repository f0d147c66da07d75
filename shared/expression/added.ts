import type { Added, Formula } from '../steps/add-column'
import { call, column, text, type Expression } from './expression'

const FORMULAS: Record<Formula, (a: Expression, b: Expression, levels: Expression[]) => Expression> = {
  log: (a) => call('ln', a),
  square: (a) => call('multiply', a, a),
  product: (a, b) => call('multiply', a, b),
  ratio: (a, b) => call('divide', a, b),
  year: (day) => call('year', day),
  month: (day, _, levels) => call('choose', call('month', day), ...levels),
  weekday: (day, _, levels) => call('choose', call('weekday', day), ...levels),
}

/** What an added column works out. */
export function expressionOf({ formula, of: [a, b = a], levels }: Added): Expression {
  return FORMULAS[formula](column(a), column(b), levels.map(text))
}
