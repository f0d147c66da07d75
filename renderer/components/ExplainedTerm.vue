<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'

defineOptions({ inheritAttrs: false })
defineProps<{ explanation: string }>()
</script>

<template>
  <TooltipRoot disable-closing-trigger>
    <TooltipTrigger v-bind="$attrs" as="span" class="explained-term" tabindex="0"><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="floating explanation" :side-offset="6" :collision-padding="12">
        {{ explanation }}
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style>
.explained-term {
  border-radius: 2px;
  text-decoration: underline dotted color-mix(in srgb, currentColor 55%, transparent);
  text-underline-offset: 3px;
  cursor: help;
}
.explanation {
  max-width: 320px;
  padding: 8px 12px;
  font-size: 13px;
}
</style>
