<script setup lang="ts">
import { computed } from 'vue'
import { describeSpread, missName, histogramChart, quantileChart, rowsName } from '@shared/charts/errors'
import { histogramOf, quantilePlotOf, type Misses } from '@shared/misses'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import type { Cell } from '../../components/spreadsheet-text'

const props = defineProps<{ misses: Misses }>()

const histogram = computed(() => histogramChart(props.misses))
const quantiles = computed(() => quantileChart(props.misses))

const binFigures = (): Cell[][] => [
  [t('errors.from'), t('errors.to'), rowsName(props.misses)],
  ...histogramOf(props.misses).bins.map(({ from, to, rows }) => [from, to, rows]),
]

function quantileFigures(): Cell[][] {
  const { normal, sorted } = quantilePlotOf(props.misses)
  return [[t('errors.normalQuantile'), missName(props.misses)], ...normal.map((z, at) => [z, sorted[at]])]
}
</script>

<template>
  <div class="side-by-side">
    <ChartCard
      :title="t('errors.histogram')"
      :detail="describeSpread(misses)"
      :chart="histogram"
      :figures="binFigures"
    />
    <ChartCard
      :title="t('errors.quantiles')"
      :detail="t('errors.quantiles.detail')"
      :chart="quantiles"
      :figures="quantileFigures"
    />
  </div>
</template>
