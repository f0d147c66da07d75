<script setup lang="ts">
import { computed } from 'vue'
import type { RunSummary } from '@shared/run'
import { formatAmount, formatAuc, formatFixed } from '@shared/format'
import { runLabels } from '@shared/run-labels'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import RunPanel from './RunPanel.vue'

const project = useProject()
const comparison = useComparison()
const runs = computed(() => project.runs.toReversed())

const labels = computed(() => runLabels(project.runs))
const settingsOf = ({ id }: RunSummary): string => labels.value.get(id) ?? ''
const modelOf = ({ recommended }: RunSummary): string => (recommended ? t(`model.${recommended}`) : t('facts.none'))
const scoreOf = ({ auc, rmse, unit }: RunSummary): string =>
  auc === null ? formatAmount(rmse, unit) : t('runs.auc', { auc: formatAuc(auc) })

const longestScore = computed(() => Math.max(6, ...runs.value.map((run) => scoreOf(run).length)))

const rows = (): Cell[][] => [
  [
    ...(['runs.run', 'runs.label.name', 'runs.made', 'runs.what', 'score.model'] as const),
    ...([
      'score.rmse',
      'score.r2',
      'score.logLoss',
      'score.auc',
      'score.deviance',
      'score.columns',
      'runs.label.note',
    ] as const),
  ].map((key) => t(key)),
  ...runs.value.map((run) => [
    ...[run.id, run.name ?? '', run.madeAt, settingsOf(run), modelOf(run)],
    ...[run.rmse, run.r2, run.logLoss, run.auc, run.deviance ?? null, run.featureCount, run.note ?? ''],
  ]),
]
</script>

<template>
  <div class="side-by-side">
    <AppCard
      class="runs"
      :style="{ '--score': `${longestScore * 8}px` }"
      :title="t('runs.title', { count: runs.length })"
    >
      <template #tools><CopyTable :rows="rows" /></template>
      <div class="list-headings heading">
        <span>{{ t('runs.run') }}</span>
        <span />
        <span>{{ t('score.model') }}</span>
        <span class="number">{{ t('runs.score') }}</span>
      </div>
      <VirtualList
        v-slot="{ item }"
        :items="runs"
        :label="t('compare.tab.runs')"
        :active="runs.findIndex(({ id }) => id === comparison.shownRun?.id)"
        @update:active="comparison.show(runs[$event].id)"
      >
        <span>{{ formatFixed(item.id, 0) }}</span>
        <span class="row">
          <span class="two-lines" :class="{ 'muted small': !item.name }" :title="settingsOf(item)">{{
            item.name || settingsOf(item)
          }}</span>
          <span v-if="item.id === comparison.currentRun?.id" class="badge good">{{ t('runs.current') }}</span>
          <span v-else-if="comparison.isOfOtherData(item)" class="badge warning">{{ t('runs.earlierData') }}</span>
        </span>
        <span class="two-lines">{{ modelOf(item) }}</span>
        <span class="number">{{ scoreOf(item) }}</span>
      </VirtualList>
    </AppCard>
    <RunPanel v-if="comparison.shownRun" :run="comparison.shownRun" />
  </div>
</template>

<style scoped>
.side-by-side {
  --left: 1.35fr;
}
/* Two runs side by side need the whole of a narrow window. */
@media (width < 1150px) {
  .side-by-side:has(.pair) {
    grid-template-columns: minmax(0, 1fr);
  }
  .side-by-side:has(.pair) .runs {
    display: none;
  }
}
.runs {
  --columns: 24px minmax(0, 1fr) clamp(72px, 16%, 180px) var(--score);
}
.row {
  min-width: 0;
}
</style>
