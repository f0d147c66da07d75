<script setup lang="ts">
import { t } from '@shared/wording'
import ShortName from '../../components/ShortName.vue'
import SignedBar from '../../components/SignedBar.vue'
import { figureOf, type ListedFeature } from './strength'

/** A feature's name, bar and figure: three cells of a list's row. */
defineProps<{ feature: ListedFeature }>()
</script>

<template>
  <span class="row name">
    <ShortName :class="{ muted: !feature.beyondLuck && !feature.curve }" :name="feature.name" />
    <span class="badges">
      <span
        v-if="feature.twins.length"
        class="badge warning"
        :title="t('ranking.twins.detail', { columns: feature.twins })"
        >{{ t('ranking.twins', { count: feature.twins.length }) }}</span
      >
      <!-- A row has room for two badges, and the card tells of the blanks. -->
      <span v-if="feature.blanks && !(feature.twins.length && (feature.odd || feature.curve))" class="badge">{{
        t('ranking.blanks')
      }}</span>
      <span v-if="feature.odd" class="badge warning">{{ t('ranking.odd', { count: feature.odd.rows.length }) }}</span>
      <span v-else-if="feature.curve" class="badge warning">{{ t('ranking.curved') }}</span>
    </span>
  </span>
  <span class="strength">
    <SignedBar :share="feature.pearson ?? feature.strength" :faint="!feature.beyondLuck" />
    <span class="luck" :style="{ insetInline: `${50 - 50 * feature.luck}%` }" />
    <span v-if="!feature.beyondLuck" class="unseen">{{ t('ranking.withinLuck') }}</span>
  </span>
  <span class="number" :class="{ muted: !feature.beyondLuck }">{{ figureOf(feature) }}</span>
</template>

<style scoped>
.name {
  gap: 4px;
  min-width: 0;
}
/* Two badges go one above the other before the name is cut. */
.badges {
  display: flex;
  flex: 0 10000 auto;
  flex-wrap: wrap;
  gap: 1px 4px;
}
.badges:empty {
  display: none;
}
.badge {
  padding-inline: 5px;
}
.badge:not(:only-child) {
  padding-block: 0;
  line-height: 14px;
}
.strength {
  position: relative;
  display: grid;
  height: 100%;
}
.luck {
  position: absolute;
  inset-block: 0;
  border-inline: 1px dashed var(--muted);
  opacity: 0.6;
}
</style>
