<script setup lang="ts">
import { DialogContent, DialogDescription, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'

/** A question that must be answered before anything else is done. Escape, like a Cancel button, dismisses it. */
defineProps<{ title: string; detail: string }>()
defineEmits<{ dismiss: [] }>()
</script>

<template>
  <DialogRoot open @update:open="$emit('dismiss')">
    <DialogPortal>
      <DialogOverlay class="shade" />
      <DialogContent class="floating stack dialog" @interact-outside.prevent>
        <div>
          <DialogTitle>{{ title }}</DialogTitle>
          <DialogDescription class="muted">{{ detail }}</DialogDescription>
        </div>
        <div class="stack dialog-body"><slot /></div>
        <div class="row dialog-buttons"><slot name="buttons" /></div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog.floating {
  position: fixed;
  inset: 0;
  z-index: 10;
  gap: 14px;
  width: min(600px, 100vw - 48px);
  height: fit-content;
  max-height: calc(100vh - 48px);
  margin: auto;
  padding: 20px 22px;
  overflow-wrap: anywhere;
}
.dialog h2 {
  margin-bottom: 4px;
  font-size: 19px;
  line-height: 1.3;
}
.dialog-body {
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.dialog-buttons {
  justify-content: end;
}
</style>
