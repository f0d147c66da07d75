<script setup lang="ts">
defineProps<{ title?: string; detail?: string }>()
</script>

<template>
  <section class="card" :aria-label="title">
    <div v-if="title" class="top">
      <h2 :title="title">{{ title }}</h2>
      <div class="tools"><slot name="tools" /></div>
      <p v-if="detail" class="muted">{{ detail }}</p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}
h2 {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.tools {
  display: flex;
  gap: 2px;
  align-items: center;
  margin: -4px -8px -4px 8px;
}
.top p {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
}
</style>
