<script setup lang="ts">
import { computed } from 'vue'
import { contendersAt, costChart, linesChart, slopesOnShow, type Names } from '@shared/charts/lesson'
import { formatPercent } from '@shared/format'
import { costOf, lineFor, type Penalty, type Points, type Spread } from '@shared/lesson'
import { t } from '@shared/wording'
import AppBanner from '../../../components/AppBanner.vue'
import ChartCard from '../../../components/ChartCard.vue'
import type { Cell } from '../../../components/spreadsheet-text'

const props = defineProps<{ points: Points; spread: Spread; names: Names; column: string; lambda: number }>()

const costs = computed(() => costChart(props.spread, props.lambda))
const lines = computed(() => linesChart(props.points, props.spread, props.lambda, props.names))
const state = computed(() => {
  const { spread, lambda, column } = props
  const kept = (penalty: Penalty): number => lineFor(spread, penalty, lambda).slope / lineFor(spread, penalty, 0).slope
  const values = { ridge: formatPercent(kept('ridge')), lasso: formatPercent(kept('lasso')), column }
  return t(`lesson.state.${!lambda ? 'free' : kept('lasso') ? 'shrinking' : 'dropped'}`, values)
})

function costFigures(): Cell[][] {
  const contenders = contendersAt(props.lambda)
  return [
    [t('lesson.cost.slope'), ...contenders.map(({ name }) => name)],
    ...slopesOnShow(props.spread).map((slope) => [
      slope,
      ...contenders.map(({ penalty, lambda }) => costOf(props.spread, penalty, lambda, slope)),
    ]),
  ]
}
const lineFigures = (): Cell[][] => [
  [t('lesson.penalty'), t('figure.slope'), t('figure.intercept')],
  ...contendersAt(props.lambda).map(({ name, penalty, lambda }) => {
    const { slope, intercept } = lineFor(props.spread, penalty, lambda)
    return [name, slope, intercept]
  }),
]
</script>

<template>
  <AppBanner tone="info" role="status" :text="state" />
  <div class="side-by-side">
    <ChartCard
      :title="t('lesson.lines.title')"
      :detail="t('lesson.lines.detail')"
      :chart="lines"
      :figures="lineFigures"
    />
    <ChartCard
      :title="t('lesson.cost.title')"
      :detail="t('lesson.cost.detail')"
      :chart="costs"
      :figures="costFigures"
    />
  </div>
</template>
