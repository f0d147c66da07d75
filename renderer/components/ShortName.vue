<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { shortName } from '@shared/long-names'

/** A column's name on one line. Where it does not fit, it loses what it shares with other columns before its end. */
const { name } = defineProps<{ name: string }>()
const element = useTemplateRef('element')
const short = shallowRef<string>()

function longestIn(box: HTMLElement): string {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')
  if (!pen) return name
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(box)
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`
  // In steps of two, since each length is worked out for the whole table.
  for (let letters = 2 * Math.ceil((name.length * box.clientWidth) / box.scrollWidth / 2); letters > 0; letters -= 2)
    if (pen.measureText(shortName(name, letters)).width < box.clientWidth - 1) return shortName(name, letters)
  return name
}

function fit(): void {
  const box = element.value
  const cut = box && box.scrollWidth > box.clientWidth ? longestIn(box) : name
  short.value = name.startsWith(cut.replace(/…$/, '')) ? undefined : cut
}
useResizeObserver(element, fit)
watch(() => name, fit, { flush: 'post' })
</script>

<template>
  <span ref="element" class="clipped" :title="name" :data-short="short">{{ name }}</span>
</template>

<style scoped>
span {
  position: relative;
  display: block;
}
/* The whole name stays, unseen: it sets the width, and a screen reader reads it. */
[data-short] {
  -webkit-text-fill-color: transparent;
}
[data-short]::after {
  content: attr(data-short) / '';
  position: absolute;
  inset: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  -webkit-text-fill-color: currentcolor;
}
</style>
