import type { TargetChoice } from '@shared/comparison'
import type { HeldFixed, Scatter } from '@shared/correlation'
import { fTest } from '../../compute/distributions'
import type { Executor } from '../../compute/executor'
import { addRows, solveUpper } from '../../compute/kernels'
import { findColumn, type Table } from '../../compute/table'
import { copyOf, rowOf, scoped } from '../../compute/workspace'
import { chooseColumns } from '../../matrix/columns'
import { layOut, type Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { areKin } from '../../selection/twins'
import { splitFor, type Asked } from '../../validation/split'
import { completeRows, factorOf, partials } from '../partial'
import { allowanceOf } from './dependence'
import { MOST_POINTS } from './feature-view'
import { FEWEST_ROWS_TO_RANK } from './rank'

const ROWS_TO_SUGGEST = 5000

/** What is left of the feature and of the target, on a sample of the rows, once the control is regressed out of both. */
function leftOver(table: Table, layout: Layout, control: number, feature: number): Scatter {
  const { factor, norms, means } = factorOf(table, layout, [control, feature])
  const size = factor.rows - 2
  const slopes = [size, size + 1].map((term) => {
    const own = copyOf(rowOf(factor, term).subarray(0, size))
    solveUpper(factor, size, own)
    for (let j = 0; j < size; j++) own[j] *= norms[term] / norms[j]
    return own
  })
  const scatter: Scatter = { kind: 'scatter', x: [], y: [] }
  const sample = sampleLayout(layout, MOST_POINTS)
  for (const chunk of table.chunkSizes.keys())
    scoped(() => {
      const { panel, groups } = completeRows(table, sample, [control, feature], chunk)
      for (let j = 0; j < panel.rows; j++) {
        const [own, mean] = [rowOf(panel, j), rowOf(means, j)]
        for (let i = 0; i < own.length; i++) own[i] -= mean[groups[i]]
      }
      const [x, y] = slopes.map((own, i) => {
        addRows(rowOf(panel, size + i), panel, own, -1)
        return rowOf(panel, size + i)
      })
      scatter.x.push(...x)
      // Each layout measures the target from its own first row.
      scatter.y.push(...y.map((value) => value + (sample.targets[0] - layout.targets[0])))
    })
  return scatter
}

/** The candidate that leaves least of the link. One that has under half of its rows is passed over. */
function bestExplainer(table: Table, layout: Layout, feature: number, candidates: number[]): number | undefined {
  const sample = sampleLayout(layout, ROWS_TO_SUGGEST)
  const holding = (controls: number[]): ReturnType<typeof partials>[number] =>
    partials(table, { layout: sample, controls }, [feature])[0]
  const plain = holding([])
  return candidates
    .filter((control) => !areKin(table.columns[control], table.columns[feature]))
    .map((control) => ({ control, ...holding([control]) }))
    .filter(({ partial, freedom }) => partial !== null && freedom > plain.freedom / 2)
    .sort((a, b) => Math.abs(a.partial ?? 1) - Math.abs(b.partial ?? 1))
    .at(0)?.control
}

/** A number column's link with the target while `control` is held fixed: by default, the best of `candidates`. */
export async function holdFixed(
  executor: Executor,
  input: TargetChoice & Asked & { feature: string; control: string | null; candidates: string[] },
): Promise<HeldFixed | null> {
  const { table } = executor
  const chosen = chooseColumns(table, { ...input, features: [input.feature], exclude: [] }, FEWEST_ROWS_TO_RANK)
  const [layout, find, [feature]] = [layOut(table, chosen.target), findColumn(table), chosen.features]
  const control =
    input.control === null ? bestExplainer(table, layout, feature, input.candidates.map(find)) : find(input.control)
  if (control === undefined) return null
  const [{ partial, rows, freedom }] = partials(table, { layout, controls: [control] }, [feature])
  const repeats = allowanceOf(executor, layout, splitFor(executor, input, input.validation), feature)?.repeats ?? 1
  return {
    control: table.columns[control].name,
    partial,
    n: rows,
    pValue: partial === null ? null : fTest(partial ** 2, 1, 1 - partial ** 2, freedom / repeats),
    picture:
      partial === null ? { kind: 'scatter', x: [], y: [] } : scoped(() => leftOver(table, layout, control, feature)),
  }
}
