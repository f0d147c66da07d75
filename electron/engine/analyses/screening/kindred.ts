// Columns that say much the same about the target, though they are no twins.
import { range } from '../../compute/arrays'
import { dot } from '../../compute/kernels'
import type { Table } from '../../compute/table'
import { matrix, rowOf, scoped } from '../../compute/workspace'
import { atLevel } from '../../matrix/design'
import { gather } from '../../matrix/layout'
import { Moments } from '../../matrix/moments'
import { sampleLayout } from '../../matrix/sample'
import { momentsOf } from '../../matrix/summaries'
import { byStrength } from '../../selection/twins'
import type { Design } from '../../matrix/design'

const KINDRED_R = 0.6
const STRONGEST = 200
const SAMPLE_ROWS = 3000

/** Groups of features that each follow their strongest. A category stands for the target's mean in each of its levels. */
export function kindredGroups(table: Table, { layout, summaries, features }: Design): number[][] {
  const blocks = range(0, layout.blocks)
  const members = byStrength(summaries, features, blocks).slice(0, STRONGEST)
  const sample = sampleLayout(layout, SAMPLE_ROWS)
  const rows = sample.targets.length
  // On few rows, many columns reach that r by chance.
  const bar = Math.max(KINDRED_R, Math.tanh(Math.sqrt((4 * Math.log(members.length + 1)) / Math.max(1, rows - 3))))
  return scoped(() => {
    const scores = matrix(members.length, rows)
    members.forEach((feature, i) => {
      const { column, cell, levels } = features[feature]
      const cells = gather(table, sample, column)
      const means =
        levels === null
          ? null
          : Float64Array.from(range(0, levels + 1), (level) => momentsOf(summaries, cell + level, blocks).meanY)
      const values = means ? cells.map((code) => atLevel(means, code)) : cells
      const { meanX, xx } = values.reduce(
        (own, value) => (Number.isNaN(value) ? own : own.addRow(value, 0)),
        new Moments(),
      )
      rowOf(scores, i).set(values.map((value) => (xx && (value - meanX) / Math.sqrt(xx)) || 0))
    })
    const free = new Set(members.keys())
    const groups: number[][] = []
    for (const leader of free) {
      const group = [...free].filter(
        (other) => other === leader || Math.abs(dot(rowOf(scores, leader), rowOf(scores, other))) >= bar,
      )
      for (const member of group) free.delete(member)
      if (group.length > 1) groups.push(group.map((member) => members[member]))
    }
    return groups
  })
}
