<script setup lang="ts">
const { kind = 'plain' } = defineProps<{ kind?: 'main' | 'plain' | 'quiet'; small?: boolean }>()
</script>

<template>
  <button type="button" class="button" :class="[kind, { compact: small }]"><slot /></button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  gap: 6px;
  align-items: center;
  justify-content: center;
  height: 36px;
  padding: 0 14px;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  font-weight: 550;
  white-space: nowrap;
}
.compact {
  height: 28px;
  padding: 0 10px;
  font-size: 13px;
}
.plain {
  border-color: var(--line-strong);
  background: var(--surface);
  color: var(--text);
}
.quiet {
  padding: 0 6px;
  color: var(--muted);
}
.button:enabled:hover {
  background: var(--hover);
  color: var(--text);
}
.quiet[aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}
.main {
  background: var(--accent);
  color: var(--on-accent);
}
.main:enabled:hover {
  background: var(--accent-hover);
  color: var(--on-accent);
}
</style>
