<script setup lang="ts">
import { usePreferredDark, useResizeObserver } from '@vueuse/core'
import type { EChartsType } from 'echarts/core'
import { onBeforeUnmount, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { fitted } from '@shared/charts/fit'
import { palettes, type Chart, type Size } from '@shared/charts/parts'
import { init } from './echarts'

/** The slot lies over the chart. */
const props = defineProps<{ chart: Chart; label: string }>()
const emit = defineEmits<{ drawn: [drawing: EChartsType] }>()

const element = useTemplateRef('element')
const drawing = shallowRef<EChartsType>()
const dark = usePreferredDark()
const size = shallowRef<Size>()

useResizeObserver(element, ([{ contentRect }]) => {
  const { width, height } = contentRect
  if (!width || !height) return
  size.value = { width, height }
  if (drawing.value) drawing.value.resize()
  // A task of its own for each chart, after the rest of the screen has been painted.
  else setTimeout(() => element.value && (drawing.value ??= init(element.value)))
})
watchPostEffect(() => {
  if (!drawing.value || !size.value) return
  drawing.value.setOption(fitted(props.chart, palettes[dark.value ? 'dark' : 'light'], size.value), { notMerge: true })
  emit('drawn', drawing.value)
})
onBeforeUnmount(() => drawing.value?.dispose())
</script>

<template>
  <div class="chart">
    <div ref="element" class="drawing" role="img" :aria-label="label" />
    <slot />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: 1;
  min-height: 150px;
}
@media (height < 740px) {
  .chart {
    min-height: 132px;
  }
}
.drawing {
  position: absolute;
  inset: 0;
}
</style>
