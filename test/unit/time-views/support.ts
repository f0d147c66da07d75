import { compare } from '@electron/engine/analyses/compare'
import { History } from '@electron/forecasting/history'
import { Predictor } from '@electron/prediction/predictor'
import { withRecipe } from '@electron/prediction/recipe'
import { executorOf, randomness, specOf } from '../engine/support'

export const IN_TIME = { by: 'time', column: 'date' }

export const dayOf = (iso) => Date.parse(iso) / 864e5
export const mean = (values) => values.reduce((a, b) => a + b) / values.length

export function shuffled(rows) {
  const { uniform } = randomness(9)
  return rows
    .map((row) => [uniform(), row])
    .sort((a, b) => a[0] - b[0])
    .map(([, row]) => row)
}

/** An executor on these rows, whose `date` is in days. */
export function dated(rows) {
  const executor = executorOf(Object.fromEntries(Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])])))
  executor.table.columns.find(({ name }) => name === 'date').type = 'date'
  return executor
}

/** One model fitted to these rows, with the rows themselves. */
export async function historyOf(rows, model, spec = {}) {
  const executor = dated(rows)
  const result = await compare(executor, specOf({ models: [model], validation: IN_TIME, ...spec }))
  const inputs = executor.table.columns.map((column) => ({ ...column, codes: [] }))
  return new History(executor.table, new Predictor(withRecipe(result, { inputs, added: [] }), model, 0.9))
}

/** A straight-line model's estimates, by the names of their terms. */
export function estimatesOf({ predictor: { comparison, model } }) {
  return Object.fromEntries(comparison.terms.map(({ name }, at) => [name, model.estimates[at]]))
}
