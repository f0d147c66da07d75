<script setup lang="ts">
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import FeatureCells from './FeatureCells.vue'
import type { ListedFeature } from './strength'

const FIGURES = ['n', 'pearson', 'ciLow', 'ciHigh', 'eta', 'pValue', 'qValue', 'luck', 'slope', 'intercept'] as const

const props = defineProps<{ features: ListedFeature[]; explored: ListedFeature }>()
defineEmits<{ explore: [name: string] }>()
const { query, found } = useSearch(() => props.features)

function rows(): Cell[][] {
  return [
    [t('ranking.column'), ...FIGURES.map((figure) => t(`figure.${figure}`))],
    ...found.value.map((feature) => [feature.name, ...FIGURES.map((figure) => feature[figure])]),
  ]
}
</script>

<template>
  <AppCard class="ranking">
    <div class="row">
      <SearchBox v-model="query" class="fill" @keydown.enter="found.length && $emit('explore', found[0].name)" />
      <CopyTable :rows="rows" />
    </div>
    <div class="list-headings heading">
      <span>{{ t('ranking.column') }}</span>
      <ExplainedTerm class="middle" :explanation="t('term.correlation')">{{ t('ranking.withLuck') }}</ExplainedTerm>
      <ExplainedTerm class="number" :explanation="t('term.r')">{{ t('figure.pearson') }}</ExplainedTerm>
    </div>
    <VirtualList
      v-slot="{ item }"
      :items="found"
      :label="t('ranking.label')"
      :active="found.indexOf(explored)"
      @update:active="found[$event] && $emit('explore', found[$event].name)"
    >
      <FeatureCells :feature="item" />
    </VirtualList>
  </AppCard>
</template>

<style scoped>
.ranking {
  --columns: minmax(0, 1fr) clamp(90px, 80% - 220px, 300px) 48px;

  padding: 10px 8px 8px;
}
.ranking :deep(.middle) {
  justify-self: center;
  white-space: nowrap;
}
.row {
  padding-left: 4px;
}
</style>
