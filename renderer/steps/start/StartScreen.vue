<script setup lang="ts">
import { FileChartColumn, FileUp, FlaskConical, Lasso, ShieldCheck } from 'lucide-vue-next'
import { onMounted, shallowRef } from 'vue'
import { exampleNameSchema, type StartView } from '@shared/calls/project'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import { useProject } from '../../stores/project'
import PasteButton from '../data/PasteButton.vue'
import LanguageSwitch from './LanguageSwitch.vue'
import UnsavedWork from './UnsavedWork.vue'

const project = useProject()
const start = shallowRef<StartView>()
onMounted(async () => (start.value = await call('project.start', undefined)))
</script>

<template>
  <main class="fill">
    <div class="start">
      <header>
        <p class="row brand"><Lasso />{{ t('app.name') }}</p>
        <h1>{{ t('start.headline') }}</h1>
        <p class="muted">{{ t('start.detail') }}</p>
      </header>
      <UnsavedWork />
      <div class="beginnings">
        <div class="stack opening">
          <FileUp />
          <h2>{{ t('start.drop') }}</h2>
          <p class="muted">{{ t('start.formats') }}</p>
          <div class="row">
            <AppButton kind="main" @click="project.open({ from: 'dialog' })">{{ t('start.open') }}</AppButton>
            <PasteButton />
          </div>
        </div>
        <section v-if="start?.recent.length" class="stack recent" aria-labelledby="recent">
          <h2 id="recent" class="heading">{{ t('start.recent') }}</h2>
          <button
            v-for="{ name, path } in start.recent"
            :key="path"
            type="button"
            class="entry"
            :title="path"
            @click="project.open({ from: 'recent', path })"
          >
            <FileChartColumn />
            <strong class="clipped">{{ name }}</strong>
            <span class="clipped muted small">{{ path }}</span>
          </button>
        </section>
      </div>
      <section class="examples" aria-labelledby="examples">
        <h2 id="examples" class="heading">{{ t('start.examples') }}</h2>
        <button
          v-for="name in exampleNameSchema.options"
          :key="name"
          type="button"
          class="entry"
          @click="project.open({ from: 'example', name })"
        >
          <FlaskConical />
          <strong>{{ t(`example.${name}`) }}</strong>
          <span class="muted small">{{ t(`example.${name}.detail`) }}</span>
        </button>
      </section>
      <div class="row">
        <p class="row fill muted small"><ShieldCheck />{{ t('start.offline') }}</p>
        <LanguageSwitch />
      </div>
    </div>
  </main>
</template>

<style scoped>
main {
  display: flex;
  overflow-y: auto;
}
.start {
  display: grid;
  gap: 18px;
  width: min(880px, 100% - 48px);
  margin: auto;
  padding: 20px 0;
}
.brand {
  color: var(--accent);
  font-size: 16px;
  font-weight: 650;
}
.brand svg {
  width: 22px;
  height: 22px;
}
h1 {
  margin: 10px 0 4px;
  font-size: 27px;
  font-weight: 650;
  letter-spacing: -0.02em;
}
.opening {
  gap: 4px;
  align-items: center;
  justify-content: center;
  padding: 26px;
  border: 1.5px dashed var(--line-strong);
  text-align: center;
  border-radius: 14px;
  background: var(--surface);
}
.opening > svg {
  width: 30px;
  height: 30px;
  margin-bottom: 6px;
  color: var(--accent);
  stroke-width: 1.5;
}
.opening h2 {
  font-size: 16px;
}
.opening .row {
  margin-top: 12px;
}
.beginnings,
.examples {
  display: grid;
  gap: 8px;
}
.beginnings {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
.recent {
  gap: 6px;
  max-height: 230px;
  padding: 0 3px 3px 8px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.examples {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.examples h2 {
  grid-column: 1 / -1;
}
.entry {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 12px;
  align-content: start;
  padding: 9px 14px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.entry:hover {
  border-color: var(--accent);
}
.entry svg {
  grid-row: span 2;
  margin-top: 2px;
  color: var(--accent);
}
strong {
  font-weight: 560;
}
</style>
