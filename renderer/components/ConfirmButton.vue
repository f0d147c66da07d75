<script setup lang="ts">
import AppButton from './AppButton.vue'
import AppPopover from './AppPopover.vue'

/** A button for what cannot be undone: it asks first. */
defineProps<{ label: string; question: string; keep: string; confirm: string; quiet?: boolean }>()
defineEmits<{ confirmed: [] }>()
</script>

<template>
  <AppPopover>
    <template #trigger
      ><AppButton small :kind="quiet ? 'quiet' : 'plain'">{{ label }}</AppButton></template
    >
    <template #default="{ close }">
      <div class="stack question">
        <p>{{ question }}</p>
        <div class="row">
          <AppButton small @click="close">{{ keep }}</AppButton>
          <AppButton small class="danger" @click="(close(), $emit('confirmed'))">{{ confirm }}</AppButton>
        </div>
      </div>
    </template>
  </AppPopover>
</template>

<style scoped>
.question {
  width: 280px;
  overflow-wrap: anywhere;
}
.question .danger {
  color: var(--danger);
}
</style>
