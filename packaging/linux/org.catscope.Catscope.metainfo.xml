<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.catscope.Catscope</id>
  <name>Catscope</name>
  <summary>Link clinical notes to concepts, and see why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Catscope opens MedCAT model packs with no Python, shows why each link in a clinical note was chosen, and lets
      you correct the links, train on the corrections and save a pack that MedCAT loads. It makes no network connection.
    </p>
  </description>
  <launchable type="desktop-id">org.catscope.Catscope.desktop</launchable>
  <provides>
    <binary>catscope</binary>
    <binary>catscope-cli</binary>
    <mediatype>application/x-catscope-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
