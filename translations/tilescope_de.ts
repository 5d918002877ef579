<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>an accessor&apos;s count disagrees with its SPZ data</source>
        <translation>die Anzahl eines Accessors widerspricht seinen SPZ-Daten</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>Schreiben Sie die Anzahl des komprimierten Netzes.</translation>
    </message>
    <message>
        <source>LAS holds only points, and there are none; choose another format</source>
        <translation>LAS enthält nur Punkte, und es gibt keine; wählen Sie ein anderes Format</translation>
    </message>
    <message>
        <source>there is nothing to extract there</source>
        <translation>dort gibt es nichts zu extrahieren</translation>
    </message>
    <message>
        <source>LAS holds only points, so meshes are left out</source>
        <translation>LAS enthält nur Punkte, daher fehlen die Netze</translation>
    </message>
</context>
<context>
    <name>tilescope::Tr</name>
    <message>
        <source>Neither read nor write the disk cache.</source>
        <translation>Den Festplattencache weder lesen noch schreiben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>The camera, as JSON. By default it frames the content.</source>
        <translation>Die Kamera als JSON. Standardmäßig zeigt sie den ganzen Inhalt.</translation>
    </message>
    <message>
        <source>Pixels. The default is 1280x720.</source>
        <translation>Pixel. Standard ist 1280x720.</translation>
    </message>
    <message>
        <source>lit (the default), unlit or toon.</source>
        <translation>lit (Standard), unlit oder toon.</translation>
    </message>
    <message>
        <source>A colour or &quot;transparent&quot;, instead of sky, globe and overlays.</source>
        <translation>Eine Farbe oder &quot;transparent&quot; statt Himmel, Globus und Überlagerungen.</translation>
    </message>
    <message>
        <source>A 3D Tiles style.</source>
        <translation>Ein 3D-Tiles-Stil.</translation>
    </message>
    <message>
        <source>Point and spot lights, as JSON, GeoJSON or CSV.</source>
        <translation>Punkt- und Spotlichter als JSON, GeoJSON oder CSV.</translation>
    </message>
    <message>
        <source>tiled (the default), or off to shade every light on every pixel.</source>
        <translation>tiled (Standard) oder off, um jedes Licht für jedes Pixel zu berechnen.</translation>
    </message>
    <message>
        <source>An ISO 8601 time, or &quot;off&quot; for night.</source>
        <translation>Eine Zeit nach ISO 8601 oder &quot;off&quot; für Nacht.</translation>
    </message>
    <message>
        <source>The coordinate system of picks, labels and world files.</source>
        <translation>Das Koordinatensystem für Abfragen, Beschriftungen und World-Dateien.</translation>
    </message>
    <message>
        <source>An XYZ or TMS URL template, or &quot;osm&quot;.</source>
        <translation>Eine XYZ- oder TMS-URL-Vorlage oder &quot;osm&quot;.</translation>
    </message>
    <message>
        <source>The budget for loaded tiles. The default is a quarter of the machine&apos;s memory.</source>
        <translation>Das Speicherlimit für geladene Kacheln. Standard ist ein Viertel des Arbeitsspeichers.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>a SOURCE is needed</source>
        <translation>SOURCE muss angegeben werden</translation>
    </message>
    <message>
        <source>%1 takes only one SOURCE</source>
        <translation>%1 nimmt nur eine SOURCE an</translation>
    </message>
    <message>
        <source>The coordinate system of sources that are not earth-centred, such as EPSG:3857.</source>
        <translation>Das Koordinatensystem nicht geozentrischer Quellen, etwa EPSG:3857.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>BREITExHÖHE, jeweils von 1 bis %1</translation>
    </message>
    <message>
        <source>only one project can be opened at a time</source>
        <translation>es kann nur ein Projekt auf einmal geöffnet werden</translation>
    </message>
    <message>
        <source>lit, unlit or toon</source>
        <translation>lit, unlit oder toon</translation>
    </message>
    <message>
        <source>a colour such as #336699, or transparent</source>
        <translation>eine Farbe wie #336699 oder transparent</translation>
    </message>
    <message>
        <source>a time such as 2026-06-21T14:00Z, or off</source>
        <translation>eine Zeit wie 2026-06-21T14:00Z oder off</translation>
    </message>
    <message>
        <source>tiled or off</source>
        <translation>tiled oder off</translation>
    </message>
    <message>
        <source>Prints load and frame times, as JSON.</source>
        <translation>Gibt Lade- und Bildzeiten als JSON aus.</translation>
    </message>
    <message>
        <source>How many frames to time. The default is 10.</source>
        <translation>Anzahl der zu messenden Bilder. Standard ist 10.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Reads every tile and reports each problem with its tile.</source>
        <translation>Liest jede Kachel und meldet jedes Problem mit seiner Kachel.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>see &quot;%1 --help&quot;</source>
        <translation>siehe &quot;%1 --help&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>no feature has the property &quot;%1&quot;; there are: %2</source>
        <translation>kein Objekt hat die Eigenschaft „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>the list is incomplete, because not every tile could be read</source>
        <translation>die Liste ist unvollständig, da nicht jede Kachel gelesen werden konnte</translation>
    </message>
    <message>
        <source>Writes the features of the whole tileset, as CSV on standard output or to a file.</source>
        <translation>Schreibt die Objekte des ganzen Kachelsatzes als CSV auf die Standardausgabe oder in eine Datei.</translation>
    </message>
    <message>
        <source>Keep the features for which this styling expression is true, such as &apos;${height} &gt; 30&apos;.</source>
        <translation>Die Objekte behalten, für die dieser Stilausdruck wahr ist, etwa &apos;${height} &gt; 30&apos;.</translation>
    </message>
    <message>
        <source>Merge the rows that have the same value of this property.</source>
        <translation>Zeilen mit gleichem Wert dieser Eigenschaft zusammenführen.</translation>
    </message>
    <message>
        <source>the server cannot be reached, so tiles come from the cache and may be out of date</source>
        <translation>der Server ist nicht erreichbar, daher stammen die Kacheln aus dem Cache und sind evtl. veraltet</translation>
    </message>
    <message>
        <source>Describes a tileset or a single tile file.</source>
        <translation>Beschreibt einen Kachelsatz oder eine einzelne Kacheldatei.</translation>
    </message>
    <message>
        <source>--at X,Y is needed</source>
        <translation>--at X,Y muss angegeben werden</translation>
    </message>
    <message>
        <source>Prints what is under each pixel, as JSON.</source>
        <translation>Gibt als JSON aus, was unter jedem Pixel liegt.</translation>
    </message>
    <message>
        <source>A pixel, counted from the top left corner. May repeat.</source>
        <translation>Ein Pixel, gezählt von der linken oberen Ecke. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>-o FILE is needed</source>
        <translation>-o FILE muss angegeben werden</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp or .tif</source>
        <translation>ein Name, der auf .png, .jpg, .webp oder .tif endet</translation>
    </message>
    <message>
        <source>only one of --view, --top-down and --bookmarks can place the camera</source>
        <translation>nur eine der Optionen --view, --top-down und --bookmarks kann die Kamera setzen</translation>
    </message>
    <message>
        <source>--bookmarks needs a project that has bookmarks</source>
        <translation>--bookmarks braucht ein Projekt mit Lesezeichen</translation>
    </message>
    <message>
        <source>Loads until the view is finished, and writes its picture.</source>
        <translation>Lädt, bis die Ansicht fertig ist, und schreibt ihr Bild.</translation>
    </message>
    <message>
        <source>Draw N × N times the pixels and average them, from 1 to 4.</source>
        <translation>N × N-mal so viele Pixel zeichnen und mitteln, von 1 bis 4.</translation>
    </message>
    <message>
        <source>Add the legends of the project&apos;s layers.</source>
        <translation>Die Legenden der Projektlayer hinzufügen.</translation>
    </message>
    <message>
        <source>Add a scale bar, which holds at the centre of the picture.</source>
        <translation>Eine Maßstabsleiste hinzufügen, die in der Bildmitte gilt.</translation>
    </message>
    <message>
        <source>Add the copyright notices of the data. Required credits are always added.</source>
        <translation>Die Urheberrechtshinweise der Daten hinzufügen. Pflichtangaben werden immer hinzugefügt.</translation>
    </message>
    <message>
        <source>Write one file for each bookmark of the project, named after FILE.</source>
        <translation>Für jedes Lesezeichen des Projekts eine Datei schreiben, benannt nach FILE.</translation>
    </message>
    <message>
        <source>Frame the content orthographically from above, with north up.</source>
        <translation>Den Inhalt orthografisch von oben zeigen, mit Norden oben.</translation>
    </message>
    <message>
        <source>Georeference a top-down orthographic picture with a world file.</source>
        <translation>Eine orthografische Draufsicht mit einer World-Datei georeferenzieren.</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver. Without a graphics card, install Mesa (libgl1-mesa-dri) and start Tilescope with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Tilescope braucht OpenGL 3.3, das diese Anzeige nicht bietet. Installieren oder aktualisieren Sie den Grafiktreiber. Ohne Grafikkarte installieren Sie Mesa (libgl1-mesa-dri) und starten Tilescope mit LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>there is no display for the window; the commands work without one</source>
        <translation>es gibt keine Anzeige für das Fenster; die Befehle funktionieren auch ohne</translation>
    </message>
    <message>
        <source>A desktop GIS workbench for OGC 3D Tiles.</source>
        <translation>Ein Desktop-GIS für OGC 3D Tiles.</translation>
    </message>
    <message>
        <source>Without a command it opens the window.</source>
        <translation>Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Commands, which need no display (see &quot;tilescope COMMAND --help&quot;):</source>
        <translation>Befehle, die keine Anzeige brauchen (siehe &quot;tilescope COMMAND --help&quot;):</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>content lies outside its bounding volume</source>
        <translation>Inhalt liegt außerhalb seines Hüllkörpers</translation>
    </message>
    <message>
        <source>content lies outside an ancestor&apos;s bounding volume</source>
        <translation>Inhalt liegt außerhalb des Hüllkörpers eines Vorfahren</translation>
    </message>
    <message>
        <source>Enlarge the volume; viewers cull the content too early.</source>
        <translation>Vergrößern Sie den Hüllkörper; Betrachter verwerfen den Inhalt zu früh.</translation>
    </message>
    <message>
        <source>a texture is oversized</source>
        <translation>eine Textur ist übergroß</translation>
    </message>
    <message>
        <source>Split the tile, or keep textures within 4096 pixels.</source>
        <translation>Teilen Sie die Kachel, oder begrenzen Sie Texturen auf 4096 Pixel.</translation>
    </message>
    <message>
        <source>a tile&apos;s geometricError is larger than its parent&apos;s</source>
        <translation>der geometricError einer Kachel ist größer als der ihrer Elternkachel</translation>
    </message>
    <message>
        <source>Make errors shrink towards the leaves.</source>
        <translation>Lassen Sie die Fehler zu den Blättern hin abnehmen.</translation>
    </message>
    <message>
        <source>the tileset&apos;s geometricError is missing or zero, so other viewers may draw nothing</source>
        <translation>der geometricError des Kachelsatzes fehlt oder ist null, daher zeichnen andere Betrachter evtl. nichts</translation>
    </message>
    <message>
        <source>Set it to about the size of the data.</source>
        <translation>Setzen Sie ihn etwa auf die Ausdehnung der Daten.</translation>
    </message>
    <message>
        <source>… (cut after 1 MiB)</source>
        <translation>… (nach 1 MiB gekürzt)</translation>
    </message>
    <message>
        <source>Subtree</source>
        <translation>Teilbaum</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Feature table</source>
        <translation>Feature-Tabelle</translation>
    </message>
    <message>
        <source>Batch table</source>
        <translation>Batch-Tabelle</translation>
    </message>
    <message>
        <source>the filter fails in %1: %2</source>
        <translation>der Filter schlägt in %1 fehl: %2</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>ungültiges JSON: %1</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, byte %2: %3</source>
        <translation>ungültiges JSON in Zeile %1, Byte %2: %3</translation>
    </message>
    <message>
        <source>%1 is not a valid count or offset</source>
        <translation>%1 ist keine gültige Anzahl und kein gültiger Offset</translation>
    </message>
    <message>
        <source>the JSON is UTF-16; save it as UTF-8</source>
        <translation>das JSON ist UTF-16; speichern Sie es als UTF-8</translation>
    </message>
    <message>
        <source>JSON starts with a byte order mark</source>
        <translation>JSON beginnt mit einer Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without the mark.</source>
        <translation>Speichern Sie es als UTF-8 ohne BOM.</translation>
    </message>
    <message>
        <source>JSON is padded with NUL bytes</source>
        <translation>JSON ist mit NUL-Bytes aufgefüllt</translation>
    </message>
    <message>
        <source>Pad JSON with spaces.</source>
        <translation>Füllen Sie JSON mit Leerzeichen auf.</translation>
    </message>
    <message>
        <source>the JSON is empty</source>
        <translation>das JSON ist leer</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>JSON holds text that is not UTF-8</source>
        <translation>JSON enthält Text, der nicht UTF-8 ist</translation>
    </message>
    <message>
        <source>Convert the source data to UTF-8.</source>
        <translation>Wandeln Sie die Quelldaten in UTF-8 um.</translation>
    </message>
    <message>
        <source>JSON holds NaN, Infinity or an oversized number</source>
        <translation>JSON enthält NaN, Infinity oder eine zu große Zahl</translation>
    </message>
    <message>
        <source>Write null for no value.</source>
        <translation>Schreiben Sie null für fehlende Werte.</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3</source>
        <translation>%1 ist %2 und liegt über der Grenze von %3</translation>
    </message>
    <message>
        <source>broken content</source>
        <translation>defekter Inhalt</translation>
    </message>
    <message>
        <source>Export or copy the file again.</source>
        <translation>Exportieren oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>missing file</source>
        <translation>fehlende Datei</translation>
    </message>
    <message>
        <source>Restore the file, or correct the URI that names it.</source>
        <translation>Stellen Sie die Datei wieder her, oder korrigieren Sie ihre URI.</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>Export the data without this format or extension.</source>
        <translation>Exportieren Sie die Daten ohne dieses Format oder diese Erweiterung.</translation>
    </message>
    <message>
        <source>server not reachable</source>
        <translation>Server nicht erreichbar</translation>
    </message>
    <message>
        <source>Check the connection and retry.</source>
        <translation>Prüfen Sie die Verbindung, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>batch ids go past the batch table</source>
        <translation>Batch-IDs reichen über die Batch-Tabelle hinaus</translation>
    </message>
    <message>
        <source>Give every id a row.</source>
        <translation>Geben Sie jeder ID eine Zeile.</translation>
    </message>
    <message>
        <source>the b3dm has no BATCH_LENGTH</source>
        <translation>das b3dm hat kein BATCH_LENGTH</translation>
    </message>
    <message>
        <source>State it; 0 without features.</source>
        <translation>Geben Sie es an; 0 ohne Objekte.</translation>
    </message>
    <message>
        <source>the b3dm has features but no batch ids</source>
        <translation>das b3dm hat Objekte, aber keine Batch-IDs</translation>
    </message>
    <message>
        <source>Add a _BATCHID attribute.</source>
        <translation>Fügen Sie ein Attribut _BATCHID hinzu.</translation>
    </message>
    <message>
        <source>the nesting of composite tiles</source>
        <translation>die Verschachtelungstiefe zusammengesetzter Kacheln</translation>
    </message>
    <message>
        <source>geometry tiles (geom)</source>
        <translation>Geometriekacheln (geom)</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is an HTML page or XML, not 3D Tiles</source>
        <translation>es ist eine HTML-Seite oder XML, nicht 3D Tiles</translation>
    </message>
    <message>
        <source>it is not a tileset, tile or glTF file (it starts with the bytes %1)</source>
        <translation>es ist kein Kachelsatz, keine Kachel und keine glTF-Datei (die ersten Bytes sind %1)</translation>
    </message>
    <message>
        <source>it is a subtree file; open the tileset that it belongs to</source>
        <translation>es ist eine Teilbaumdatei; öffnen Sie den zugehörigen Kachelsatz</translation>
    </message>
    <message>
        <source>the i3dm&apos;s model is not a glTF</source>
        <translation>das Modell des i3dm ist kein glTF</translation>
    </message>
    <message>
        <source>the feature table has no INSTANCES_LENGTH</source>
        <translation>die Feature-Tabelle hat kein INSTANCES_LENGTH</translation>
    </message>
    <message>
        <source>some instances have a position or direction that is not a number</source>
        <translation>Position oder Richtung einiger Instanzen ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 has a component type that is too wide</source>
        <translation>%1 hat einen zu breiten Komponententyp</translation>
    </message>
    <message>
        <source>the feature table has no POINTS_LENGTH</source>
        <translation>die Feature-Tabelle hat kein POINTS_LENGTH</translation>
    </message>
    <message>
        <source>no point has a position that is a number</source>
        <translation>kein Punkt hat eine gültige Position</translation>
    </message>
    <message>
        <source>feature properties</source>
        <translation>Objekteigenschaften</translation>
    </message>
    <message>
        <source>the b3dm has a header from before 2017</source>
        <translation>das b3dm hat einen Header von vor 2017</translation>
    </message>
    <message>
        <source>Upgrade it to the 28-byte header.</source>
        <translation>Stellen Sie auf den 28-Byte-Header um.</translation>
    </message>
    <message>
        <source>the tile holds no glb, or is cut short</source>
        <translation>die Kachel enthält kein glb oder ist abgeschnitten</translation>
    </message>
    <message>
        <source>the glb does not start where the header says</source>
        <translation>das glb beginnt nicht dort, wo der Header es angibt</translation>
    </message>
    <message>
        <source>State each section&apos;s length in bytes, padding included.</source>
        <translation>Geben Sie die Länge jedes Abschnitts in Bytes an, samt Füllbytes.</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>Offset %1</translation>
    </message>
    <message>
        <source>the tile&apos;s sections are not aligned</source>
        <translation>die Abschnitte der Kachel sind nicht ausgerichtet</translation>
    </message>
    <message>
        <source>Pad each section to 8 bytes.</source>
        <translation>Füllen Sie jeden Abschnitt auf ein Vielfaches von 8 Bytes auf.</translation>
    </message>
    <message>
        <source>the feature table has neither POSITION nor POSITION_QUANTIZED with its volume</source>
        <translation>die Feature-Tabelle hat weder POSITION noch POSITION_QUANTIZED mit seinem Volumen</translation>
    </message>
    <message>
        <source>the tile claims more features than it can hold</source>
        <translation>die Kachel gibt mehr Objekte an, als sie enthalten kann</translation>
    </message>
    <message>
        <source>Number the features from 0, without gaps.</source>
        <translation>Nummerieren Sie die Objekte lückenlos ab 0.</translation>
    </message>
    <message>
        <source>the composite is cut short at offset %1</source>
        <translation>die zusammengesetzte Kachel ist bei Offset %1 abgeschnitten</translation>
    </message>
    <message>
        <source>the PROJ library cannot be loaded: %1</source>
        <translation>die PROJ-Bibliothek kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known coordinate system; give one such as EPSG:3857</source>
        <translation>„%1“ ist kein bekanntes Koordinatensystem; geben Sie eines wie EPSG:3857 an</translation>
    </message>
    <message>
        <source>%1 cannot be converted to WGS 84; a geoid grid may be missing</source>
        <translation>%1 kann nicht in WGS 84 umgerechnet werden; evtl. fehlt ein Geoidgitter</translation>
    </message>
    <message>
        <source>WGS 84 ellipsoid</source>
        <translation>WGS-84-Ellipsoid</translation>
    </message>
    <message>
        <source>earth-centred</source>
        <translation>geozentrisch</translation>
    </message>
    <message>
        <source>the S2 token is not that of a cell</source>
        <translation>das S2-Token bezeichnet keine Zelle</translation>
    </message>
    <message>
        <source>an accessor has the unknown component type %1</source>
        <translation>ein Accessor hat den unbekannten Komponententyp %1</translation>
    </message>
    <message>
        <source>accessor %1 has an unknown type</source>
        <translation>Accessor %1 hat einen unbekannten Typ</translation>
    </message>
    <message>
        <source>an accessor&apos;s count</source>
        <translation>die Elementzahl eines Accessors</translation>
    </message>
    <message>
        <source>a byteStride is 0</source>
        <translation>ein byteStride ist 0</translation>
    </message>
    <message>
        <source>Leave it out for packed data.</source>
        <translation>Lassen Sie es bei dicht gepackten Daten weg.</translation>
    </message>
    <message>
        <source>accessor %1 reads past the end of its buffer view</source>
        <translation>Accessor %1 liest über das Ende seiner Pufferansicht hinaus</translation>
    </message>
    <message>
        <source>a sparse index is out of range</source>
        <translation>ein Sparse-Index liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>accessor %1 has a decode matrix of the wrong size</source>
        <translation>Accessor %1 hat eine Dekodiermatrix falscher Größe</translation>
    </message>
    <message>
        <source>the glTF has no %1 &quot;%2&quot;</source>
        <translation>im glTF fehlt %1 „%2“</translation>
    </message>
    <message>
        <source>%1 index %2 is out of range: the glTF has %3</source>
        <translation>Index %2 für %1 liegt außerhalb des Bereichs: das glTF hat %3</translation>
    </message>
    <message>
        <source>the glTF is not a JSON object</source>
        <translation>das glTF ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the model&apos;s decoded size</source>
        <translation>die dekodierte Größe des Modells</translation>
    </message>
    <message>
        <source>a buffer view goes past the end of its buffer</source>
        <translation>eine Pufferansicht reicht über das Ende ihres Puffers hinaus</translation>
    </message>
    <message>
        <source>Correct its length.</source>
        <translation>Korrigieren Sie ihre Länge.</translation>
    </message>
    <message>
        <source>the meshopt parameters are invalid</source>
        <translation>die meshopt-Parameter sind ungültig</translation>
    </message>
    <message>
        <source>the inflated size</source>
        <translation>die entpackte Größe</translation>
    </message>
    <message>
        <source>the meshopt data is damaged or cut short</source>
        <translation>die meshopt-Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the Draco data has a vertex without a value</source>
        <translation>die Draco-Daten haben einen Vertex ohne Wert</translation>
    </message>
    <message>
        <source>the Draco data has an attribute of an unknown type</source>
        <translation>die Draco-Daten haben ein Attribut unbekannten Typs</translation>
    </message>
    <message>
        <source>the Draco data&apos;s number of vertices or faces</source>
        <translation>die Zahl der Vertices oder Flächen in den Draco-Daten</translation>
    </message>
    <message>
        <source>the Draco data is damaged or cut short (%1)</source>
        <translation>die Draco-Daten sind beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>the Draco data has no attribute %1</source>
        <translation>die Draco-Daten haben kein Attribut %1</translation>
    </message>
    <message>
        <source>the number of vertices</source>
        <translation>die Zahl der Vertices</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>the number of features</source>
        <translation>die Zahl der Objekte</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is missing or too short</source>
        <translation>das Attribut mit den Objekt-IDs fehlt oder ist zu kurz</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is of the wrong type</source>
        <translation>das Attribut mit den Objekt-IDs hat den falschen Typ</translation>
    </message>
    <message>
        <source>binary glTF version %1</source>
        <translation>binäres glTF der Version %1</translation>
    </message>
    <message>
        <source>the glb&apos;s length disagrees with its header</source>
        <translation>die Länge des glb widerspricht seinem Header</translation>
    </message>
    <message>
        <source>Write the length after padding.</source>
        <translation>Schreiben Sie die Länge nach dem Auffüllen.</translation>
    </message>
    <message>
        <source>a required surface finish is drawn as the plain material</source>
        <translation>ein erforderlicher Oberflächeneffekt wird als einfaches Material gezeichnet</translation>
    </message>
    <message>
        <source>Do not list it as required.</source>
        <translation>Führen Sie ihn nicht als erforderlich auf.</translation>
    </message>
    <message>
        <source>the required glTF extension %1</source>
        <translation>die erforderliche glTF-Erweiterung %1</translation>
    </message>
    <message>
        <source>mesh index %1 is out of range</source>
        <translation>Netzindex %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the instance attribute %1 is shorter than the others</source>
        <translation>das Instanzattribut %1 ist kürzer als die anderen</translation>
    </message>
    <message>
        <source>the number of instances</source>
        <translation>die Zahl der Instanzen</translation>
    </message>
    <message>
        <source>light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>a node&apos;s transform is too large, or not a number</source>
        <translation>die Transformation eines Knotens ist zu groß oder keine Zahl</translation>
    </message>
    <message>
        <source>skin index %1 is out of range</source>
        <translation>Skin-Index %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the number of primitives</source>
        <translation>die Zahl der Primitive</translation>
    </message>
    <message>
        <source>technique</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translation>Knoten %1 hat zwei Elternknoten oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>the depth of the node tree</source>
        <translation>die Tiefe des Knotenbaums</translation>
    </message>
    <message>
        <source>the nodes form a cycle</source>
        <translation>die Knoten bilden einen Zyklus</translation>
    </message>
    <message>
        <source>sampler index %1 is out of range</source>
        <translation>Sampler-Index %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it has fewer values than times</source>
        <translation>sie hat weniger Werte als Zeitpunkte</translation>
    </message>
    <message>
        <source>its times are not in order</source>
        <translation>ihre Zeitpunkte sind nicht geordnet</translation>
    </message>
    <message>
        <source>a broken animation is left out</source>
        <translation>eine defekte Animation wird ausgelassen</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>the default scene does not exist</source>
        <translation>die Standardszene existiert nicht</translation>
    </message>
    <message>
        <source>invalid glTF: %1</source>
        <translation>ungültiges glTF: %1</translation>
    </message>
    <message>
        <source>invalid glTF: mesh %1 has a primitive without valid attributes</source>
        <translation>ungültiges glTF: Netz %1 hat ein Primitiv ohne gültige Attribute</translation>
    </message>
    <message>
        <source>the indices are not integers</source>
        <translation>die Indizes sind keine ganzen Zahlen</translation>
    </message>
    <message>
        <source>primitive mode %1</source>
        <translation>Primitivmodus %1</translation>
    </message>
    <message>
        <source>the Draco data has an index out of range</source>
        <translation>die Draco-Daten haben einen Index außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>normals have fewer than three components</source>
        <translation>Normalen haben weniger als drei Komponenten</translation>
    </message>
    <message>
        <source>normals are NaN or zero</source>
        <translation>Normalen sind NaN oder null</translation>
    </message>
    <message>
        <source>Write unit normals, or none.</source>
        <translation>Schreiben Sie Einheitsnormalen oder gar keine.</translation>
    </message>
    <message>
        <source>an accessor&apos;s count disagrees with its Draco data</source>
        <translation>die Elementzahl eines Accessors widerspricht seinen Draco-Daten</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>Schreiben Sie die Anzahl des komprimierten Netzes.</translation>
    </message>
    <message>
        <source>attribute %1 is shorter than POSITION, or of the wrong type</source>
        <translation>Attribut %1 ist kürzer als POSITION oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>a mesh has no position that is a number</source>
        <translation>ein Netz hat keine gültige Position</translation>
    </message>
    <message>
        <source>the shader&apos;s size</source>
        <translation>die Größe des Shaders</translation>
    </message>
    <message>
        <source>the number of attributes or uniforms</source>
        <translation>die Zahl der Attribute oder Uniforms</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>a uniform&apos;s value has the wrong type</source>
        <translation>der Wert eines Uniforms hat den falschen Typ</translation>
    </message>
    <message>
        <source>Give the value that the technique&apos;s parameter declares.</source>
        <translation>Geben Sie den Wert so an, wie ihn der Parameter der Technik deklariert.</translation>
    </message>
    <message>
        <source>more than %1 sets of texture coordinates</source>
        <translation>mehr als %1 Sätze von Texturkoordinaten</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>the ETC1S data is damaged or cut short</source>
        <translation>die ETC1S-Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1-Bilder</translation>
    </message>
    <message>
        <source>the image is not JPEG, PNG, WebP or KTX2</source>
        <translation>das Bild ist weder JPEG, PNG, WebP noch KTX2</translation>
    </message>
    <message>
        <source>the %1 image is damaged or cut short</source>
        <translation>das %1-Bild ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the image&apos;s header is damaged</source>
        <translation>der Header des Bildes ist beschädigt</translation>
    </message>
    <message>
        <source>the image&apos;s side</source>
        <translation>die Seitenlänge des Bildes</translation>
    </message>
    <message>
        <source>the Zstandard data is damaged or cut short</source>
        <translation>die Zstandard-Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the first ETC1S image refers to an earlier frame</source>
        <translation>das erste ETC1S-Bild verweist auf ein früheres Einzelbild</translation>
    </message>
    <message>
        <source>it is not a KTX2 image</source>
        <translation>es ist kein KTX2-Bild</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>it inflates to more than the limit of %1 bytes</source>
        <translation>die entpackte Größe übersteigt die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>die gzip-Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the folder has no tileset.json; name the file to open</source>
        <translation>der Ordner enthält keine tileset.json; geben Sie die zu öffnende Datei an</translation>
    </message>
    <message>
        <source>no such file; the URI should begin &quot;./%1&quot;, not &quot;.%1&quot;</source>
        <translation>Datei nicht gefunden; die URI sollte mit &quot;./%1&quot; beginnen, nicht mit &quot;.%1&quot;</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>there is no such source</source>
        <translation>diese Quelle gibt es nicht</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>the file is gzipped on disk</source>
        <translation>die Datei ist gzip-komprimiert gespeichert</translation>
    </message>
    <message>
        <source>Store it plain, or serve it with Content-Encoding: gzip.</source>
        <translation>Speichern Sie sie unkomprimiert, oder liefern Sie sie mit Content-Encoding: gzip aus.</translation>
    </message>
    <message>
        <source>a URI differs from its file&apos;s name in case</source>
        <translation>eine URI weicht in der Groß-/Kleinschreibung vom Dateinamen ab</translation>
    </message>
    <message>
        <source>Match the case, as web servers require.</source>
        <translation>Gleichen Sie die Schreibung an, wie Webserver es verlangen.</translation>
    </message>
    <message>
        <source>the file&apos;s size</source>
        <translation>die Dateigröße</translation>
    </message>
    <message>
        <source>the package has no such entry</source>
        <translation>das Paket hat keinen solchen Eintrag</translation>
    </message>
    <message>
        <source>the zip package cannot be read: %1</source>
        <translation>das ZIP-Paket kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the entry&apos;s size</source>
        <translation>die Größe des Eintrags</translation>
    </message>
    <message>
        <source>the zip entry cannot be read: %1</source>
        <translation>der ZIP-Eintrag kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the zip entry is damaged or cut short</source>
        <translation>der ZIP-Eintrag ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the SQLite package cannot be read: %1</source>
        <translation>das SQLite-Paket kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>a URI&apos;s length</source>
        <translation>die Länge einer URI</translation>
    </message>
    <message>
        <source>a URI uses backslashes</source>
        <translation>eine URI enthält Backslashes</translation>
    </message>
    <message>
        <source>Separate folders with /.</source>
        <translation>Trennen Sie Ordner mit /.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid URI</source>
        <translation>„%1“ ist keine gültige URI</translation>
    </message>
    <message>
        <source>remote content may not name the local file &quot;%1&quot;</source>
        <translation>entfernte Inhalte dürfen nicht auf die lokale Datei „%1“ verweisen</translation>
    </message>
    <message>
        <source>the URI scheme &quot;%1&quot; is not allowed here</source>
        <translation>das URI-Schema „%1“ ist hier nicht erlaubt</translation>
    </message>
    <message>
        <source>a local file&apos;s URI has a query string</source>
        <translation>die URI einer lokalen Datei hat einen Query-String</translation>
    </message>
    <message>
        <source>Name only the file.</source>
        <translation>Geben Sie nur die Datei an.</translation>
    </message>
    <message>
        <source>(data URI)</source>
        <translation>(Daten-URI)</translation>
    </message>
    <message>
        <source>a data URI has no comma</source>
        <translation>eine Daten-URI hat kein Komma</translation>
    </message>
    <message>
        <source>it is neither an array nor a reference to the binary body</source>
        <translation>es ist weder ein Array noch ein Verweis auf den Binärteil</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>the hierarchy has a class id that is out of range</source>
        <translation>die Hierarchie hat eine Klassen-ID außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the hierarchy has a parent id that is out of range</source>
        <translation>die Hierarchie hat eine Eltern-ID außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the hierarchy has fewer ids than instances</source>
        <translation>die Hierarchie hat weniger IDs als Instanzen</translation>
    </message>
    <message>
        <source>its offsets decrease</source>
        <translation>ihre Offsets nehmen ab</translation>
    </message>
    <message>
        <source>the array&apos;s length</source>
        <translation>die Länge des Arrays</translation>
    </message>
    <message>
        <source>its offsets are not integers</source>
        <translation>ihre Offsets sind keine ganzen Zahlen</translation>
    </message>
    <message>
        <source>the schema has no class &quot;%1&quot;</source>
        <translation>das Schema hat keine Klasse „%1“</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap-Mitwirkende</translation>
    </message>
    <message>
        <source>a header is written as &quot;Name: value&quot; on one line</source>
        <translation>ein Header wird als „Name: Wert“ in eine Zeile geschrieben</translation>
    </message>
    <message>
        <source>a tileset may not name a Cesium ion asset</source>
        <translation>ein Kachelsatz darf nicht auf ein Asset von Cesium ion verweisen</translation>
    </message>
    <message>
        <source>it is not a valid http or https address</source>
        <translation>es ist keine gültige http- oder https-Adresse</translation>
    </message>
    <message>
        <source>the number of redirects</source>
        <translation>die Zahl der Weiterleitungen</translation>
    </message>
    <message>
        <source>%1 when asking Cesium ion for the asset</source>
        <translation>%1 beim Anfordern des Assets von Cesium ion</translation>
    </message>
    <message>
        <source>%1 when asking Google for a new session</source>
        <translation>%1 beim Anfordern einer neuen Sitzung von Google</translation>
    </message>
    <message>
        <source>bad request</source>
        <translation>ungültige Anfrage</translation>
    </message>
    <message>
        <source>credentials are missing or wrong</source>
        <translation>Zugangsdaten fehlen oder sind falsch</translation>
    </message>
    <message>
        <source>access is forbidden</source>
        <translation>Zugriff verboten</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>the proxy needs credentials</source>
        <translation>der Proxy braucht Zugangsdaten</translation>
    </message>
    <message>
        <source>too many requests</source>
        <translation>zu viele Anfragen</translation>
    </message>
    <message>
        <source>the service is unavailable</source>
        <translation>der Dienst ist nicht verfügbar</translation>
    </message>
    <message>
        <source>server error</source>
        <translation>Serverfehler</translation>
    </message>
    <message>
        <source>the server sent no file</source>
        <translation>der Server hat keine Datei gesendet</translation>
    </message>
    <message>
        <source>HTTP %1 (%2)</source>
        <translation>HTTP %1 (%2)</translation>
    </message>
    <message>
        <source>the server redirects without a valid address</source>
        <translation>der Server leitet ohne gültige Adresse weiter</translation>
    </message>
    <message>
        <source>the server redirects to an address that is not http or https</source>
        <translation>der Server leitet zu einer Adresse weiter, die nicht http oder https ist</translation>
    </message>
    <message>
        <source>the server redirects from https to unencrypted http</source>
        <translation>der Server leitet von https zu unverschlüsseltem http weiter</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted: %1</source>
        <translation>das Zertifikat des Servers ist nicht vertrauenswürdig: %1</translation>
    </message>
    <message>
        <source>the server refused the connection</source>
        <translation>der Server hat die Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>the host was not found</source>
        <translation>der Host wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the connection timed out</source>
        <translation>Zeitüberschreitung der Verbindung</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>die Verbindung wurde getrennt</translation>
    </message>
    <message>
        <source>the TLS handshake failed</source>
        <translation>der TLS-Handshake ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the server&apos;s reply is not valid HTTP</source>
        <translation>die Antwort des Servers ist kein gültiges HTTP</translation>
    </message>
    <message>
        <source>the proxy cannot be reached</source>
        <translation>der Proxy ist nicht erreichbar</translation>
    </message>
    <message>
        <source>the connection failed</source>
        <translation>die Verbindung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>a Cesium ion asset is written as ion: and its number</source>
        <translation>ein Asset von Cesium ion wird als ion: mit seiner Nummer geschrieben</translation>
    </message>
    <message>
        <source>the Cesium ion server is not an http or https address</source>
        <translation>der Server von Cesium ion ist keine http- oder https-Adresse</translation>
    </message>
    <message>
        <source>the reply of Cesium ion is not JSON</source>
        <translation>die Antwort von Cesium ion ist kein JSON</translation>
    </message>
    <message>
        <source>the Cesium ion asset is of type %1, not 3D Tiles</source>
        <translation>das Asset von Cesium ion ist vom Typ %1, nicht 3D Tiles</translation>
    </message>
    <message>
        <source>the reply of Cesium ion has no http or https address</source>
        <translation>die Antwort von Cesium ion enthält keine http- oder https-Adresse</translation>
    </message>
    <message>
        <source>the reply of Cesium ion leads from https to unencrypted http</source>
        <translation>die Antwort von Cesium ion führt von https zu unverschlüsseltem http</translation>
    </message>
    <message>
        <source>Google&apos;s root tileset names no session</source>
        <translation>Googles Wurzelkachelsatz nennt keine Sitzung</translation>
    </message>
    <message>
        <source>the file&apos;s size in bytes</source>
        <translation>die Dateigröße in Bytes</translation>
    </message>
    <message>
        <source>minutes and seconds must be below 60</source>
        <translation>Minuten und Sekunden müssen unter 60 liegen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a coordinate</source>
        <translation>„%1“ ist nicht Teil einer Koordinate</translation>
    </message>
    <message>
        <source>a minus sign must stand directly before its number</source>
        <translation>ein Minuszeichen muss direkt vor seiner Zahl stehen</translation>
    </message>
    <message>
        <source>z %1 (local)</source>
        <translation>z %1 (lokal)</translation>
    </message>
    <message>
        <source>type two coordinates and, if you like, a height, such as 52.37, 4.89</source>
        <translation>geben Sie zwei Koordinaten und wahlweise eine Höhe ein, etwa 52.37, 4.89</translation>
    </message>
    <message>
        <source>the latitude, which comes first, must be within ±90°; or add N, S, E and W</source>
        <translation>die Breite steht zuerst und muss innerhalb von ±90° liegen; oder ergänzen Sie N, S, E und W</translation>
    </message>
    <message>
        <source>the coordinate lies outside %1</source>
        <translation>die Koordinate liegt außerhalb von %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be a decimal or a thousand; write it without grouping, or with other than three decimals</source>
        <translation>„%1“ kann ein Dezimal- oder Tausendertrennzeichen enthalten; schreiben Sie die Zahl ohne Gruppierung oder nicht mit genau drei Nachkommastellen</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 ist weder true noch false</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>%1 is not three finite numbers</source>
        <translation>%1 besteht nicht aus drei endlichen Zahlen</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 ist %2, muss aber zwischen %3 und %4 liegen</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a colour such as #ffd9a0</source>
        <translation>%1 ist „%2“ und damit keine Farbe wie #ffd9a0</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a finite number</source>
        <translation>%1 ist „%2“ und damit keine endliche Zahl</translation>
    </message>
    <message>
        <source>the number of lights</source>
        <translation>die Zahl der Lichter</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>its geometry is not a point</source>
        <translation>seine Geometrie ist kein Punkt</translation>
    </message>
    <message>
        <source>it is neither JSON nor CSV with the columns longitude, latitude and height</source>
        <translation>es ist weder JSON noch CSV mit den Spalten longitude, latitude und height</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; must be converted: lights are in degrees, metres and candela</source>
        <translation>die Spalte „%1“ muss umgerechnet werden: Lichter werden in Grad, Metern und Candela angegeben</translation>
    </message>
    <message>
        <source>it has more cells than the header; put numbers with a decimal comma in quotes</source>
        <translation>sie hat mehr Zellen als die Kopfzeile; setzen Sie Zahlen mit Dezimalkomma in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 ist keine Liste</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>Licht %1</translation>
    </message>
    <message>
        <source>it has neither a &quot;lights&quot; list nor GeoJSON features</source>
        <translation>es enthält weder eine Liste &quot;lights&quot; noch GeoJSON-Objekte</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>perimeter %1</source>
        <translation>Umfang %1</translation>
    </message>
    <message>
        <source>horizontal %1</source>
        <translation>horizontal %1</translation>
    </message>
    <message>
        <source>vertical %1</source>
        <translation>vertikal %1</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Polylinie</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>GeoJSON needs longitude and latitude; place the layer or assign its coordinate system first</source>
        <translation>GeoJSON braucht Länge und Breite; platzieren Sie zuerst den Layer, oder weisen Sie sein Koordinatensystem zu</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Blautöne</translation>
    </message>
    <message>
        <source>Blue to orange</source>
        <translation>Blau nach Orange</translation>
    </message>
    <message>
        <source>Sample town</source>
        <translation>Beispielstadt</translation>
    </message>
    <message>
        <source>ion asset %1</source>
        <translation>ion-Asset %1</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1 kann nicht „%2“ sein</translation>
    </message>
    <message>
        <source>a newer Tilescope wrote this project (format %1; this one reads up to %2)</source>
        <translation>ein neueres Tilescope hat dieses Projekt geschrieben (Format %1; dieses liest bis %2)</translation>
    </message>
    <message>
        <source>direction and up must be neither zero nor parallel</source>
        <translation>direction und up dürfen weder null noch parallel sein</translation>
    </message>
    <message>
        <source>a world file needs an orthographic view from straight above</source>
        <translation>eine World-Datei braucht eine orthografische Ansicht senkrecht von oben</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gezeichnet</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>geladen</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>nicht geladen</translation>
    </message>
    <message>
        <source>Drawn until the right level of detail has loaded.</source>
        <translation>Gezeichnet, bis die richtige Detailstufe geladen ist.</translation>
    </message>
    <message>
        <source>Drawn: it is in view and has the detail asked for.</source>
        <translation>Gezeichnet: Sie ist im Blickfeld und hat die verlangte Detailstufe.</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>Nicht gezeichnet: %1.</translation>
    </message>
    <message>
        <source>its layer is hidden</source>
        <translation>ihr Layer ist ausgeblendet</translation>
    </message>
    <message>
        <source>its bounding volume is out of view</source>
        <translation>ihr Hüllkörper ist außerhalb des Blickfelds</translation>
    </message>
    <message>
        <source>an ancestor&apos;s bounding volume is out of view</source>
        <translation>der Hüllkörper eines Vorfahren ist außerhalb des Blickfelds</translation>
    </message>
    <message>
        <source>the camera is outside the viewer request volume</source>
        <translation>die Kamera ist außerhalb des Anforderungsvolumens</translation>
    </message>
    <message>
        <source>it only leads to other tiles</source>
        <translation>sie führt nur zu anderen Kacheln</translation>
    </message>
    <message>
        <source>its content is empty, out of view or waits for its siblings</source>
        <translation>ihr Inhalt ist leer, außerhalb des Blickfelds oder wartet auf die Geschwisterkacheln</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>sie wird noch geladen</translation>
    </message>
    <message>
        <source>Basemap</source>
        <translation>Grundkarte</translation>
    </message>
    <message>
        <source>the basemap cannot be used</source>
        <translation>die Grundkarte kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>the coordinate system cannot be used</source>
        <translation>das Koordinatensystem kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>the style fails for some features</source>
        <translation>der Stil schlägt bei einigen Objekten fehl</translation>
    </message>
    <message>
        <source>the style cannot be used</source>
        <translation>der Stil kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>Correct the layer&apos;s settings.</source>
        <translation>Korrigieren Sie die Einstellungen des Layers.</translation>
    </message>
    <message>
        <source>Correct the style.</source>
        <translation>Korrigieren Sie den Stil.</translation>
    </message>
    <message>
        <source>the JSON is neither a tileset nor a glTF</source>
        <translation>das JSON ist weder ein Kachelsatz noch ein glTF</translation>
    </message>
    <message>
        <source>it is not a subtree file</source>
        <translation>es ist keine Teilbaumdatei</translation>
    </message>
    <message>
        <source>the provider&apos;s terms do not allow reading the whole tileset</source>
        <translation>die Bedingungen des Anbieters erlauben es nicht, den ganzen Kachelsatz zu lesen</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Beliebiger Wert</translation>
    </message>
    <message>
        <source>%1 is not a colour</source>
        <translation>%1 ist keine Farbe</translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression</source>
        <translation>%1 ist kein gültiger regulärer Ausdruck</translation>
    </message>
    <message>
        <source>%1 is not a set of the flags g, i, m, u and y</source>
        <translation>%1 ist keine Kombination der Flags g, i, m, u und y</translation>
    </message>
    <message>
        <source>%1 has no component %2</source>
        <translation>%1 hat keine Komponente %2</translation>
    </message>
    <message>
        <source>the regular expression takes too many steps</source>
        <translation>der reguläre Ausdruck braucht zu viele Schritte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to (%2)</source>
        <translation>„%1“ ist auf (%2) nicht anwendbar</translation>
    </message>
    <message>
        <source>expected %1 but got %2</source>
        <translation>%1 erwartet, aber %2 erhalten</translation>
    </message>
    <message>
        <source>character %1: %2</source>
        <translation>Zeichen %1: %2</translation>
    </message>
    <message>
        <source>%1, character %2: %3</source>
        <translation>%1, Zeichen %2: %3</translation>
    </message>
    <message>
        <source>the expression is nested deeper than the limit of %1</source>
        <translation>der Ausdruck ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>there is no constant &quot;%1&quot;</source>
        <translation>es gibt keine Konstante „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; a property is written ${%1} and text &apos;%1&apos;</source>
        <translation>„%1“ ist unbekannt; eine Eigenschaft schreibt man ${%1} und Text &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a quoted name or an index</source>
        <translation>ein Name in Anführungszeichen oder ein Index</translation>
    </message>
    <message>
        <source>there is no function &quot;%1&quot;</source>
        <translation>es gibt keine Funktion „%1“</translation>
    </message>
    <message>
        <source>expected %1 but the expression ends</source>
        <translation>erwartet wird %1, aber der Ausdruck endet</translation>
    </message>
    <message>
        <source>equality is written === or !==</source>
        <translation>Gleichheit schreibt man === oder !==</translation>
    </message>
    <message>
        <source>expected %1 but found &quot;%2&quot;</source>
        <translation>erwartet wird %1, gefunden wurde „%2“</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>a property name</source>
        <translation>ein Eigenschaftsname</translation>
    </message>
    <message>
        <source>the string has no closing %1</source>
        <translation>der Zeichenkette fehlt das schließende %1</translation>
    </message>
    <message>
        <source>%1 is not an expression in a string</source>
        <translation>%1 ist kein Ausdruck in einer Zeichenkette</translation>
    </message>
    <message>
        <source>%1 has no array of conditions</source>
        <translation>%1 hat kein Array von Bedingungen</translation>
    </message>
    <message>
        <source>%1 is not a pair of a test and a result</source>
        <translation>%1 ist kein Paar aus Bedingung und Ergebnis</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1 ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the style is not a JSON object</source>
        <translation>der Stil ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the JSON is not a style: it has no show, color, pointSize, defines or meta</source>
        <translation>das JSON ist kein Stil: es hat weder show, color, pointSize, defines noch meta</translation>
    </message>
    <message>
        <source>implicit tiling needs subtreeLevels and a subtrees URI</source>
        <translation>implizite Kachelung braucht subtreeLevels und eine URI für subtrees</translation>
    </message>
    <message>
        <source>the subtree has no tileAvailability</source>
        <translation>der Teilbaum hat kein tileAvailability</translation>
    </message>
    <message>
        <source>the subtree has an index that is out of range</source>
        <translation>der Teilbaum hat einen Index außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>the subtree&apos;s decoded size</source>
        <translation>die dekodierte Größe des Teilbaums</translation>
    </message>
    <message>
        <source>its numbers are too large</source>
        <translation>die Zahlen sind zu groß</translation>
    </message>
    <message>
        <source>a transform does not have 16 numbers, so it is ignored</source>
        <translation>eine Transformation hat nicht 16 Zahlen und wird ignoriert</translation>
    </message>
    <message>
        <source>Write a 4 × 4 matrix.</source>
        <translation>Schreiben Sie eine 4 × 4-Matrix.</translation>
    </message>
    <message>
        <source>a tile&apos;s transform is too large</source>
        <translation>die Transformation einer Kachel ist zu groß</translation>
    </message>
    <message>
        <source>refine is neither ADD nor REPLACE</source>
        <translation>refine ist weder ADD noch REPLACE</translation>
    </message>
    <message>
        <source>Write ADD or REPLACE.</source>
        <translation>Schreiben Sie ADD oder REPLACE.</translation>
    </message>
    <message>
        <source>refine is not in capitals</source>
        <translation>refine ist nicht in Großbuchstaben geschrieben</translation>
    </message>
    <message>
        <source>an external root has no refine and inherits ADD, so coarse tiles may cover fine ones</source>
        <translation>eine externe Wurzel hat kein refine und erbt ADD, daher können grobe Kacheln feine verdecken</translation>
    </message>
    <message>
        <source>the root has no refine</source>
        <translation>die Wurzel hat kein refine</translation>
    </message>
    <message>
        <source>State ADD or REPLACE on the root.</source>
        <translation>Geben Sie an der Wurzel ADD oder REPLACE an.</translation>
    </message>
    <message>
        <source>a tile has no geometricError</source>
        <translation>eine Kachel hat keinen geometricError</translation>
    </message>
    <message>
        <source>State it; 0 for a leaf.</source>
        <translation>Geben Sie ihn an; 0 für ein Blatt.</translation>
    </message>
    <message>
        <source>a viewer request volume is malformed, so it is ignored</source>
        <translation>ein Anforderungsvolumen ist fehlerhaft und wird ignoriert</translation>
    </message>
    <message>
        <source>Correct the volume.</source>
        <translation>Korrigieren Sie das Volumen.</translation>
    </message>
    <message>
        <source>a bounding volume is malformed, so the parent&apos;s is used</source>
        <translation>ein Hüllkörper ist fehlerhaft, daher wird der der Elternkachel verwendet</translation>
    </message>
    <message>
        <source>implicit tiling needs a box, a region or an S2 cell</source>
        <translation>implizite Kachelung braucht box, region oder eine S2-Zelle</translation>
    </message>
    <message>
        <source>the depth of the tile tree</source>
        <translation>die Tiefe des Kachelbaums</translation>
    </message>
    <message>
        <source>content lies wholly outside its bounding volume, so it may be out of view</source>
        <translation>Inhalt liegt ganz außerhalb seines Hüllkörpers und ist daher evtl. nicht zu sehen</translation>
    </message>
    <message>
        <source>Correct the volume, the transform or the up axis.</source>
        <translation>Korrigieren Sie den Hüllkörper, die Transformation oder die Hochachse.</translation>
    </message>
    <message>
        <source>content has &quot;url&quot; instead of &quot;uri&quot;</source>
        <translation>content hat &quot;url&quot; statt &quot;uri&quot;</translation>
    </message>
    <message>
        <source>Rename it, as 3D Tiles 1.0 requires.</source>
        <translation>Benennen Sie es um, wie 3D Tiles 1.0 es verlangt.</translation>
    </message>
    <message>
        <source>the required tileset extension %1</source>
        <translation>die erforderliche Kachelsatz-Erweiterung %1</translation>
    </message>
    <message>
        <source>schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>the tileset includes itself, in a cycle</source>
        <translation>der Kachelsatz bindet sich zyklisch selbst ein</translation>
    </message>
    <message>
        <source>the nesting of external tilesets</source>
        <translation>die Verschachtelungstiefe externer Kachelsätze</translation>
    </message>
    <message>
        <source>the tileset has no root tile</source>
        <translation>der Kachelsatz hat keine Wurzelkachel</translation>
    </message>
    <message>
        <source>there is no box, region or sphere</source>
        <translation>es gibt weder box, region noch sphere</translation>
    </message>
    <message>
        <source>a region is in degrees instead of radians</source>
        <translation>eine region ist in Grad statt im Bogenmaß angegeben</translation>
    </message>
    <message>
        <source>it is too large for WebP; use PNG, JPEG or TIFF</source>
        <translation>es ist zu groß für WebP; verwenden Sie PNG, JPEG oder TIFF</translation>
    </message>
    <message>
        <source>the name must end in .png, .jpg, .webp or .tif</source>
        <translation>der Name muss auf .png, .jpg, .webp oder .tif enden</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, but %1 offers %2</source>
        <translation>Tilescope braucht OpenGL 3.3, aber %1 bietet %2</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3 through EGL; without a graphics card, install Mesa (libegl-mesa0, libgl1-mesa-dri)</source>
        <translation>Tilescope braucht OpenGL 3.3 über EGL; installieren Sie ohne Grafikkarte Mesa (libegl-mesa0, libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 × %2 pixels with %3 samples</source>
        <translation>der Grafiktreiber kann %1 × %2 Pixel mit %3 Samples nicht zeichnen</translation>
    </message>
    <message>
        <source>an embedded shader does not compile, so a built-in material is used</source>
        <translation>ein eingebetteter Shader lässt sich nicht kompilieren, daher wird ein eingebautes Material verwendet</translation>
    </message>
    <message>
        <source>Correct the shader, or export with glTF 2.0 materials.</source>
        <translation>Korrigieren Sie den Shader, oder exportieren Sie mit Materialien nach glTF 2.0.</translation>
    </message>
    <message>
        <source>the graphics driver ran out of memory; lower the memory budget</source>
        <translation>dem Grafiktreiber ist der Speicher ausgegangen; senken Sie das Speicherlimit</translation>
    </message>
    <message>
        <source>the graphics driver refuses a built-in shader: %1</source>
        <translation>der Grafiktreiber lehnt einen eingebauten Shader ab: %1</translation>
    </message>
    <message>
        <source>vertex shader</source>
        <translation>Vertex-Shader</translation>
    </message>
    <message>
        <source>fragment shader</source>
        <translation>Fragment-Shader</translation>
    </message>
    <message>
        <source>linker</source>
        <translation>Linker</translation>
    </message>
    <message>
        <source>the shader uses more than %1 textures</source>
        <translation>der Shader verwendet mehr als %1 Texturen</translation>
    </message>
    <message>
        <source>texture, %1 × %2</source>
        <translation>Textur, %1 × %2</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>keine Textur</translation>
    </message>
    <message>
        <source>not in the mesh</source>
        <translation>nicht im Netz</translation>
    </message>
    <message>
        <source>, normalised</source>
        <translation>, normalisiert</translation>
    </message>
    <message>
        <source>, octahedral</source>
        <translation>, oktaedrisch</translation>
    </message>
    <message>
        <source>, decoded as × (%1) + (%2)</source>
        <translation>, dekodiert als × (%1) + (%2)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Bedien&amp;felder</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open &amp;URL…</source>
        <translation>&amp;URL öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern un&amp;ter…</translation>
    </message>
    <message>
        <source>&amp;Export screenshot…</source>
        <translation>Bildschirmfoto &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;view file…</source>
        <translation>&amp;Ansichtsdatei exportieren…</translation>
    </message>
    <message>
        <source>Export view file</source>
        <translation>Ansichtsdatei exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Copy screenshot</source>
        <translation>Bildschirmfoto &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Hide selected features</source>
        <translation>Gewählte Objekte &amp;ausblenden</translation>
    </message>
    <message>
        <source>Hide features</source>
        <translation>Objekte ausblenden</translation>
    </message>
    <message>
        <source>&amp;Isolate selected features</source>
        <translation>Gewählte Objekte &amp;isolieren</translation>
    </message>
    <message>
        <source>Isolate features</source>
        <translation>Objekte isolieren</translation>
    </message>
    <message>
        <source>&amp;Show all features</source>
        <translation>Alle Objekte an&amp;zeigen</translation>
    </message>
    <message>
        <source>Show features</source>
        <translation>Objekte anzeigen</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startansicht</translation>
    </message>
    <message>
        <source>&amp;North up</source>
        <translation>&amp;Norden oben</translation>
    </message>
    <message>
        <source>&amp;Go to coordinate…</source>
        <translation>&amp;Gehe zu Koordinate…</translation>
    </message>
    <message>
        <source>&amp;Look from</source>
        <translation>&amp;Blick von</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Orthografisch</translation>
    </message>
    <message>
        <source>&amp;Map view</source>
        <translation>&amp;Kartenansicht</translation>
    </message>
    <message>
        <source>Add &amp;bookmark</source>
        <translation>&amp;Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Shading</source>
        <translation>S&amp;chattierung</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Toon</source>
        <translation>Comic</translation>
    </message>
    <message>
        <source>More detail</source>
        <translation>Mehr Details</translation>
    </message>
    <message>
        <source>Less detail</source>
        <translation>Weniger Details</translation>
    </message>
    <message>
        <source>Largest screen-space error</source>
        <translation>Größter Bildschirmfehler</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>Objekte &amp;abfragen</translation>
    </message>
    <message>
        <source>Measure &amp;point</source>
        <translation>&amp;Punkt messen</translation>
    </message>
    <message>
        <source>Measure &amp;distance</source>
        <translation>&amp;Strecke messen</translation>
    </message>
    <message>
        <source>Measure poly&amp;line</source>
        <translation>Poly&amp;linie messen</translation>
    </message>
    <message>
        <source>Measure &amp;area</source>
        <translation>&amp;Fläche messen</translation>
    </message>
    <message>
        <source>Select by polygon</source>
        <translation>Mit Polygon wählen</translation>
    </message>
    <message>
        <source>Place and move lights</source>
        <translation>Lichter platzieren und verschieben</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>Schnitt verschieben</translation>
    </message>
    <message>
        <source>Clipping &amp;box</source>
        <translation>Schnitt&amp;box</translation>
    </message>
    <message>
        <source>&amp;Clipping plane</source>
        <translation>Schnitt&amp;ebene</translation>
    </message>
    <message>
        <source>&amp;Bounding volumes</source>
        <translation>&amp;Hüllkörper</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Own colours</source>
        <translation>Eigene Farben</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Depth in the tree</source>
        <translation>Tiefe im Baum</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>&amp;Freeze tile selection</source>
        <translation>Kachelauswahl &amp;einfrieren</translation>
    </message>
    <message>
        <source>&amp;Isolate selected tile</source>
        <translation>Gewählte Kachel &amp;isolieren</translation>
    </message>
    <message>
        <source>&amp;Pin a level…</source>
        <translation>&amp;Stufe festlegen…</translation>
    </message>
    <message>
        <source>Pin a level</source>
        <translation>Stufe festlegen</translation>
    </message>
    <message>
        <source>Level, from 0 for the coarsest:</source>
        <translation>Stufe, ab 0 für die gröbste:</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys: pan
Right-drag, or Shift and the arrow keys: orbit
Ctrl and drag: look around
Wheel, + and −: zoom
Double-click: fly there
Click, or Space: use the tool
Escape: cancel, or deselect</source>
        <translation>Ziehen oder Pfeiltasten: verschieben
Ziehen mit rechter Taste oder Umschalt und Pfeiltasten: umkreisen
Strg und Ziehen: umsehen
Mausrad, + und −: zoomen
Doppelklick: dorthin fliegen
Klick oder Leertaste: Werkzeug anwenden
Esc: abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;About Tilescope</source>
        <translation>Über &amp;Tilescope</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated.</source>
        <translation>Die deutschen, japanischen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Open URL</source>
        <translation>URL öffnen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Type an address that begins with https://, http:// or ion:, or the path of a file.</source>
        <translation>Geben Sie eine Adresse ein, die mit https://, http:// oder ion: beginnt, oder einen Dateipfad.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Web Mercator tiles. For TMS, whose rows count from the south, write {-y}.</source>
        <translation>Web-Mercator-Kacheln. Schreiben Sie {-y} für TMS, dessen Zeilen von Süden zählen.</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>Koordinatensystem</translation>
    </message>
    <message>
        <source>For the readout, picks and world files. Leave it empty for WGS 84 latitude and longitude.</source>
        <translation>Für Koordinatenanzeige, Abfragen und World-Dateien. Leer lassen für Breite und Länge in WGS 84.</translation>
    </message>
    <message>
        <source>Go to coordinate</source>
        <translation>Gehe zu Koordinate</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>Easting and northing in %1, or degrees with N, S, E and W.</source>
        <translation>Rechts- und Hochwert in %1 oder Grad mit N, S, E und W.</translation>
    </message>
    <message>
        <source>Latitude first, as in 52.37, 4.89 or 52°22&apos;12&quot;N 4°53&apos;24&quot;E. A height may follow.</source>
        <translation>Breite zuerst, etwa 52.37, 4.89 oder 52°22&apos;12&quot;N 4°53&apos;24&quot;E. Eine Höhe kann folgen.</translation>
    </message>
    <message>
        <source>Export screenshot</source>
        <translation>Bildschirmfoto exportieren</translation>
    </message>
    <message>
        <source>Loading and drawing the finished view…</source>
        <translation>Die fertige Ansicht wird geladen und gezeichnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>Supersampling</translation>
    </message>
    <message>
        <source>Twice the view</source>
        <translation>Doppelte Ansicht</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstabsleiste</translation>
    </message>
    <message>
        <source>Copyright notices</source>
        <translation>Urheberrechtshinweise</translation>
    </message>
    <message>
        <source>One file for each bookmark</source>
        <translation>Eine Datei je Lesezeichen</translation>
    </message>
    <message>
        <source>World file, for GIS</source>
        <translation>World-Datei für GIS</translation>
    </message>
    <message>
        <source>Copy to clipboard</source>
        <translation>In Zwischenablage</translation>
    </message>
    <message>
        <source>The picture is incomplete: some tiles failed. The Problems panel lists them.</source>
        <translation>Das Bild ist unvollständig: Einige Kacheln sind fehlgeschlagen. Das Bedienfeld „Probleme“ listet sie auf.</translation>
    </message>
    <message>
        <source>The picture lacks detail, because of the memory budget.</source>
        <translation>Dem Bild fehlen wegen des Speicherlimits Details.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Punktgröße</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatisch (%1)</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>Festplattencache</translation>
    </message>
    <message>
        <source>Clear the disk cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>The disk cache is empty.</source>
        <translation>Der Festplattencache ist leer.</translation>
    </message>
    <message>
        <source>Cesium ion server</source>
        <translation>Cesium-ion-Server</translation>
    </message>
    <message>
        <source>Cesium ion token</source>
        <translation>Cesium-ion-Token</translation>
    </message>
    <message>
        <source>Google Maps key</source>
        <translation>Google-Maps-Schlüssel</translation>
    </message>
    <message>
        <source>Keep these keys in the system keychain</source>
        <translation>Schlüssel im Systemschlüsselbund speichern</translation>
    </message>
    <message>
        <source>The server&apos;s address must begin with https:// or http://.</source>
        <translation>Die Serveradresse muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>The language changes the next time Tilescope starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Tilescope.</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Add a bookmark to come back to this view. Double-click one to rename it.</source>
        <translation>Mit einem Lesezeichen kehren Sie zu dieser Ansicht zurück. Ein Doppelklick benennt es um.</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Delete bookmark</source>
        <translation>Lesezeichen löschen</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>Lesezeichen umbenennen</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>How rules combine</source>
        <translation>Verknüpfung der Regeln</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>hat einen Wert</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>hat keinen Wert</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Open a tileset, or drop one on the window.</source>
        <translation>Öffnen Sie einen Kachelsatz, oder ziehen Sie einen auf das Fenster.</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>Layer ändern</translation>
    </message>
    <message>
        <source>Add layer from file…</source>
        <translation>Layer aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add layer from URL…</source>
        <translation>Layer aus URL hinzufügen…</translation>
    </message>
    <message>
        <source>Change source…</source>
        <translation>Quelle ändern…</translation>
    </message>
    <message>
        <source>Zoom to layer</source>
        <translation>Auf Layer zoomen</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Layer entfernen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Höhenversatz</translation>
    </message>
    <message>
        <source>Earth-centred or local</source>
        <translation>Geozentrisch oder lokal</translation>
    </message>
    <message>
        <source>For a tileset in projected coordinates, such as EPSG:3857.</source>
        <translation>Für einen Kachelsatz in projizierten Koordinaten, etwa EPSG:3857.</translation>
    </message>
    <message>
        <source>Source CRS</source>
        <translation>Quell-KBS</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>Per Klick platzieren</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Draw both sides of faces</source>
        <translation>Flächen beidseitig zeichnen</translation>
    </message>
    <message>
        <source>Do not cull by bounding volumes</source>
        <translation>Kein Culling nach Hüllkörpern</translation>
    </message>
    <message>
        <source>Place layer</source>
        <translation>Layer platzieren</translation>
    </message>
    <message>
        <source>Not georeferenced. Give its CRS, or place it.</source>
        <translation>Nicht georeferenziert. KBS angeben oder platzieren.</translation>
    </message>
    <message>
        <source>Place on the globe</source>
        <translation>Auf Globus platzieren</translation>
    </message>
    <message>
        <source>XYZ or TMS template…</source>
        <translation>XYZ- oder TMS-Vorlage…</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Place lights by clicking, or import street lamps.</source>
        <translation>Platzieren Sie Lichter per Klick, oder importieren Sie Straßenlaternen.</translation>
    </message>
    <message>
        <source>Import lights…</source>
        <translation>Lichter importieren…</translation>
    </message>
    <message>
        <source>Delete lights</source>
        <translation>Lichter löschen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Spot cone</source>
        <translation>Lichtkegel</translation>
    </message>
    <message>
        <source>Drag to set the time of day.</source>
        <translation>Ziehen, um die Tageszeit einzustellen.</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>Lichter ändern</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>At a date and time</source>
        <translation>Nach Datum und Zeit</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Only from dusk to dawn</source>
        <translation>Nur bei Dunkelheit</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Heat map of lights per cell</source>
        <translation>Heatmap der Lichter je Zelle</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Choose a measuring tool in the toolbar, and click in the view.</source>
        <translation>Wählen Sie ein Messwerkzeug in der Werkzeugleiste, und klicken Sie in die Ansicht.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Delete measurements</source>
        <translation>Messungen löschen</translation>
    </message>
    <message>
        <source>Export measurements</source>
        <translation>Messungen exportieren</translation>
    </message>
    <message>
        <source>Animation time</source>
        <translation>Animationszeit</translation>
    </message>
    <message>
        <source>Back to the rest pose</source>
        <translation>Zurück zur Ruhepose</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Nothing in view is animated or has movable parts.</source>
        <translation>Nichts im Blickfeld ist animiert oder hat bewegliche Teile.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>No problems in the tiles loaded so far. Check the whole tileset to read the rest.</source>
        <translation>Keine Probleme in den bisher geladenen Kacheln. Prüfen Sie den ganzen Kachelsatz, um den Rest zu lesen.</translation>
    </message>
    <message>
        <source>Retry failed tiles</source>
        <translation>Kacheln erneut laden</translation>
    </message>
    <message>
        <source>Cancelled; the list is incomplete.</source>
        <translation>Abgebrochen; die Liste ist unvollständig.</translation>
    </message>
    <message>
        <source>Check whole tileset</source>
        <translation>Ganzen Kachelsatz prüfen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Click a feature in the view to read its attributes.</source>
        <translation>Klicken Sie in der Ansicht auf ein Objekt, um seine Attribute zu lesen.</translation>
    </message>
    <message>
        <source>Feature %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>At this point</source>
        <translation>An diesem Punkt</translation>
    </message>
    <message>
        <source>From the style</source>
        <translation>Aus dem Stil</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Geometric error</source>
        <translation>Geometrischer Fehler</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Shader stage</source>
        <translation>Shader-Stufe</translation>
    </message>
    <message>
        <source>The file&apos;s own shader shows here. A built-in material has none.</source>
        <translation>Hier erscheint der Shader der Datei. Ein eingebautes Material hat keinen.</translation>
    </message>
    <message>
        <source>Click a surface to see the shader that draws it.</source>
        <translation>Klicken Sie auf eine Oberfläche, um ihren Shader zu sehen.</translation>
    </message>
    <message>
        <source>Attributes and uniforms</source>
        <translation>Attribute und Uniforms</translation>
    </message>
    <message>
        <source>Compiled without messages.</source>
        <translation>Ohne Meldungen kompiliert.</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>Vertex-Shader</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>Fragment-Shader</translation>
    </message>
    <message>
        <source>Original source</source>
        <translation>Originalquelltext</translation>
    </message>
    <message>
        <source>Patched source</source>
        <translation>Angepasster Quelltext</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Zeichenaufrufe</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tiles drawn</source>
        <translation>Kacheln gezeichnet</translation>
    </message>
    <message>
        <source>Tiles loaded</source>
        <translation>Kacheln geladen</translation>
    </message>
    <message>
        <source>Tiles failed</source>
        <translation>Kacheln fehlerhaft</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Saved by packing</source>
        <translation>Durch Packen gespart</translation>
    </message>
    <message>
        <source>Lights in view</source>
        <translation>Lichter im Blickfeld</translation>
    </message>
    <message>
        <source>Lights per cell</source>
        <translation>Lichter je Zelle</translation>
    </message>
    <message>
        <source>Light binning</source>
        <translation>Lichtzuordnung</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Bildzeit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Load style…</source>
        <translation>Stil laden…</translation>
    </message>
    <message>
        <source>Save style…</source>
        <translation>Stil speichern…</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>Stil ändern</translation>
    </message>
    <message>
        <source>This attribute does not hold numbers. Choose another.</source>
        <translation>Dieses Attribut enthält keine Zahlen. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorisiert</translation>
    </message>
    <message>
        <source>Graduated classes</source>
        <translation>Abgestuft</translation>
    </message>
    <message>
        <source>The style&apos;s JSON</source>
        <translation>JSON des Stils</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>Gleiche Intervalle</translation>
    </message>
    <message>
        <source>Replace the features&apos; own colours</source>
        <translation>Eigene Objektfarben ersetzen</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Attribute table</source>
        <translation>Attributtabelle</translation>
    </message>
    <message>
        <source>The features of the current layer show here, including those that are not loaded.</source>
        <translation>Hier erscheinen die Objekte des aktuellen Layers, auch die nicht geladenen.</translation>
    </message>
    <message>
        <source>Search any value</source>
        <translation>Alle Werte durchsuchen</translation>
    </message>
    <message>
        <source>Filter, such as ${height} &gt; 30</source>
        <translation>Filter, etwa ${height} &gt; 30</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>The filter is not applied: %1.</source>
        <translation>Der Filter wird nicht angewendet: %1.</translation>
    </message>
    <message>
        <source>Export features</source>
        <translation>Objekte exportieren</translation>
    </message>
    <message>
        <source>Clear the polygon</source>
        <translation>Polygon löschen</translation>
    </message>
    <message>
        <source>Tile inspector</source>
        <translation>Kachelinspektor</translation>
    </message>
    <message>
        <source>Click a surface, or select a tile in the tile tree.</source>
        <translation>Klicken Sie auf eine Oberfläche, oder wählen Sie eine Kachel im Kachelbaum.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>Verfeinerung</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Geometric error, in metres</source>
        <translation>Geometrischer Fehler in Metern</translation>
    </message>
    <message>
        <source>Screen-space error, in pixels</source>
        <translation>Bildschirmfehler in Pixeln</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Tile tree</source>
        <translation>Kachelbaum</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Shader inspector</source>
        <translation>Shader-Inspektor</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The project has unsaved changes. Save them?</source>
        <translation>Das Projekt hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Tilescope projects</source>
        <translation>Tilescope-Projekte</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>The memory budget limits detail</source>
        <translation>Das Speicherlimit begrenzt die Details</translation>
    </message>
    <message>
        <source>Server unreachable: showing cached tiles</source>
        <translation>Server nicht erreichbar: Kacheln aus dem Cache</translation>
    </message>
    <message>
        <source>Some tiles are missing</source>
        <translation>Einige Kacheln fehlen</translation>
    </message>
    <message>
        <source>Click to measure. Drag a point to correct it.</source>
        <translation>Klicken, um zu messen. Einen Punkt ziehen, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>Click each point, and double-click to finish. Drag a point to correct it.</source>
        <translation>Jeden Punkt anklicken, mit Doppelklick beenden. Einen Punkt ziehen, um ihn zu korrigieren.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>There is no surface under the cursor.</source>
        <translation>Unter dem Mauszeiger ist keine Oberfläche.</translation>
    </message>
    <message>
        <source>Taken from %1, with a geometric error of %2 m.</source>
        <translation>Aus %1 ermittelt, mit einem geometrischen Fehler von %2 m.</translation>
    </message>
    <message>
        <source>Drag a square to move a face of the section, or a disc to turn it.</source>
        <translation>Ein Quadrat ziehen, um eine Schnittfläche zu verschieben, oder eine Scheibe, um den Schnitt zu drehen.</translation>
    </message>
    <message>
        <source>Click to identify. Drag to pan, right-drag to orbit, scroll to zoom, double-click to fly there.</source>
        <translation>Klicken zum Abfragen, Ziehen zum Verschieben, rechts Ziehen zum Umkreisen, Mausrad zum Zoomen, Doppelklick zum Hinfliegen.</translation>
    </message>
    <message>
        <source>Click the corners of an area, and double-click to select the features in it.</source>
        <translation>Die Ecken einer Fläche anklicken und doppelklicken, um die Objekte darin zu wählen.</translation>
    </message>
    <message>
        <source>Click a surface to place a light above it. Drag a light to move it.</source>
        <translation>Auf eine Oberfläche klicken, um darüber ein Licht zu platzieren. Ein Licht ziehen, um es zu verschieben.</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>Licht verschieben</translation>
    </message>
    <message>
        <source>There is no place on the earth under the cursor. Type the position in the Layer panel.</source>
        <translation>Unter dem Mauszeiger liegt kein Ort auf der Erde. Geben Sie die Position im Bedienfeld „Layer“ ein.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>The finest tile at this point could not be loaded, so the point may be inexact.</source>
        <translation>Die feinste Kachel an diesem Punkt konnte nicht geladen werden, daher ist er evtl. ungenau.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Layer hinzufügen</translation>
    </message>
    <message>
        <source>The server of %1 is back.</source>
        <translation>Der Server von %1 ist wieder erreichbar.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>%1 is not georeferenced. Place it, or give its coordinate system, in the Layer panel.</source>
        <translation>%1 ist nicht georeferenziert. Platzieren Sie den Layer im Bedienfeld „Layer“, oder geben Sie dort sein Koordinatensystem an.</translation>
    </message>
    <message>
        <source>the file holds nothing to draw</source>
        <translation>die Datei enthält nichts zu zeichnen</translation>
    </message>
    <message>
        <source>Leave empty files out.</source>
        <translation>Lassen Sie leere Dateien weg.</translation>
    </message>
    <message>
        <source>the tileset has no content</source>
        <translation>der Kachelsatz hat keinen Inhalt</translation>
    </message>
    <message>
        <source>Give its tiles a content URI.</source>
        <translation>Geben Sie seinen Kacheln eine Inhalts-URI.</translation>
    </message>
    <message>
        <source>no tile with content lies in the view</source>
        <translation>keine Kachel mit Inhalt liegt in der Ansicht</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more problem(s): %1</source>
        <translation>
            <numerusform>und %Ln weiteres Problem: %1</numerusform>
            <numerusform>und %Ln weitere Probleme: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 and %Ln more picture(s).</source>
        <translation>
            <numerusform>%1 und %Ln weiteres Bild wurden gespeichert.</numerusform>
            <numerusform>%1 und %Ln weitere Bilder wurden gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln feature(s) in view, %L1 without a value.</source>
        <translation>
            <numerusform>Aus %Ln Objekt in der Ansicht, %L1 ohne Wert.</numerusform>
            <numerusform>Aus %Ln Objekten in der Ansicht, %L1 ohne Wert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln distinct value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln verschiedene Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Incomplete: %Ln file(s) could not be read in full.</source>
        <translation>
            <numerusform>Unvollständig: %Ln Datei konnte nicht ganz gelesen werden.</numerusform>
            <numerusform>Unvollständig: %Ln Dateien konnten nicht ganz gelesen werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 feature(s).</source>
        <translation>
            <numerusform>%L1 von %L2 Objekt.</numerusform>
            <numerusform>%L1 von %L2 Objekten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %L1 feature(s) to %2.</source>
        <translation>
            <numerusform>%L1 Objekt wurde nach %2 geschrieben.</numerusform>
            <numerusform>%L1 Objekte wurden nach %2 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to load</source>
        <translation>
            <numerusform>%Ln Datei zu laden</numerusform>
            <numerusform>%Ln Dateien zu laden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>%Ln Datei gelesen</numerusform>
            <numerusform>%Ln Dateien gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles: %L1. Files: %L2. Errors: %L3. Warnings: %L4.</source>
        <translation>Kacheln: %L1. Dateien: %L2. Fehler: %L3. Warnungen: %L4.</translation>
    </message>
    <message>
        <source>%1 (tile %2)</source>
        <translation>%1 (Kachel %2)</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>die Standardausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Largest screen-space error: %L1 px</source>
        <translation>Größter Bildschirmfehler: %L1 px</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; expected: %3</source>
        <translation>--%1 kann nicht „%2“ sein; erwartet: %3</translation>
    </message>
    <message>
        <source>a pixel X,Y from 0,0 to %1,%2</source>
        <translation>ein Pixel X,Y von 0,0 bis %1,%2</translation>
    </message>
    <message>
        <source>Change source</source>
        <translation>Quelle ändern</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Quellenangabe</translation>
    </message>
    <message>
        <source>Type x and y. A value for z may follow.</source>
        <translation>Geben Sie x und y ein. Ein Wert für z kann folgen.</translation>
    </message>
    <message>
        <source>Available after View &gt; Map view, for a single picture.</source>
        <translation>Verfügbar nach Ansicht &gt; Kartenansicht, für ein einzelnes Bild.</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>of a picture</comment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Same as the view</source>
        <translation>Wie die Ansicht</translation>
    </message>
    <message>
        <source>The keys could not be saved in the keychain (%1). They stay in use until Tilescope closes.</source>
        <translation>Die Schlüssel konnten nicht im Schlüsselbund gespeichert werden (%1). Sie gelten, bis Tilescope beendet wird.</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemvorgabe</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>Show if all rules match</source>
        <translation>Zeigen, wenn alle Regeln zutreffen</translation>
    </message>
    <message>
        <source>Show if any rule matches</source>
        <translation>Zeigen, wenn eine Regel zutrifft</translation>
    </message>
    <message>
        <source>Add a rule to show only the features that match it.</source>
        <translation>Fügen Sie eine Regel hinzu, um nur die passenden Objekte zu zeigen.</translation>
    </message>
    <message>
        <source>Detail factor</source>
        <translation>Detailfaktor</translation>
    </message>
    <message>
        <source>Above 1, this layer shows finer tiles than the others.</source>
        <translation>Über 1 zeigt dieser Layer feinere Kacheln als die anderen.</translation>
    </message>
    <message>
        <source>Try this if walls or roofs are missing from one side.</source>
        <translation>Hilft, wenn Wände oder Dächer von einer Seite fehlen.</translation>
    </message>
    <message>
        <source>Try this if content vanishes near the edge of the view.</source>
        <translation>Hilft, wenn Inhalte am Rand der Ansicht verschwinden.</translation>
    </message>
    <message>
        <source>Refine external tilesets by REPLACE</source>
        <translation>Externe Tilesets mit REPLACE verfeinern</translation>
    </message>
    <message>
        <source>Try this if coarse and fine tiles show together. It applies to external tilesets that state no refinement.</source>
        <translation>Hilft, wenn grobe und feine Kacheln zugleich erscheinen. Gilt für externe Tilesets ohne Angabe zur Verfeinerung.</translation>
    </message>
    <message>
        <source>Import lights</source>
        <translation>Lichter importieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Search names and values</source>
        <translation>Namen und Werte durchsuchen</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>Vertexattribute</translation>
    </message>
    <message>
        <source>Tiles to load</source>
        <translation>Kacheln zu laden</translation>
    </message>
    <message>
        <source>Files queued</source>
        <translation>Dateien wartend</translation>
    </message>
    <message>
        <source>Files downloading</source>
        <translation>Dateien im Abruf</translation>
    </message>
    <message>
        <source>Files decoding</source>
        <translation>In Dekodierung</translation>
    </message>
    <message>
        <source>Shader programs</source>
        <translation>Shaderprogramme</translation>
    </message>
    <message>
        <source>mean %L1, most %L2</source>
        <translation>Mittel %L1, höchstens %L2</translation>
    </message>
    <message>
        <source>Class breaks</source>
        <translation>Klassengrenzen</translation>
    </message>
    <message>
        <source>Colour ramp</source>
        <translation>Farbverlauf</translation>
    </message>
    <message>
        <source>Whether the export merges rows that share a value</source>
        <translation>Ob der Export Zeilen mit gleichem Wert zusammenführt</translation>
    </message>
    <message>
        <source>Export every row</source>
        <translation>Jede Zeile exportieren</translation>
    </message>
    <message>
        <source>One row for each %1</source>
        <translation>Eine Zeile je %1</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message>
        <source>Screen-space error</source>
        <translation>Bildschirmfehler</translation>
    </message>
    <message>
        <source>Decoding time</source>
        <translation>Dekodierzeit</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>short for geometric error</comment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>No tiles in view: move closer, or press Home</source>
        <translation>Keine Kacheln im Blick: näher heran oder Pos1 drücken</translation>
    </message>
    <message>
        <source>the data is cut short: it ends at offset %1 instead of %2</source>
        <translation>die Daten sind unvollständig: sie enden bei Position %1 statt bei %2</translation>
    </message>
    <message>
        <source>remove the comma before the closing bracket</source>
        <translation>entfernen Sie das Komma vor der schließenden Klammer</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n number(s)</source>
        <translation>
            <numerusform>%1 braucht %n Zahl</numerusform>
            <numerusform>%1 braucht %n Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>accessor %1 has a stride of %2, which does not fit its element size of %3</source>
        <translation>Accessor %1 hat die Schrittweite %2, die nicht zu seiner Elementgröße %3 passt</translation>
    </message>
    <message>
        <source>vertex index %1 is out of range: the mesh has %2</source>
        <translation>der Stützpunktindex %1 liegt außerhalb des Bereichs: das Netz hat %2</translation>
    </message>
    <message>
        <source>a shader with this many custom attributes</source>
        <translation>ein Shader mit so vielen eigenen Attributen</translation>
    </message>
    <message>
        <source>KTX2 images with zlib supercompression</source>
        <translation>KTX2-Bilder mit zlib-Superkompression</translation>
    </message>
    <message>
        <source>KTX2 images with supercompression scheme %1</source>
        <translation>KTX2-Bilder mit Superkompressionsverfahren %1</translation>
    </message>
    <message>
        <source>KTX2 images with one dimension</source>
        <translation>eindimensionale KTX2-Bilder</translation>
    </message>
    <message>
        <source>KTX2 images in %1</source>
        <translation>KTX2-Bilder in %1</translation>
    </message>
    <message>
        <source>KTX2 images with ETC1S data outside BasisLZ</source>
        <translation>KTX2-Bilder mit ETC1S-Daten außerhalb von BasisLZ</translation>
    </message>
    <message>
        <source>KTX2 images with UASTC HDR data</source>
        <translation>KTX2-Bilder mit UASTC-HDR-Daten</translation>
    </message>
    <message>
        <source>KTX2 images with colour model %1</source>
        <translation>KTX2-Bilder mit Farbmodell %1</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 ist kein Text</translation>
    </message>
    <message>
        <source>%1 is given more than once; remove or rename the others</source>
        <translation>%1 ist mehrfach angegeben; entfernen Sie die anderen Angaben oder benennen Sie sie um</translation>
    </message>
    <message>
        <source>the section&apos;s x, y and z must be unit vectors at right angles</source>
        <translation>x, y und z des Schnitts müssen rechtwinklige Einheitsvektoren sein</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; takes %n argument(s), not %2</source>
        <translation>
            <numerusform>„%1“ erwartet %n Argument, nicht %2</numerusform>
            <numerusform>„%1“ erwartet %n Argumente, nicht %2</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 to %3 arguments, not %4</source>
        <translation>„%1“ erwartet %2 bis %3 Argumente, nicht %4</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %n number(s) instead of %2</source>
        <translation>
            <numerusform>„%1“ hat %n Zahl statt %2</numerusform>
            <numerusform>„%1“ hat %n Zahlen statt %2</numerusform>
        </translation>
    </message>
    <message>
        <source>the Deflate data is damaged or cut short</source>
        <translation>die Deflate-Daten sind beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>An HTTP header, sent only to the origins of the sources given here. May repeat.</source>
        <translation>Ein HTTP-Header, der nur an die Ursprünge der hier angegebenen Quellen geht. Wiederholbar.</translation>
    </message>
    <message>
        <source>One more origin to send the headers to, for a project&apos;s layer. May repeat.</source>
        <translation>Ein weiterer Ursprung, an den die Header gehen, für einen Layer eines Projekts. Wiederholbar.</translation>
    </message>
    <message>
        <source>the command %1 must come before its options</source>
        <translation>der Befehl %1 muss vor seinen Optionen stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; the commands are: %2</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei; die Befehle sind: %2</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2</source>
        <translation>eine Zahl von %L1 bis %L2</translation>
    </message>
    <message>
        <source>--header is not sent to %1, which only the project names; --header-to %1 sends it there</source>
        <translation>--header geht nicht an %1, das nur das Projekt nennt; --header-to %1 sendet ihn dorthin</translation>
    </message>
    <message>
        <source>%1 was saved without %2, which this keychain does not hold</source>
        <translation>%1 wurde ohne %2 gespeichert, was dieser Schlüsselbund nicht enthält</translation>
    </message>
    <message>
        <source>no tile with content lies in the view, or is needed at this --sse</source>
        <translation>keine Kachel mit Inhalt liegt in der Ansicht oder wird bei diesem --sse gebraucht</translation>
    </message>
    <message>
        <source>the memory budget of %L1 MB limited the detail; raise --memory</source>
        <translation>das Speicherlimit von %L1 MB hat die Details begrenzt; --memory erhöhen</translation>
    </message>
    <message>
        <source>by %L1 m</source>
        <translation>um %L1 m</translation>
    </message>
    <message>
        <source>content lies outside its own content.boundingVolume</source>
        <translation>Inhalt liegt außerhalb seines eigenen content.boundingVolume</translation>
    </message>
    <message>
        <source>refused by the server</source>
        <translation>vom Server abgelehnt</translation>
    </message>
    <message>
        <source>Check the address, and the key or header that it needs.</source>
        <translation>Prüfen Sie die Adresse und den Schlüssel oder Header, den sie braucht.</translation>
    </message>
    <message>
        <source>ids: %L1, rows: %L2</source>
        <translation>IDs: %L1, Zeilen: %L2</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84, so positions could be hundreds of metres off; give the system as a PROJ string with +towgs84=X,Y,Z or +nadgrids=FILE</source>
        <translation>PROJ kennt keinen Datumsübergang von %1 nach WGS 84, Positionen könnten also um Hunderte Meter abweichen; geben Sie das System als PROJ-Zeichenkette mit +towgs84=X,Y,Z oder +nadgrids=DATEI an</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84. Its ellipsoid is the same, so none is applied; to give one, use a PROJ string with +towgs84=X,Y,Z</source>
        <translation>PROJ kennt keinen Datumsübergang von %1 nach WGS 84. Das Ellipsoid ist dasselbe, daher wird keiner angewendet; eine PROJ-Zeichenkette mit +towgs84=X,Y,Z gibt einen vor</translation>
    </message>
    <message>
        <source>the size of the hierarchy</source>
        <translation>die Größe der Hierarchie</translation>
    </message>
    <message>
        <source>the coordinates %L1, %L2 lie outside %3</source>
        <translation>die Koordinaten %L1; %L2 liegen außerhalb von %3</translation>
    </message>
    <message>
        <source>a projected mesh is over 300 km wide, so it is less exact than a centimetre</source>
        <translation>ein projiziertes Netz ist über 300 km breit und daher nicht zentimetergenau</translation>
    </message>
    <message>
        <source>Split it into tiles.</source>
        <translation>Teilen Sie es in Kacheln auf.</translation>
    </message>
    <message>
        <source>its triangles are too many and too large to be laid on the globe</source>
        <translation>die Dreiecke sind zu viele und zu groß, um sie auf den Globus zu legen</translation>
    </message>
    <message>
        <source>%1; the server says &quot;%2&quot;</source>
        <translation>%1; der Server meldet „%2“</translation>
    </message>
    <message>
        <source>the server sends Content-Encoding &quot;%1&quot;, though only gzip was asked for</source>
        <translation>der Server sendet Content-Encoding „%1“, obwohl nur gzip angefragt wurde</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 km</source>
        <translation>%L1 km</translation>
    </message>
    <message>
        <source>%L1 m²</source>
        <translation>%L1 m²</translation>
    </message>
    <message>
        <source>%L1 km²</source>
        <translation>%L1 km²</translation>
    </message>
    <message>
        <source>no area: the outline crosses itself</source>
        <translation>keine Fläche: der Umriss kreuzt sich selbst</translation>
    </message>
    <message>
        <source>surface area %1</source>
        <translation>Oberfläche %1</translation>
    </message>
    <message>
        <source>plan area %1</source>
        <translation>Grundfläche %1</translation>
    </message>
    <message>
        <source>the number of hidden and isolated features</source>
        <translation>die Anzahl der ausgeblendeten und isolierten Objekte</translation>
    </message>
    <message>
        <source>a coarser tile is within the largest error of %L1 pixels, or a section cuts it away</source>
        <translation>eine gröbere Kachel hält den größten Fehler von %L1 Pixeln ein, oder ein Schnitt entfernt sie</translation>
    </message>
    <message>
        <source>its error is over %L1 pixels, so its children replace it</source>
        <translation>ihr Fehler liegt über %L1 Pixeln, daher ersetzen ihre Kinder sie</translation>
    </message>
    <message>
        <source>viewer request volumes hide all content from outside, so they are ignored</source>
        <translation>Anfragevolumen verbergen von außen allen Inhalt und werden daher ignoriert</translation>
    </message>
    <message>
        <source>Give the tileset coarse content that shows from afar.</source>
        <translation>Geben Sie dem Tileset groben Inhalt, der aus der Ferne zu sehen ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not read</source>
        <translation>
            <numerusform>%Ln Datei nicht gelesen</numerusform>
            <numerusform>%Ln Dateien nicht gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>the result is over the limit of %L1 characters or items</source>
        <translation>das Ergebnis übersteigt die Grenze von %L1 Zeichen oder Elementen</translation>
    </message>
    <message>
        <source>the sphere&apos;s radius is negative</source>
        <translation>der Radius der Kugel ist negativ</translation>
    </message>
    <message>
        <source>the minimum height is above the maximum height</source>
        <translation>die Mindesthöhe liegt über der Maximalhöhe</translation>
    </message>
    <message>
        <source>the region&apos;s south lies north of its north</source>
        <translation>der Südrand der Region liegt nördlich ihres Nordrands</translation>
    </message>
    <message>
        <source>a longitude of the region lies outside -π to π</source>
        <translation>eine Länge der Region liegt außerhalb von -π bis π</translation>
    </message>
    <message>
        <source>a latitude of the region lies outside -π/2 to π/2</source>
        <translation>eine Breite der Region liegt außerhalb von -π/2 bis π/2</translation>
    </message>
    <message>
        <source>implicit tiling has no availableLevels, so the subtrees alone say which tiles exist</source>
        <translation>die implizite Kachelung hat kein availableLevels, daher bestimmen allein die Teilbäume, welche Kacheln es gibt</translation>
    </message>
    <message>
        <source>State the number of levels.</source>
        <translation>Geben Sie die Anzahl der Ebenen an.</translation>
    </message>
    <message>
        <source>a bounding volume breaks the specification</source>
        <translation>ein Hüllkörper verstößt gegen die Spezifikation</translation>
    </message>
    <message>
        <source>a content&apos;s bounding volume is malformed, so the tile&apos;s is used</source>
        <translation>der Hüllkörper eines Inhalts ist fehlerhaft, daher gilt der der Kachel</translation>
    </message>
    <message>
        <source>the content of an implicit root may not have a volume</source>
        <translation>der Inhalt einer impliziten Wurzel darf keinen Hüllkörper haben</translation>
    </message>
    <message>
        <source>more than %L1 lights on one pixel, with a software renderer</source>
        <translation>mehr als %L1 Lichter auf einem Pixel mit einem Software-Renderer</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>The project was saved without this part of %1: %2. Add it below. It is kept in your keychain, and goes only to this server.</source>
        <translation>Das Projekt wurde ohne diesen Teil von %1 gespeichert: %2. Ergänzen Sie ihn unten. Er wird in Ihrem Schlüsselbund aufbewahrt und geht nur an diesen Server.</translation>
    </message>
    <message>
        <source>Headers are optional, one to a line. They go only to this server, and never into a project file. Keys for Cesium ion and Google are in the preferences.</source>
        <translation>Header sind optional, einer je Zeile. Sie gehen nur an diesen Server und nie in eine Projektdatei. Schlüssel für Cesium ion und Google stehen in den Einstellungen.</translation>
    </message>
    <message>
        <source>%L1: %L2 cd, %L3 m</source>
        <translation>%L1: %L2 cd, %L3 m</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Reading the whole layer</source>
        <translation>Der ganze Layer wird gelesen</translation>
    </message>
    <message>
        <source>The layer has no attributes.</source>
        <translation>Der Layer hat keine Attribute.</translation>
    </message>
    <message numerus="yes">
        <source>From the layer&apos;s %Ln feature(s), %L1 without a value.</source>
        <translation>
            <numerusform>Aus %Ln Objekt des Layers, %L1 ohne Wert.</numerusform>
            <numerusform>Aus den %Ln Objekten des Layers, %L1 ohne Wert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 features are too many to select, hide or isolate; the limit is %L2. A filter in the Style panel hides any number.</source>
        <translation>%L1 Objekte sind zu viele zum Auswählen, Ausblenden oder Isolieren; die Grenze ist %L2. Ein Filter im Stil-Fenster blendet beliebig viele aus.</translation>
    </message>
    <message>
        <source>Selecting %L1 features…</source>
        <translation>%L1 Objekte werden ausgewählt…</translation>
    </message>
    <message>
        <source>%L1 features are selected.</source>
        <translation>%L1 Objekte sind ausgewählt.</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>the saved keys cannot be read; unlock it, or type both</source>
        <translation>die gespeicherten Schlüssel sind nicht lesbar; entsperren Sie ihn oder geben Sie beide ein</translation>
    </message>
    <message>
        <source>An export is still running. Quit without its file?</source>
        <translation>Ein Export läuft noch. Ohne seine Datei beenden?</translation>
    </message>
    <message>
        <source>The basemap is no sharper than on a large screen, because its provider forbids fetching tiles in bulk.</source>
        <translation>Die Grundkarte ist nicht schärfer als auf einem großen Bildschirm, weil ihr Anbieter den Massenabruf von Kacheln verbietet.</translation>
    </message>
    <message>
        <source>No recovery copy is kept: %1</source>
        <translation>Es wird keine Wiederherstellungskopie geführt: %1</translation>
    </message>
    <message>
        <source>Tilescope ended with unsaved changes to %1, last made on %2. Restore them?</source>
        <translation>Tilescope wurde mit ungespeicherten Änderungen an %1 beendet, zuletzt am %2. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Keys, passwords and headers are kept in your keychain. Anyone else who opens the project is asked for them.</source>
        <translation>Schlüssel, Passwörter und Header liegen in Ihrem Schlüsselbund. Alle anderen, die das Projekt öffnen, werden danach gefragt.</translation>
    </message>
    <message>
        <source>Keys, passwords and headers could not be kept in the keychain (%1). You will be asked for them when you reopen the project.</source>
        <translation>Schlüssel, Passwörter und Header konnten nicht im Schlüsselbund abgelegt werden (%1). Sie werden danach gefragt, wenn Sie das Projekt wieder öffnen.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message>
        <source>Incomplete: the list has reached the memory budget. Export writes every row.</source>
        <translation>Unvollständig: Die Liste hat das Speicherlimit erreicht. Der Export schreibt alle Zeilen.</translation>
    </message>
    <message>
        <source>Nothing was selected, because the area could not be read in full.</source>
        <translation>Es wurde nichts ausgewählt, weil das Gebiet nicht vollständig gelesen werden konnte.</translation>
    </message>
    <message>
        <source>Loading the finest tiles at this point. Escape cancels.</source>
        <translation>Die feinsten Kacheln an diesem Punkt werden geladen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The point was not taken.</source>
        <translation>Der Punkt wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>The largest screen-space error. By default, detail suits the data.</source>
        <translation>Der größte Bildschirmfehler. Ohne Angabe richtet sich das Detail nach den Daten.</translation>
    </message>
    <message>
        <source>Any of shadows, occlusion and edges, or none for the plain picture. The default suits the data.</source>
        <translation>Beliebige aus shadows, occlusion und edges, oder none für das schlichte Bild. Die Vorgabe richtet sich nach den Daten.</translation>
    </message>
    <message>
        <source>Multisampling instead of the default smoothing; 1 is off.</source>
        <translation>Multisampling statt der vorgegebenen Glättung; 1 schaltet es aus.</translation>
    </message>
    <message>
        <source>Points of this size, instead of one that follows their spacing.</source>
        <translation>Punkte dieser Größe, statt einer, die ihrem Abstand folgt.</translation>
    </message>
    <message>
        <source>none, or a list of shadows, occlusion and edges</source>
        <translation>none oder eine Liste aus shadows, occlusion und edges</translation>
    </message>
    <message>
        <source>Never classified</source>
        <translation>Nie klassifiziert</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Low vegetation</source>
        <translation>Niedrige Vegetation</translation>
    </message>
    <message>
        <source>Medium vegetation</source>
        <translation>Mittlere Vegetation</translation>
    </message>
    <message>
        <source>High vegetation</source>
        <translation>Hohe Vegetation</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Low noise</source>
        <translation>Tiefes Rauschen</translation>
    </message>
    <message>
        <source>Model key point</source>
        <translation>Modellstützpunkt</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Road surface</source>
        <translation>Straßenoberfläche</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Guard wire</source>
        <translation>Erdseil</translation>
    </message>
    <message>
        <source>Conductor wire</source>
        <translation>Leiterseil</translation>
    </message>
    <message>
        <source>Transmission tower</source>
        <translation>Freileitungsmast</translation>
    </message>
    <message>
        <source>Wire connector</source>
        <translation>Isolator</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>Brückendeck</translation>
    </message>
    <message>
        <source>High noise</source>
        <translation>Hohes Rauschen</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>More detail where the data looks coarse</source>
        <translation>Mehr Detail, wo die Daten grob aussehen</translation>
    </message>
    <message>
        <source>Shadows, occlusion and smooth edges</source>
        <translation>Schatten, Verdeckung und glatte Kanten</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>Nach Abstand</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>Wirft Schatten</translation>
    </message>
    <message>
        <source>Point classes</source>
        <translation>Punktklassen</translation>
    </message>
    <message>
        <source>Intensity</source>
        <comment>of a laser&apos;s return</comment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Local mean time</source>
        <translation>Mittlere Ortszeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give one such as Europe/Berlin or UTC+02:00.</source>
        <translation>„%1“ ist keine Zeitzone. Geben Sie eine wie Europe/Berlin oder UTC+02:00 an.</translation>
    </message>
    <message>
        <source>The clocks of that zone skip this time.</source>
        <translation>Die Uhren dieser Zone überspringen diese Zeit.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>&amp;Effekte</translation>
    </message>
    <message>
        <source>Ghost all but the selection</source>
        <translation>Alles außer der Auswahl durchscheinend</translation>
    </message>
    <message>
        <source>Write this attribute beside each feature that has it.</source>
        <translation>Dieses Attribut neben jedes Objekt schreiben, das es hat.</translation>
    </message>
    <message>
        <source>A tileset, tile, model, terrain, map, vector file or project, by path or URL; ion:ASSET_ID; or sample:town.</source>
        <translation>Ein Tileset, eine Kachel, ein Modell, ein Gelände, eine Karte, eine Vektordatei oder ein Projekt, als Pfad oder URL; ion:ASSET_ID; oder sample:town.</translation>
    </message>
    <message>
        <source>What the sources&apos; heights are above: ellipsoid, EGM96, or a code such as EPSG:5709.</source>
        <translation>Der Höhenbezug der Quellen: ellipsoid, EGM96 oder ein Code wie EPSG:5709.</translation>
    </message>
    <message>
        <source>The layer of a WMS or WMTS, or the table of a vector file.</source>
        <translation>Die Ebene eines WMS oder WMTS oder die Tabelle einer Vektordatei.</translation>
    </message>
    <message>
        <source>Raise the polygons of vector files by this attribute, in metres.</source>
        <translation>Polygone aus Vektordateien um dieses Attribut extrudieren, in Metern.</translation>
    </message>
    <message>
        <source>a projected, geographic or vertical system</source>
        <translation>ein projiziertes, geografisches oder vertikales System</translation>
    </message>
    <message>
        <source>some heights may be wrong, because not every tile could be read</source>
        <translation>einige Höhen können falsch sein, weil nicht jede Kachel gelesen werden konnte</translation>
    </message>
    <message>
        <source>no surface at %L1 of %L2 points</source>
        <translation>keine Oberfläche an %L1 von %L2 Punkten</translation>
    </message>
    <message>
        <source>A CSV file with longitude and latitude, or x and y. A height gives residuals.</source>
        <translation>Eine CSV-Datei mit longitude und latitude oder x und y. Eine Höhe ergibt Residuen.</translation>
    </message>
    <message>
        <source>The system of x and y, and of the heights.</source>
        <translation>Das System von x und y und der Höhen.</translation>
    </message>
    <message>
        <source>Adds the height of the top surface to each point of a CSV file.</source>
        <translation>Ergänzt jeden Punkt einer CSV-Datei um die Höhe der obersten Oberfläche.</translation>
    </message>
    <message>
        <source>x and y need a coordinate system; without one, name the columns longitude and latitude</source>
        <translation>x und y brauchen ein Koordinatensystem; ohne eines müssen die Spalten longitude und latitude heißen</translation>
    </message>
    <message>
        <source>it lies outside the area of %1</source>
        <translation>es liegt außerhalb des Gebiets von %1</translation>
    </message>
    <message>
        <source>no coordinate system</source>
        <translation>kein Koordinatensystem</translation>
    </message>
    <message>
        <source>Give it in the Layer panel, or with --source-crs.</source>
        <translation>Geben Sie es im Bereich „Ebenen“ oder mit --source-crs an.</translation>
    </message>
    <message>
        <source>a lone terrain tile; open the layer.json that it belongs to</source>
        <translation>eine einzelne Geländekachel; öffnen Sie die zugehörige layer.json</translation>
    </message>
    <message>
        <source>%1 needs the grid %2; get it from cdn.proj.org or the national mapping agency, and put it in %3</source>
        <translation>%1 braucht das Gitter %2; holen Sie es von cdn.proj.org oder der Landesvermessung und legen Sie es in %3</translation>
    </message>
    <message>
        <source>%1 is not a system of heights; give one such as EGM96 or EPSG:5709</source>
        <translation>%1 ist kein Höhensystem; geben Sie eines wie EGM96 oder EPSG:5709 an</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3</source>
        <translation>%1 kann nicht nach %2 kopiert werden: %3</translation>
    </message>
    <message>
        <source>its extent is empty, or not a number</source>
        <translation>die Ausdehnung ist leer oder keine Zahl</translation>
    </message>
    <message>
        <source>the number of coarsest tiles</source>
        <translation>die Zahl der gröbsten Kacheln</translation>
    </message>
    <message>
        <source>the nesting of XML</source>
        <translation>die Verschachtelung des XML</translation>
    </message>
    <message>
        <source>the service offers no layer</source>
        <translation>der Dienst bietet keine Ebene an</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;; there are: %2</source>
        <translation>es gibt keine Ebene „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>the layer is offered in no coordinate system that can be used</source>
        <translation>die Ebene wird in keinem verwendbaren Koordinatensystem angeboten</translation>
    </message>
    <message>
        <source>WMTS tile matrices that do not halve from level to level</source>
        <translation>WMTS-Kachelmatrizen, die sich nicht von Stufe zu Stufe halbieren</translation>
    </message>
    <message>
        <source>the TMS profile &quot;%1&quot;</source>
        <translation>das TMS-Profil „%1“</translation>
    </message>
    <message>
        <source>the XML is broken in line %1: %2</source>
        <translation>das XML ist in Zeile %1 fehlerhaft: %2</translation>
    </message>
    <message>
        <source>the service says: %1</source>
        <translation>der Dienst meldet: %1</translation>
    </message>
    <message>
        <source>the GDAL library cannot be loaded: %1</source>
        <translation>die Bibliothek GDAL kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>a coordinate is not a number</source>
        <translation>eine Koordinate ist keine Zahl</translation>
    </message>
    <message>
        <source>a template needs {z}, {x} and {y} (or {-y} for TMS)</source>
        <translation>eine Vorlage braucht {z}, {x} und {y} (oder {-y} für TMS)</translation>
    </message>
    <message>
        <source>after feature %L1</source>
        <translation>nach Objekt %L1</translation>
    </message>
    <message>
        <source>it has no table with geometry</source>
        <translation>es gibt keine Tabelle mit Geometrie</translation>
    </message>
    <message>
        <source>a table has another coordinate system than the first; add it as a layer of its own</source>
        <translation>eine Tabelle hat ein anderes Koordinatensystem als die erste; fügen Sie sie als eigene Ebene hinzu</translation>
    </message>
    <message>
        <source>it needs columns named longitude and latitude, or x and y</source>
        <translation>es werden Spalten namens longitude und latitude oder x und y gebraucht</translation>
    </message>
    <message>
        <source>it has more cells than the header; decimal commas need quotes, or another separator</source>
        <translation>sie hat mehr Zellen als die Kopfzeile; Dezimalkommas brauchen Anführungszeichen oder ein anderes Trennzeichen</translation>
    </message>
    <message>
        <source>the TIFF does not say where it lies; it needs GeoTIFF tags or a world file</source>
        <translation>das TIFF gibt seine Lage nicht an; es braucht GeoTIFF-Tags oder eine World-Datei</translation>
    </message>
    <message>
        <source>feature %L1</source>
        <translation>Objekt %L1</translation>
    </message>
    <message>
        <source>a line or ring has too few points</source>
        <translation>eine Linie oder ein Ring hat zu wenige Punkte</translation>
    </message>
    <message>
        <source>the number of attribute values</source>
        <translation>die Zahl der Attributwerte</translation>
    </message>
    <message>
        <source>Cesium ion imagery that %1 serves</source>
        <translation>Cesium-ion-Bilder, die %1 ausliefert</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>None of the layer is loaded. Zoom to it first.</source>
        <translation>Von der Ebene ist nichts geladen. Zoomen Sie zuerst darauf.</translation>
    </message>
    <message>
        <source>There is no terrain under the layer.</source>
        <translation>Unter der Ebene liegt kein Gelände.</translation>
    </message>
    <message>
        <source>the terrain under it cannot be read: %1</source>
        <translation>das Gelände darunter kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>a large raster has no overviews, so it is slow to show from afar</source>
        <translation>ein großes Raster hat keine Übersichten und erscheint aus der Ferne nur langsam</translation>
    </message>
    <message>
        <source>Add them, as gdaladdo does.</source>
        <translation>Fügen Sie sie hinzu, etwa mit gdaladdo.</translation>
    </message>
    <message>
        <source>%1 files open only from a local folder, and unpacked</source>
        <translation>%1-Dateien öffnen sich nur entpackt aus einem lokalen Ordner</translation>
    </message>
    <message>
        <source>a listed tile is absent, so the coarser one is used</source>
        <translation>eine aufgeführte Kachel fehlt, daher wird die gröbere verwendet</translation>
    </message>
    <message>
        <source>List only the tiles that exist.</source>
        <translation>Führen Sie nur vorhandene Kacheln auf.</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that in the Layer panel, or with --source-crs</source>
        <translation>die Datei nennt ihr Koordinatensystem nicht; geben Sie es im Bereich „Ebenen“ oder mit --source-crs an</translation>
    </message>
    <message>
        <source>the terrain format &quot;%1&quot;</source>
        <translation>das Geländeformat „%1“</translation>
    </message>
    <message>
        <source>it is not a quantized mesh, or its heights are not numbers</source>
        <translation>es ist kein Quantized Mesh, oder seine Höhen sind keine Zahlen</translation>
    </message>
    <message>
        <source>a triangle names a vertex that is not there</source>
        <translation>ein Dreieck nennt einen Eckpunkt, den es nicht gibt</translation>
    </message>
    <message>
        <source>the picture is too small to hold heights</source>
        <translation>das Bild ist zu klein für Höhen</translation>
    </message>
    <message>
        <source>A name, a country or a code</source>
        <translation>Ein Name, ein Land oder ein Code</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation>Koordinatensysteme</translation>
    </message>
    <message>
        <source>Type a part of the system&apos;s name.</source>
        <translation>Geben Sie einen Teil des Systemnamens ein.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Add a datum grid…</source>
        <translation>Datumsgitter hinzufügen…</translation>
    </message>
    <message>
        <source>Datum grids</source>
        <translation>Datumsgitter</translation>
    </message>
    <message>
        <source>The grid was copied to %1.</source>
        <translation>Das Gitter wurde nach %1 kopiert.</translation>
    </message>
    <message>
        <source>Which system are the coordinates of %1 in?</source>
        <translation>In welchem System liegen die Koordinaten von %1?</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters and vectors</source>
        <translation>Tilesets, Modelle, Gelände, Raster und Vektoren</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters, vectors and projects</source>
        <translation>Tilesets, Modelle, Gelände, Raster, Vektoren und Projekte</translation>
    </message>
    <message>
        <source>A tileset, a terrain&apos;s layer.json, a WMS or WMTS, GeoJSON, or a template with {z}, {x} and {y}.</source>
        <translation>Ein Tileset, die layer.json eines Geländes, ein WMS oder WMTS, GeoJSON oder eine Vorlage mit {z}, {x} und {y}.</translation>
    </message>
    <message>
        <source>Move earlier: later layers lie on top</source>
        <translation>Nach vorn: spätere Ebenen liegen obenauf</translation>
    </message>
    <message>
        <source>Move later: later layers lie on top</source>
        <translation>Nach hinten: spätere Ebenen liegen obenauf</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Tiles hold</source>
        <translation>Kachelinhalt</translation>
    </message>
    <message>
        <source>Label by</source>
        <translation>Beschriften nach</translation>
    </message>
    <message>
        <source>Extrude by</source>
        <translation>Extrudieren nach</translation>
    </message>
    <message>
        <source>Heights above</source>
        <translation>Höhen über</translation>
    </message>
    <message>
        <source>Ignore heights, and lay on the ground</source>
        <translation>Ohne Höhen auf den Boden legen</translation>
    </message>
    <message>
        <source>Also lay on the tilesets listed before</source>
        <translation>Auch auf vorherige Tilesets legen</translation>
    </message>
    <message>
        <source>Drop onto the ground</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message>
        <source>Finds the height offset at which the layer stands on the terrain.</source>
        <translation>Findet den Höhenversatz, bei dem die Ebene auf dem Gelände steht.</translation>
    </message>
    <message>
        <source>Close its holes</source>
        <translation>Löcher schließen</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>Die erste Ebene</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>What the source says</source>
        <translation>Laut Quelle</translation>
    </message>
    <message>
        <source>Sea level (EGM96)</source>
        <translation>Meeresspiegel (EGM96)</translation>
    </message>
    <message>
        <source>A national datum…</source>
        <translation>Ein nationaler Höhenbezug…</translation>
    </message>
    <message>
        <source>What are the layer&apos;s heights above?</source>
        <translation>Worauf beziehen sich die Höhen der Ebene?</translation>
    </message>
    <message>
        <source>The height offset is now %L1 m.</source>
        <translation>Der Höhenversatz beträgt jetzt %L1 m.</translation>
    </message>
    <message>
        <source>Select by this polygon in</source>
        <translation>Mit diesem Polygon auswählen in</translation>
    </message>
    <message>
        <source>Cut this polygon out of</source>
        <translation>Dieses Polygon ausschneiden aus</translation>
    </message>
    <message>
        <source>Cut a hole</source>
        <translation>Loch schneiden</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>Ge&amp;hen</translation>
    </message>
    <message>
        <source>Taken on the bare ground, whose height is an estimate.</source>
        <translation>Auf dem bloßen Boden genommen, dessen Höhe geschätzt ist.</translation>
    </message>
    <message>
        <source>Look at the place where you want to start walking.</source>
        <translation>Blicken Sie auf die Stelle, an der Sie losgehen möchten.</translation>
    </message>
    <message>
        <source>Walk with W, A, S and D or the arrow keys, and run with Shift. Drag to look around. Escape stops walking.</source>
        <translation>Gehen Sie mit W, A, S und D oder den Pfeiltasten, laufen Sie mit Umschalt. Ziehen zum Umsehen. Escape beendet das Gehen.</translation>
    </message>
    <message>
        <source>residuals: %L1, mean %2 %4, RMSE %3 %4</source>
        <translation>Residuen: %L1, Mittel %2 %4, RMSE %3 %4</translation>
    </message>
    <message>
        <source>a vector tile&apos;s region has no heights</source>
        <translation>die Region einer Vektorkachel hat keine Höhen</translation>
    </message>
    <message>
        <source>State its lowest and highest height.</source>
        <translation>Geben Sie ihre niedrigste und höchste Höhe an.</translation>
    </message>
    <message>
        <source>the counts of a vector tile go past its data</source>
        <translation>die Anzahlen einer Vektorkachel reichen über ihre Daten hinaus</translation>
    </message>
    <message>
        <source>the draft of 3D Tiles 2.0</source>
        <translation>der Entwurf von 3D Tiles 2.0</translation>
    </message>
    <message>
        <source>the edges&apos; visibility does not cover the triangles</source>
        <translation>die Sichtbarkeit der Kanten deckt die Dreiecke nicht ab</translation>
    </message>
    <message>
        <source>the splats&apos; scales are logarithms, as in a draft of the extension</source>
        <translation>die Größen der Splats sind Logarithmen, wie in einem Entwurf der Erweiterung</translation>
    </message>
    <message>
        <source>Write linear scales.</source>
        <translation>Schreiben Sie lineare Größen.</translation>
    </message>
    <message>
        <source>the splat kernel &quot;%1&quot;</source>
        <translation>der Splat-Kernel „%1“</translation>
    </message>
    <message>
        <source>I3S scene layers</source>
        <translation>I3S-Szenenlayer</translation>
    </message>
    <message>
        <source>the splats are cut short, or fewer than stated</source>
        <translation>die Splats sind abgeschnitten oder weniger als angegeben</translation>
    </message>
    <message>
        <source>the number of splats</source>
        <translation>die Anzahl der Splats</translation>
    </message>
    <message>
        <source>some splats have a value that is too large, or not a number</source>
        <translation>einige Splats haben einen Wert, der zu groß oder keine Zahl ist</translation>
    </message>
    <message>
        <source>a PLY file that does not hold plain splats (it lacks %1)</source>
        <translation>eine PLY-Datei ohne einfache Splats (%1 fehlt)</translation>
    </message>
    <message>
        <source>the PLY format &quot;%1&quot;</source>
        <translation>das PLY-Format „%1“</translation>
    </message>
    <message>
        <source>there are more splats than stated</source>
        <translation>es gibt mehr Splats als angegeben</translation>
    </message>
    <message>
        <source>the splats are not in the SPZ format</source>
        <translation>die Splats liegen nicht im SPZ-Format vor</translation>
    </message>
    <message>
        <source>SPZ format %1</source>
        <translation>SPZ-Format %1</translation>
    </message>
    <message>
        <source>the splats&apos; colours are of degree 4, and are drawn to degree 3</source>
        <translation>die Farben der Splats haben Grad 4 und werden bis Grad 3 gezeichnet</translation>
    </message>
    <message>
        <source>Leave out the fourth degree.</source>
        <translation>Lassen Sie den vierten Grad weg.</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>Was geschrieben wird.</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 wird benötigt</translation>
    </message>
    <message>
        <source>polygon %1: %L2% of it has no data</source>
        <translation>Polygon %1: %L2 % davon haben keine Daten</translation>
    </message>
    <message>
        <source>The CSV or DXF file to write.</source>
        <translation>Die zu schreibende CSV- oder DXF-Datei.</translation>
    </message>
    <message>
        <source>A vector file with lines.</source>
        <translation>Eine Vektordatei mit Linien.</translation>
    </message>
    <message>
        <source>Metres between samples. The default suits the length.</source>
        <translation>Meter zwischen den Stützpunkten. Die Vorgabe passt zur Länge.</translation>
    </message>
    <message>
        <source>Lists the heights of each source along a line.</source>
        <translation>Listet die Höhen jeder Quelle entlang einer Linie auf.</translation>
    </message>
    <message>
        <source>A vector file with polygons.</source>
        <translation>Eine Vektordatei mit Polygonen.</translation>
    </message>
    <message>
        <source>edge (the default), a height, or an earlier survey.</source>
        <translation>edge (Vorgabe), eine Höhe oder eine frühere Aufnahme.</translation>
    </message>
    <message>
        <source>Metres. The default suits the area.</source>
        <translation>Meter. Die Vorgabe passt zum Gebiet.</translation>
    </message>
    <message>
        <source>Gives the volume above and below a base in each polygon, as JSON.</source>
        <translation>Gibt für jedes Polygon das Volumen über und unter einer Bezugsfläche als JSON aus.</translation>
    </message>
    <message>
        <source>The eye.</source>
        <translation>Der Augpunkt.</translation>
    </message>
    <message>
        <source>The target.</source>
        <translation>Das Ziel.</translation>
    </message>
    <message>
        <source>Tells whether one place can be seen from another, as JSON.</source>
        <translation>Gibt als JSON aus, ob ein Ort von einem anderen aus zu sehen ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of raster; the kinds are: %2</source>
        <translation>„%1“ ist keine Rasterart; die Arten sind: %2</translation>
    </message>
    <message>
        <source>--%1 is only for %2</source>
        <translation>--%1 gilt nur für %2</translation>
    </message>
    <message>
        <source>A vector file with polygons. The default is all of the data.</source>
        <translation>Eine Vektordatei mit Polygonen. Die Vorgabe sind alle Daten.</translation>
    </message>
    <message>
        <source>The GeoTIFF to write.</source>
        <translation>Das zu schreibende GeoTIFF.</translation>
    </message>
    <message>
        <source>For change: the earlier survey.</source>
        <translation>Für change: die frühere Aufnahme.</translation>
    </message>
    <message>
        <source>For viewshed: the eye.</source>
        <translation>Für viewshed: der Augpunkt.</translation>
    </message>
    <message>
        <source>For sun: the day.</source>
        <translation>Für sun: der Tag.</translation>
    </message>
    <message>
        <source>Writes a GeoTIFF. KIND is surface, ortho, change, viewshed or sun.</source>
        <translation>Schreibt ein GeoTIFF. KIND ist surface, ortho, change, viewshed oder sun.</translation>
    </message>
    <message>
        <source>The GeoPackage, GeoJSON or DXF file to write.</source>
        <translation>Die zu schreibende GeoPackage-, GeoJSON- oder DXF-Datei.</translation>
    </message>
    <message>
        <source>Between two levels, in the unit of the heights.</source>
        <translation>Zwischen zwei Höhenstufen, in der Einheit der Höhen.</translation>
    </message>
    <message>
        <source>Writes the contour lines of the top surface.</source>
        <translation>Schreibt die Höhenlinien der obersten Oberfläche.</translation>
    </message>
    <message>
        <source>the area lies outside the reach of the coordinate system</source>
        <translation>das Gebiet liegt außerhalb des Bereichs des Koordinatensystems</translation>
    </message>
    <message>
        <source>cells of %L1 m would make the area %L2 × %L3 of them, and %L4 each way are the most; choose larger cells</source>
        <translation>mit Zellen von %L1 m hätte das Gebiet %L2 × %L3 davon, erlaubt sind je Richtung %L4; wählen Sie größere Zellen</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>nicht sichtbar</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Veränderung</translation>
    </message>
    <message>
        <source>Surface model</source>
        <translation>Oberflächenmodell</translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation>Orthofoto</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Viewshed</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Hours of sun</source>
        <translation>Sonnenstunden</translation>
    </message>
    <message>
        <source>Incomplete: files not read</source>
        <translation>Unvollständig: nicht gelesene Dateien</translation>
    </message>
    <message>
        <source>Above the base</source>
        <translation>Über der Bezugsfläche</translation>
    </message>
    <message>
        <source>Below the base</source>
        <translation>Unter der Bezugsfläche</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Mean residual</source>
        <translation>Mittlere Abweichung</translation>
    </message>
    <message>
        <source>Points compared</source>
        <translation>Verglichene Punkte</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Blocked after</source>
        <translation>Verdeckt nach</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Bezugsfläche</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>Der Umriss</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Äquidistanz</translation>
    </message>
    <message>
        <source>Without data</source>
        <translation>Ohne Daten</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Coarsest tile</source>
        <translation>Gröbste Kachel</translation>
    </message>
    <message>
        <source>Its geometric error</source>
        <translation>Ihr geometrischer Fehler</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen auf</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>grid bearing %L1°</source>
        <translation>Richtungswinkel %L1°</translation>
    </message>
    <message>
        <source>bearing %L1°</source>
        <translation>Azimut %L1°</translation>
    </message>
    <message>
        <source>slope %L1% (%L2°)</source>
        <translation>Neigung %L1 % (%L2°)</translation>
    </message>
    <message>
        <source>it is not GeoJSON, GeoPackage, Shapefile, KML or DXF</source>
        <translation>es ist weder GeoJSON noch GeoPackage, Shapefile, KML oder DXF</translation>
    </message>
    <message>
        <source>%L1 × %L2 cells need %3 on the disk, which has %4 free; choose larger cells</source>
        <translation>%L1 × %L2 Zellen brauchen %3 auf dem Datenträger, frei sind %4; wählen Sie größere Zellen</translation>
    </message>
    <message>
        <source>the number of levels</source>
        <translation>die Anzahl der Höhenstufen</translation>
    </message>
    <message>
        <source>the line has no length, seen from above</source>
        <translation>die Linie hat von oben gesehen keine Länge</translation>
    </message>
    <message>
        <source>the number of samples</source>
        <translation>die Anzahl der Stützpunkte</translation>
    </message>
    <message>
        <source>the outline crosses itself</source>
        <translation>der Umriss schneidet sich selbst</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>der Umriss umschließt nichts</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that with --crs</source>
        <translation>die Datei nennt ihr Koordinatensystem nicht; geben Sie es mit --crs an</translation>
    </message>
    <message>
        <source>it holds no line</source>
        <translation>sie enthält keine Linie</translation>
    </message>
    <message>
        <source>it holds no polygon</source>
        <translation>sie enthält kein Polygon</translation>
    </message>
    <message>
        <source>the area is smaller than a cell of %L1 m</source>
        <translation>das Gebiet ist kleiner als eine Zelle von %L1 m</translation>
    </message>
    <message>
        <source>most of the outline lies off the data, so it gives no base; draw it on the data, or choose a level</source>
        <translation>der Umriss liegt größtenteils neben den Daten und ergibt keine Bezugsfläche; zeichnen Sie ihn auf den Daten oder wählen Sie eine Höhe</translation>
    </message>
    <message>
        <source>hours of sun on %L1 × %L2 cells need %L3 MB, which is over the memory budget; choose larger cells</source>
        <translation>Sonnenstunden auf %L1 × %L2 Zellen brauchen %L3 MB, mehr als das Speicherbudget; wählen Sie größere Zellen</translation>
    </message>
    <message>
        <source>the sources have no extent of their own, so an area is needed</source>
        <translation>die Quellen haben keine eigene Ausdehnung, daher wird ein Gebiet benötigt</translation>
    </message>
    <message>
        <source>the sources are not placed on the earth</source>
        <translation>die Quellen sind nicht auf der Erde platziert</translation>
    </message>
    <message>
        <source>the sources have no surface there; check the place and its coordinate system</source>
        <translation>die Quellen haben dort keine Oberfläche; prüfen Sie den Ort und sein Koordinatensystem</translation>
    </message>
    <message>
        <source>there is no surface under the eye</source>
        <translation>unter dem Augpunkt liegt keine Oberfläche</translation>
    </message>
    <message>
        <source>Shift east</source>
        <translation>Versatz nach Osten</translation>
    </message>
    <message>
        <source>Shift north</source>
        <translation>Versatz nach Norden</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Points move to a corner or to another measurement&apos;s point that is under the cursor.</source>
        <translation>Punkte rasten an einer Ecke oder am Punkt einer anderen Messung unter dem Zeiger ein.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Cut along a line</source>
        <translation>Entlang einer Linie schneiden</translation>
    </message>
    <message>
        <source>Click two points. What lies on their right is cut away.</source>
        <translation>Klicken Sie zwei Punkte an. Was rechts davon liegt, wird weggeschnitten.</translation>
    </message>
    <message>
        <source>All behind it</source>
        <translation>Alles dahinter</translation>
    </message>
    <message>
        <source>Looking towards</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Looking down</source>
        <translation>Blick nach unten</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Look at the cut</source>
        <translation>Auf den Schnitt blicken</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Swipe between two layers</source>
        <translation>Zwischen zwei Layern wischen</translation>
    </message>
    <message>
        <source>at %L1 m: height %L2 %3</source>
        <translation>bei %L1 m: Höhe %L2 %3</translation>
    </message>
    <message>
        <source>A profile or control points show here.</source>
        <translation>Hier erscheinen ein Profil oder Kontrollpunkte.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Augpunkt</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>Zielhöhe</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>To suit the size</source>
        <translation>Passend zur Größe</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>All of the data</source>
        <translation>Alle Daten</translation>
    </message>
    <message>
        <source>All visible layers</source>
        <translation>Alle sichtbaren Layer</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>Eine Höhe</translation>
    </message>
    <message>
        <source>Press Draw, and click the place in the view.</source>
        <translation>Drücken Sie „Zeichnen“ und klicken Sie den Ort in der Ansicht an.</translation>
    </message>
    <message>
        <source>%1 is still opening.</source>
        <translation>%1 wird noch geöffnet.</translation>
    </message>
    <message>
        <source>The base must be another layer than the one that is measured.</source>
        <translation>Die Bezugsfläche muss ein anderer Layer sein als der gemessene.</translation>
    </message>
    <message>
        <source>No visible layer has a surface.</source>
        <translation>Kein sichtbarer Layer hat eine Oberfläche.</translation>
    </message>
    <message>
        <source>The result is incomplete: %1</source>
        <translation>Das Ergebnis ist unvollständig: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Apply the shift</source>
        <translation>Versatz anwenden</translation>
    </message>
    <message>
        <source>Raises the layers by the mean residual.</source>
        <translation>Hebt die Layer um die mittlere Abweichung an.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Results are listed here, and saved with the project.</source>
        <translation>Ergebnisse werden hier aufgelistet und mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Delete results</source>
        <translation>Ergebnisse löschen</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Its layers or the section have changed since.</source>
        <translation>Seine Layer oder der Schnitt wurden seither geändert.</translation>
    </message>
    <message>
        <source>Snapped to a corner.</source>
        <translation>An einer Ecke eingerastet.</translation>
    </message>
    <message>
        <source>its ending is that of no format for this</source>
        <translation>ihre Endung gehört zu keinem dafür geeigneten Format</translation>
    </message>
    <message>
        <source>List every place of a cause, not only the worst.</source>
        <translation>Alle Stellen einer Ursache auflisten, nicht nur die schlimmsten.</translation>
    </message>
    <message>
        <source>--footprints needs a .geojson or .gpkg file, and does not go with --key</source>
        <translation>--footprints braucht eine .geojson- oder .gpkg-Datei und geht nicht mit --key</translation>
    </message>
    <message>
        <source>The .csv, .geojson or .gpkg file to write.</source>
        <translation>Die zu schreibende .csv-, .geojson- oder .gpkg-Datei.</translation>
    </message>
    <message>
        <source>Write each feature&apos;s outline from above, instead of its centre.</source>
        <translation>Den Grundriss jedes Objekts statt seiner Mitte schreiben.</translation>
    </message>
    <message>
        <source>not mended:</source>
        <translation>nicht behoben:</translation>
    </message>
    <message>
        <source>a copy is of one layer, and the project shows %L1</source>
        <translation>eine Kopie umfasst eine Ebene, das Projekt zeigt aber %L1</translation>
    </message>
    <message>
        <source>to copy: about %1</source>
        <translation>zu kopieren: etwa %1</translation>
    </message>
    <message>
        <source>A new folder, or a .3tz file.</source>
        <translation>Ein neuer Ordner oder eine .3tz-Datei.</translation>
    </message>
    <message>
        <source>Leave out what is finer than this geometric error needs.</source>
        <translation>Weglassen, was feiner ist, als dieser geometrische Fehler verlangt.</translation>
    </message>
    <message>
        <source>Fit volumes, mend errors and flaws, and write the layer&apos;s placement.</source>
        <translation>Hüllkörper anpassen, Fehler und Mängel beheben und die Platzierung der Ebene schreiben.</translation>
    </message>
    <message>
        <source>Write 3D Tiles 1.1 with glb content.</source>
        <translation>3D Tiles 1.1 mit glb-Inhalten schreiben.</translation>
    </message>
    <message>
        <source>Only say how large it would be.</source>
        <translation>Nur die Größe nennen.</translation>
    </message>
    <message>
        <source>Writes a copy of a tileset that stands alone.</source>
        <translation>Schreibt eine eigenständige Kopie eines Tilesets.</translation>
    </message>
    <message>
        <source>The .glb, .obj, .ply or .las file to write.</source>
        <translation>Die zu schreibende .glb-, .obj-, .ply- oder .las-Datei.</translation>
    </message>
    <message>
        <source>Writes the finest geometry, cut at the edge of an area.</source>
        <translation>Schreibt die feinste Geometrie, am Rand eines Gebiets geschnitten.</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L1 von %L2 Bytes</translation>
    </message>
    <message>
        <source>Copy or write the file again.</source>
        <translation>Kopieren oder schreiben Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>content passes its bounding volume by less than the tile&apos;s own error</source>
        <translation>der Inhalt überragt seinen Hüllkörper um weniger als den Fehler der Kachel</translation>
    </message>
    <message>
        <source>only tilesets, tiles and models can be copied</source>
        <translation>nur Tilesets, Kacheln und Modelle lassen sich kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1 in %Ln Datei</numerusform>
            <numerusform>%1 in %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy is unfinished, because the server failed or refused. Copy to %1 again to go on with it.</source>
        <translation>Die Kopie ist unfertig, weil der Server ausfiel oder ablehnte. Kopieren Sie erneut nach %1, um fortzufahren.</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>%1 nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>a coordinate system, a height datum or the offset of a very large layer cannot be written into a copy; take it off first</source>
        <translation>ein Koordinatensystem, ein Höhenbezug oder der Versatz einer sehr großen Ebene lässt sich nicht in eine Kopie schreiben; entfernen Sie das zuerst</translation>
    </message>
    <message>
        <source>only a repair writes the layer&apos;s placement into the copy</source>
        <translation>nur eine Reparatur schreibt die Platzierung der Ebene in die Kopie</translation>
    </message>
    <message>
        <source>it is the source</source>
        <translation>es ist die Quelle</translation>
    </message>
    <message>
        <source>it is there already; choose a new or empty folder</source>
        <translation>es ist schon vorhanden; wählen Sie einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>Triangles: %L1. Points: %L2. Coordinates: %3.</source>
        <translation>Dreiecke: %L1. Punkte: %L2. Koordinaten: %3.</translation>
    </message>
    <message>
        <source>it names a file outside the copy in a way that cannot be rewritten</source>
        <translation>sie nennt eine Datei außerhalb der Kopie auf eine Weise, die sich nicht umschreiben lässt</translation>
    </message>
    <message>
        <source>the look of a custom shader is lost; its texture or colour is kept</source>
        <translation>das Aussehen eines eigenen Shaders geht verloren; seine Textur oder Farbe bleibt</translation>
    </message>
    <message>
        <source>animations are lost; the rest pose is kept</source>
        <translation>Animationen gehen verloren; die Ruhelage bleibt</translation>
    </message>
    <message>
        <source>a model&apos;s own lights are lost</source>
        <translation>die eigenen Lichter eines Modells gehen verloren</translation>
    </message>
    <message>
        <source>properties of vertices and texels are lost</source>
        <translation>Eigenschaften von Eckpunkten und Texeln gehen verloren</translation>
    </message>
    <message>
        <source>the extent in millimetres</source>
        <translation>die Ausdehnung in Millimetern</translation>
    </message>
    <message>
        <source>a property has objects or values of several types, which become text</source>
        <translation>eine Eigenschaft hat Objekte oder Werte mehrerer Typen, die zu Text werden</translation>
    </message>
    <message>
        <source>a hierarchy of classes is flattened: each feature has what it inherited</source>
        <translation>eine Klassenhierarchie wird aufgelöst: jedes Objekt hat, was es geerbt hat</translation>
    </message>
    <message>
        <source>no tile with content touches the area</source>
        <translation>keine Kachel mit Inhalt berührt das Gebiet</translation>
    </message>
    <message>
        <source>vectors and splats keep their format</source>
        <translation>Vektoren und Splats behalten ihr Format</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The drawn area</source>
        <translation>Das gezeichnete Gebiet</translation>
    </message>
    <message>
        <source>The selected features</source>
        <translation>Die ausgewählten Objekte</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy the tileset</source>
        <translation>Tileset kopieren</translation>
    </message>
    <message>
        <source>The finest</source>
        <translation>Am feinsten</translation>
    </message>
    <message>
        <source>Down to an error of</source>
        <translation>Bis zu einem Fehler von</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>In</translation>
    </message>
    <message>
        <source>About %1.</source>
        <translation>Etwa %1.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder</source>
        <translation>Neuen oder leeren Ordner wählen</translation>
    </message>
    <message>
        <source>One .3tz file</source>
        <translation>Eine .3tz-Datei</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Einen Ordner</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Upgrade to 3D Tiles 1.1</source>
        <translation>Auf 3D Tiles 1.1 umstellen</translation>
    </message>
    <message>
        <source>Extract geometry</source>
        <translation>Geometrie extrahieren</translation>
    </message>
    <message>
        <source>OBJ and PLY in %1</source>
        <translation>OBJ und PLY in %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Export footprints</source>
        <translation>Grundrisse exportieren</translation>
    </message>
    <message>
        <source>&amp;Copy, repair or upgrade…</source>
        <translation>&amp;Kopieren, reparieren oder umstellen…</translation>
    </message>
    <message>
        <source>E&amp;xtract geometry…</source>
        <translation>Geometrie e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp, .tif or .pdf</source>
        <translation>ein Name, der auf .png, .jpg, .webp, .tif oder .pdf endet</translation>
    </message>
    <message>
        <source>The PNG, JPEG, WebP, TIFF or PDF file to write.</source>
        <translation>Die zu schreibende PNG-, JPEG-, WebP-, TIFF- oder PDF-Datei.</translation>
    </message>
    <message>
        <source>Add a title.</source>
        <translation>Einen Titel hinzufügen.</translation>
    </message>
    <message>
        <source>Add a north arrow.</source>
        <translation>Einen Nordpfeil hinzufügen.</translation>
    </message>
    <message>
        <source>Make it a page for print, with so many dots to the inch.</source>
        <translation>Als Druckseite mit so vielen Punkten pro Zoll ausgeben.</translation>
    </message>
    <message>
        <source>The place search&apos;s address may have no password, and no parameters but format and lang.</source>
        <translation>Die Adresse der Ortssuche darf kein Passwort und keine Parameter außer format und lang haben.</translation>
    </message>
    <message>
        <source>no row names a key and at least one more column</source>
        <translation>keine Zeile nennt einen Schlüssel und mindestens eine weitere Spalte</translation>
    </message>
    <message>
        <source>it has more cells than the header</source>
        <translation>sie hat mehr Zellen als die Kopfzeile</translation>
    </message>
    <message>
        <source>no column is named &quot;%1&quot; or holds its values</source>
        <translation>keine Spalte heißt „%1“ oder enthält dessen Werte</translation>
    </message>
    <message>
        <source>the joined file cannot be used</source>
        <translation>die verknüpfte Datei ist nicht verwendbar</translation>
    </message>
    <message>
        <source>videos need the ffmpeg program, which is not installed</source>
        <translation>Videos brauchen das Programm ffmpeg, das nicht installiert ist</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>North arrow</source>
        <translation>Nordpfeil</translation>
    </message>
    <message>
        <source>Export the tour as a video…</source>
        <translation>Rundflug als Video exportieren…</translation>
    </message>
    <message>
        <source>Server for place names</source>
        <translation>Server für Ortsnamen</translation>
    </message>
    <message>
        <source>Nominatim or Photon, such as %1</source>
        <translation>Nominatim oder Photon, etwa %1</translation>
    </message>
    <message>
        <source>Show bookmark</source>
        <translation>Lesezeichen zeigen</translation>
    </message>
    <message>
        <source>Change bookmark</source>
        <translation>Lesezeichen ändern</translation>
    </message>
    <message>
        <source>Replace with the present view</source>
        <translation>Durch die jetzige Ansicht ersetzen</translation>
    </message>
    <message>
        <source>Play as a tour</source>
        <translation>Als Rundflug abspielen</translation>
    </message>
    <message>
        <source>Keep layers, styles, section and sun</source>
        <translation>Ebenen, Stile, Schnitt und Sonne merken</translation>
    </message>
    <message>
        <source>From</source>
        <comment>where a class begins</comment>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>A rule replaces the typed filter: %1</source>
        <translation>Eine Regel ersetzt den eingegebenen Filter: %1</translation>
    </message>
    <message>
        <source>For faulty data</source>
        <translation>Für fehlerhafte Daten</translation>
    </message>
    <message>
        <source>Without a value (%L1)</source>
        <translation>Ohne Wert (%L1)</translation>
    </message>
    <message>
        <source>Remove the joined file</source>
        <translation>Verknüpfte Datei entfernen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Continuous ramp</source>
        <translation>Stufenloser Verlauf</translation>
    </message>
    <message>
        <source>Natural breaks</source>
        <translation>Natürliche Unterbrechungen</translation>
    </message>
    <message>
        <source>Filled: %L1. Empty: %L2. Distinct: %3.</source>
        <translation>Gefüllt: %L1. Leer: %L2. Verschieden: %3.</translation>
    </message>
    <message>
        <source>Sum: %1. Mean: %2. Least: %3. Median: %4. Greatest: %5. Numbers: %L6. Others: %L7.</source>
        <translation>Summe: %1. Mittel: %2. Minimum: %3. Median: %4. Maximum: %5. Zahlen: %L6. Andere: %L7.</translation>
    </message>
    <message>
        <source>Features with a row: %L1. Without: %L2. Unmatched rows: %L3. Repeated keys, left out: %L4.</source>
        <translation>Objekte mit Zeile: %L1. Ohne: %L2. Zeilen ohne Treffer: %L3. Wiederholte Schlüssel, weggelassen: %L4.</translation>
    </message>
    <message>
        <source>%1, in the selected rows</source>
        <translation>%1, in den ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>Join a CSV file by this column…</source>
        <translation>CSV-Datei über diese Spalte verknüpfen…</translation>
    </message>
    <message>
        <source>Join a file</source>
        <translation>Datei verknüpfen</translation>
    </message>
    <message>
        <source>Total and statistics</source>
        <translation>Summe und Statistik</translation>
    </message>
    <message>
        <source>Colour by this column</source>
        <translation>Nach dieser Spalte färben</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>Diese Spalte ausblenden</translation>
    </message>
    <message>
        <source>Hide empty columns (%L1)</source>
        <translation>Leere Spalten ausblenden (%L1)</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>Alle Spalten zeigen</translation>
    </message>
    <message>
        <source>Coordinate, value, place or command</source>
        <translation>Koordinate, Wert, Ort oder Befehl</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>Find &quot;%1&quot; in %2</source>
        <translation>„%1“ in %2 suchen</translation>
    </message>
    <message>
        <source>Choose a server for place names…</source>
        <translation>Server für Ortsnamen wählen…</translation>
    </message>
    <message>
        <source>Ask %1 for the place &quot;%2&quot;</source>
        <translation>%1 nach dem Ort „%2“ fragen</translation>
    </message>
    <message>
        <source>The place search failed: %1</source>
        <translation>Die Ortssuche ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>No place has that name.</source>
        <translation>Kein Ort hat diesen Namen.</translation>
    </message>
    <message>
        <source>Click where the current layer is to stand. Drag its handles to move, turn or lift it.</source>
        <translation>Klicken Sie, wo die aktuelle Ebene stehen soll. Mit den Griffen verschieben, drehen oder heben Sie sie.</translation>
    </message>
    <message>
        <source>Only tilesets and models can be placed.</source>
        <translation>Nur Tilesets und Modelle lassen sich platzieren.</translation>
    </message>
    <message>
        <source>Tile selection is frozen. F releases it.</source>
        <translation>Die Kachelauswahl ist eingefroren. F löst sie.</translation>
    </message>
</context>
</TS>
