<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { pathChart, pathLines, tuningChart } from '@shared/charts/penalty'
import type { Comparison, LinearResult } from '@shared/comparison'
import { equationOf } from '@shared/effects'
import { formatAmount, formatNumber } from '@shared/format'
import { effectsAt, nearest, stopsOf, textbookPenalties } from '@shared/penalty'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import type { Cell } from '../../components/spreadsheet-text'
import LambdaChart from './LambdaChart.vue'

const TERMS_SHOWN = 4

const props = defineProps<{ comparison: Comparison; model: LinearResult; unit: string | null }>()

const stops = computed(() => stopsOf(props.model))
const lambdas = computed(() => stops.value.map(({ lambda }) => lambda))
const best = computed(() => nearest(lambdas.value, Number(props.model.params.lambda)))
const position = shallowRef(0)
watch(stops, () => (position.value = best.value), { immediate: true })
const stop = computed(() => stops.value[position.value])

const tuning = computed(() => tuningChart(stops.value, stops.value[best.value], props.unit))
const lines = computed(() => pathLines(props.comparison, props.model, stops.value, stops.value[best.value]))
const path = computed(() => pathChart(lines.value, stops.value, props.unit))

const equation = computed(() => {
  const effects = effectsAt(props.comparison, props.model, stop.value)
  const whole =
    effects.length <= TERMS_SHOWN && new Set(effects.map(({ term }) => term.column)).size >= stop.value.featureCount
  return equationOf(props.comparison.target, stop.value.intercept, effects.slice(0, TERMS_SHOWN), whole)
})
const textbook = computed(() => {
  const { lambda1, lambda2 } = textbookPenalties(props.comparison, props.model, stop.value.lambda)
  return t('penalty.textbook', { lambda1: formatNumber(lambda1), lambda2: formatNumber(lambda2) })
})

const tuningFigures = (): Cell[][] => [
  (['penalty.axis', 'score.rmse', 'penalty.low', 'penalty.high', 'score.columns'] as const).map((key) => t(key)),
  ...stops.value.map(({ lambda, rmse, low, high, featureCount }) => [lambda, rmse, low, high, featureCount]),
]
const pathFigures = (): Cell[][] => [
  [t('penalty.axis'), ...lines.value.map(({ name }) => name)],
  ...lambdas.value.map((lambda, index) => [lambda, ...lines.value.map(({ effects }) => effects[index])]),
]
</script>

<template>
  <AppCard v-if="stops.length < 2" class="fill">
    <p class="empty">
      {{
        'lambda' in model.params
          ? t('penalty.single', { model: t(`model.${model.name}`), lambda: formatNumber(Number(model.params.lambda)) })
          : t('penalty.none', { model: t(`model.${model.name}`) })
      }}
    </p>
  </AppCard>
  <template v-else>
    <div class="side-by-side">
      <ChartCard
        :title="t('penalty.tuning')"
        :detail="
          position === best
            ? t('penalty.drag')
            : t('penalty.error', { rmse: formatAmount(stop.rmse, unit), best: formatAmount(stops[best].rmse, unit) })
        "
        :chart="tuning"
        :figures="tuningFigures"
      >
        <template #chart
          ><LambdaChart v-model="position" :chart="tuning" :label="t('penalty.tuning')" :lambdas="lambdas"
        /></template>
      </ChartCard>
      <ChartCard
        :title="t(model.name === 'ridge' ? 'path.title.ridge' : 'path.title')"
        :detail="t('path.detail', { lambda: formatNumber(stop.lambda), count: stop.featureCount })"
        :chart="path"
        :figures="pathFigures"
      >
        <template #chart
          ><LambdaChart v-model="position" :chart="path" :label="t('path.axis')" :lambdas="lambdas"
        /></template>
      </ChartCard>
    </div>
    <AppCard class="readout">
      <div class="fill">
        <p class="clipped" :title="equation">{{ equation }}</p>
        <p class="row muted small">
          <ExplainedTerm :explanation="t('term.lambda')">{{
            t('penalty.lambda', { lambda: formatNumber(stop.lambda) })
          }}</ExplainedTerm>
          <ExplainedTerm v-if="'alpha' in model.params" :explanation="t('term.alpha')">{{
            t('penalty.alpha', { alpha: formatNumber(Number(model.params.alpha)) })
          }}</ExplainedTerm>
          <ExplainedTerm :explanation="t('term.textbook')">{{ textbook }}</ExplainedTerm>
        </p>
      </div>
      <AppButton v-if="position !== best" small @click="position = best">{{ t('penalty.reset') }}</AppButton>
    </AppCard>
  </template>
</template>

<style scoped>
section.readout {
  flex-direction: row;
  gap: 12px;
  align-items: center;
  padding-block: 7px;
  font-variant-numeric: tabular-nums;
}
.readout .row {
  gap: 16px;
}
</style>
