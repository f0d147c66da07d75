<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lariat">
    <comment>Lariat project</comment>
    <comment xml:lang="fr">Projet Lariat</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="lariat"/>
    <glob pattern="*.lariat"/>
  </mime-type>
</mime-info>
