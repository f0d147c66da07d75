// Which columns have earned the name of driver, and what must be said beside their effects.
import { z } from 'zod'
import { t } from '../wording'

const names = z.array(z.string())

export const standingSchema = z.object({
  /** Those that straight lines cannot do without. */
  columns: names,
  /** Those that each flexible model cannot do without. */
  byModel: z.record(z.string(), names),
  /** Columns that overlap so much that they are one effect. */
  groups: z.array(names),
  /** The sign of a column's own correlation (of its `level`, if it has two), and the column that most lends it that. */
  leanings: z.array(
    z.object({ column: z.string(), level: z.string().nullable(), direction: z.number(), via: z.string() }),
  ),
})
export type Standing = z.infer<typeof standingSchema>

/** A proven column speaks for its group if it has this share of the heaviest one's weight. */
const SPEAKS_FROM = 0.6

function groupOf(standing: Standing | undefined, column: string): string[] {
  return standing?.groups.find((group) => group.includes(column)) ?? [column]
}

function isProven(standing: Standing | undefined, model: string, column: string): boolean {
  return !standing || standing.columns.includes(column) || Boolean(standing.byModel[model]?.includes(column))
}

/** Alone or with its group. A run that kept no standing doubts no column. */
export function earnsPlace(standing: Standing | undefined, model: string, column: string): boolean {
  return groupOf(standing, column).some((member) => isProven(standing, model, member))
}

/** Of columns that come heaviest first, those that earn their place. One speaks for its group, with the weight of all. */
export function earnedAmong<Weighed extends { column: string; weight: number }>(
  standing: Standing | undefined,
  model: string,
  columns: Weighed[],
): (Weighed & { others: string[] })[] {
  const earned = columns.filter(({ column }) => earnsPlace(standing, model, column))
  return [...Map.groupBy(earned, ({ column }) => groupOf(standing, column)[0]).values()]
    .map((set) => {
      const heavy = set.filter(({ weight }) => weight >= SPEAKS_FROM * set[0].weight)
      const lead = heavy.find(({ column }) => isProven(standing, model, column)) ?? set[0]
      const others = groupOf(standing, lead.column).filter((other) => other !== lead.column)
      return { ...lead, others, weight: set.reduce((total, { weight }) => total + weight, 0) }
    })
    .sort((a, b) => b.weight - a.weight)
}

/**
 * What to say if an effect runs against its column's own correlation. `changeAt` gives the effect of a rise, or of a
 * level against the other one; 0 if it has no one direction.
 */
export function reversalOf(
  standing: Standing | undefined,
  column: string,
  changeAt: (level: string | null) => number,
): string[] {
  const leaning = standing?.leanings.find((own) => own.column === column)
  return leaning && leaning.direction * changeAt(leaning.level) < 0
    ? [t('standing.reversed', { via: leaning.via })]
    : []
}

/** What to say if a column is one effect with others. */
export function overlapOf(standing: Standing | undefined, column: string): string[] {
  const others = groupOf(standing, column).filter((other) => other !== column)
  const other = others.find((member) => standing?.columns.includes(member)) ?? others[0]
  return others.length ? [t('standing.shared', { other, more: others.length - 1 })] : []
}
