// How far the true total of some rows may lie from the sum of their predictions.
import { sum } from '../engine/compute/arrays'
import { studentQuantile } from '../engine/compute/distributions'
import { sharingBy, type HeldOutErrors, type HeldOutRow } from './held-out-errors'

/** With so many held-out rows, a level's own errors are known. */
const ROWS_OF_KNOWN_LEVEL = 30
/** Fewer levels than this say nothing of one more. */
const FEWEST_LEVELS = 3

/** Of the widths of some rows' ranges. */
export interface Widths {
  total: number
  squares: number
  /** Over each group of rows, the square of their total. */
  squaresByCluster: number
  /** The total of what new levels and absent columns add to either side, which may all go one way. */
  unknown: number
  /** How far the rows' mean lies from the training rows', in squared standard deviations. */
  leverage: number
}

/**
 * Gives half the range's width, for the whole file or for the rows of one `level`. Undefined where the held-out rows
 * cannot tell what such rows share.
 */
export function totalReach(
  { rows: all, sizePerWidth, fitted }: HeldOutErrors,
  share: number,
): (widths: Widths, level?: string) => number | undefined {
  const squaredQuantile = (count: number): number => studentQuantile((1 + share) / 2, Math.max(1, count - 1)) ** 2
  const [pooled, betweenLevels] = [sharingBy(all, 'cluster'), sharingBy(all, 'level')]
  const plain = squaredQuantile(all.length)

  /** What is known of rows like these: how their clusters hang together, and how far their mean error may be from 0. */
  function lessonOf(rows: HeldOutRow[]): { clustered: number; bias: number; doubt: number } {
    const own = sharingBy(rows, 'cluster')
    const correlation = Math.max(own?.correlation ?? 0, pooled?.correlation ?? 0)
    const clustered = correlation * squaredQuantile(pooled?.labels ?? 0)
    const sizes = rows.map(({ size }) => size)
    return {
      clustered,
      bias: (sum(rows.map(({ error }) => error)) / sum(sizes) || 0) ** 2,
      doubt: plain * (Math.hypot(...sizes) / sum(sizes) || 0) ** 2 + clustered * (own?.crowding ?? 0),
    }
  }
  const general = lessonOf(all)
  const byLevel = Map.groupBy(all, ({ level }) => level)
  const fitting = plain / fitted + general.clustered * (pooled?.crowding ?? 0)
  const ofNewLevel =
    betweenLevels && betweenLevels.labels >= FEWEST_LEVELS
      ? betweenLevels.correlation * squaredQuantile(betweenLevels.labels)
      : undefined

  return ({ total, squares, squaresByCluster, unknown, leverage }, level) => {
    const own = level === undefined ? all : (byLevel.get(level) ?? [])
    const isKnown = level === undefined || own.length >= ROWS_OF_KNOWN_LEVEL
    const ofLevel = isKnown ? 0 : ofNewLevel
    if (ofLevel === undefined) return undefined
    const { clustered, bias, doubt } = isKnown && own !== all ? lessonOf(own) : general
    const noise = plain * squares + clustered * (squaresByCluster - squares) + ofLevel * (total ** 2 - squares)
    const common = total ** 2 * (plain * bias + Math.max(doubt, (1 + leverage) * fitting))
    return Math.hypot(sizePerWidth * Math.sqrt(noise + common), unknown)
  }
}
