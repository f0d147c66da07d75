// Tables whose rows are in time or in groups, under headers that give no hint.
import { executorOf, randomness } from './support'

/** Columns named in `dates` are dates. */
export function executorWith(data, dates = ['a'], options = {}) {
  const executor = executorOf(data, { chunkRows: 1000, ...options })
  for (const column of executor.table.columns) if (dates.includes(column.name)) column.type = 'date'
  return executor
}

export const monthly = (i) => Date.UTC(2010, i, 1) / 86_400_000
const named = (columns) => Object.fromEntries(columns.map((values, j) => [`x${j}`, values]))

/** Random walks that have nothing to do with each other, by the date `a`. */
export function walks(seed, { rows = 120, columns = 6, drift = 0 } = {}) {
  const { normal, times } = randomness(seed)
  const walk = () => {
    let level = 100
    return times(rows, () => (level += drift + normal()))
  }
  return { a: times(rows, monthly), ...named(times(columns, walk)), y: walk() }
}

/** Half of the target's variance is between the groups of the key `k`. The first fact has an `effect`; the rest none. */
export function groups(seed, { count = 40, size = 10, facts = 12, effect = 0, fact = (value) => value } = {}) {
  const { normal, times } = randomness(seed)
  const spread = (values) => times(count * size, (i) => values[i % count])
  const x = times(facts, () => times(count, normal))
  const levels = times(count, (group) => effect * x[0][group] + normal())
  return {
    k: spread(times(count, (group) => 101 + group)),
    ...named(x.map((values) => spread(values.map((value) => fact(Math.round(100 * value) / 100))))),
    y: spread(levels).map((level) => level + normal()),
  }
}

/** The facts about each group are a little different in each of its rows. */
export function measuredAgain(seed) {
  const { k, y, ...facts } = groups(seed)
  const { normal } = randomness(seed + 5000)
  const measures = Object.entries(facts).map(([name, values]) => [name, values.map((value) => value + normal() / 30)])
  return { k: k.map((key) => `g${key}`), ...Object.fromEntries(measures), y }
}

/** Independent rows. The date `a` is idle; the district and the year of building move the target. */
export function houses(seed, rows = 300) {
  const { normal, uniform, times } = randomness(seed)
  const whole = (count) => times(rows, () => Math.floor(count * uniform()))
  const [districts, years, area, premium] = [whole(15), whole(70), times(rows, normal), times(15, normal)]
  return {
    a: whole(1000).map((day) => 18_000 + day),
    b: districts.map((district) => `d${district}`),
    'Year built': years.map((year) => 1950 + year),
    c: area,
    y: area.map((value, i) => value + premium[districts[i]] + years[i] / 30 + normal()),
  }
}

export const without = (data, name) => Object.fromEntries(Object.entries(data).filter(([own]) => own !== name))
