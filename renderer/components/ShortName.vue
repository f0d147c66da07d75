<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { shortName } from '@shared/long-names'

/** A column's name on one line. Where it does not fit, it loses what it shares with other columns before its end. */
const { name } = defineProps<{ name: string }>()
const element = useTemplateRef('element')
const short = shallowRef<string>()

function fit(): void {
  const { clientWidth = 0, scrollWidth = 0 } = element.value ?? {}
  // In steps of two, since each length is worked out for the whole table.
  const letters = 2 * Math.floor((name.length * clientWidth) / scrollWidth / 2 - 0.5)
  const cut = scrollWidth > clientWidth && letters > 0 ? shortName(name, letters) : name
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
