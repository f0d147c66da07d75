// Tables in which a segment is planted, or none.
import { findSegments } from '@electron/engine/analyses/segments/find'
import { executorWith, monthly } from './dependent-tables'
import { randomness, specOf } from './support'

export const segmentsOf = (data, spec = {}) => findSegments(executorWith(data), specOf(spec))

export const isPlanted = ({ Plan, Age }, row) => Plan[row] === 'Monthly' && Age[row] !== null && Age[row] < 35

/** One row in nine has a monthly plan and is under 35. `target` draws y, from 1 for such a row and 0 for another. */
export function plans(seed, target, { rows = 1000, idle = 6 } = {}) {
  const random = randomness(seed)
  const { uniform, normal, times } = random
  const data = {
    Plan: times(rows, () => ['Monthly', 'Yearly', 'Free'][Math.floor(3 * uniform())]),
    Age: times(rows, () => 18 + Math.floor(51 * uniform())),
    Town: times(rows, () => `t${Math.floor(30 * uniform() ** 2)}`),
    Spend: times(rows, () => (uniform() < 0.2 ? null : Math.exp(normal()))),
    ...Object.fromEntries(times(idle, (j) => [`x${j}`, times(rows, normal)])),
  }
  return { ...data, y: times(rows, (row) => target(Number(isPlanted(data, row)), random)) }
}

/** Shops by month. Each has its own level and walk, and facts of its own; none of them has to do with the target. */
export function panel(seed, shops, months = 48) {
  const { normal, times } = randomness(seed)
  const walk = (level = 0) => times(months, () => (level += 0.3 * normal()))
  const column = (ofShop) => times(shops, ofShop).flat()
  const fact = () => column(() => new Array(months).fill(Math.round(100 * normal())))
  const wandering = (shared = walk()) => column(() => walk(normal()).map((level, month) => level + shared[month]))
  return {
    a: column(() => times(months, monthly)),
    Shop: column((shop) => times(months, () => `s${shop}`)),
    ...Object.fromEntries(times(4, (j) => [`fact${j}`, fact()])),
    ...Object.fromEntries(times(4, (j) => [`x${j}`, wandering()])),
    y: wandering().map((level) => level + 0.5 * normal()),
  }
}

export function meets(data, { conditions }, row) {
  return conditions.every(({ column, test, value, levels }) => {
    const cell = data[column][row]
    if (levels) return levels.includes(cell) === (test === 'is')
    return cell !== null && cell < value === (test === 'below')
  })
}
