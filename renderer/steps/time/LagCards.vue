<script setup lang="ts">
import { computed } from 'vue'
import { lagChart } from '@shared/charts/time/lags'
import { formatFixed } from '@shared/format'
import {
  describeLags,
  lagColumnName,
  lagName,
  lagsBeyondLuck,
  strongestLag,
  summariseLags,
  type ColumnLags,
  type Lags,
} from '@shared/time-views/over-time'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useProject } from '../../stores/project'

const props = defineProps<{ lags: Lags }>()
const project = useProject()
const { query, found } = useSearch(() => props.lags.columns)
const explored = computed(
  () => props.lags.columns.find(({ name }) => name === project.settings.exploredFeature) ?? props.lags.columns.at(0),
)

function rowsOf(columns: readonly ColumnLags[]): Cell[][] {
  const delays = props.lags.columns[0].correlations.map((_, lag) => lagName(props.lags.step, lag))
  return [
    [t('ranking.column'), ...delays, t('figure.luck')],
    ...columns.map((column) => [lagColumnName(column), ...column.correlations, column.luck]),
  ]
}
</script>

<template>
  <div v-if="explored" class="side-by-side">
    <AppCard class="columns">
      <div class="row tools">
        <SearchBox v-model="query" class="fill" />
        <CopyTable :rows="() => rowsOf(found)" />
      </div>
      <div class="list-headings heading">
        <span>{{ t('ranking.column') }}</span>
        <span>{{ t('lags.strongest') }}</span>
        <ExplainedTerm class="number" :explanation="t('lags.explained')">{{ t('figure.pearson') }}</ExplainedTerm>
      </div>
      <VirtualList
        v-slot="{ item }"
        :items="found"
        :label="t('lags.label')"
        :active="found.indexOf(explored)"
        @update:active="found[$event] && project.show({ exploredFeature: found[$event].name })"
      >
        <span class="clipped" :class="{ muted: !lagsBeyondLuck(item).length }" :title="item.name">{{
          lagColumnName({ ...item, name: shortName(item.name) })
        }}</span>
        <span class="clipped" :class="{ muted: !lagsBeyondLuck(item).length }">{{
          summariseLags(item, lags.step)
        }}</span>
        <span class="number" :class="{ muted: !lagsBeyondLuck(item).length }">{{
          formatFixed(item.correlations[strongestLag(item)], 2)
        }}</span>
      </VirtualList>
    </AppCard>
    <ChartCard
      :title="t('lags.title', { column: lagColumnName(explored) })"
      :detail="`${describeLags(explored, lags.step)} ${lags.isSampled ? t('lags.sampled') : ''}`"
      :chart="lagChart(explored, lags.step)"
      :figures="rowsOf.bind(null, [explored])"
    />
  </div>
  <p v-else class="muted middle">{{ t('lags.tooFew') }}</p>
</template>

<style scoped>
.side-by-side {
  --left: 0.8fr;
}
.columns {
  --columns: minmax(0, 1fr) minmax(0, 1fr) 44px;

  padding: 10px 8px 8px;
}
.tools {
  padding-left: 4px;
}
</style>
