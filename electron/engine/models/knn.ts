import { nextAbove } from '../linalg/kernels'
import { valuesFor, type FlexibleModel, type State } from './model'
import { byNearness, pack, rowsThatFit, unpack, type Memory } from './points'
import { checkState } from './state'

const NEIGHBOURS = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50]
const MOST_NEIGHBOURS = 1000
/** Rows whose nearness differs by less than this are equally near, whatever the rounding. The earlier one counts. */
const TIE = 1e-10

/** Fills `targets` with those of the nearest rows, nearest first. */
function findNearest(nearness: Float64Array, target: Float64Array, best: Float64Array, targets: Float64Array): void {
  const last = best.length - 1
  best.fill(-Infinity)
  for (let row = 0; row < nearness.length; row = nextAbove(nearness, row + 1, best[last])) {
    const value = nearness[row]
    let place = Math.min(row, last)
    for (; place > 0 && value > best[place - 1]; place--) {
      best[place] = best[place - 1]
      targets[place] = targets[place - 1]
    }
    best[place] = value + TIE
    targets[place] = target[row]
  }
}

function recall(states: State[], inputs: number): Memory {
  const [{ points, target }] = states
  const counts = states.map(({ k }) => k?.[0])
  const most = Math.max(...counts)
  checkState(points?.length === target?.length * inputs)
  checkState(Number.isInteger(most) && most >= 1 && most <= Math.min(target.length, MOST_NEIGHBOURS))
  const [best, sums] = [new Float64Array(most), new Float64Array(most)]
  return {
    known: unpack(points, target.length, inputs),
    answer(nearness) {
      findNearest(nearness, target, best, sums)
      for (let i = 1; i < most; i++) sums[i] += sums[i - 1]
      return counts.map((k) => sums[k - 1] / k)
    },
  }
}

export const knn: FlexibleModel = {
  name: 'knn',
  kind: 'flexible',
  takes: { amounts: true, yesNo: false },
  cost: 3,
  parameters: [{ name: 'k', min: 1, max: MOST_NEIGHBOURS, whole: true, defaults: NEIGHBOURS }],
  series(grid, { rows }) {
    const defaults = NEIGHBOURS.filter((k) => k === 1 || k <= rows / 2)
    return [{ fixed: {}, parameter: 'k', values: valuesFor(grid, 'k', defaults) }]
  },
  mostRows: (_purpose, terms) => rowsThatFit(10_000, terms),

  fit(training, { values }) {
    const remembered = { points: pack(training.points), target: training.target.slice() }
    return values.map((k) => ({ ...remembered, k: Float64Array.of(Math.min(k, training.target.length)) }))
  },

  ...byNearness(recall),
}
