<script setup lang="ts">
import { Download } from 'lucide-vue-next'
import type { Chart } from '@shared/charts/parts'
import { t } from '@shared/wording'
import { call } from '../call'
import AppButton from './AppButton.vue'
import AppPopover from './AppPopover.vue'
import { pictureOf } from './echarts'
import IconButton from './IconButton.vue'

const FORMATS = ['png', 'svg'] as const
const props = defineProps<{ chart: Chart; title: string }>()

async function save(format: (typeof FORMATS)[number], close: () => void): Promise<void> {
  close()
  await call('desktop.saveChart', { title: props.title, format, bytes: pictureOf(props.chart, format) })
}
</script>

<template>
  <AppPopover>
    <template #trigger><IconButton :icon="Download" :label="t('chart.save')" /></template>
    <template #default="{ close }">
      <div class="stack">
        <AppButton v-for="format in FORMATS" :key="format" small @click="save(format, close)">
          {{ t(`chart.save.${format}`) }}
        </AppButton>
      </div>
    </template>
  </AppPopover>
</template>
