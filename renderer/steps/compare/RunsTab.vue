<script setup lang="ts">
import { computed } from 'vue'
import type { RunSummary } from '@shared/comparison'
import { formatAmount, formatFixed } from '@shared/format'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { describeColumns, describeFolds } from './describe'

const project = useProject()
const comparison = useComparison()
const runs = computed(() => project.runs.toReversed())
const clock = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' })

const settingsOf = ({ spec }: RunSummary): string =>
  t('runs.settings', { target: spec.target, columns: describeColumns(spec), folds: describeFolds(spec.validation) })
const modelOf = ({ recommended }: RunSummary): string => t(`model.${recommended ?? 'baseline'}`)

const rows = (): Cell[][] => [
  (['runs.run', 'runs.made', 'runs.what', 'score.model', 'score.rmse', 'score.r2', 'score.columns'] as const).map(
    (key) => t(key),
  ),
  ...runs.value.map((run) => [run.id, run.madeAt, settingsOf(run), modelOf(run), run.rmse, run.r2, run.featureCount]),
]
</script>

<template>
  <AppCard class="runs" :title="t('runs.title', { count: runs.length })" :detail="t('runs.detail')">
    <template #tools><CopyTable :rows="rows" /></template>
    <div class="list-headings heading">
      <span>{{ t('runs.run') }}</span>
      <span>{{ t('runs.made') }}</span>
      <span>{{ t('runs.what') }}</span>
      <span>{{ t('score.model') }}</span>
      <span v-for="figure in ['rmse', 'r2', 'columns'] as const" :key="figure" class="number">{{
        t(`score.${figure}`)
      }}</span>
    </div>
    <VirtualList
      v-slot="{ item }"
      :items="runs"
      :label="t('compare.tab.runs')"
      :active="runs.findIndex(({ id }) => id === comparison.shownRun?.id)"
      @update:active="comparison.show(runs[$event].id)"
    >
      <span>{{ item.id }}</span>
      <span class="clipped muted">{{ clock.format(new Date(item.madeAt)) }}</span>
      <span class="row">
        <span class="clipped" :title="settingsOf(item)">{{ settingsOf(item) }}</span>
        <span v-if="item.id === comparison.currentRun?.id" class="badge good">{{ t('runs.current') }}</span>
        <span v-else-if="item.dataKey !== project.dataset.key" class="badge warning">{{ t('runs.earlierData') }}</span>
      </span>
      <span class="clipped">{{ modelOf(item) }}</span>
      <span class="number">{{ formatAmount(item.rmse, project.unitOf(item.spec.target)) }}</span>
      <span class="number">{{ formatFixed(item.r2, 2) }}</span>
      <span class="number">{{ formatFixed(item.featureCount, 0) }}</span>
    </VirtualList>
  </AppCard>
</template>

<style scoped>
.runs {
  --columns: 28px 108px minmax(0, 1fr) 96px 80px 42px 56px;

  flex: 1;
}
</style>
