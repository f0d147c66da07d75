<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ counts?: number[] }>()
/** One path for all the bars. A bin that is not empty always shows. */
const path = computed(() => {
  const counts = props.counts ?? []
  const [tallest, slots] = [Math.max(...counts), Math.max(counts.length, 2)]
  const width = 100 / slots
  const bar = (count: number, at: number): string =>
    count ? `M${at * width} 100v${-Math.max(4, (100 * count) / tallest)}h${width * 0.86}V100z` : ''
  return counts.map(bar).join('')
})
</script>

<template>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path :d="path" /></svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  fill: var(--bars, var(--accent-pale));
}
</style>
