<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from 'lucide-vue-next'

const icons = { danger: CircleAlert, warning: TriangleAlert, info: Info }
/** The slot holds its buttons. */
defineProps<{ tone: keyof typeof icons; text: string }>()
</script>

<template>
  <div class="banner" :class="tone">
    <component :is="icons[tone]" />
    <div class="row fill body">
      <p>{{ text }}</p>
      <div v-if="$slots.default" class="row buttons"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  gap: 10px;
  align-items: center;
  min-height: 42px;
  padding: 6px 8px 6px 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--muted);
}
.body {
  flex-wrap: wrap;
  gap: 4px 10px;
}
.buttons {
  flex-wrap: wrap;
}
.buttons:empty {
  display: none;
}
/* In a narrow card, the buttons go under the text. */
p {
  flex: 1 1 220px;
  color: var(--text);
  overflow-wrap: anywhere;
}
.warning {
  border-color: var(--warning-line);
  background: var(--warning-soft);
  color: var(--warning);
}
.danger {
  border-color: var(--danger-line);
  background: var(--danger-soft);
  color: var(--danger);
}
@media (height < 740px) {
  p {
    font-size: 12.5px;
    line-height: 1.35;
  }
}
</style>
