<script setup lang="ts">
import type { Chart } from '@shared/charts/parts'
import AppCard from './AppCard.vue'
import ChartView from './ChartView.vue'
import CopyTable from './CopyTable.vue'
import SaveChart from './SaveChart.vue'
import type { Cell } from './spreadsheet-text'

/** A chart that can be saved, and whose `figures` can be copied. The slot comes under it. */
defineProps<{ title: string; detail?: string; chart: Chart; figures: () => Cell[][] }>()
</script>

<template>
  <AppCard :title="title" :detail="detail">
    <template #tools>
      <slot name="tools" />
      <CopyTable :rows="figures" />
      <SaveChart :chart="chart" :title="title" />
    </template>
    <slot name="chart"><ChartView :chart="chart" :label="title" /></slot>
    <slot />
  </AppCard>
</template>
