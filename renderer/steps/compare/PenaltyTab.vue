<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import {
  CRITERIA,
  criteriaAlong,
  criteriaChart,
  effectName,
  pathChart,
  pathLines,
  tuningChart,
  withLambdaLine,
} from '@shared/charts/penalty'
import { errorName } from '@shared/charts/tuning'
import type { Comparison, LinearResult } from '@shared/comparison'
import { equationOf, responseName } from '@shared/effects'
import { formatAmount, formatNumber } from '@shared/format'
import { shortName } from '@shared/long-names'
import { effectsAt, nearest, textbookPenalties, type Stop } from '@shared/penalty'
import { factsOf } from '@shared/responses'
import { curveAlong } from '@shared/tuning'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import type { Cell } from '../../components/spreadsheet-text'
import LambdaChart from './LambdaChart.vue'
import ParameterCard from './ParameterCard.vue'
import ViewChoice from './ViewChoice.vue'

const TERMS_SHOWN = 4

const props = defineProps<{ comparison: Comparison; model: LinearResult; stops: Stop[]; unit: string | null }>()

const lambdas = computed(() => props.stops.map(({ lambda }) => lambda))
const best = computed(() => nearest(lambdas.value, Number(props.model.params.lambda)))
const position = shallowRef(0)
// Not on `stops`: they are made anew each time that another model finishes.
watch([() => props.model.name, () => lambdas.value.join(), best], () => (position.value = best.value), {
  immediate: true,
})
const stop = computed(() => props.stops[position.value])

const criteria = computed(() => criteriaAlong(props.model, props.stops))
const mixes = computed(() => curveAlong(props.model, 'alpha'))
const views = computed(() => [
  { value: 'error', label: t('tuning.view.error') },
  ...(criteria.value ? [{ value: 'criteria', label: t('criteria.view') }] : []),
  ...(mixes.value.length > 1 ? [{ value: 'alpha', label: t('parameter.alpha') }] : []),
])
const view = shallowRef('error')
watch(views, () => views.value.some(({ value }) => value === view.value) || (view.value = 'error'))

const shownCriteria = computed(() => (view.value === 'criteria' ? criteria.value : null))
const errorAxis = computed(() => errorName(props.comparison.response, props.unit))
const tuning = computed(() =>
  shownCriteria.value
    ? criteriaChart(shownCriteria.value, props.stops)
    : tuningChart(props.stops, props.stops[best.value], errorAxis.value),
)
const tuningTitle = computed(() => t(shownCriteria.value ? 'criteria.title' : 'penalty.tuning'))
const tuningDetail = computed(() => {
  const { stops, comparison, unit } = props
  if (shownCriteria.value) {
    const { aic, bic } = shownCriteria.value
    return t('criteria.detail', { aic: stops[aic.lowest].featureCount, bic: stops[bic.lowest].featureCount })
  }
  if (position.value === best.value) return t('penalty.drag')
  const written = ({ error }: Stop): string =>
    formatAmount(error, factsOf(comparison.response).tunedOn === 'squares' ? unit : null)
  return t('penalty.error', { error: written(stop.value), best: written(stops[best.value]) })
})
const lines = computed(() => pathLines(props.comparison, props.model, props.stops, props.stops[best.value]))
const path = computed(() => pathChart(lines.value, props.stops, effectName(props.comparison.response, props.unit)))

const equation = computed(() => {
  const { target, response } = props.comparison
  const effects = effectsAt(props.comparison, props.model, stop.value)
  const whole =
    effects.length <= TERMS_SHOWN && new Set(effects.map(({ term }) => term.column)).size >= stop.value.featureCount
  const side =
    response.kind === 'yes-no'
      ? t('penalty.side.yesNo', { target, positive: response.positive })
      : responseName(props.comparison)
  const terms = effects.slice(0, TERMS_SHOWN).map(({ name, estimate }) => ({ name: shortName(name), estimate }))
  return equationOf(side === target ? shortName(target, 32) : side, stop.value.intercept, terms, whole)
})
const textbook = computed(() => {
  const { lambda1, lambda2 } = textbookPenalties(props.comparison, props.model, stop.value.lambda)
  return t('penalty.textbook', { lambda1: formatNumber(lambda1), lambda2: formatNumber(lambda2) })
})

function tuningFigures(): Cell[][] {
  const more = CRITERIA.flatMap((name) => (criteria.value ? { name, ...criteria.value[name] } : []))
  return [
    [
      t('penalty.axis'),
      errorAxis.value,
      t('penalty.low'),
      t('penalty.high'),
      t('score.columns'),
      ...more.map(({ name }) => t(`criteria.${name}`)),
    ],
    ...props.stops.map(({ lambda, error, low, high, featureCount }, index) => [
      ...[lambda, error, low, high, featureCount],
      ...more.map(({ values }) => values[index]),
    ]),
  ]
}
const pathFigures = (): Cell[][] => [
  [t('penalty.axis'), ...lines.value.map(({ name }) => name)],
  ...lambdas.value.map((lambda, index) => [lambda, ...lines.value.map(({ effects }) => effects[index])]),
]
</script>

<template>
  <div class="side-by-side">
    <ParameterCard v-if="view === 'alpha'" parameter="alpha" :points="mixes" :error-axis="errorAxis">
      <ViewChoice v-model="view" :label="t('tuning.view')" :options="views" />
    </ParameterCard>
    <ChartCard
      v-else
      :title="tuningTitle"
      :detail="tuningDetail"
      :chart="withLambdaLine(tuning, stop.lambda)"
      :figures="tuningFigures"
    >
      <template #tools
        ><ViewChoice v-if="views.length > 1" v-model="view" :label="t('tuning.view')" :options="views"
      /></template>
      <template #chart
        ><LambdaChart v-model="position" :chart="tuning" :label="tuningTitle" :lambdas="lambdas"
      /></template>
    </ChartCard>
    <ChartCard
      :title="t(model.name === 'ridge' ? 'path.title.ridge' : 'path.title')"
      :detail="t('path.detail', { lambda: formatNumber(stop.lambda), count: stop.featureCount })"
      :chart="withLambdaLine(path, stop.lambda)"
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
        <ExplainedTerm v-if="factsOf(comparison.response).deciding === 'rmse'" :explanation="t('term.textbook')">{{
          textbook
        }}</ExplainedTerm>
      </p>
    </div>
    <AppButton v-if="position !== best" small @click="position = best">{{ t('penalty.reset') }}</AppButton>
  </AppCard>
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
