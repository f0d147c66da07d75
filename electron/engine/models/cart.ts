import type { Family } from '../families/family'
import type { Points } from '../matrix/points'
import { growTree, SAME_VALUE, sortInputs, type Node, type SortedInput } from '../solvers/tree'
import { risingValuesFor, valuesFor } from './model'
import { pointModel, type PointLearner } from './point-model'
import { checkState } from './state'
import { isSoundTree, splitsAt } from './stored-tree'

const DEPTHS = [1, 2, 3, 4, 5, 6, 8, 10]
const LEAVES = [5, 10, 20]
const MOST_ROWS = { tuning: 10_000, fitted: 50_000 }
const MOST_VALUES = 5_000_000
/** A split of this many rows takes half its step. A bare outcome tells less than a response that has a size. */
const PRIOR_ROWS = { sized: 4, bare: 30 }

/** Every series that is tried on a training set shares its sorting. */
const sorted = new WeakMap<Points, SortedInput[]>()

/**
 * Turns each node's mean into its η. A mean of 0 has none, and a few rows cannot make an outcome certain, so each
 * split's step is shrunk, the more the fewer rows it divides (Agarwal et al., 2022).
 */
function linkValues(nodes: Node[], { link, hasDispersion }: Family): void {
  const prior = hasDispersion ? PRIOR_ROWS.sized : PRIOR_ROWS.bare
  const means = [nodes[0].value]
  nodes.forEach(({ below, value, weight }, node) => {
    for (const child of below ? [below, below + 1] : [])
      means[child] = means[node] + ((nodes[child].value - value) * weight) / (weight + prior)
  })
  nodes.forEach((node, index) => (node.value = link(means[index])))
}

export const cartLearner: PointLearner = {
  name: 'cart',
  takes: () => true,
  cost: 3,
  parameters: [
    { name: 'maxDepth', min: 1, max: 30, whole: true, defaults: DEPTHS },
    { name: 'minLeaf', min: 1, max: null, whole: true, defaults: LEAVES },
  ],
  series: (grid) =>
    valuesFor(grid, 'minLeaf', LEAVES).map((minLeaf) => ({
      fixed: { minLeaf },
      parameter: 'maxDepth',
      values: risingValuesFor(grid, 'maxDepth', DEPTHS),
    })),
  mostRows: (purpose, terms) =>
    Math.min(MOST_ROWS[purpose === 'tuning' ? 'tuning' : 'fitted'], Math.ceil(MOST_VALUES / terms)),

  fit(training, { fixed, values }, _purpose, _seed, family) {
    const inputs = sorted.get(training) ?? sortInputs(training)
    sorted.set(training, inputs)
    const nodes = growTree(training, inputs, Math.max(...values), Number(fixed.minLeaf))
    if (!family.isQuadratic) linkValues(nodes, family)
    const fields = (['input', 'threshold', 'below', 'rows', 'value'] as const).map(
      (name) => [name, new Float64Array(nodes.map((node) => node[name]))] as const,
    )
    return values.map((maxDepth) => {
      const count = nodes.findLastIndex(({ depth }) => depth <= maxDepth) + 1
      return Object.fromEntries(fields.map(([name, all]) => [name, all.subarray(0, count)]))
    })
  },

  predict: (states, { data, stride, rows: count, columns: length }) =>
    states.map((state) => {
      checkState(isSoundTree(state, length))
      const { input, threshold, below, value } = state
      const predictions = new Float64Array(count)
      for (let point = 0; point < count; point++) {
        let node = 0
        while (splitsAt(below, node))
          node = below[node] + Number(data[point * stride + input[node]] >= threshold[node] - SAME_VALUE)
        predictions[point] = value[node]
      }
      return predictions
    }),

  inputsUsed: ({ input, below }) => [...input.filter((_, node) => splitsAt(below, node))],
}

export const cart = pointModel(cartLearner)
