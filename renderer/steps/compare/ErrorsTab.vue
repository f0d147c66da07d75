<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { missName, predictionChart, residualChart } from '@shared/charts/errors'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { describePattern, isPatterned, patternOf } from '@shared/error-pattern'
import { formatAmount } from '@shared/format'
import { missesOf, rowsNamedBy, worstOf } from '@shared/misses'
import { askingFor, type AskedKind } from '@shared/responses'
import { choicesFor } from '@shared/settings'
import { changedInputs } from '@shared/staleness'
import { roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import ChartCard from '../../components/ChartCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import ViewSwitch from '../../components/ViewSwitch.vue'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import ErrorsByColumn from './ErrorsByColumn.vue'
import ErrorsSpread from './ErrorsSpread.vue'
import ErrorsWorst from './ErrorsWorst.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()
const project = useProject()
const runs = useComparison()

const views = computed(() =>
  (['overview', 'column', 'spread', 'worst'] as const).map((value) => ({
    value,
    label: t(`errors.view.${value}`),
  })),
)
const view = shallowRef<(typeof views.value)[number]['value']>('overview')

/** A run's rows are places in the data that it was made on, and mean nothing in any other. */
const sameData = computed(() => !!runs.partial || runs.shownRun?.dataKey === project.dataset.key)
const namedRows = computed(() => (sameData.value ? rowsNamedBy(props.comparison) : null))
const { current: rowNumbers } = useAnswer('errors.rowNumbers', () => namedRows.value)
const misses = computed(() => missesOf(props.comparison, props.model, props.unit))
/** The charts ask for a number only when a point is pointed at, so its arrival draws nothing again. */
const numberOf = (at: number): number | undefined => rowNumbers.value?.get(props.comparison.sample.rows[at])

const pattern = computed(() => patternOf(misses.value))
/** The logarithm does not always help: say how it did against the same run without it. */
function describeLog(): string {
  const run = runs.partial ? undefined : runs.shownRun
  const plain = run && { ...run, spec: { ...run.spec, logTarget: false } }
  const twin = plain && project.runs.findLast((other) => !changedInputs(other, plain).length)
  if (!run || !twin) return t('pattern.log', { target: misses.value.target })
  const [withLog, without] = [run, twin].map(({ rmse }) => formatAmount(roughly(rmse), props.unit))
  return t('pattern.log.against', { withLog, without })
}
const finding = computed(() =>
  [...(misses.value.isLog ? [describeLog()] : []), ...describePattern(pattern.value)].join(' '),
)
/** Another way to take the target, which may remove the pattern. A 0 has no logarithm, but is a count like any other. */
const remedy = computed(() => {
  const min = project.columnsByName.get(misses.value.target)?.min ?? -1
  if (!sameData.value || !isPatterned(pattern.value) || min < 0) return null
  return min > 0 ? 'log' : misses.value.expectsFunnel ? null : 'count'
})

function runAs(kind: AskedKind): void {
  if (runs.shownRun) void runs.runWith({ ...choicesFor(runs.shownRun.spec), ...askingFor(kind) })
}

const predictions = computed(() => predictionChart(misses.value, numberOf))
const residuals = computed(() => residualChart(misses.value, numberOf))
const detail = computed(() => {
  const { rows, outOf } = props.comparison.sample
  return rows.length < outOf ? t('errors.sampled', { shown: rows.length, count: outOf }) : t('errors.detail')
})

function figures(): Cell[][] {
  const { target, actual, predicted, errors } = misses.value
  return [
    [t('errors.rowNumber'), t('errors.actual', { target }), t('errors.predicted', { target }), missName(misses.value)],
    ...errors.map((error, at) => [numberOf(at) ?? null, actual[at], predicted[at], error]),
  ]
}
</script>

<template>
  <div class="row finding">
    <ViewSwitch v-model="view" :label="t('errors.view')" :views="views" />
    <p class="fill small" :class="isPatterned(pattern) ? 'patterned' : 'muted'" role="note">{{ finding }}</p>
    <AppButton v-if="misses.isLog" small :disabled="runs.running" @click="runAs('amount')">{{
      t('errors.undoLog')
    }}</AppButton>
    <AppButton
      v-else-if="remedy"
      small
      :disabled="runs.running"
      :title="t(remedy === 'log' ? 'term.useLog' : 'term.useCount', { target: misses.target })"
      @click="runAs(remedy)"
      >{{ t(remedy === 'log' ? 'errors.useLog' : 'errors.useCount') }}</AppButton
    >
  </div>
  <div v-if="view === 'overview'" class="side-by-side">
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
  <ErrorsSpread v-else-if="view === 'spread'" :misses="misses" />
  <p v-else-if="!sameData" class="empty">{{ t('errors.earlierData') }}</p>
  <ErrorsByColumn
    v-else-if="view === 'column'"
    :comparison="comparison"
    :model="model"
    :misses="misses"
    :number-of="numberOf"
  />
  <ErrorsWorst v-else-if="rowNumbers" :worst="worstOf(model)" :misses="misses" :row-numbers="rowNumbers" />
</template>

<style scoped>
.finding {
  gap: 12px;
  min-height: 28px;
  margin-block: -4px;
}
.finding p {
  line-height: 1.3;
  overflow-wrap: anywhere;
}
.patterned {
  color: var(--warning);
}
</style>
