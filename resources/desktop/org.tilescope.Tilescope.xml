<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tilescope-project">
    <comment>Tilescope project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tilescope"/>
  </mime-type>
  <mime-type type="application/x-3d-tileset+json">
    <comment>3D Tiles tileset</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="tileset.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-3d-tile">
    <comment>3D Tiles tile</comment>
    <glob pattern="*.b3dm"/>
    <glob pattern="*.i3dm"/>
    <glob pattern="*.pnts"/>
    <glob pattern="*.cmpt"/>
  </mime-type>
  <mime-type type="application/vnd.maxar.archive.3tz+zip">
    <comment>3D Tiles archive</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.3tz"/>
  </mime-type>
  <mime-type type="application/x-3dtiles">
    <comment>3D Tiles package</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.3dtiles"/>
  </mime-type>
</mime-info>
