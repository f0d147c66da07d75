<script setup lang="ts">
import { Table2 } from 'lucide-vue-next'
import { shallowRef } from 'vue'
import type { Chart } from '@shared/charts/parts'
import { t } from '@shared/wording'
import AppCard from './AppCard.vue'
import ChartView from './ChartView.vue'
import CopyTable from './CopyTable.vue'
import FiguresTable from './FiguresTable.vue'
import IconButton from './IconButton.vue'
import SaveChart from './SaveChart.vue'
import type { Cell } from './spreadsheet-text'

/** A chart that can be saved, and whose `figures` can be read or copied. The slot comes under it. */
defineProps<{ title: string; detail?: string; chart: Chart; figures: () => Cell[][] }>()
const asTable = shallowRef(false)
</script>

<template>
  <AppCard :title="title" :detail="detail">
    <template #tools>
      <slot name="tools" />
      <IconButton :icon="Table2" :label="t('chart.asTable')" :aria-pressed="asTable" @click="asTable = !asTable" />
      <CopyTable :rows="figures" />
      <SaveChart :chart="chart" :title="title" />
    </template>
    <FiguresTable v-if="asTable" :rows="figures()" :label="title" />
    <slot v-else name="chart"><ChartView :chart="chart" :label="title" /></slot>
    <slot />
  </AppCard>
</template>
