// The columns of a wide table that trees will see.
import { range } from '../../compute/arrays'
import type { FrameColumn, TrainingFrame } from '../../matrix/frame'

export const MOST_COLUMNS = 200
/** Numbers are cut at their mean, and a standard deviation either side; blanks come last. */
const BANDS = 5

function bandOf({ values, levels }: FrameColumn, rows: Int32Array): (value: number) => number {
  if (levels !== null) return (level) => (Number.isNaN(level) ? levels : level)
  let [count, total, squares, origin] = [0, 0, 0, 0]
  for (let i = 0; i < rows.length; i++) {
    const value = values[rows[i]]
    if (Number.isNaN(value)) continue
    if (!count++) origin = value
    total += value - origin
    squares += (value - origin) ** 2
  }
  const [mean, sd] = [origin + total / count, Math.sqrt(squares / count - (total / count) ** 2)]
  return (value) =>
    Number.isNaN(value) ? BANDS - 1 : Number(value > mean - sd) + Number(value > mean) + Number(value > mean + sd)
}

/** Those whose bands or levels differ most in their mean target over `rows`, beyond what luck gives. */
export function shortlist({ columns, target, weights }: TrainingFrame, rows: Int32Array): number[] {
  if (columns.length <= MOST_COLUMNS) return range(0, columns.length)
  const sizes = Float64Array.from(rows, (row) => weights?.[row] ?? 1)
  const mean = sizes.reduce((all, size, i) => all + size * target[rows[i]], 0) / sizes.reduce((all, size) => all + size)
  const errors = sizes.map((size, i) => size * (target[rows[i]] - mean))
  const variance = errors.reduce((all, error) => all + error ** 2, 0) / rows.length
  const strengths = columns.map((column) => {
    const [band, length] = [bandOf(column, rows), (column.levels ?? BANDS) + 1]
    const [sums, counts] = [new Float64Array(length), new Float64Array(length)]
    for (let i = 0; i < rows.length; i++) {
      const at = band(column.values[rows[i]])
      sums[at] += errors[i]
      counts[at]++
    }
    const freedom = counts.reduce((all, count) => all + Math.sign(count), -1)
    const chiSquare = sums.reduce((all, total, at) => all + total ** 2 / (counts[at] || 1), 0) / (variance || 1)
    return freedom ? (chiSquare - freedom) / Math.sqrt(freedom) : -Number.MAX_VALUE
  })
  const strongest = range(0, columns.length).sort((a, b) => strengths[b] - strengths[a])
  return strongest.slice(0, MOST_COLUMNS).sort((a, b) => a - b)
}
