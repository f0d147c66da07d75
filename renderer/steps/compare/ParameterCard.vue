<script setup lang="ts">
import { computed } from 'vue'
import { parameterChart } from '@shared/charts/tuning'
import { parameterName, parameterValue, type CurvePoint } from '@shared/tuning'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import type { Cell } from '../../components/spreadsheet-text'

/** The tuning curve along one parameter. The slot holds more tools. */
const props = defineProps<{ parameter: string; points: CurvePoint[]; errorAxis: string }>()

const chart = computed(() => parameterChart(props.parameter, props.points, props.errorAxis))
const detail = computed(() => {
  const point = props.points.find(({ chosen }) => chosen)
  return point && t('tuning.detail', { value: parameterValue(point.value) })
})
const figures = (): Cell[][] => [
  [parameterName(props.parameter), props.errorAxis, t('penalty.low'), t('penalty.high')],
  ...props.points.map(({ value, error, low, high }) => [value, error, low, high]),
]
</script>

<template>
  <ChartCard
    :title="t('tuning.title', { parameter: parameterName(parameter) })"
    :detail="detail"
    :chart="chart"
    :figures="figures"
  >
    <template #tools><slot /></template>
  </ChartCard>
</template>
