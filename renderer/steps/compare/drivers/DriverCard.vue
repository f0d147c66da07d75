<script setup lang="ts">
import { SlidersHorizontal, Table2 } from 'lucide-vue-next'
import { computed, shallowRef } from 'vue'
import { driverChart, driverFigures } from '@shared/charts/driver'
import { titleOf, type Scale } from '@shared/drivers'
import type { Driver } from '@shared/drivers/driver'
import { wishesFor } from '@shared/drivers/wishes'
import { formatRate } from '@shared/format'
import { t } from '@shared/wording'
import AppPopover from '../../../components/AppPopover.vue'
import ChartView from '../../../components/ChartView.vue'
import CopyTable from '../../../components/CopyTable.vue'
import FiguresTable from '../../../components/FiguresTable.vue'
import IconButton from '../../../components/IconButton.vue'
import SaveChart from '../../../components/SaveChart.vue'
import type { Wishes } from './wishes'
import WishForm from './WishForm.vue'

/** What the title of the narrowest card hold, with a badge and without. */
const LETTERS = { plain: 84, marked: 60 }

const props = defineProps<{ driver: Driver; scale: Scale; target: string; wishes: Wishes }>()
const asTable = shallowRef(false)
const chart = computed(() => driverChart(props.driver, props.scale))
const figures = (): ReturnType<typeof driverFigures> => driverFigures(props.driver)
/** Null where nothing can be wished. */
const wished = computed(() => {
  const grid = props.wishes.grid.value
  return grid && props.driver.columns.length === 1 ? wishesFor(grid, props.driver.name) : null
})
</script>

<template>
  <section class="driver" :class="{ unproven: driver.doubt }" :aria-label="driver.name">
    <div class="top">
      <h2 :title="driver.name">{{ titleOf(driver, driver.doubt ? LETTERS.marked : LETTERS.plain) }}</h2>
      <span v-if="driver.doubt" class="badge" :title="driver.doubt">{{ t('standing.unproven') }}</span>
      <span v-for="wish in wished" :key="wish" class="badge">{{ t(`wish.badge.${wish}`) }}</span>
      <div class="tools">
        <div class="extras">
          <IconButton :icon="Table2" :label="t('chart.asTable')" :aria-pressed="asTable" @click="asTable = !asTable" />
          <CopyTable :rows="figures" />
          <SaveChart :chart="chart" :title="driver.name" />
        </div>
        <AppPopover v-if="wished">
          <template #trigger>
            <IconButton :icon="SlidersHorizontal" :label="t('wish.open', { column: driver.name })" />
          </template>
          <template #default="{ close }">
            <WishForm :column="driver.name" :target="target" :wishes="wishes" @done="close" />
          </template>
        </AppPopover>
      </div>
      <span class="muted number" :title="t('driver.share.term')">{{ formatRate(driver.share) }}</span>
    </div>
    <p class="muted small">{{ driver.sentence }}</p>
    <FiguresTable v-if="asTable" :rows="figures()" :label="driver.name" />
    <ChartView v-else :chart="chart" :label="driver.name" />
  </section>
</template>

<style scoped>
/* The charts of one row start level, whatever the length of their sentences: their scale is one. */
.driver {
  display: grid;
  grid-row: span 3;
  grid-template: subgrid / minmax(0, 1fr);
  gap: 2px;
  padding: 10px 14px 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.unproven {
  border-style: dashed;
  background: none;
}
.top {
  display: flex;
  gap: 6px;
  align-items: start;
}
h2 {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
p {
  overflow-wrap: anywhere;
}
.tools {
  position: relative;
  display: flex;
  min-height: 28px;
  margin: -4px 0 -4px auto;
}
/* They lie over the end of a long name, and only when wanted. */
.extras {
  position: absolute;
  right: 100%;
  display: flex;
  background: var(--surface);
  opacity: 0;
}
.driver:hover .extras,
.extras:focus-within,
.extras:has([aria-expanded='true'], [aria-pressed='true']) {
  opacity: 1;
}
.driver > :last-child {
  height: 160px;
}
</style>
