// A stored tree is five arrays with an entry for each node, level by level: `rows`, `value`, `input`, `threshold`, and
// `below`, the child for values below the threshold, which the other child follows.
import type { Comparison } from '@shared/comparison'
import { finished } from '@shared/finish'
import type { Split, TreeNode } from '@shared/tree'
import { families } from '../families'
import { predictionOf } from '../families/family'
import { decodeState, type State } from './state'

const DEEPEST = 30

/** A leaf's `below` is 0, or past the last node. */
export function splitsAt(below: Float64Array, node: number): boolean {
  return below[node] > 0 && below[node] < below.length
}

/** Whether the arrays make one tree of bounded depth, in which every walk ends. */
export function isSoundTree({ input, threshold, below, rows, value }: State, inputs: number): boolean {
  if (!below?.length || [input, threshold, rows, value].some((field) => field?.length !== below.length)) return false
  const depths = [0]
  for (let node = 0; node < depths.length; node++) {
    if (!splitsAt(below, node)) continue
    const isInput = Number.isInteger(input[node]) && input[node] >= 0 && input[node] < inputs
    if (!isInput || below[node] !== depths.length || depths[node] === DEEPEST) return false
    depths.push(depths[node] + 1, depths[node] + 1)
  }
  return depths.length === below.length
}

/** The final model of `cart` as nested nodes, in the user's units. Null if there is none, or it is damaged. */
export function treeOf({ models, terms, response, targetMean, targetSd }: Comparison): TreeNode | null {
  const model = models.find(({ name }) => name === 'cart')
  if (model?.skipped !== null || model.kind !== 'flexible') return null
  const { inputs } = model
  const state = decodeState(model.state)
  if (!isSoundTree(state, inputs.length) || !inputs.every((term) => terms[term])) return null
  const splitOf = (node: number): Split => {
    const term = inputs[state.input[node]]
    const { column, level, mean, sd } = terms[term]
    const [low, high] = [nodeAt(state.below[node]), nodeAt(state.below[node] + 1)]
    return level === null
      ? { term, column, level, threshold: mean + sd * state.threshold[node], yes: low, no: high }
      : { term, column, level, threshold: null, yes: high, no: low }
  }
  const nodeAt = (node: number): TreeNode => {
    const value = targetMean + targetSd * state.value[node]
    return {
      rows: state.rows[node],
      prediction: finished(model, predictionOf(families[response.kind], value)),
      split: splitsAt(state.below, node) ? splitOf(node) : null,
    }
  }
  return nodeAt(0)
}
