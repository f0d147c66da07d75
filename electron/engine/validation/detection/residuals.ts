// A strong driver, such as a promotion, can drown a level that wanders. That level shows in what the driver leaves.
import { centred, dot } from '../../compute/centring'
import { periodNamedBy } from '../../compute/periods'
import { holdsWords } from '../../compute/table'
import type { RowSample } from './row-sample'

const MOST = { columns: 20, steps: 5 }

/** The target, less its lines on the strongest few numbers and two-level words, taken one after another. */
export function residualsOf(sample: RowSample): Float64Array {
  const drivers = sample.columns
    .filter((column) => {
      const own = sample.table.columns[column]
      // A year would take the trend with it.
      return holdsWords(own) ? own.levelCount === 2 : own.type === 'number' && !periodNamedBy(own.name)?.isPlain
    })
    .slice(0, MOST.columns)
    .map((column) => centred(sample.read(column)))
    .map((values) => ({ values, squares: dot(values, values) }))
    .filter(({ squares }) => squares > 0)
  const left = centred(sample.targets)
  for (let step = 0; step < Math.min(MOST.steps, drivers.length); step++) {
    const { values, slope } = drivers
      .map(({ values, squares }) => ({ values, slope: dot(values, left) / squares, squares }))
      .reduce((best, own) => (own.slope ** 2 * own.squares > best.slope ** 2 * best.squares ? own : best))
    for (let row = 0; row < left.length; row++) left[row] -= slope * values[row]
  }
  return left
}
