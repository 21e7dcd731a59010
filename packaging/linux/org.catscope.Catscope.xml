<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-catscope-project">
    <comment>Catscope project</comment>
    <comment xml:lang="de">Catscope-Projekt</comment>
    <comment xml:lang="nl">Catscope-project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.catscope.Catscope"/>
    <glob pattern="*.catscope"/>
  </mime-type>
</mime-info>
