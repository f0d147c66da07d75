<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Choices } from '@shared/settings'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useComparison } from '../../stores/comparison'

/** A popover whose `change` is applied, and run, by one button. It is null while the form is incomplete. */
const props = defineProps<{ label: string; change: Partial<Choices> | null }>()
const emit = defineEmits<{ opened: [] }>()

const comparison = useComparison()
const open = shallowRef(false)
watch(open, () => open.value && emit('opened'))

function apply(): void {
  if (!props.change) return
  open.value = false
  void comparison.runWith(props.change)
}
</script>

<template>
  <AppPopover v-model:open="open" :label="label">
    <form class="stack" @submit.prevent="apply">
      <slot />
      <AppButton kind="main" type="submit" :disabled="!change">{{ t('compare.apply') }}</AppButton>
    </form>
  </AppPopover>
</template>

<style scoped>
form {
  gap: 12px;
  width: 340px;
}
</style>
