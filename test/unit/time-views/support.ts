import { executorOf, randomness } from '../engine/support'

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
