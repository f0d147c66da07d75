<script setup lang="ts">
import { Check, FolderOpen, Redo2, Undo2 } from 'lucide-vue-next'
import { t } from '@shared/wording'
import AppButton from './components/AppButton.vue'
import IconButton from './components/IconButton.vue'
import { useSteps } from './steps'
import { useProject } from './stores/project'

const project = useProject()
const steps = useSteps()
</script>

<template>
  <aside>
    <div class="project">
      <p class="name" :title="project.status.path ?? project.status.name">
        <template v-for="(part, at) in project.status.name.split(/(?<=_)/)" :key="at">{{ part }}<wbr /></template>
      </p>
      <p class="muted small">
        {{ t(!project.status.path ? 'project.new' : project.status.changed ? 'project.changed' : 'project.saved') }}
      </p>
    </div>
    <nav :aria-label="t('menu.steps')" class="fill">
      <button
        v-for="({ step, summary, done, reachable }, index) in steps"
        :key="step"
        type="button"
        :aria-current="step === project.settings.step ? 'step' : undefined"
        :disabled="!reachable"
        @click="project.show({ step })"
      >
        <span class="mark" :class="{ done }" aria-hidden="true">
          <Check v-if="done && step !== project.settings.step" />
          <template v-else>{{ index + 1 }}</template>
        </span>
        <span class="title">{{ t(`menu.step.${step}`) }}</span>
        <span class="summary muted small" :title="summary">{{ summary }}</span>
      </button>
    </nav>
    <div class="tools">
      <IconButton :icon="FolderOpen" :label="t('menu.open')" @click="project.open({ from: 'dialog' })" />
      <IconButton
        data-repeats
        :icon="Undo2"
        :label="t('menu.undo')"
        :disabled="!project.canUndo"
        @click="project.undo"
      />
      <IconButton
        data-repeats
        :icon="Redo2"
        :label="t('menu.redo')"
        :disabled="!project.canRedo"
        @click="project.redo"
      />
      <AppButton small class="save" @click="project.save()">{{ t('menu.save') }}</AppButton>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 18px;
  width: clamp(184px, 17vw, 216px);
  padding: 18px 12px 14px;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.project {
  padding: 0 10px;
}
.name,
.summary {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.name {
  font-size: 15px;
  font-weight: 620;
}
nav button {
  display: grid;
  grid-template-columns: 22px minmax(0, 1fr);
  gap: 0 9px;
  align-content: start;
  width: 100%;
  min-height: 55px;
  margin-bottom: 3px;
  padding: 8px 6px 8px 10px;
  border-radius: 8px;
}
nav button:enabled:hover {
  background: var(--hover);
}
nav button[aria-current]:enabled {
  background: var(--accent-soft);
}
.mark {
  display: grid;
  grid-row: span 2;
  place-items: center;
  height: 22px;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--muted);
  font-size: 11px;
  font-weight: 600;
}
.mark svg {
  width: 12px;
  stroke-width: 3;
}
.done {
  border-color: var(--accent);
  color: var(--accent);
}
[aria-current] .mark {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.title {
  font-weight: 560;
}
.tools {
  display: flex;
  flex-wrap: wrap;
  row-gap: 4px;
}
.save {
  flex-grow: 1;
  margin-left: 4px;
}
</style>
