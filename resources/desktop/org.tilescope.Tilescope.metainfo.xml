<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilescope.Tilescope</id>
  <name>Tilescope</name>
  <summary>Browse, inspect and export OGC 3D Tiles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Tilescope opens local and remote 3D Tiles, from glTF 1.0 with embedded shaders to implicit tiling. It shows the
      attributes of features, styles and measures them, explains what is wrong with a broken tileset, and exports
      pictures for print.
    </p>
  </description>
  <launchable type="desktop-id">org.tilescope.Tilescope.desktop</launchable>
  <provides>
    <binary>tilescope</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
