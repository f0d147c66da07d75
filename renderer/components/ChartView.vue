<script setup lang="ts">
import { usePreferredDark, useResizeObserver } from '@vueuse/core'
import type { EChartsType } from 'echarts/core'
import { onBeforeUnmount, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { palettes, type Chart } from '@shared/charts/parts'
import { init } from './echarts'

/** The slot lies over the chart. */
const props = defineProps<{ chart: Chart; label: string }>()
const emit = defineEmits<{ drawn: [drawing: EChartsType] }>()

const element = useTemplateRef('element')
const drawing = shallowRef<EChartsType>()
const dark = usePreferredDark()

useResizeObserver(element, ([{ contentRect }]) => {
  if (!contentRect.width || !contentRect.height) return
  if (drawing.value) {
    drawing.value.resize()
    emit('drawn', drawing.value)
  } else
    // A task of its own for each chart, after the rest of the screen has been painted.
    setTimeout(() => element.value && (drawing.value ??= init(element.value)))
})
watchPostEffect(() => {
  if (!drawing.value) return
  drawing.value.setOption(props.chart(palettes[dark.value ? 'dark' : 'light']), { notMerge: true })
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
.drawing {
  position: absolute;
  inset: 0;
}
</style>
