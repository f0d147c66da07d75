<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import {
  missName,
  errorsAgainstChart,
  errorsByLevelChart,
  MOST_LEVELS_DRAWN,
  type NumberOf,
} from '@shared/charts/errors'
import { cellText } from '@shared/cell-text'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { effectsByColumn, modelEffects } from '@shared/effects'
import { formatCompact, formatFixed, formatNumber } from '@shared/format'
import { errorGroups, type Misses } from '@shared/misses'
import { roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import ColumnPicker from '../../components/ColumnPicker.vue'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'

/** Amounts from this size up are shortened, as in 120M. */
const LONG_AMOUNT = 1e5
const short = (amount: number): string => formatCompact(roughly(amount))

const props = defineProps<{ comparison: Comparison; model: ScoredModel; misses: Misses; numberOf: NumberOf }>()
const project = useProject()

// Errors always slope against the target itself, which would only mislead.
const columns = computed(() =>
  project.dataset.columns.filter(({ name, type }) => type !== 'text' && name !== props.misses.target),
)
const ranked =
  props.model.kind === 'linear'
    ? effectsByColumn(modelEffects(props.comparison, props.model).sized)
    : props.model.importance
const chosen = shallowRef<string | null>(ranked.at(0)?.column ?? columns.value[0].name)

const { current, stopped, retry } = useAnswer('errors.cells', () =>
  chosen.value === null ? null : { column: chosen.value, rows: props.comparison.sample.rows },
)

const shown = computed(() => {
  const column = current.value && project.columnsByName.get(current.value.column)
  if (!current.value || !column) return undefined
  const { cells } = current.value
  const range = (...ends: number[]): string => {
    const [from, to] = ends.map((end) =>
      column.type === 'number' && Math.abs(end) >= 10 * LONG_AMOUNT ? short(end) : cellText(end, column, 4),
    )
    return from === to ? from : t('errors.range', { from, to })
  }
  const groups = errorGroups(props.misses.errors, cells, { blank: t('errors.blank'), range }, props.misses.weights)
  const picture =
    column.type === 'category'
      ? {
          chart: errorsByLevelChart(props.misses, column.name, groups),
          detail: t('errors.levels.detail', {
            cut: String(groups.length > MOST_LEVELS_DRAWN),
            shown: MOST_LEVELS_DRAWN,
          }),
        }
      : { chart: errorsAgainstChart(props.misses, column, cells, props.numberOf), detail: t('errors.against.detail') }
  return { name: column.name, cells, groups, ...picture }
})
const sampled = computed(() => {
  const { rows, outOf } = props.comparison.sample
  return rows.length < outOf ? t('errors.sampled', { shown: rows.length, count: outOf }) : ''
})

const figureText = computed((): ((figure: number) => string) => {
  if (props.misses.isLog) return (figure) => formatFixed(figure, 3)
  return shown.value?.groups.some(({ rmse }) => rmse >= LONG_AMOUNT) ? short : formatNumber
})

const rowFigures = (): Cell[][] => [
  [t('errors.rowNumber'), chosen.value, missName(props.misses)],
  ...props.misses.errors.map((error, at) => [props.numberOf(at) ?? null, shown.value?.cells[at] ?? null, error]),
]
const groupFigures = (): Cell[][] => [
  [chosen.value, t('figure.n'), t('errors.bias'), t('score.se'), t('score.rmse')],
  ...(shown.value?.groups ?? []).map(({ name, rows, bias, biasSe, rmse }) => [name, rows, bias, biasSe, rmse]),
]
</script>

<template>
  <div class="side-by-side">
    <AppCard class="groups">
      <div class="row">
        <div class="fill picker"><ColumnPicker v-model="chosen" :label="t('errors.column')" :columns="columns" /></div>
        <CopyTable :rows="groupFigures" />
      </div>
      <div class="list-headings heading">
        <span>{{ t('errors.group') }}</span>
        <span class="number">{{ t('figure.n') }}</span>
        <ExplainedTerm class="number" :explanation="t(misses.isLog ? 'term.bias.log' : 'term.bias')">{{
          t('errors.bias')
        }}</ExplainedTerm>
        <ExplainedTerm class="number" :explanation="t(misses.isLog ? 'term.rmse.log' : 'term.rmse')">{{
          t('score.rmse')
        }}</ExplainedTerm>
      </div>
      <VirtualList
        v-if="shown"
        v-slot="{ item }"
        :items="shown.groups"
        :label="t('errors.groups', { column: shown.name })"
      >
        <span class="clipped" :title="item.name">{{ item.name }}</span>
        <span class="number">{{ formatFixed(item.rows, 0) }}</span>
        <span v-for="(figure, at) in [item.bias, item.rmse]" :key="at" class="number">{{ figureText(figure) }}</span>
      </VirtualList>
      <p v-if="sampled" class="muted small">{{ sampled }}</p>
    </AppCard>
    <ChartCard
      v-if="shown"
      :title="t('errors.against', { column: shown.name })"
      :detail="shown.detail"
      :chart="shown.chart"
      :figures="rowFigures"
    />
    <PendingCard v-else :stopped="stopped" @retry="retry" />
  </div>
</template>

<style scoped>
.groups {
  --columns: minmax(0, 1fr) 44px 72px 64px;
}
.picker {
  display: grid;
}
.groups :deep(.item.active.single:not(:hover)) {
  background: none;
}
</style>
