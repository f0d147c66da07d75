<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'

/** Each tab shows the slot of its name. The `aside` slot ends the row of tabs. */
defineProps<{ tabs: readonly { value: Tab; label: string }[] }>()
const shown = defineModel<Tab>({ required: true })
</script>

<template>
  <TabsRoot v-model="shown" class="tabs">
    <div class="bar">
      <TabsList class="list">
        <TabsTrigger v-for="tab in tabs" :key="tab.value" :value="tab.value" class="tab">{{
          tab.label
        }}</TabsTrigger> </TabsList
      ><slot name="aside" />
    </div>
    <TabsContent :key="shown" :value="shown" class="panel" tabindex="-1"><slot :name="shown" /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs,
.panel {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--gap);
}
.bar {
  display: flex;
  justify-content: space-between;
  height: 29px;
  border-bottom: 1px solid var(--line);
}
.list {
  display: flex;
  gap: 18px;
}
.tab {
  margin-bottom: -1px;
  padding-bottom: 7px;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  font-weight: 500;
}
.tab:hover,
.tab[data-state='active'] {
  color: var(--text);
}
.tab[data-state='active'] {
  border-color: var(--accent);
}
</style>
