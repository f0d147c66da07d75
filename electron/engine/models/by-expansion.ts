// Tunes a likelihood from weighted sums per block, as an amount is tuned.
import { range, sum } from '../compute/arrays'
import { rowOf, scoped } from '../compute/workspace'
import { families } from '../families'
import { runsOf, type Layout, type Run } from '../matrix/layout'
import { momentsOf } from '../matrix/summaries'
import { likelihoodOn } from '../matrix/training'
import { expand } from '../solvers/expansion'
import type { LinearLearner, LinearModel } from './linear-model'
import type { Blocks, Series, Shortcut, Trial } from './model'

/** With fewer rows, in all or to a term, an expansion would save little, and be rough. */
const EXPANSION = { rows: 5000, rowsPerTerm: 5 }
/** The whole curve can rest on one with this many events to a term. With fewer, a light penalty lets terms separate. */
const EVENTS_PER_TERM = 10

/** The rows of each block, in a design matrix of them all. */
function runsWithin(layout: Layout, blocks: number[]): Map<number, Run[]> {
  const runs = new Map<number, Run[]>(blocks.map((block) => [block, []]))
  let at = 0
  runsOf(layout, blocks).forEach(([from, to], run) =>
    runs.get(blocks[run % blocks.length])?.push([at, (at += to - from)]),
  )
  return runs
}

export const byExpansion: Shortcut = {
  suits({ design }, isShown) {
    const { isQuadratic, isBinary } = families[design.family]
    const [rows, terms] = [design.layout.targets.length, design.featureOfTerm.length]
    if (isQuadratic || rows < Math.max(EXPANSION.rows, EXPANSION.rowsPerTerm * terms)) return false
    // Only a curve that scores nothing may depend on the responses of all rows.
    if (!isShown) return true
    const { meanX: mean, xx, weight } = momentsOf(design.summaries, design.target.cell, range(0, design.layout.blocks))
    const share = isBinary ? Math.min(mean, 1 - mean) : mean ** 2 / (mean ** 2 + xx / weight)
    return !design.shortlists && rows * share >= EVENTS_PER_TERM * terms
  },

  prepare(table, { problem }, blocks, isShown) {
    const training = likelihoodOn(table, problem, blocks)
    const runs = runsWithin(problem.design.layout, blocks)
    const expansion = expand(training, runs)
    const { family, weightScale } = training.likelihood
    const tryOn = (learner: LinearLearner, series: Series, split: Blocks): Trial & { inflations: number[] } =>
      scoped(() => {
        const quadratic = expansion.on(split.training, split.tested)
        const solutions = learner.quadratic?.(quadratic, series, 'tuning')
        if (!solutions) throw new TypeError(`${learner.name} cannot be tuned on an expansion`)
        const inflations = series.values.map((_, i) => expansion.inflation(rowOf(solutions.coefficients, i)))
        return { errors: quadratic.losses(solutions), converged: solutions.converged, inflations }
      })
    const rowsIn = (block: number): number => sum((runs.get(block) ?? []).map(([from, to]) => to - from))

    return (model, series, splits) => {
      const { learner } = model as LinearModel
      const { errors: fitted, inflations } = tryOn(learner, series, { training: blocks, tested: blocks })
      // Far from its pilot an expansion misjudges the loss itself, which only a curve that is shown must have right.
      const exact = isShown ? scoped(() => learner.likelihood?.(training, series, 'tuning').trainingLosses) : undefined
      const gaps = exact?.map(
        (loss, i) => (loss * family.lossScale) / weightScale - sum(fitted.map((own) => own[i])) / training.rows,
      )
      return splits.map((split) => {
        const { errors, converged } = tryOn(learner, series, split)
        const corrected = split.tested.map((block, test) =>
          fitted[blocks.indexOf(block)].map(
            (own, i) => own + inflations[i] * (errors[test][i] - own) + (gaps?.[i] ?? 0) * rowsIn(block),
          ),
        )
        return { errors: corrected, converged }
      })
    }
  },
}
