<script setup lang="ts">
import { computed } from 'vue'
import { predictionChart, residualChart } from '@shared/charts/errors'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import type { Cell } from '../../components/spreadsheet-text'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()

const predictions = computed(() => predictionChart(props.comparison, props.model, props.unit))
const residuals = computed(() => residualChart(props.comparison, props.model, props.unit))
const detail = computed(() => {
  const { rows, outOf } = props.comparison.sample
  return rows.length < outOf ? t('errors.sampled', { shown: rows.length, count: outOf }) : t('errors.detail')
})

function figures(): Cell[][] {
  const { target, sample } = props.comparison
  return [
    [t('errors.rowNumber'), t('errors.actual', { target }), t('errors.predicted', { target }), t('errors.residual')],
    ...props.model.predicted.map((predicted, at) => [
      sample.rows[at] + 1,
      sample.actual[at],
      predicted,
      sample.actual[at] - predicted,
    ]),
  ]
}
</script>

<template>
  <div class="side-by-side">
    <ChartCard
      :title="t('errors.title', { model: t(`model.${model.name}`) })"
      :detail="detail"
      :chart="predictions"
      :figures="figures"
    />
    <ChartCard
      :title="t('errors.residuals')"
      :detail="t('errors.residuals.detail')"
      :chart="residuals"
      :figures="figures"
    />
  </div>
</template>
