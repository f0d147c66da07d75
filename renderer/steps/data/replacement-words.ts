import type { Replacement } from '@shared/calls/data'
import { describeStep } from '@shared/preparation'
import type { NameChanges } from '@shared/table-changes'
import { t } from '@shared/wording'

const MOST_LEVEL_LINES = 6

/** What may make the user think again, the worst first. */
export function warningsOf({ rows, changes, lostColumns, skippedSteps }: Replacement): string[] {
  if (!rows.after) return [t('replace.noRows')]
  const units = changes.units.map(({ name, from, to }) =>
    t('replace.change', { name, from: from ?? t('replace.noUnit'), to: to ?? t('replace.noUnit') }),
  )
  const steps = skippedSteps.map((step) => t('quote', { text: describeStep(step) }))
  return [
    lostColumns.length && t('replace.lost', { columns: lostColumns }),
    rows.after < rows.before / 2 && t('replace.fewer'),
    units.length && t('replace.units', { columns: units }),
    steps.length && t('replace.skipped', { steps, count: steps.length }),
  ].filter((text) => typeof text === 'string')
}

/** The other changes, a sentence each. What the user has paired as renamed has neither come nor gone. */
export function describeChanges({ changes, renames }: Replacement): string[] {
  function unpaired({ came, went }: NameChanges, column?: string): NameChanges {
    const own = renames.filter((one) => (one.kind === 'level' ? one.column : undefined) === column)
    const [olds, news] = [new Set(own.map(({ from }) => from)), new Set(own.map(({ to }) => to))]
    return { came: came.filter((name) => !news.has(name)), went: went.filter((name) => !olds.has(name)) }
  }
  const lists = {
    ...unpaired(changes),
    renamed: renames.map(({ from, to }) => t('replace.pair', { from, to })),
    retyped: changes.retyped.map(({ name, from, to }) =>
      t('replace.change', { name, from: t(`data.type.${from}`), to: t(`data.type.${to}`) }),
    ),
  }
  const columns = (['came', 'went', 'renamed', 'retyped'] as const)
    .filter((kind) => lists[kind].length)
    .map((kind) => t(`replace.${kind}`, { columns: lists[kind] }))
  const levels = changes.levels.flatMap(({ name: column, ...names }) => {
    const left = unpaired(names, column)
    return (['came', 'went'] as const)
      .filter((kind) => left[kind].length)
      .map((kind) => t(`replace.levels.${kind}`, { column, levels: left[kind] }))
  })
  const more = levels.splice(MOST_LEVEL_LINES).length
  return [
    ...(columns.length ? columns : [t('replace.same')]),
    ...levels,
    ...(more ? [t('replace.levels.more', { count: more })] : []),
  ]
}
