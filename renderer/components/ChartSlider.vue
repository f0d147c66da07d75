<script setup lang="ts">
import type { EChartsType } from 'echarts/core'
import { shallowRef } from 'vue'
import type { Chart } from '@shared/charts/parts'
import ChartView from './ChartView.vue'

const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
}

/**
 * A chart whose plot is a slider, between two `ends` of its horizontal axis. The slot lies over the plot, and attributes
 * go to the slider. A drag gives the share of the way that it `point`s at, and a key its `step`s.
 */
defineOptions({ inheritAttrs: false })
const props = defineProps<{ chart: Chart; label: string; ends: number[]; minHeight?: string }>()
const emit = defineEmits<{ point: [share: number]; step: [steps: number] }>()

const plot = shallowRef<Record<'left' | 'width' | 'height', string>>()

function measure(drawing: EChartsType): void {
  const [left, right] = props.ends.map((end) => drawing.convertToPixel({ xAxisIndex: 0 }, end))
  // ECharts does not tell where its plot ends, only whether a point lies in it.
  let bottom = drawing.getHeight()
  while (bottom > 0 && !drawing.containPixel({ gridIndex: 0 }, [left + 1, bottom])) bottom--
  plot.value = { left: `${left}px`, width: `${right - left}px`, height: `${bottom}px` }
}

function drag(event: PointerEvent): void {
  const area = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId)
  if (!area.hasPointerCapture(event.pointerId)) return
  const { left, width } = area.getBoundingClientRect()
  emit('point', (event.clientX - left) / width)
}

function onKey(event: KeyboardEvent): void {
  const steps = STEPS[event.key]
  if (!steps) return
  event.preventDefault()
  emit('step', steps)
}
</script>

<template>
  <ChartView :chart="chart" :label="label" :style="{ minHeight }" @drawn="measure">
    <div
      v-if="plot"
      v-bind="$attrs"
      class="area"
      role="slider"
      tabindex="0"
      :style="plot"
      @pointerdown="drag"
      @pointermove="drag"
      @keydown="onKey"
    >
      <slot />
    </div>
  </ChartView>
</template>

<style scoped>
.area {
  position: absolute;
  top: 0;
  outline: none;
  cursor: ew-resize;
  touch-action: none;
  user-select: none;
}
.area:focus-visible :slotted(.handle) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
