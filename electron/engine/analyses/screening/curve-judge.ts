// Judges columns by Curves. Without some of them, the effects that are left are rescaled to take up what they can.
import { range } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { addProducts, addRows, addScaled, factorise, mirror } from '../../compute/kernels'
import type { Table } from '../../compute/table'
import { copyOf, copyOfIntegers, floats, matrix, rowOf, scoped, zeros, type Matrix } from '../../compute/workspace'
import { families } from '../../families'
import { amount } from '../../families/amount'
import type { Frame } from '../../matrix/frame'
import { gramProducts } from '../../matrix/products'
import { momentsOf } from '../../matrix/summaries'
import { meanLoss } from '../../models/importance'
import type { Setting } from '../../models/model'
import { curveOrder, judgingCurves, judgingFrame, type JudgingCurves } from '../../selection/curve-order'
import { effectOn, type CurveSum } from '../../solvers/curves/sum'
import { gramAmong, triangularFactor } from '../../solvers/factor'
import type { Split } from '../../validation/folds'
import { settingOf, type ComparisonPlan } from '../../validation/plan'
import { errorsBySet, type FoldErrors, type Judge } from './judge'

/** The training rows that tell how effects overlap, and the held-out rows that are scored in a fold. */
const ROWS = { overlap: 4000, tested: 10_000 }
/** As a share of each effect's variance. It keeps a faint effect from being blown up. */
const RIDGE = 1e-3

interface Fitted extends Split {
  curves: JudgingCurves
}

export function fitJudge(table: Table, setting: Setting, split: Split): Fitted {
  const { training, tested } = split
  return { training, tested, curves: judgingCurves(table, setting, training) }
}

/** A row for each effect, over its standard deviation. */
function effectsOn({ effects }: CurveSum, frame: Frame): Matrix {
  const shares = matrix(effects.length, frame.rows, zeros)
  effects.forEach((effect, i) =>
    scoped(() => addScaled(rowOf(shares, i), copyOf(effectOn(effect, frame)), 1 / (effect.importance || 1))),
  )
  return shares
}

/** The tested block's mean loss and mean squared error, without each set of features. */
export function tryCurvesWithout(
  table: Table,
  setting: Setting,
  { training, tested, curves: { features, sum: fitted }, sets }: Fitted & { sets: number[][] },
): [loss: number, square: number][] {
  const { design } = setting.problem
  const family = families[design.family]
  const { effects, intercept, isLogarithm } = fitted
  const known = effectsOn(fitted, judgingFrame(table, setting, features, training, ROWS.overlap))
  const gram = matrix(known.rows, known.rows, zeros)
  addProducts(gram, known, known)
  mirror(gram)
  const products = gramProducts(gram, floats(gram.rows))
  const test = judgingFrame(table, setting, features, [tested], ROWS.tested)
  const held = effectsOn(fitted, test)
  const guess = family.link(momentsOf(design.summaries, design.target.cell, training).meanX)
  const errorsOf = (etas: Float64Array): [number, number] => [
    meanLoss(family, etas, test),
    meanLoss(amount, etas.map(family.inverse), test),
  ]

  const byKept = new Map<string, [number, number]>()
  return sets.map((set) => {
    const gone = new Set(set)
    const kept = range(0, effects.length).filter((i) =>
      effects[i].axes.every(({ column }) => !gone.has(features[column])),
    )
    const errors =
      byKept.get(kept.join()) ??
      scoped(() => {
        if (!kept.length) return errorsOf(new Float64Array(test.rows).fill(guess))
        const [dropped, pulls] = [
          copyOf(effects.map(({ importance }, i) => (kept.includes(i) ? 0 : importance))),
          floats(gram.rows),
        ]
        products.multiply(dropped, pulls)
        const triangle = gramAmong(products, kept)
        for (const i of kept.keys()) rowOf(triangle, i)[i] += RIDGE * known.columns
        factorise(triangle, kept.length, 0, Infinity)
        const scales = triangularFactor(triangle, kept.length).solve(copyOf(kept.map((i) => pulls[i])))
        kept.forEach((i, at) => (scales[at] += effects[i].importance))
        const totals = floats(test.rows).fill(intercept)
        addRows(totals, held, scales, 1, kept.length, copyOfIntegers(kept))
        return errorsOf(isLogarithm ? totals.map(Math.exp) : totals)
      })
    byKept.set(kept.join(), errors)
    return errors
  })
}

/** It fits the target's own family, whatever the plan's design takes it as. */
export async function curveJudge(executor: Executor, plan: ComparisonPlan, sizes: number[]): Promise<Judge> {
  const { problem, ...rest } = settingOf(plan)
  const design = { ...problem.design, family: plan.target.response.kind }
  const setting = { ...rest, problem: { design, sums: null, top: null } }
  const all = range(0, design.features.length)
  const fits = await executor.map(fitJudge, setting, plan.folds, { stage: 'fitting', share: 0.7 })
  const orders = fits.map(({ curves }) => curveOrder(curves))
  const withoutBy = async (setsIn: (fold: number) => number[][]): Promise<FoldErrors[]> => {
    const inputs = fits.map((fit, fold) => ({ ...fit, sets: setsIn(fold) }))
    return errorsBySet(await executor.map(tryCurvesWithout, setting, inputs, { stage: 'scoring', share: 0.3 }))
  }
  const [whole, baseline] = await withoutBy(() => [[], all])
  return {
    name: 'curves',
    sizes,
    whole,
    baseline,
    picks: async () => orders.map((order) => new Set(order)),
    without: (sets) => withoutBy(() => sets),
    leading: async (counts) => ({
      curves: await withoutBy((fold) => counts.map((count) => orders[fold].slice(count))),
    }),
  }
}
