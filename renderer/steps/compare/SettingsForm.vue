<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Choices } from '@shared/settings'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useComparison } from '../../stores/comparison'

/** A popover whose `change` is applied, and run, by one button. It is null while the form is incomplete. */
const props = defineProps<{ label: string; wide?: boolean; change: Partial<Choices> | null }>()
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
    <form class="stack" :class="{ wide }" @submit.prevent="apply">
      <slot />
      <div class="row end">
        <slot name="end" />
        <AppButton kind="main" type="submit" :disabled="!change">{{ t('compare.apply') }}</AppButton>
      </div>
    </form>
  </AppPopover>
</template>

<style scoped>
form {
  gap: 12px;
  width: 340px;
}
.wide {
  width: 700px;
}
/* The button stays in sight while a long form scrolls. */
.end {
  position: sticky;
  bottom: -14px;
  margin: -10px 0 -14px;
  padding: 10px 0 14px;
  background: var(--surface);
}
.wide .end {
  margin-top: 0;
  border-top: 1px solid var(--line);
}
.end > :only-child {
  flex: 1;
}
</style>
