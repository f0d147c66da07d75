// A mistyped cell can sink a straight line in the one fold that holds it out, so a comparison names it too.
import type { ScoredModel } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import { range } from '../compute/arrays'
import type { Table } from '../compute/table'
import { families } from '../families'
import type { Design } from '../matrix/design'
import { asOneBlock } from '../matrix/layout'
import { Moments } from '../matrix/moments'
import { momentsOf } from '../matrix/summaries'
import { oddRowsOf } from './ranking/odd-rows'
import { oddRowNotices } from './ranking/ranking-notices'

/** One value holds this share of its column's squares. */
const WILD_SHARE = 0.3
const MOST_CHECKED = 20

/** Odd rows are a warning only if one of them is some model's worst miss, and none of the notices `told` blames them. */
export function weighOddRows(notices: Notice[], scored: ScoredModel[], told: Notice[]): Notice[] {
  const missed = scored.flatMap(({ worst }) => worst.slice(0, 1).map(({ row }) => String(row + 1)))
  const isBlamed = told.some(({ kind }) => kind === 'odd-rows')
  return notices.map((notice) => {
    const rows = notice.code === 'odd-rows' && notice.values?.rows
    const isFaint = Array.isArray(rows) && (isBlamed || !missed.some((row) => rows.includes(row)))
    return isFaint ? { ...notice, kind: 'faint' } : notice
  })
}

export function wildCellNotices(
  table: Table,
  { layout, summaries, features, family, target }: Design,
  name: string,
): Notice[] {
  const blocks = range(0, layout.blocks)
  const isWild = ({ weight, meanX, xx, min, max }: Moments): boolean =>
    weight > 0 && Math.max(meanX - min, max - meanX) ** 2 > WILD_SHARE * xx && min < max
  const response = momentsOf(summaries, target.cell, blocks)
  const { isBinary } = families[family]
  const numbers = features
    .filter(({ levels }) => levels === null)
    .map(({ column, cell }) => ({ column, moments: momentsOf(summaries, cell, blocks) }))
  const suspects = numbers
    .filter(({ moments }) => isWild(moments) || (!isBinary && isWild(response)))
    .slice(0, MOST_CHECKED)
  if (!suspects.length) return []
  const rows = {
    layout: asOneBlock(layout),
    targetRange: isBinary ? null : ([response.min, response.max] as [number, number]),
  }
  // About the luck line: where the strongest of so many columns would be by chance.
  const luck = Math.sqrt((2 * Math.log(40 * features.length)) / response.n)
  return oddRowNotices(
    suspects.map((own) => ({ name: table.columns[own.column].name, odd: oddRowsOf(table, rows, { ...own, luck }) })),
    name,
  )
}
