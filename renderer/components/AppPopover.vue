<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import AppButton from './AppButton.vue'

/** Opens from a button that reads `label`, or from the `trigger` slot. */
const { align = 'end' } = defineProps<{ label?: string; align?: 'start' | 'end' }>()
const open = defineModel<boolean>('open', { default: false })
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child>
      <slot name="trigger">
        <AppButton>{{ label }}<ChevronDown /></AppButton>
      </slot>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating popover" :align="align" :side-offset="6" :collision-padding="12">
        <slot :close="() => (open = false)" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.popover {
  max-height: var(--reka-popover-content-available-height);
  padding: 14px;
  overflow-y: auto;
}
</style>
