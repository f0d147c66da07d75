<script setup lang="ts">
import { Crosshair } from 'lucide-vue-next'
import type { Histogram } from '@shared/calls/data'
import type { Column } from '@shared/dataset'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import ShortName from '../../components/ShortName.vue'
import BarStrip from './BarStrip.vue'

/** A tall heading has two lines for its name. */
defineProps<{ column: Column; histogram?: Histogram; isTarget: boolean; isTall: boolean }>()
</script>

<template>
  <div class="head" :class="{ words: histogram?.words }" role="columnheader" :title="column.name">
    <div class="name" :class="{ tall: isTall }">
      <Crosshair v-if="isTarget" role="img" :aria-label="t('data.targetBadge')" />
      <span v-if="isTall" class="two-lines">{{ shortName(column.name, isTarget ? 24 : 30) }}</span>
      <ShortName v-else :name="column.name" />
    </div>
    <div class="about muted">
      <span>{{ t(`data.type.${column.type}`) }}</span>
      <span v-if="column.missing" class="clipped blanks">{{ t('data.blanks', { count: column.missing }) }}</span>
    </div>
    <BarStrip v-if="column.type !== 'text'" class="bars" :counts="histogram?.counts" aria-hidden="true" />
  </div>
</template>

<style scoped>
.head {
  padding: 8px 10px 0;
  cursor: pointer;
}
.words {
  --bars: var(--neutral);
}
.name {
  display: flex;
  gap: 5px;
  align-items: center;
  font-weight: 600;
}
.tall {
  height: 32px;
  font-size: 12.5px;
}
.name svg {
  color: var(--accent);
}
.about {
  display: flex;
  gap: 6px;
  justify-content: space-between;
  font-size: 11.5px;
}
.blanks {
  color: var(--warning);
}
.bars {
  height: 24px;
  margin-top: 5px;
}
</style>
