import type { FeatureView, RankedFeature, Ranking } from '@shared/correlation'
import { describeSlope, equationOf } from '@shared/effects'
import { formatAmount, formatFixed, formatNumber, formatPercent } from '@shared/format'
import { levelName } from '@shared/level'
import { needsQuotes, shortName } from '@shared/long-names'
import { t, type MessageKey } from '@shared/wording'
import type { Cell } from '../../components/spreadsheet-text'
import { useProject } from '../../stores/project'

const BOX_FIGURES = ['n', 'mean', 'low', 'q1', 'median', 'q3', 'high'] as const

export function positiveOf({ response }: Ranking): string {
  return response.kind === 'yes-no' ? response.positive : ''
}

/** Long names leave room for the feature alone: the step's headline has the target, and the card's control the other. */
export function titleOf(key: MessageKey, names: { target: string; feature: string } & Record<string, string>): string {
  return Object.values(names).some(needsQuotes) ? shortName(names.feature, 64) : t(key, names)
}

/** What a feature's picture says, and then what its blanks do. */
export function inWords(view: FeatureView, feature: RankedFeature, ranking: Ranking): string {
  const [words, { blanks }, { target }] = [pictureInWords(view, feature, ranking), feature, ranking]
  if (!blanks) return words
  const positive = positiveOf(ranking)
  const [blank, others] = [blanks.blank, blanks.others].map((mean) =>
    positive ? formatPercent(Math.abs(mean)) : formatAmount(mean, useProject().unitOf(target)),
  )
  const told = t(positive ? 'feature.blanks.yesNo' : 'feature.blanks', { target, positive, blank, others })
  return feature.slope === null ? told : `${words} ${told}`
}

function pictureInWords(
  { picture }: FeatureView,
  { name, slope, pearson, curve, odd }: RankedFeature,
  ranking: Ranking,
): string {
  const project = useProject()
  const { target } = ranking
  const [targetUnit, unit] = [project.unitOf(target), project.unitOf(name)]
  const names = { target, feature: name, positive: positiveOf(ranking) }
  if (picture.kind === 'boxes') {
    // A scale's answers are drawn in their own order.
    const boxes = picture.boxes.toSorted((a, b) => a.median - b.median)
    const [lowest, highest] = [boxes.at(0), boxes.at(-1)]
    if (!lowest || !highest) return t('feature.tooFew')
    const [low, high] = [lowest, highest].map(({ median }) => formatAmount(median, targetUnit))
    const values = { target, low, high, lowest: levelName(lowest.level), highest: levelName(highest.level) }
    return t(low === high ? 'feature.levels.alike' : 'feature.levels', values)
  }
  if (picture.kind === 'shares') {
    const levels = picture.levels.toSorted((a, b) => a.share - b.share)
    const [lowest, highest] = [levels.at(0), levels.at(-1)]
    if (!lowest || !highest) return t('feature.tooFew')
    return t('feature.shares', {
      ...names,
      low: lowest.share,
      high: highest.share,
      lowest: levelName(lowest.level),
      highest: levelName(highest.level),
    })
  }
  if (slope === null) return t('feature.tooFew')
  if (odd) {
    const [r, without] = [pearson ?? 0, odd.without].map((value) => formatFixed(value, 2))
    return t('feature.odd', {
      count: odd.rows.length,
      rows: odd.rows.map(({ row }) => formatNumber(row + 1)),
      r,
      without,
    })
  }
  const at = formatAmount(Number(curve?.at?.toPrecision(3) ?? 0), unit)
  if (picture.kind === 'rates') {
    const { points } = picture
    return curve
      ? t('feature.rates.turn', { ...names, shape: curve.shape, at })
      : t('feature.rates', { ...names, first: points[0].share, last: points[points.length - 1].share })
  }
  if (curve) return t(`feature.curve.${curve.shape}`, { ...names, at })
  const { min, max } = project.columnsByName.get(name) ?? {}
  return describeSlope(slope, (max ?? 0) - (min ?? 0), { target, targetUnit, unit })
}

export function captionOf(
  { picture }: FeatureView,
  { name, n, slope, intercept }: RankedFeature,
  target: string,
): string {
  if (picture.kind === 'rates') return t('feature.rates.caption')
  if (picture.kind !== 'scatter') {
    const shown = (picture.kind === 'boxes' ? picture.boxes : picture.levels).length
    if (shown < picture.levelCount) return t('feature.someLevels', { shown, count: picture.levelCount })
    return t(picture.kind === 'boxes' ? 'feature.boxes' : 'feature.shares.caption')
  }
  const isWordy = [target, name].some(needsQuotes)
  // The sentence has the slope, and long names leave the chart little room as it is.
  if (isWordy && picture.x.length >= n) return ''
  const [y, x] = isWordy ? ['Y', 'X'] : [target, name]
  const equation = slope === null || intercept === null ? '' : equationOf(y, intercept, [{ name: x, estimate: slope }])
  return picture.x.length < n ? t('feature.sampled', { equation, shown: picture.x.length }) : equation
}

/** A picture as a table, under the names of its axes. */
export function figuresOf(
  picture: FeatureView['picture'],
  { feature, target }: Record<'feature' | 'target', string>,
): Cell[][] {
  switch (picture.kind) {
    case 'scatter':
      return [[feature, target], ...picture.x.map((x, row) => [x, picture.y[row]])]
    case 'boxes':
      return [
        [feature, ...BOX_FIGURES.map((figure) => t(`figure.${figure}`))],
        ...picture.boxes.map((box) => [levelName(box.level), ...BOX_FIGURES.map((figure) => box[figure])]),
      ]
    case 'shares':
      return [
        [feature, t('figure.n'), target],
        ...picture.levels.map(({ level, n, share }) => [levelName(level), n, share]),
      ]
    case 'rates':
      return [
        [feature, t('figure.from'), t('figure.to'), t('figure.n'), target],
        ...picture.points.map(({ x, from, to, n, share }) => [x, from, to, n, share]),
      ]
  }
}
