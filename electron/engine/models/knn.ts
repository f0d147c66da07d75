import { addressOf, assembly, floats, integers, type Indices, type Vector } from '../compute/workspace'
import { valuesFor } from './model'
import { pointModel, type PointLearner } from './point-model'
import { byNearness, pack, rowsThatFit, unpack, type Memory } from './points'
import { checkState, type State } from './state'

const NEIGHBOURS = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50]
const MOST_NEIGHBOURS = 1000
/** Rows whose nearness differs by less than this are equally near, whatever the rounding. The earlier one counts. */
const TIE = 1e-10

/** Fills `rows` with the nearest, nearest first. `scratch` is as long. */
function findNearest(rows: Indices, scratch: Vector, nearness: Vector): void {
  assembly.findNearest(addressOf(rows), addressOf(scratch), rows.length, addressOf(nearness), nearness.length, TIE)
}

function recall(states: State[], inputs: number): Memory {
  const [{ points, target, weights }] = states
  const counts = states.map(({ k }) => k?.[0])
  const most = Math.max(...counts)
  checkState(points?.length === target?.length * inputs)
  checkState(!weights || (weights.length === target.length && weights.every((weight) => weight > 0)))
  checkState(Number.isInteger(most) && most >= 1 && most <= Math.min(target.length, MOST_NEIGHBOURS))
  const [nearest, means] = [integers(most), floats(most)]
  return {
    known: unpack(points, target.length, inputs),
    answer(nearness) {
      findNearest(nearest, means, nearness)
      for (let i = 0, total = 0, size = 0; i < most; i++) {
        const weight = weights ? weights[nearest[i]] : 1
        total += weight * target[nearest[i]]
        means[i] = total / (size += weight)
      }
      return counts.map((k) => means[k - 1])
    },
  }
}

export const knnLearner: PointLearner = {
  name: 'knn',
  takes: ({ isQuadratic }) => isQuadratic,
  cost: 3,
  parameters: [{ name: 'k', min: 1, max: MOST_NEIGHBOURS, whole: true, defaults: NEIGHBOURS }],
  series(grid, { rows }) {
    const defaults = NEIGHBOURS.filter((k) => k === 1 || k <= rows / 2)
    return [{ fixed: {}, parameter: 'k', values: valuesFor(grid, 'k', defaults) }]
  },
  mostRows: (_purpose, terms) => rowsThatFit(10_000, terms),

  fit({ points, target, weights }, { values }) {
    const remembered = { points: pack(points), target: target.slice(), ...(weights && { weights: weights.slice() }) }
    return values.map((k) => ({ ...remembered, k: Float64Array.of(Math.min(k, target.length)) }))
  },

  ...byNearness(recall),
}

export const knn = pointModel(knnLearner)
