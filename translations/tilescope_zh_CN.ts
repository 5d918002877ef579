<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>an accessor&apos;s count disagrees with its SPZ data</source>
        <translation>访问器的数量与其 SPZ 数据不一致</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>请写入压缩网格的数量。</translation>
    </message>
    <message>
        <source>LAS holds only points, and there are none; choose another format</source>
        <translation>LAS 只能保存点，但没有点；请选择其他格式</translation>
    </message>
    <message>
        <source>there is nothing to extract there</source>
        <translation>该处没有可提取的内容</translation>
    </message>
    <message>
        <source>LAS holds only points, so meshes are left out</source>
        <translation>LAS 只能保存点，因此不含网格</translation>
    </message>
</context>
<context>
    <name>tilescope::Tr</name>
    <message>
        <source>Neither read nor write the disk cache.</source>
        <translation>不读写磁盘缓存。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The camera, as JSON. By default it frames the content.</source>
        <translation>相机（JSON）。默认显示全部内容。</translation>
    </message>
    <message>
        <source>Pixels. The default is 1280x720.</source>
        <translation>像素。默认为 1280x720。</translation>
    </message>
    <message>
        <source>lit (the default), unlit or toon.</source>
        <translation>lit（默认）、unlit 或 toon。</translation>
    </message>
    <message>
        <source>A colour or &quot;transparent&quot;, instead of sky, globe and overlays.</source>
        <translation>用一种颜色或 &quot;transparent&quot; 代替天空、地球和叠加内容。</translation>
    </message>
    <message>
        <source>A 3D Tiles style.</source>
        <translation>3D Tiles 样式。</translation>
    </message>
    <message>
        <source>Point and spot lights, as JSON, GeoJSON or CSV.</source>
        <translation>点光源和聚光灯（JSON、GeoJSON 或 CSV）。</translation>
    </message>
    <message>
        <source>tiled (the default), or off to shade every light on every pixel.</source>
        <translation>tiled（默认），或用 off 对每个像素计算所有光源。</translation>
    </message>
    <message>
        <source>An ISO 8601 time, or &quot;off&quot; for night.</source>
        <translation>ISO 8601 时间，或用 &quot;off&quot; 表示夜晚。</translation>
    </message>
    <message>
        <source>The coordinate system of picks, labels and world files.</source>
        <translation>拾取、标注和世界文件的坐标系。</translation>
    </message>
    <message>
        <source>An XYZ or TMS URL template, or &quot;osm&quot;.</source>
        <translation>XYZ 或 TMS URL 模板，或 &quot;osm&quot;。</translation>
    </message>
    <message>
        <source>The budget for loaded tiles. The default is a quarter of the machine&apos;s memory.</source>
        <translation>已加载瓦片的内存限额。默认为本机内存的四分之一。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>a SOURCE is needed</source>
        <translation>需要 SOURCE</translation>
    </message>
    <message>
        <source>%1 takes only one SOURCE</source>
        <translation>%1 只接受一个 SOURCE</translation>
    </message>
    <message>
        <source>The coordinate system of sources that are not earth-centred, such as EPSG:3857.</source>
        <translation>非地心数据源的坐标系，如 EPSG:3857。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>宽x高，各为 1 到 %1</translation>
    </message>
    <message>
        <source>only one project can be opened at a time</source>
        <translation>一次只能打开一个工程</translation>
    </message>
    <message>
        <source>lit, unlit or toon</source>
        <translation>lit、unlit 或 toon</translation>
    </message>
    <message>
        <source>a colour such as #336699, or transparent</source>
        <translation>颜色（如 #336699）或 transparent</translation>
    </message>
    <message>
        <source>a time such as 2026-06-21T14:00Z, or off</source>
        <translation>时间（如 2026-06-21T14:00Z）或 off</translation>
    </message>
    <message>
        <source>tiled or off</source>
        <translation>tiled 或 off</translation>
    </message>
    <message>
        <source>Prints load and frame times, as JSON.</source>
        <translation>以 JSON 输出加载时间和帧时间。</translation>
    </message>
    <message>
        <source>How many frames to time. The default is 10.</source>
        <translation>要计时的帧数。默认为 10。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Reads every tile and reports each problem with its tile.</source>
        <translation>读取每个瓦片，并报告各个问题及其所在瓦片。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>see &quot;%1 --help&quot;</source>
        <translation>参见 &quot;%1 --help&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>no feature has the property &quot;%1&quot;; there are: %2</source>
        <translation>没有要素具有属性“%1”；现有属性：%2</translation>
    </message>
    <message>
        <source>the list is incomplete, because not every tile could be read</source>
        <translation>部分瓦片无法读取，列表不完整</translation>
    </message>
    <message>
        <source>Writes the features of the whole tileset, as CSV on standard output or to a file.</source>
        <translation>将整个瓦片集的要素以 CSV 写到标准输出，或写入文件。</translation>
    </message>
    <message>
        <source>Keep the features for which this styling expression is true, such as &apos;${height} &gt; 30&apos;.</source>
        <translation>保留使此样式表达式为真的要素，如 &apos;${height} &gt; 30&apos;。</translation>
    </message>
    <message>
        <source>Merge the rows that have the same value of this property.</source>
        <translation>合并此属性值相同的行。</translation>
    </message>
    <message>
        <source>the server cannot be reached, so tiles come from the cache and may be out of date</source>
        <translation>无法连接服务器，瓦片来自缓存，可能已过时</translation>
    </message>
    <message>
        <source>Describes a tileset or a single tile file.</source>
        <translation>描述瓦片集或单个瓦片文件。</translation>
    </message>
    <message>
        <source>--at X,Y is needed</source>
        <translation>需要 --at X,Y</translation>
    </message>
    <message>
        <source>Prints what is under each pixel, as JSON.</source>
        <translation>以 JSON 输出各像素处的内容。</translation>
    </message>
    <message>
        <source>A pixel, counted from the top left corner. May repeat.</source>
        <translation>从左上角算起的像素。可重复指定。</translation>
    </message>
    <message>
        <source>-o FILE is needed</source>
        <translation>需要 -o FILE</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp or .tif</source>
        <translation>以 .png、.jpg、.webp 或 .tif 结尾的名称</translation>
    </message>
    <message>
        <source>only one of --view, --top-down and --bookmarks can place the camera</source>
        <translation>只能用 --view、--top-down 和 --bookmarks 之一来放置相机</translation>
    </message>
    <message>
        <source>--bookmarks needs a project that has bookmarks</source>
        <translation>--bookmarks 需要含有书签的工程</translation>
    </message>
    <message>
        <source>Loads until the view is finished, and writes its picture.</source>
        <translation>加载至视图完成，然后写出图像。</translation>
    </message>
    <message>
        <source>Draw N × N times the pixels and average them, from 1 to 4.</source>
        <translation>绘制 N × N 倍的像素并取平均，范围 1 到 4。</translation>
    </message>
    <message>
        <source>Add the legends of the project&apos;s layers.</source>
        <translation>添加工程图层的图例。</translation>
    </message>
    <message>
        <source>Add a scale bar, which holds at the centre of the picture.</source>
        <translation>添加比例尺，以图像中心为准。</translation>
    </message>
    <message>
        <source>Add the copyright notices of the data. Required credits are always added.</source>
        <translation>添加数据的版权声明。必需的署名始终会添加。</translation>
    </message>
    <message>
        <source>Write one file for each bookmark of the project, named after FILE.</source>
        <translation>为工程的每个书签写一个文件，按 FILE 命名。</translation>
    </message>
    <message>
        <source>Frame the content orthographically from above, with north up.</source>
        <translation>以正射投影俯视全部内容，北向朝上。</translation>
    </message>
    <message>
        <source>Georeference a top-down orthographic picture with a world file.</source>
        <translation>用世界文件对正射俯视图像进行地理配准。</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver. Without a graphics card, install Mesa (libgl1-mesa-dri) and start Tilescope with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Tilescope 需要 OpenGL 3.3，但当前显示环境不支持。请安装或更新显卡驱动。若没有显卡，请安装 Mesa (libgl1-mesa-dri) 并使用 LIBGL_ALWAYS_SOFTWARE=1 启动 Tilescope。</translation>
    </message>
    <message>
        <source>there is no display for the window; the commands work without one</source>
        <translation>没有可显示窗口的显示环境；命令无需显示环境即可运行</translation>
    </message>
    <message>
        <source>A desktop GIS workbench for OGC 3D Tiles.</source>
        <translation>面向 OGC 3D Tiles 的桌面 GIS 工作台。</translation>
    </message>
    <message>
        <source>Without a command it opens the window.</source>
        <translation>不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Commands, which need no display (see &quot;tilescope COMMAND --help&quot;):</source>
        <translation>命令，无需显示环境（参见 &quot;tilescope COMMAND --help&quot;）：</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>content lies outside its bounding volume</source>
        <translation>内容超出其包围体</translation>
    </message>
    <message>
        <source>content lies outside an ancestor&apos;s bounding volume</source>
        <translation>内容超出祖先的包围体</translation>
    </message>
    <message>
        <source>Enlarge the volume; viewers cull the content too early.</source>
        <translation>请扩大包围体；否则查看器会过早剔除内容。</translation>
    </message>
    <message>
        <source>a texture is oversized</source>
        <translation>纹理过大</translation>
    </message>
    <message>
        <source>Split the tile, or keep textures within 4096 pixels.</source>
        <translation>请拆分瓦片，或将纹理限制在 4096 像素以内。</translation>
    </message>
    <message>
        <source>a tile&apos;s geometricError is larger than its parent&apos;s</source>
        <translation>瓦片的 geometricError 大于其父瓦片</translation>
    </message>
    <message>
        <source>Make errors shrink towards the leaves.</source>
        <translation>请让误差向叶节点递减。</translation>
    </message>
    <message>
        <source>the tileset&apos;s geometricError is missing or zero, so other viewers may draw nothing</source>
        <translation>瓦片集的 geometricError 缺失或为零，其他查看器可能不会绘制任何内容</translation>
    </message>
    <message>
        <source>Set it to about the size of the data.</source>
        <translation>请将其设为与数据范围相当的值。</translation>
    </message>
    <message>
        <source>… (cut after 1 MiB)</source>
        <translation>…（1 MiB 之后已截断）</translation>
    </message>
    <message>
        <source>Subtree</source>
        <translation>子树</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>瓦片集</translation>
    </message>
    <message>
        <source>Feature table</source>
        <translation>要素表</translation>
    </message>
    <message>
        <source>Batch table</source>
        <translation>批量表</translation>
    </message>
    <message>
        <source>the filter fails in %1: %2</source>
        <translation>过滤器在 %1 中出错：%2</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>无效的 JSON：%1</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, byte %2: %3</source>
        <translation>第 %1 行第 %2 字节处的 JSON 无效：%3</translation>
    </message>
    <message>
        <source>%1 is not a valid count or offset</source>
        <translation>%1 不是有效的数量或偏移</translation>
    </message>
    <message>
        <source>the JSON is UTF-16; save it as UTF-8</source>
        <translation>JSON 为 UTF-16；请保存为 UTF-8</translation>
    </message>
    <message>
        <source>JSON starts with a byte order mark</source>
        <translation>JSON 以字节顺序标记开头</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without the mark.</source>
        <translation>请保存为不带该标记的 UTF-8。</translation>
    </message>
    <message>
        <source>JSON is padded with NUL bytes</source>
        <translation>JSON 使用 NUL 字节填充</translation>
    </message>
    <message>
        <source>Pad JSON with spaces.</source>
        <translation>请用空格填充 JSON。</translation>
    </message>
    <message>
        <source>the JSON is empty</source>
        <translation>JSON 为空</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1</source>
        <translation>JSON 嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>JSON holds text that is not UTF-8</source>
        <translation>JSON 含有非 UTF-8 文本</translation>
    </message>
    <message>
        <source>Convert the source data to UTF-8.</source>
        <translation>请将源数据转换为 UTF-8。</translation>
    </message>
    <message>
        <source>JSON holds NaN, Infinity or an oversized number</source>
        <translation>JSON 含有 NaN、Infinity 或过大的数</translation>
    </message>
    <message>
        <source>Write null for no value.</source>
        <translation>无值时请写 null。</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3</source>
        <translation>%1为 %2，超过上限 %3</translation>
    </message>
    <message>
        <source>broken content</source>
        <translation>内容损坏</translation>
    </message>
    <message>
        <source>Export or copy the file again.</source>
        <translation>请重新导出或复制该文件。</translation>
    </message>
    <message>
        <source>missing file</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>Restore the file, or correct the URI that names it.</source>
        <translation>请恢复该文件，或更正指向它的 URI。</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Export the data without this format or extension.</source>
        <translation>请在导出数据时不使用此格式或扩展。</translation>
    </message>
    <message>
        <source>server not reachable</source>
        <translation>无法连接服务器</translation>
    </message>
    <message>
        <source>Check the connection and retry.</source>
        <translation>请检查连接后重试。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>batch ids go past the batch table</source>
        <translation>批量 ID 超出批量表范围</translation>
    </message>
    <message>
        <source>Give every id a row.</source>
        <translation>请为每个 ID 提供一行。</translation>
    </message>
    <message>
        <source>the b3dm has no BATCH_LENGTH</source>
        <translation>b3dm 没有 BATCH_LENGTH</translation>
    </message>
    <message>
        <source>State it; 0 without features.</source>
        <translation>请声明该值；没有要素时为 0。</translation>
    </message>
    <message>
        <source>the b3dm has features but no batch ids</source>
        <translation>b3dm 有要素但没有批量 ID</translation>
    </message>
    <message>
        <source>Add a _BATCHID attribute.</source>
        <translation>请添加 _BATCHID 属性。</translation>
    </message>
    <message>
        <source>the nesting of composite tiles</source>
        <translation>复合瓦片的嵌套深度</translation>
    </message>
    <message>
        <source>geometry tiles (geom)</source>
        <translation>几何瓦片 (geom)</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is an HTML page or XML, not 3D Tiles</source>
        <translation>这是 HTML 页面或 XML，而非 3D Tiles</translation>
    </message>
    <message>
        <source>it is not a tileset, tile or glTF file (it starts with the bytes %1)</source>
        <translation>这不是瓦片集、瓦片或 glTF 文件（起始字节为 %1）</translation>
    </message>
    <message>
        <source>it is a subtree file; open the tileset that it belongs to</source>
        <translation>这是子树文件；请打开它所属的瓦片集</translation>
    </message>
    <message>
        <source>the i3dm&apos;s model is not a glTF</source>
        <translation>i3dm 的模型不是 glTF</translation>
    </message>
    <message>
        <source>the feature table has no INSTANCES_LENGTH</source>
        <translation>要素表没有 INSTANCES_LENGTH</translation>
    </message>
    <message>
        <source>some instances have a position or direction that is not a number</source>
        <translation>部分实例的位置或方向不是数值</translation>
    </message>
    <message>
        <source>%1 has a component type that is too wide</source>
        <translation>%1 的分量类型位宽过大</translation>
    </message>
    <message>
        <source>the feature table has no POINTS_LENGTH</source>
        <translation>要素表没有 POINTS_LENGTH</translation>
    </message>
    <message>
        <source>no point has a position that is a number</source>
        <translation>所有点的位置都不是数值</translation>
    </message>
    <message>
        <source>feature properties</source>
        <translation>要素属性</translation>
    </message>
    <message>
        <source>the b3dm has a header from before 2017</source>
        <translation>b3dm 使用 2017 年之前的文件头</translation>
    </message>
    <message>
        <source>Upgrade it to the 28-byte header.</source>
        <translation>请升级为 28 字节的文件头。</translation>
    </message>
    <message>
        <source>the tile holds no glb, or is cut short</source>
        <translation>瓦片不含 glb，或被截断</translation>
    </message>
    <message>
        <source>the glb does not start where the header says</source>
        <translation>glb 的起始位置与文件头不符</translation>
    </message>
    <message>
        <source>State each section&apos;s length in bytes, padding included.</source>
        <translation>请以字节声明各段长度，包括填充。</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>偏移 %1</translation>
    </message>
    <message>
        <source>the tile&apos;s sections are not aligned</source>
        <translation>瓦片的各段未对齐</translation>
    </message>
    <message>
        <source>Pad each section to 8 bytes.</source>
        <translation>请将各段填充至 8 字节的倍数。</translation>
    </message>
    <message>
        <source>the feature table has neither POSITION nor POSITION_QUANTIZED with its volume</source>
        <translation>要素表既没有 POSITION，也没有带量化范围的 POSITION_QUANTIZED</translation>
    </message>
    <message>
        <source>the tile claims more features than it can hold</source>
        <translation>瓦片声明的要素数超过其所能容纳的数量</translation>
    </message>
    <message>
        <source>Number the features from 0, without gaps.</source>
        <translation>请从 0 开始为要素连续编号。</translation>
    </message>
    <message>
        <source>the composite is cut short at offset %1</source>
        <translation>复合瓦片在偏移 %1 处被截断</translation>
    </message>
    <message>
        <source>the PROJ library cannot be loaded: %1</source>
        <translation>无法加载 PROJ 库：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known coordinate system; give one such as EPSG:3857</source>
        <translation>“%1”不是已知的坐标系；请指定如 EPSG:3857 的坐标系</translation>
    </message>
    <message>
        <source>%1 cannot be converted to WGS 84; a geoid grid may be missing</source>
        <translation>无法将 %1 转换为 WGS 84；可能缺少大地水准面格网</translation>
    </message>
    <message>
        <source>WGS 84 ellipsoid</source>
        <translation>WGS 84 椭球</translation>
    </message>
    <message>
        <source>earth-centred</source>
        <translation>地心</translation>
    </message>
    <message>
        <source>the S2 token is not that of a cell</source>
        <translation>S2 标记不对应任何单元</translation>
    </message>
    <message>
        <source>an accessor has the unknown component type %1</source>
        <translation>访问器的分量类型 %1 未知</translation>
    </message>
    <message>
        <source>accessor %1 has an unknown type</source>
        <translation>访问器 %1 的类型未知</translation>
    </message>
    <message>
        <source>an accessor&apos;s count</source>
        <translation>访问器的元素数</translation>
    </message>
    <message>
        <source>a byteStride is 0</source>
        <translation>byteStride 为 0</translation>
    </message>
    <message>
        <source>Leave it out for packed data.</source>
        <translation>紧密排列的数据请省略该值。</translation>
    </message>
    <message>
        <source>accessor %1 reads past the end of its buffer view</source>
        <translation>访问器 %1 的读取超出其缓冲区视图末尾</translation>
    </message>
    <message>
        <source>a sparse index is out of range</source>
        <translation>稀疏索引超出范围</translation>
    </message>
    <message>
        <source>accessor %1 has a decode matrix of the wrong size</source>
        <translation>访问器 %1 的解码矩阵大小有误</translation>
    </message>
    <message>
        <source>the glTF has no %1 &quot;%2&quot;</source>
        <translation>glTF 没有 %1“%2”</translation>
    </message>
    <message>
        <source>%1 index %2 is out of range: the glTF has %3</source>
        <translation>%1 索引 %2 超出范围：glTF 只有 %3 个</translation>
    </message>
    <message>
        <source>the glTF is not a JSON object</source>
        <translation>glTF 不是 JSON 对象</translation>
    </message>
    <message>
        <source>the model&apos;s decoded size</source>
        <translation>模型解码后的大小</translation>
    </message>
    <message>
        <source>a buffer view goes past the end of its buffer</source>
        <translation>缓冲区视图超出其缓冲区末尾</translation>
    </message>
    <message>
        <source>Correct its length.</source>
        <translation>请更正其长度。</translation>
    </message>
    <message>
        <source>the meshopt parameters are invalid</source>
        <translation>meshopt 参数无效</translation>
    </message>
    <message>
        <source>the inflated size</source>
        <translation>解压后的大小</translation>
    </message>
    <message>
        <source>the meshopt data is damaged or cut short</source>
        <translation>meshopt 数据损坏或被截断</translation>
    </message>
    <message>
        <source>the Draco data has a vertex without a value</source>
        <translation>Draco 数据含有无值的顶点</translation>
    </message>
    <message>
        <source>the Draco data has an attribute of an unknown type</source>
        <translation>Draco 数据含有未知类型的属性</translation>
    </message>
    <message>
        <source>the Draco data&apos;s number of vertices or faces</source>
        <translation>Draco 数据的顶点数或面数</translation>
    </message>
    <message>
        <source>the Draco data is damaged or cut short (%1)</source>
        <translation>Draco 数据损坏或被截断（%1）</translation>
    </message>
    <message>
        <source>the Draco data has no attribute %1</source>
        <translation>Draco 数据没有属性 %1</translation>
    </message>
    <message>
        <source>the number of vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>the number of features</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is missing or too short</source>
        <translation>要素 ID 属性缺失或过短</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is of the wrong type</source>
        <translation>要素 ID 属性的类型有误</translation>
    </message>
    <message>
        <source>binary glTF version %1</source>
        <translation>二进制 glTF 版本 %1</translation>
    </message>
    <message>
        <source>the glb&apos;s length disagrees with its header</source>
        <translation>glb 的长度与其文件头不符</translation>
    </message>
    <message>
        <source>Write the length after padding.</source>
        <translation>请写入填充后的长度。</translation>
    </message>
    <message>
        <source>a required surface finish is drawn as the plain material</source>
        <translation>必需的表面效果以普通材质绘制</translation>
    </message>
    <message>
        <source>Do not list it as required.</source>
        <translation>请勿将其列为必需。</translation>
    </message>
    <message>
        <source>the required glTF extension %1</source>
        <translation>必需的 glTF 扩展 %1</translation>
    </message>
    <message>
        <source>mesh index %1 is out of range</source>
        <translation>网格索引 %1 超出范围</translation>
    </message>
    <message>
        <source>the instance attribute %1 is shorter than the others</source>
        <translation>实例属性 %1 比其他属性短</translation>
    </message>
    <message>
        <source>the number of instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>a node&apos;s transform is too large, or not a number</source>
        <translation>节点的变换过大或不是数值</translation>
    </message>
    <message>
        <source>skin index %1 is out of range</source>
        <translation>蒙皮索引 %1 超出范围</translation>
    </message>
    <message>
        <source>the number of primitives</source>
        <translation>图元数</translation>
    </message>
    <message>
        <source>technique</source>
        <translation>渲染技术</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translation>节点 %1 有两个父节点，或是自身的祖先</translation>
    </message>
    <message>
        <source>the depth of the node tree</source>
        <translation>节点树的深度</translation>
    </message>
    <message>
        <source>the nodes form a cycle</source>
        <translation>节点形成循环</translation>
    </message>
    <message>
        <source>sampler index %1 is out of range</source>
        <translation>采样器索引 %1 超出范围</translation>
    </message>
    <message>
        <source>it has fewer values than times</source>
        <translation>值的数量少于时间点</translation>
    </message>
    <message>
        <source>its times are not in order</source>
        <translation>时间点未按顺序排列</translation>
    </message>
    <message>
        <source>a broken animation is left out</source>
        <translation>已略过损坏的动画</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>请重新导出模型。</translation>
    </message>
    <message>
        <source>the default scene does not exist</source>
        <translation>默认场景不存在</translation>
    </message>
    <message>
        <source>invalid glTF: %1</source>
        <translation>无效的 glTF：%1</translation>
    </message>
    <message>
        <source>invalid glTF: mesh %1 has a primitive without valid attributes</source>
        <translation>无效的 glTF：网格 %1 含有缺少有效属性的图元</translation>
    </message>
    <message>
        <source>the indices are not integers</source>
        <translation>索引不是整数</translation>
    </message>
    <message>
        <source>primitive mode %1</source>
        <translation>图元模式 %1</translation>
    </message>
    <message>
        <source>the Draco data has an index out of range</source>
        <translation>Draco 数据含有超出范围的索引</translation>
    </message>
    <message>
        <source>normals have fewer than three components</source>
        <translation>法线的分量少于三个</translation>
    </message>
    <message>
        <source>normals are NaN or zero</source>
        <translation>法线为 NaN 或零</translation>
    </message>
    <message>
        <source>Write unit normals, or none.</source>
        <translation>请写入单位法线，或不写法线。</translation>
    </message>
    <message>
        <source>an accessor&apos;s count disagrees with its Draco data</source>
        <translation>访问器的元素数与其 Draco 数据不符</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>请写入压缩后网格的元素数。</translation>
    </message>
    <message>
        <source>attribute %1 is shorter than POSITION, or of the wrong type</source>
        <translation>属性 %1 比 POSITION 短，或类型有误</translation>
    </message>
    <message>
        <source>a mesh has no position that is a number</source>
        <translation>某个网格的所有位置都不是数值</translation>
    </message>
    <message>
        <source>the shader&apos;s size</source>
        <translation>着色器的大小</translation>
    </message>
    <message>
        <source>the number of attributes or uniforms</source>
        <translation>属性或 uniform 的数量</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>a uniform&apos;s value has the wrong type</source>
        <translation>uniform 值的类型有误</translation>
    </message>
    <message>
        <source>Give the value that the technique&apos;s parameter declares.</source>
        <translation>请按渲染技术参数的声明提供值。</translation>
    </message>
    <message>
        <source>more than %1 sets of texture coordinates</source>
        <translation>超过 %1 组纹理坐标</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>the ETC1S data is damaged or cut short</source>
        <translation>ETC1S 数据损坏或被截断</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 图像</translation>
    </message>
    <message>
        <source>the image is not JPEG, PNG, WebP or KTX2</source>
        <translation>图像不是 JPEG、PNG、WebP 或 KTX2</translation>
    </message>
    <message>
        <source>the %1 image is damaged or cut short</source>
        <translation>%1 图像损坏或被截断</translation>
    </message>
    <message>
        <source>the image&apos;s header is damaged</source>
        <translation>图像的文件头损坏</translation>
    </message>
    <message>
        <source>the image&apos;s side</source>
        <translation>图像的边长</translation>
    </message>
    <message>
        <source>the Zstandard data is damaged or cut short</source>
        <translation>Zstandard 数据损坏或被截断</translation>
    </message>
    <message>
        <source>the first ETC1S image refers to an earlier frame</source>
        <translation>第一幅 ETC1S 图像引用了更早的帧</translation>
    </message>
    <message>
        <source>it is not a KTX2 image</source>
        <translation>这不是 KTX2 图像</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>图像没有像素</translation>
    </message>
    <message>
        <source>it inflates to more than the limit of %1 bytes</source>
        <translation>解压后超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>gzip 数据损坏或被截断</translation>
    </message>
    <message>
        <source>the folder has no tileset.json; name the file to open</source>
        <translation>文件夹中没有 tileset.json；请指定要打开的文件</translation>
    </message>
    <message>
        <source>no such file; the URI should begin &quot;./%1&quot;, not &quot;.%1&quot;</source>
        <translation>文件不存在；URI 应以 &quot;./%1&quot; 开头，而非 &quot;.%1&quot;</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>there is no such source</source>
        <translation>该数据源不存在</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是常规文件</translation>
    </message>
    <message>
        <source>the file is gzipped on disk</source>
        <translation>磁盘上的文件经过 gzip 压缩</translation>
    </message>
    <message>
        <source>Store it plain, or serve it with Content-Encoding: gzip.</source>
        <translation>请不压缩存储，或使用 Content-Encoding: gzip 提供。</translation>
    </message>
    <message>
        <source>a URI differs from its file&apos;s name in case</source>
        <translation>URI 与文件名的大小写不一致</translation>
    </message>
    <message>
        <source>Match the case, as web servers require.</source>
        <translation>请按 Web 服务器的要求统一大小写。</translation>
    </message>
    <message>
        <source>the file&apos;s size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>the package has no such entry</source>
        <translation>包中没有该条目</translation>
    </message>
    <message>
        <source>the zip package cannot be read: %1</source>
        <translation>无法读取 zip 包：%1</translation>
    </message>
    <message>
        <source>the entry&apos;s size</source>
        <translation>条目大小</translation>
    </message>
    <message>
        <source>the zip entry cannot be read: %1</source>
        <translation>无法读取 zip 条目：%1</translation>
    </message>
    <message>
        <source>the zip entry is damaged or cut short</source>
        <translation>zip 条目损坏或被截断</translation>
    </message>
    <message>
        <source>the SQLite package cannot be read: %1</source>
        <translation>无法读取 SQLite 包：%1</translation>
    </message>
    <message>
        <source>a URI&apos;s length</source>
        <translation>URI 的长度</translation>
    </message>
    <message>
        <source>a URI uses backslashes</source>
        <translation>URI 使用了反斜杠</translation>
    </message>
    <message>
        <source>Separate folders with /.</source>
        <translation>请用 / 分隔文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid URI</source>
        <translation>“%1”不是有效的 URI</translation>
    </message>
    <message>
        <source>remote content may not name the local file &quot;%1&quot;</source>
        <translation>远程内容不得引用本地文件“%1”</translation>
    </message>
    <message>
        <source>the URI scheme &quot;%1&quot; is not allowed here</source>
        <translation>此处不允许使用 URI 方案“%1”</translation>
    </message>
    <message>
        <source>a local file&apos;s URI has a query string</source>
        <translation>本地文件的 URI 带有查询字符串</translation>
    </message>
    <message>
        <source>Name only the file.</source>
        <translation>请只写文件名。</translation>
    </message>
    <message>
        <source>(data URI)</source>
        <translation>（数据 URI）</translation>
    </message>
    <message>
        <source>a data URI has no comma</source>
        <translation>数据 URI 缺少逗号</translation>
    </message>
    <message>
        <source>it is neither an array nor a reference to the binary body</source>
        <translation>既不是数组，也不是对二进制体的引用</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>属性“%1”</translation>
    </message>
    <message>
        <source>the hierarchy has a class id that is out of range</source>
        <translation>层次结构含有超出范围的类 ID</translation>
    </message>
    <message>
        <source>the hierarchy has a parent id that is out of range</source>
        <translation>层次结构含有超出范围的父级 ID</translation>
    </message>
    <message>
        <source>the hierarchy has fewer ids than instances</source>
        <translation>层次结构的 ID 少于实例数</translation>
    </message>
    <message>
        <source>its offsets decrease</source>
        <translation>其偏移值递减</translation>
    </message>
    <message>
        <source>the array&apos;s length</source>
        <translation>数组长度</translation>
    </message>
    <message>
        <source>its offsets are not integers</source>
        <translation>其偏移值不是整数</translation>
    </message>
    <message>
        <source>the schema has no class &quot;%1&quot;</source>
        <translation>模式中没有类“%1”</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap 贡献者</translation>
    </message>
    <message>
        <source>a header is written as &quot;Name: value&quot; on one line</source>
        <translation>标头应写成一行“名称: 值”</translation>
    </message>
    <message>
        <source>a tileset may not name a Cesium ion asset</source>
        <translation>瓦片集不得引用 Cesium ion 资产</translation>
    </message>
    <message>
        <source>it is not a valid http or https address</source>
        <translation>这不是有效的 http 或 https 地址</translation>
    </message>
    <message>
        <source>the number of redirects</source>
        <translation>重定向次数</translation>
    </message>
    <message>
        <source>%1 when asking Cesium ion for the asset</source>
        <translation>向 Cesium ion 请求资产时：%1</translation>
    </message>
    <message>
        <source>%1 when asking Google for a new session</source>
        <translation>向 Google 请求新会话时：%1</translation>
    </message>
    <message>
        <source>bad request</source>
        <translation>请求无效</translation>
    </message>
    <message>
        <source>credentials are missing or wrong</source>
        <translation>凭据缺失或有误</translation>
    </message>
    <message>
        <source>access is forbidden</source>
        <translation>禁止访问</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>the proxy needs credentials</source>
        <translation>代理需要凭据</translation>
    </message>
    <message>
        <source>too many requests</source>
        <translation>请求过多</translation>
    </message>
    <message>
        <source>the service is unavailable</source>
        <translation>服务不可用</translation>
    </message>
    <message>
        <source>server error</source>
        <translation>服务器错误</translation>
    </message>
    <message>
        <source>the server sent no file</source>
        <translation>服务器未发送文件</translation>
    </message>
    <message>
        <source>HTTP %1 (%2)</source>
        <translation>HTTP %1（%2）</translation>
    </message>
    <message>
        <source>the server redirects without a valid address</source>
        <translation>服务器重定向未提供有效地址</translation>
    </message>
    <message>
        <source>the server redirects to an address that is not http or https</source>
        <translation>服务器重定向到非 http 或 https 的地址</translation>
    </message>
    <message>
        <source>the server redirects from https to unencrypted http</source>
        <translation>服务器从 https 重定向到未加密的 http</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted: %1</source>
        <translation>服务器证书不受信任：%1</translation>
    </message>
    <message>
        <source>the server refused the connection</source>
        <translation>服务器拒绝连接</translation>
    </message>
    <message>
        <source>the host was not found</source>
        <translation>未找到主机</translation>
    </message>
    <message>
        <source>the connection timed out</source>
        <translation>连接超时</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>the TLS handshake failed</source>
        <translation>TLS 握手失败</translation>
    </message>
    <message>
        <source>the server&apos;s reply is not valid HTTP</source>
        <translation>服务器的响应不是有效的 HTTP</translation>
    </message>
    <message>
        <source>the proxy cannot be reached</source>
        <translation>无法连接代理</translation>
    </message>
    <message>
        <source>the connection failed</source>
        <translation>连接失败</translation>
    </message>
    <message>
        <source>a Cesium ion asset is written as ion: and its number</source>
        <translation>Cesium ion 资产应写为 ion: 加其编号</translation>
    </message>
    <message>
        <source>the Cesium ion server is not an http or https address</source>
        <translation>Cesium ion 服务器不是 http 或 https 地址</translation>
    </message>
    <message>
        <source>the reply of Cesium ion is not JSON</source>
        <translation>Cesium ion 的响应不是 JSON</translation>
    </message>
    <message>
        <source>the Cesium ion asset is of type %1, not 3D Tiles</source>
        <translation>Cesium ion 资产的类型为 %1，而非 3D Tiles</translation>
    </message>
    <message>
        <source>the reply of Cesium ion has no http or https address</source>
        <translation>Cesium ion 的响应中没有 http 或 https 地址</translation>
    </message>
    <message>
        <source>the reply of Cesium ion leads from https to unencrypted http</source>
        <translation>Cesium ion 的响应从 https 指向未加密的 http</translation>
    </message>
    <message>
        <source>Google&apos;s root tileset names no session</source>
        <translation>Google 的根瓦片集未指定会话</translation>
    </message>
    <message>
        <source>the file&apos;s size in bytes</source>
        <translation>文件的字节数</translation>
    </message>
    <message>
        <source>minutes and seconds must be below 60</source>
        <translation>分和秒必须小于 60</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a coordinate</source>
        <translation>“%1”不是坐标的一部分</translation>
    </message>
    <message>
        <source>a minus sign must stand directly before its number</source>
        <translation>负号必须紧接在数字之前</translation>
    </message>
    <message>
        <source>z %1 (local)</source>
        <translation>z %1（局部）</translation>
    </message>
    <message>
        <source>type two coordinates and, if you like, a height, such as 52.37, 4.89</source>
        <translation>请输入两个坐标和可选的高度，如 52.37, 4.89</translation>
    </message>
    <message>
        <source>the latitude, which comes first, must be within ±90°; or add N, S, E and W</source>
        <translation>纬度在前，且必须在 ±90° 以内；或加上 N、S、E 和 W</translation>
    </message>
    <message>
        <source>the coordinate lies outside %1</source>
        <translation>坐标位于 %1 范围之外</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be a decimal or a thousand; write it without grouping, or with other than three decimals</source>
        <translation>“%1”中的分隔符可能是小数点或千位分隔符；请去掉分组，或使小数位数不为三位</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 不是有限数</translation>
    </message>
    <message>
        <source>%1 is not three finite numbers</source>
        <translation>%1 不是三个有限数</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 为 %2，但必须在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a colour such as #ffd9a0</source>
        <translation>%1 为“%2”，不是如 #ffd9a0 的颜色</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a finite number</source>
        <translation>%1 为“%2”，不是有限数</translation>
    </message>
    <message>
        <source>the number of lights</source>
        <translation>光源数</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>要素 %1</translation>
    </message>
    <message>
        <source>its geometry is not a point</source>
        <translation>其几何图形不是点</translation>
    </message>
    <message>
        <source>it is neither JSON nor CSV with the columns longitude, latitude and height</source>
        <translation>既不是 JSON，也不是含 longitude、latitude 和 height 列的 CSV</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; must be converted: lights are in degrees, metres and candela</source>
        <translation>列“%1”需要换算：光源使用度、米和坎德拉</translation>
    </message>
    <message>
        <source>it has more cells than the header; put numbers with a decimal comma in quotes</source>
        <translation>单元格多于表头；请给以逗号作小数点的数加引号</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 不是列表</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>光源 %1</translation>
    </message>
    <message>
        <source>it has neither a &quot;lights&quot; list nor GeoJSON features</source>
        <translation>既没有 &quot;lights&quot; 列表，也没有 GeoJSON 要素</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>perimeter %1</source>
        <translation>周长 %1</translation>
    </message>
    <message>
        <source>horizontal %1</source>
        <translation>水平 %1</translation>
    </message>
    <message>
        <source>vertical %1</source>
        <translation>垂直 %1</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>GeoJSON needs longitude and latitude; place the layer or assign its coordinate system first</source>
        <translation>GeoJSON 需要经纬度；请先放置图层或指定其坐标系</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>蓝色系</translation>
    </message>
    <message>
        <source>Blue to orange</source>
        <translation>蓝到橙</translation>
    </message>
    <message>
        <source>Sample town</source>
        <translation>示例城镇</translation>
    </message>
    <message>
        <source>ion asset %1</source>
        <translation>ion 资产 %1</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1 不能为“%2”</translation>
    </message>
    <message>
        <source>a newer Tilescope wrote this project (format %1; this one reads up to %2)</source>
        <translation>此工程由更新版本的 Tilescope 写入（格式 %1；本版本最高支持 %2）</translation>
    </message>
    <message>
        <source>direction and up must be neither zero nor parallel</source>
        <translation>direction 和 up 不能为零，也不能平行</translation>
    </message>
    <message>
        <source>a world file needs an orthographic view from straight above</source>
        <translation>世界文件需要正上方的正射视图</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>已绘制</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>Drawn until the right level of detail has loaded.</source>
        <translation>在合适的细节层级加载完成前绘制。</translation>
    </message>
    <message>
        <source>Drawn: it is in view and has the detail asked for.</source>
        <translation>已绘制：位于视图内且达到所需细节。</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>未绘制：%1。</translation>
    </message>
    <message>
        <source>its layer is hidden</source>
        <translation>其图层已隐藏</translation>
    </message>
    <message>
        <source>its bounding volume is out of view</source>
        <translation>其包围体在视图之外</translation>
    </message>
    <message>
        <source>an ancestor&apos;s bounding volume is out of view</source>
        <translation>祖先的包围体在视图之外</translation>
    </message>
    <message>
        <source>the camera is outside the viewer request volume</source>
        <translation>相机在查看器请求体之外</translation>
    </message>
    <message>
        <source>it only leads to other tiles</source>
        <translation>它仅指向其他瓦片</translation>
    </message>
    <message>
        <source>its content is empty, out of view or waits for its siblings</source>
        <translation>其内容为空、在视图之外或正在等待同级瓦片</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>仍在加载</translation>
    </message>
    <message>
        <source>Basemap</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>the basemap cannot be used</source>
        <translation>无法使用底图</translation>
    </message>
    <message>
        <source>the coordinate system cannot be used</source>
        <translation>无法使用坐标系</translation>
    </message>
    <message>
        <source>the style fails for some features</source>
        <translation>样式对部分要素求值失败</translation>
    </message>
    <message>
        <source>the style cannot be used</source>
        <translation>无法使用样式</translation>
    </message>
    <message>
        <source>Correct the layer&apos;s settings.</source>
        <translation>请更正图层设置。</translation>
    </message>
    <message>
        <source>Correct the style.</source>
        <translation>请更正样式。</translation>
    </message>
    <message>
        <source>the JSON is neither a tileset nor a glTF</source>
        <translation>该 JSON 既不是瓦片集也不是 glTF</translation>
    </message>
    <message>
        <source>it is not a subtree file</source>
        <translation>这不是子树文件</translation>
    </message>
    <message>
        <source>the provider&apos;s terms do not allow reading the whole tileset</source>
        <translation>提供方的条款不允许读取整个瓦片集</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>%1 is not a colour</source>
        <translation>%1 不是颜色</translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression</source>
        <translation>%1 不是有效的正则表达式</translation>
    </message>
    <message>
        <source>%1 is not a set of the flags g, i, m, u and y</source>
        <translation>%1 不是标志 g、i、m、u 和 y 的组合</translation>
    </message>
    <message>
        <source>%1 has no component %2</source>
        <translation>%1 没有分量 %2</translation>
    </message>
    <message>
        <source>the regular expression takes too many steps</source>
        <translation>正则表达式的步数过多</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to (%2)</source>
        <translation>“%1”不适用于 (%2)</translation>
    </message>
    <message>
        <source>expected %1 but got %2</source>
        <translation>应为 %1，但得到 %2</translation>
    </message>
    <message>
        <source>character %1: %2</source>
        <translation>第 %1 个字符：%2</translation>
    </message>
    <message>
        <source>%1, character %2: %3</source>
        <translation>%1，第 %2 个字符：%3</translation>
    </message>
    <message>
        <source>the expression is nested deeper than the limit of %1</source>
        <translation>表达式嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>there is no constant &quot;%1&quot;</source>
        <translation>不存在常量“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; a property is written ${%1} and text &apos;%1&apos;</source>
        <translation>“%1”未知；属性应写为 ${%1}，文本应写为 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a quoted name or an index</source>
        <translation>带引号的名称或索引</translation>
    </message>
    <message>
        <source>there is no function &quot;%1&quot;</source>
        <translation>不存在函数“%1”</translation>
    </message>
    <message>
        <source>expected %1 but the expression ends</source>
        <translation>应为%1，但表达式已结束</translation>
    </message>
    <message>
        <source>equality is written === or !==</source>
        <translation>相等比较应写为 === 或 !==</translation>
    </message>
    <message>
        <source>expected %1 but found &quot;%2&quot;</source>
        <translation>应为%1，但遇到“%2”</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数值</translation>
    </message>
    <message>
        <source>a property name</source>
        <translation>属性名</translation>
    </message>
    <message>
        <source>the string has no closing %1</source>
        <translation>字符串缺少结尾的 %1</translation>
    </message>
    <message>
        <source>%1 is not an expression in a string</source>
        <translation>%1 不是字符串形式的表达式</translation>
    </message>
    <message>
        <source>%1 has no array of conditions</source>
        <translation>%1 没有条件数组</translation>
    </message>
    <message>
        <source>%1 is not a pair of a test and a result</source>
        <translation>%1 不是由条件和结果组成的一对值</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1 不是对象</translation>
    </message>
    <message>
        <source>the style is not a JSON object</source>
        <translation>样式不是 JSON 对象</translation>
    </message>
    <message>
        <source>the JSON is not a style: it has no show, color, pointSize, defines or meta</source>
        <translation>该 JSON 不是样式：没有 show、color、pointSize、defines 或 meta</translation>
    </message>
    <message>
        <source>implicit tiling needs subtreeLevels and a subtrees URI</source>
        <translation>隐式瓦片划分需要 subtreeLevels 和 subtrees URI</translation>
    </message>
    <message>
        <source>the subtree has no tileAvailability</source>
        <translation>子树没有 tileAvailability</translation>
    </message>
    <message>
        <source>the subtree has an index that is out of range</source>
        <translation>子树含有超出范围的索引</translation>
    </message>
    <message>
        <source>the subtree&apos;s decoded size</source>
        <translation>子树解码后的大小</translation>
    </message>
    <message>
        <source>its numbers are too large</source>
        <translation>其数值过大</translation>
    </message>
    <message>
        <source>a transform does not have 16 numbers, so it is ignored</source>
        <translation>变换不是 16 个数，已忽略</translation>
    </message>
    <message>
        <source>Write a 4 × 4 matrix.</source>
        <translation>请写入 4 × 4 矩阵。</translation>
    </message>
    <message>
        <source>a tile&apos;s transform is too large</source>
        <translation>瓦片的变换过大</translation>
    </message>
    <message>
        <source>refine is neither ADD nor REPLACE</source>
        <translation>refine 既不是 ADD 也不是 REPLACE</translation>
    </message>
    <message>
        <source>Write ADD or REPLACE.</source>
        <translation>请写 ADD 或 REPLACE。</translation>
    </message>
    <message>
        <source>refine is not in capitals</source>
        <translation>refine 未使用大写</translation>
    </message>
    <message>
        <source>an external root has no refine and inherits ADD, so coarse tiles may cover fine ones</source>
        <translation>外部根瓦片没有 refine 而继承了 ADD，粗瓦片可能遮盖细瓦片</translation>
    </message>
    <message>
        <source>the root has no refine</source>
        <translation>根瓦片没有 refine</translation>
    </message>
    <message>
        <source>State ADD or REPLACE on the root.</source>
        <translation>请在根瓦片上声明 ADD 或 REPLACE。</translation>
    </message>
    <message>
        <source>a tile has no geometricError</source>
        <translation>瓦片没有 geometricError</translation>
    </message>
    <message>
        <source>State it; 0 for a leaf.</source>
        <translation>请声明该值；叶节点为 0。</translation>
    </message>
    <message>
        <source>a viewer request volume is malformed, so it is ignored</source>
        <translation>查看器请求体格式有误，已忽略</translation>
    </message>
    <message>
        <source>Correct the volume.</source>
        <translation>请更正该范围体。</translation>
    </message>
    <message>
        <source>a bounding volume is malformed, so the parent&apos;s is used</source>
        <translation>包围体格式有误，已改用父瓦片的包围体</translation>
    </message>
    <message>
        <source>implicit tiling needs a box, a region or an S2 cell</source>
        <translation>隐式瓦片划分需要 box、region 或 S2 单元</translation>
    </message>
    <message>
        <source>the depth of the tile tree</source>
        <translation>瓦片树的深度</translation>
    </message>
    <message>
        <source>content lies wholly outside its bounding volume, so it may be out of view</source>
        <translation>内容完全位于其包围体之外，可能不在视图内</translation>
    </message>
    <message>
        <source>Correct the volume, the transform or the up axis.</source>
        <translation>请更正包围体、变换或向上轴。</translation>
    </message>
    <message>
        <source>content has &quot;url&quot; instead of &quot;uri&quot;</source>
        <translation>content 使用了 &quot;url&quot; 而非 &quot;uri&quot;</translation>
    </message>
    <message>
        <source>Rename it, as 3D Tiles 1.0 requires.</source>
        <translation>请按 3D Tiles 1.0 的要求重命名。</translation>
    </message>
    <message>
        <source>the required tileset extension %1</source>
        <translation>必需的瓦片集扩展 %1</translation>
    </message>
    <message>
        <source>schema</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>the tileset includes itself, in a cycle</source>
        <translation>瓦片集循环包含自身</translation>
    </message>
    <message>
        <source>the nesting of external tilesets</source>
        <translation>外部瓦片集的嵌套深度</translation>
    </message>
    <message>
        <source>the tileset has no root tile</source>
        <translation>瓦片集没有根瓦片</translation>
    </message>
    <message>
        <source>there is no box, region or sphere</source>
        <translation>没有 box、region 或 sphere</translation>
    </message>
    <message>
        <source>a region is in degrees instead of radians</source>
        <translation>region 使用了度而非弧度</translation>
    </message>
    <message>
        <source>it is too large for WebP; use PNG, JPEG or TIFF</source>
        <translation>对 WebP 而言过大；请使用 PNG、JPEG 或 TIFF</translation>
    </message>
    <message>
        <source>the name must end in .png, .jpg, .webp or .tif</source>
        <translation>名称必须以 .png、.jpg、.webp 或 .tif 结尾</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, but %1 offers %2</source>
        <translation>Tilescope 需要 OpenGL 3.3，但 %1 提供的是 %2</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3 through EGL; without a graphics card, install Mesa (libegl-mesa0, libgl1-mesa-dri)</source>
        <translation>Tilescope 需要通过 EGL 使用 OpenGL 3.3；若没有显卡，请安装 Mesa (libegl-mesa0, libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 × %2 pixels with %3 samples</source>
        <translation>显卡驱动无法以 %3 个采样绘制 %1 × %2 像素</translation>
    </message>
    <message>
        <source>an embedded shader does not compile, so a built-in material is used</source>
        <translation>内嵌着色器无法编译，已改用内置材质</translation>
    </message>
    <message>
        <source>Correct the shader, or export with glTF 2.0 materials.</source>
        <translation>请更正着色器，或使用 glTF 2.0 材质导出。</translation>
    </message>
    <message>
        <source>the graphics driver ran out of memory; lower the memory budget</source>
        <translation>显卡驱动内存不足；请降低内存限额</translation>
    </message>
    <message>
        <source>the graphics driver refuses a built-in shader: %1</source>
        <translation>显卡驱动拒绝了内置着色器：%1</translation>
    </message>
    <message>
        <source>vertex shader</source>
        <translation>顶点着色器</translation>
    </message>
    <message>
        <source>fragment shader</source>
        <translation>片段着色器</translation>
    </message>
    <message>
        <source>linker</source>
        <translation>链接器</translation>
    </message>
    <message>
        <source>the shader uses more than %1 textures</source>
        <translation>着色器使用了超过 %1 个纹理</translation>
    </message>
    <message>
        <source>texture, %1 × %2</source>
        <translation>纹理，%1 × %2</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>无纹理</translation>
    </message>
    <message>
        <source>not in the mesh</source>
        <translation>不在网格中</translation>
    </message>
    <message>
        <source>, normalised</source>
        <translation>，已归一化</translation>
    </message>
    <message>
        <source>, octahedral</source>
        <translation>，八面体编码</translation>
    </message>
    <message>
        <source>, decoded as × (%1) + (%2)</source>
        <translation>，按 × (%1) + (%2) 解码</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建工程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open &amp;URL…</source>
        <translation>打开 URL(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近使用(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>保存工程(&amp;S)</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>工程另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export screenshot…</source>
        <translation>导出截图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;view file…</source>
        <translation>导出视图文件(&amp;V)…</translation>
    </message>
    <message>
        <source>Export view file</source>
        <translation>导出视图文件</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy screenshot</source>
        <translation>复制截图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Hide selected features</source>
        <translation>隐藏所选要素(&amp;H)</translation>
    </message>
    <message>
        <source>Hide features</source>
        <translation>隐藏要素</translation>
    </message>
    <message>
        <source>&amp;Isolate selected features</source>
        <translation>仅显示所选要素(&amp;I)</translation>
    </message>
    <message>
        <source>Isolate features</source>
        <translation>单独显示要素</translation>
    </message>
    <message>
        <source>&amp;Show all features</source>
        <translation>显示所有要素(&amp;S)</translation>
    </message>
    <message>
        <source>Show features</source>
        <translation>显示要素</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>初始视图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;North up</source>
        <translation>北向朝上(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Go to coordinate…</source>
        <translation>转到坐标(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Look from</source>
        <translation>观察方位(&amp;L)</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南侧</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西侧</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北侧</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东侧</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正射投影(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Map view</source>
        <translation>地图视图(&amp;M)</translation>
    </message>
    <message>
        <source>Add &amp;bookmark</source>
        <translation>添加书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Shading</source>
        <translation>着色(&amp;S)</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>有光照</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Toon</source>
        <translation>卡通</translation>
    </message>
    <message>
        <source>More detail</source>
        <translation>增加细节</translation>
    </message>
    <message>
        <source>Less detail</source>
        <translation>减少细节</translation>
    </message>
    <message>
        <source>Largest screen-space error</source>
        <translation>最大屏幕空间误差</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>剖切</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>识别(&amp;I)</translation>
    </message>
    <message>
        <source>Measure &amp;point</source>
        <translation>测量点(&amp;P)</translation>
    </message>
    <message>
        <source>Measure &amp;distance</source>
        <translation>测量距离(&amp;D)</translation>
    </message>
    <message>
        <source>Measure poly&amp;line</source>
        <translation>测量折线(&amp;L)</translation>
    </message>
    <message>
        <source>Measure &amp;area</source>
        <translation>测量面积(&amp;A)</translation>
    </message>
    <message>
        <source>Select by polygon</source>
        <translation>按多边形选择</translation>
    </message>
    <message>
        <source>Place and move lights</source>
        <translation>放置和移动光源</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>移动剖切</translation>
    </message>
    <message>
        <source>Clipping &amp;box</source>
        <translation>裁剪盒(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clipping plane</source>
        <translation>裁剪平面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Bounding volumes</source>
        <translation>包围体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Own colours</source>
        <translation>原有颜色</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>Depth in the tree</source>
        <translation>树中深度</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>&amp;Freeze tile selection</source>
        <translation>冻结瓦片选择(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Isolate selected tile</source>
        <translation>仅显示所选瓦片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Pin a level…</source>
        <translation>固定层级(&amp;P)…</translation>
    </message>
    <message>
        <source>Pin a level</source>
        <translation>固定层级</translation>
    </message>
    <message>
        <source>Level, from 0 for the coarsest:</source>
        <translation>层级（0 为最粗）：</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys: pan
Right-drag, or Shift and the arrow keys: orbit
Ctrl and drag: look around
Wheel, + and −: zoom
Double-click: fly there
Click, or Space: use the tool
Escape: cancel, or deselect</source>
        <translation>拖动或方向键：平移
右键拖动或 Shift+方向键：环绕
Ctrl+拖动：环视
滚轮、+ 和 −：缩放
双击：飞到该处
单击或空格：使用工具
Esc：放弃或取消选择</translation>
    </message>
    <message>
        <source>&amp;About Tilescope</source>
        <translation>关于 Tilescope(&amp;A)</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated.</source>
        <translation>德语、日语和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Open URL</source>
        <translation>打开 URL</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>标头</translation>
    </message>
    <message>
        <source>Type an address that begins with https://, http:// or ion:, or the path of a file.</source>
        <translation>请输入以 https://、http:// 或 ion: 开头的地址，或文件路径。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Web Mercator tiles. For TMS, whose rows count from the south, write {-y}.</source>
        <translation>Web 墨卡托瓦片。TMS 的行号从南侧算起，请写 {-y}。</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>For the readout, picks and world files. Leave it empty for WGS 84 latitude and longitude.</source>
        <translation>用于坐标显示、拾取和世界文件。留空则使用 WGS 84 经纬度。</translation>
    </message>
    <message>
        <source>Go to coordinate</source>
        <translation>转到坐标</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Easting and northing in %1, or degrees with N, S, E and W.</source>
        <translation>%1 中的东坐标和北坐标，或带 N、S、E、W 的度数。</translation>
    </message>
    <message>
        <source>Latitude first, as in 52.37, 4.89 or 52°22&apos;12&quot;N 4°53&apos;24&quot;E. A height may follow.</source>
        <translation>纬度在前，如 52.37, 4.89 或 52°22&apos;12&quot;N 4°53&apos;24&quot;E。其后可跟高度。</translation>
    </message>
    <message>
        <source>Export screenshot</source>
        <translation>导出截图</translation>
    </message>
    <message>
        <source>Loading and drawing the finished view…</source>
        <translation>正在加载并绘制完整视图…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图像已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Twice the view</source>
        <translation>视图的两倍</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Copyright notices</source>
        <translation>版权声明</translation>
    </message>
    <message>
        <source>One file for each bookmark</source>
        <translation>每个书签一个文件</translation>
    </message>
    <message>
        <source>World file, for GIS</source>
        <translation>世界文件（用于 GIS）</translation>
    </message>
    <message>
        <source>Copy to clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>The picture is incomplete: some tiles failed. The Problems panel lists them.</source>
        <translation>图像不完整：部分瓦片加载失败。详见“问题”面板。</translation>
    </message>
    <message>
        <source>The picture lacks detail, because of the memory budget.</source>
        <translation>受内存限额影响，图像细节不足。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>点大小</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>磁盘缓存</translation>
    </message>
    <message>
        <source>Clear the disk cache</source>
        <translation>清除磁盘缓存</translation>
    </message>
    <message>
        <source>The disk cache is empty.</source>
        <translation>磁盘缓存为空。</translation>
    </message>
    <message>
        <source>Cesium ion server</source>
        <translation>Cesium ion 服务器</translation>
    </message>
    <message>
        <source>Cesium ion token</source>
        <translation>Cesium ion 令牌</translation>
    </message>
    <message>
        <source>Google Maps key</source>
        <translation>Google Maps 密钥</translation>
    </message>
    <message>
        <source>Keep these keys in the system keychain</source>
        <translation>将这些密钥保存在系统密钥环中</translation>
    </message>
    <message>
        <source>The server&apos;s address must begin with https:// or http://.</source>
        <translation>服务器地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The language changes the next time Tilescope starts.</source>
        <translation>语言将在下次启动 Tilescope 时更改。</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Add a bookmark to come back to this view. Double-click one to rename it.</source>
        <translation>添加书签以便返回此视图。双击书签可重命名。</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Delete bookmark</source>
        <translation>删除书签</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>How rules combine</source>
        <translation>规则组合方式</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>有值</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Open a tileset, or drop one on the window.</source>
        <translation>请打开瓦片集，或将其拖放到窗口中。</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>更改图层</translation>
    </message>
    <message>
        <source>Add layer from file…</source>
        <translation>从文件添加图层…</translation>
    </message>
    <message>
        <source>Add layer from URL…</source>
        <translation>从 URL 添加图层…</translation>
    </message>
    <message>
        <source>Change source…</source>
        <translation>更改数据源…</translation>
    </message>
    <message>
        <source>Zoom to layer</source>
        <translation>缩放到图层</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>高度偏移</translation>
    </message>
    <message>
        <source>Earth-centred or local</source>
        <translation>地心或局部</translation>
    </message>
    <message>
        <source>For a tileset in projected coordinates, such as EPSG:3857.</source>
        <translation>用于采用投影坐标（如 EPSG:3857）的瓦片集。</translation>
    </message>
    <message>
        <source>Source CRS</source>
        <translation>源 CRS</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>单击放置</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放比例</translation>
    </message>
    <message>
        <source>Draw both sides of faces</source>
        <translation>双面绘制</translation>
    </message>
    <message>
        <source>Do not cull by bounding volumes</source>
        <translation>不按包围体剔除</translation>
    </message>
    <message>
        <source>Place layer</source>
        <translation>放置图层</translation>
    </message>
    <message>
        <source>Not georeferenced. Give its CRS, or place it.</source>
        <translation>未地理配准。请指定其 CRS 或放置它。</translation>
    </message>
    <message>
        <source>Place on the globe</source>
        <translation>放置到地球上</translation>
    </message>
    <message>
        <source>XYZ or TMS template…</source>
        <translation>XYZ 或 TMS 模板…</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Place lights by clicking, or import street lamps.</source>
        <translation>单击以放置光源，或导入路灯。</translation>
    </message>
    <message>
        <source>Import lights…</source>
        <translation>导入光源…</translation>
    </message>
    <message>
        <source>Delete lights</source>
        <translation>删除光源</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Spot cone</source>
        <translation>聚光锥角</translation>
    </message>
    <message>
        <source>Drag to set the time of day.</source>
        <translation>拖动以设置时刻。</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>更改光源</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>添加光源</translation>
    </message>
    <message>
        <source>At a date and time</source>
        <translation>指定日期和时间</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Only from dusk to dawn</source>
        <translation>仅从黄昏到黎明</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>播放动画</translation>
    </message>
    <message>
        <source>Heat map of lights per cell</source>
        <translation>每单元光源数热力图</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Choose a measuring tool in the toolbar, and click in the view.</source>
        <translation>请在工具栏中选择测量工具，然后在视图中单击。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete measurements</source>
        <translation>删除测量</translation>
    </message>
    <message>
        <source>Export measurements</source>
        <translation>导出测量</translation>
    </message>
    <message>
        <source>Animation time</source>
        <translation>动画时间</translation>
    </message>
    <message>
        <source>Back to the rest pose</source>
        <translation>恢复初始姿态</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Nothing in view is animated or has movable parts.</source>
        <translation>视图中没有带动画或可动部件的内容。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>解决方法</translation>
    </message>
    <message>
        <source>No problems in the tiles loaded so far. Check the whole tileset to read the rest.</source>
        <translation>目前已加载的瓦片没有问题。检查整个瓦片集可读取其余部分。</translation>
    </message>
    <message>
        <source>Retry failed tiles</source>
        <translation>重试失败的瓦片</translation>
    </message>
    <message>
        <source>Cancelled; the list is incomplete.</source>
        <translation>已取消；列表不完整。</translation>
    </message>
    <message>
        <source>Check whole tileset</source>
        <translation>检查整个瓦片集</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Click a feature in the view to read its attributes.</source>
        <translation>在视图中单击要素以查看其属性。</translation>
    </message>
    <message>
        <source>Feature %1</source>
        <translation>要素 %1</translation>
    </message>
    <message>
        <source>At this point</source>
        <translation>此点处</translation>
    </message>
    <message>
        <source>From the style</source>
        <translation>来自样式</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Geometric error</source>
        <translation>几何误差</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Shader stage</source>
        <translation>着色器阶段</translation>
    </message>
    <message>
        <source>The file&apos;s own shader shows here. A built-in material has none.</source>
        <translation>此处显示文件自带的着色器。内置材质没有自带着色器。</translation>
    </message>
    <message>
        <source>Click a surface to see the shader that draws it.</source>
        <translation>单击表面以查看绘制它的着色器。</translation>
    </message>
    <message>
        <source>Attributes and uniforms</source>
        <translation>属性和 uniform</translation>
    </message>
    <message>
        <source>Compiled without messages.</source>
        <translation>编译完成，没有消息。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>顶点着色器</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>片段着色器</translation>
    </message>
    <message>
        <source>Original source</source>
        <translation>原始源码</translation>
    </message>
    <message>
        <source>Patched source</source>
        <translation>修补后的源码</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Tiles drawn</source>
        <translation>已绘制瓦片</translation>
    </message>
    <message>
        <source>Tiles loaded</source>
        <translation>已加载瓦片</translation>
    </message>
    <message>
        <source>Tiles failed</source>
        <translation>失败的瓦片</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Saved by packing</source>
        <translation>打包节省</translation>
    </message>
    <message>
        <source>Lights in view</source>
        <translation>视图内光源</translation>
    </message>
    <message>
        <source>Lights per cell</source>
        <translation>每单元光源</translation>
    </message>
    <message>
        <source>Light binning</source>
        <translation>光源分格</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Load style…</source>
        <translation>加载样式…</translation>
    </message>
    <message>
        <source>Save style…</source>
        <translation>保存样式…</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>更改样式</translation>
    </message>
    <message>
        <source>This attribute does not hold numbers. Choose another.</source>
        <translation>此属性不含数值。请选择其他属性。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Graduated classes</source>
        <translation>渐进</translation>
    </message>
    <message>
        <source>The style&apos;s JSON</source>
        <translation>样式的 JSON</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>等间隔</translation>
    </message>
    <message>
        <source>Replace the features&apos; own colours</source>
        <translation>替换要素的原有颜色</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Attribute table</source>
        <translation>属性表</translation>
    </message>
    <message>
        <source>The features of the current layer show here, including those that are not loaded.</source>
        <translation>此处显示当前图层的要素，包括尚未加载的要素。</translation>
    </message>
    <message>
        <source>Search any value</source>
        <translation>搜索任意值</translation>
    </message>
    <message>
        <source>Filter, such as ${height} &gt; 30</source>
        <translation>过滤器，如 ${height} &gt; 30</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>The filter is not applied: %1.</source>
        <translation>未应用过滤器：%1。</translation>
    </message>
    <message>
        <source>Export features</source>
        <translation>导出要素</translation>
    </message>
    <message>
        <source>Clear the polygon</source>
        <translation>清除多边形</translation>
    </message>
    <message>
        <source>Tile inspector</source>
        <translation>瓦片检查器</translation>
    </message>
    <message>
        <source>Click a surface, or select a tile in the tile tree.</source>
        <translation>请单击表面，或在瓦片树中选择瓦片。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>细化方式</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU 内存</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>瓦片 %1</translation>
    </message>
    <message>
        <source>Geometric error, in metres</source>
        <translation>几何误差（米）</translation>
    </message>
    <message>
        <source>Screen-space error, in pixels</source>
        <translation>屏幕空间误差（像素）</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Tile tree</source>
        <translation>瓦片树</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Shader inspector</source>
        <translation>着色器检查器</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The project has unsaved changes. Save them?</source>
        <translation>工程有未保存的更改。是否保存？</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存工程</translation>
    </message>
    <message>
        <source>Tilescope projects</source>
        <translation>Tilescope 工程</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>The memory budget limits detail</source>
        <translation>内存限额限制了细节</translation>
    </message>
    <message>
        <source>Server unreachable: showing cached tiles</source>
        <translation>无法连接服务器：正在显示缓存的瓦片</translation>
    </message>
    <message>
        <source>Some tiles are missing</source>
        <translation>部分瓦片缺失</translation>
    </message>
    <message>
        <source>Click to measure. Drag a point to correct it.</source>
        <translation>单击以测量。拖动点可进行修正。</translation>
    </message>
    <message>
        <source>Click each point, and double-click to finish. Drag a point to correct it.</source>
        <translation>依次单击各点，双击结束。拖动点可进行修正。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>There is no surface under the cursor.</source>
        <translation>光标下没有表面。</translation>
    </message>
    <message>
        <source>Taken from %1, with a geometric error of %2 m.</source>
        <translation>取自 %1，几何误差为 %2 m。</translation>
    </message>
    <message>
        <source>Drag a square to move a face of the section, or a disc to turn it.</source>
        <translation>拖动方块可移动剖切面，拖动圆点可旋转。</translation>
    </message>
    <message>
        <source>Click to identify. Drag to pan, right-drag to orbit, scroll to zoom, double-click to fly there.</source>
        <translation>单击识别。拖动平移，右键拖动环绕，滚动缩放，双击飞到该处。</translation>
    </message>
    <message>
        <source>Click the corners of an area, and double-click to select the features in it.</source>
        <translation>单击区域的各个角点，双击以选择其中的要素。</translation>
    </message>
    <message>
        <source>Click a surface to place a light above it. Drag a light to move it.</source>
        <translation>单击表面以在其上方放置光源。拖动光源可移动它。</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>移动光源</translation>
    </message>
    <message>
        <source>There is no place on the earth under the cursor. Type the position in the Layer panel.</source>
        <translation>光标下没有地球上的位置。请在“图层”面板中输入位置。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>The finest tile at this point could not be loaded, so the point may be inexact.</source>
        <translation>此点处最精细的瓦片未能加载，该点可能不精确。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>The server of %1 is back.</source>
        <translation>%1 的服务器已恢复。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not georeferenced. Place it, or give its coordinate system, in the Layer panel.</source>
        <translation>%1 未地理配准。请在“图层”面板中放置它或指定其坐标系。</translation>
    </message>
    <message>
        <source>the file holds nothing to draw</source>
        <translation>文件中没有可绘制的内容</translation>
    </message>
    <message>
        <source>Leave empty files out.</source>
        <translation>请去掉空文件。</translation>
    </message>
    <message>
        <source>the tileset has no content</source>
        <translation>瓦片集没有内容</translation>
    </message>
    <message>
        <source>Give its tiles a content URI.</source>
        <translation>请为其瓦片指定内容 URI。</translation>
    </message>
    <message>
        <source>no tile with content lies in the view</source>
        <translation>视图中没有含内容的瓦片</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more problem(s): %1</source>
        <translation>
            <numerusform>另有 %Ln 个问题：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 and %Ln more picture(s).</source>
        <translation>
            <numerusform>已保存 %1 及另外 %Ln 张图片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln feature(s) in view, %L1 without a value.</source>
        <translation>
            <numerusform>基于视图中的 %Ln 个要素，其中 %L1 个没有值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln distinct value(s)</source>
        <translation>
            <numerusform>%Ln 个不同的值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Incomplete: %Ln file(s) could not be read in full.</source>
        <translation>
            <numerusform>不完整：%Ln 个文件未能完整读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 feature(s).</source>
        <translation>
            <numerusform>%L1 个要素，共 %L2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %L1 feature(s) to %2.</source>
        <translation>
            <numerusform>已将 %L1 个要素写入 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to load</source>
        <translation>
            <numerusform>还有 %Ln 个文件待加载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>已读取 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles: %L1. Files: %L2. Errors: %L3. Warnings: %L4.</source>
        <translation>瓦片：%L1。文件：%L2。错误：%L3。警告：%L4。</translation>
    </message>
    <message>
        <source>%1 (tile %2)</source>
        <translation>%1（瓦片 %2）</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Largest screen-space error: %L1 px</source>
        <translation>最大屏幕空间误差：%L1 px</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; expected: %3</source>
        <translation>--%1 不能为“%2”；应为：%3</translation>
    </message>
    <message>
        <source>a pixel X,Y from 0,0 to %1,%2</source>
        <translation>从 0,0 到 %1,%2 的像素 X,Y</translation>
    </message>
    <message>
        <source>Change source</source>
        <translation>更改数据源</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Type x and y. A value for z may follow.</source>
        <translation>输入 x 和 y，其后可跟 z。</translation>
    </message>
    <message>
        <source>Available after View &gt; Map view, for a single picture.</source>
        <translation>在地图视图中导出单张图片时可用。</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>of a picture</comment>
        <translation>高度</translation>
    </message>
    <message>
        <source>Same as the view</source>
        <translation>与视图相同</translation>
    </message>
    <message>
        <source>The keys could not be saved in the keychain (%1). They stay in use until Tilescope closes.</source>
        <translation>无法将密钥保存到密钥环（%1）。它们在 Tilescope 关闭前仍然有效。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>内存限额</translation>
    </message>
    <message>
        <source>Show if all rules match</source>
        <translation>满足所有规则时显示</translation>
    </message>
    <message>
        <source>Show if any rule matches</source>
        <translation>满足任一规则时显示</translation>
    </message>
    <message>
        <source>Add a rule to show only the features that match it.</source>
        <translation>添加规则后，仅显示符合规则的要素。</translation>
    </message>
    <message>
        <source>Detail factor</source>
        <translation>细节系数</translation>
    </message>
    <message>
        <source>Above 1, this layer shows finer tiles than the others.</source>
        <translation>大于 1 时，此图层显示比其他图层更精细的瓦片。</translation>
    </message>
    <message>
        <source>Try this if walls or roofs are missing from one side.</source>
        <translation>墙面或屋顶从某一侧看不到时可尝试此项。</translation>
    </message>
    <message>
        <source>Try this if content vanishes near the edge of the view.</source>
        <translation>内容在视图边缘消失时可尝试此项。</translation>
    </message>
    <message>
        <source>Refine external tilesets by REPLACE</source>
        <translation>外部瓦片集按 REPLACE 细化</translation>
    </message>
    <message>
        <source>Try this if coarse and fine tiles show together. It applies to external tilesets that state no refinement.</source>
        <translation>粗略瓦片与精细瓦片同时显示时可尝试此项。仅适用于未指定细化方式的外部瓦片集。</translation>
    </message>
    <message>
        <source>Import lights</source>
        <translation>导入光源</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Search names and values</source>
        <translation>搜索名称和值</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>顶点属性</translation>
    </message>
    <message>
        <source>Tiles to load</source>
        <translation>待加载瓦片</translation>
    </message>
    <message>
        <source>Files queued</source>
        <translation>排队中的文件</translation>
    </message>
    <message>
        <source>Files downloading</source>
        <translation>下载中的文件</translation>
    </message>
    <message>
        <source>Files decoding</source>
        <translation>解码中的文件</translation>
    </message>
    <message>
        <source>Shader programs</source>
        <translation>着色器程序</translation>
    </message>
    <message>
        <source>mean %L1, most %L2</source>
        <translation>平均 %L1，最多 %L2</translation>
    </message>
    <message>
        <source>Class breaks</source>
        <translation>分级方法</translation>
    </message>
    <message>
        <source>Colour ramp</source>
        <translation>色带</translation>
    </message>
    <message>
        <source>Whether the export merges rows that share a value</source>
        <translation>导出时是否合并具有相同值的行</translation>
    </message>
    <message>
        <source>Export every row</source>
        <translation>导出每一行</translation>
    </message>
    <message>
        <source>One row for each %1</source>
        <translation>每个 %1 一行</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>Screen-space error</source>
        <translation>屏幕空间误差</translation>
    </message>
    <message>
        <source>Decoding time</source>
        <translation>解码时间</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>short for geometric error</comment>
        <translation>误差</translation>
    </message>
    <message>
        <source>No tiles in view: move closer, or press Home</source>
        <translation>视图中没有瓦片：请靠近或按 Home 键</translation>
    </message>
    <message>
        <source>the data is cut short: it ends at offset %1 instead of %2</source>
        <translation>数据不完整：结束于偏移量 %1，而不是 %2</translation>
    </message>
    <message>
        <source>remove the comma before the closing bracket</source>
        <translation>请删除右括号前的逗号</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n number(s)</source>
        <translation>
            <numerusform>%1 需要 %n 个数值</numerusform>
        </translation>
    </message>
    <message>
        <source>accessor %1 has a stride of %2, which does not fit its element size of %3</source>
        <translation>访问器 %1 的步长为 %2，与其元素大小 %3 不符</translation>
    </message>
    <message>
        <source>vertex index %1 is out of range: the mesh has %2</source>
        <translation>顶点索引 %1 超出范围：网格的顶点数为 %2</translation>
    </message>
    <message>
        <source>a shader with this many custom attributes</source>
        <translation>具有这么多自定义属性的着色器</translation>
    </message>
    <message>
        <source>KTX2 images with zlib supercompression</source>
        <translation>使用 zlib 超级压缩的 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images with supercompression scheme %1</source>
        <translation>使用超级压缩方案 %1 的 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images with one dimension</source>
        <translation>一维 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images in %1</source>
        <translation>%1 格式的 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images with ETC1S data outside BasisLZ</source>
        <translation>ETC1S 数据不在 BasisLZ 中的 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images with UASTC HDR data</source>
        <translation>含 UASTC HDR 数据的 KTX2 图像</translation>
    </message>
    <message>
        <source>KTX2 images with colour model %1</source>
        <translation>颜色模型为 %1 的 KTX2 图像</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 不是文本</translation>
    </message>
    <message>
        <source>%1 is given more than once; remove or rename the others</source>
        <translation>%1 被多次给出；请删除或重命名其余项</translation>
    </message>
    <message>
        <source>the section&apos;s x, y and z must be unit vectors at right angles</source>
        <translation>剖面的 x、y 和 z 必须是相互垂直的单位向量</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; takes %n argument(s), not %2</source>
        <translation>
            <numerusform>“%1”需要 %n 个参数，而不是 %2 个</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 to %3 arguments, not %4</source>
        <translation>“%1”需要 %2 到 %3 个参数，而不是 %4 个</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %n number(s) instead of %2</source>
        <translation>
            <numerusform>“%1”有 %n 个数值，而不是 %2 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the Deflate data is damaged or cut short</source>
        <translation>Deflate 数据已损坏或不完整</translation>
    </message>
    <message>
        <source>An HTTP header, sent only to the origins of the sources given here. May repeat.</source>
        <translation>HTTP 标头，仅发送到此处给出的数据源的源站。可重复。</translation>
    </message>
    <message>
        <source>One more origin to send the headers to, for a project&apos;s layer. May repeat.</source>
        <translation>为工程中的图层再指定一个接收标头的源站。可重复。</translation>
    </message>
    <message>
        <source>the command %1 must come before its options</source>
        <translation>命令 %1 必须位于其选项之前</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; the commands are: %2</source>
        <translation>“%1”既不是命令也不是文件；可用命令：%2</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2</source>
        <translation>介于 %L1 到 %L2 的数</translation>
    </message>
    <message>
        <source>--header is not sent to %1, which only the project names; --header-to %1 sends it there</source>
        <translation>--header 不会发送到仅由工程指定的 %1；使用 --header-to %1 可发送到该处</translation>
    </message>
    <message>
        <source>%1 was saved without %2, which this keychain does not hold</source>
        <translation>%1 保存时不含 %2，此密钥环中也没有</translation>
    </message>
    <message>
        <source>no tile with content lies in the view, or is needed at this --sse</source>
        <translation>视图中没有含内容的瓦片，或在此 --sse 下不需要</translation>
    </message>
    <message>
        <source>the memory budget of %L1 MB limited the detail; raise --memory</source>
        <translation>%L1 MB 的内存限额限制了细节；请提高 --memory</translation>
    </message>
    <message>
        <source>by %L1 m</source>
        <translation>超出 %L1 m</translation>
    </message>
    <message>
        <source>content lies outside its own content.boundingVolume</source>
        <translation>内容超出其自身的 content.boundingVolume</translation>
    </message>
    <message>
        <source>refused by the server</source>
        <translation>被服务器拒绝</translation>
    </message>
    <message>
        <source>Check the address, and the key or header that it needs.</source>
        <translation>请检查地址及其所需的密钥或标头。</translation>
    </message>
    <message>
        <source>ids: %L1, rows: %L2</source>
        <translation>ID：%L1，行：%L2</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84, so positions could be hundreds of metres off; give the system as a PROJ string with +towgs84=X,Y,Z or +nadgrids=FILE</source>
        <translation>PROJ 没有从 %1 到 WGS 84 的基准转换，位置可能偏差数百米；请用含 +towgs84=X,Y,Z 或 +nadgrids=FILE 的 PROJ 字符串给出该坐标系</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84. Its ellipsoid is the same, so none is applied; to give one, use a PROJ string with +towgs84=X,Y,Z</source>
        <translation>PROJ 没有从 %1 到 WGS 84 的基准转换。两者椭球相同，因此不做转换；如需指定，请使用含 +towgs84=X,Y,Z 的 PROJ 字符串</translation>
    </message>
    <message>
        <source>the size of the hierarchy</source>
        <translation>层级结构的大小</translation>
    </message>
    <message>
        <source>the coordinates %L1, %L2 lie outside %3</source>
        <translation>坐标 %L1, %L2 位于 %3 之外</translation>
    </message>
    <message>
        <source>a projected mesh is over 300 km wide, so it is less exact than a centimetre</source>
        <translation>投影网格宽度超过 300 km，精度达不到厘米级</translation>
    </message>
    <message>
        <source>Split it into tiles.</source>
        <translation>请将其拆分为瓦片。</translation>
    </message>
    <message>
        <source>its triangles are too many and too large to be laid on the globe</source>
        <translation>其三角形过多且过大，无法贴合到地球上</translation>
    </message>
    <message>
        <source>%1; the server says &quot;%2&quot;</source>
        <translation>%1；服务器说明：“%2”</translation>
    </message>
    <message>
        <source>the server sends Content-Encoding &quot;%1&quot;, though only gzip was asked for</source>
        <translation>仅请求了 gzip，但服务器发送的 Content-Encoding 为“%1”</translation>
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
        <translation>无面积：轮廓自相交</translation>
    </message>
    <message>
        <source>surface area %1</source>
        <translation>表面积 %1</translation>
    </message>
    <message>
        <source>plan area %1</source>
        <translation>水平投影面积 %1</translation>
    </message>
    <message>
        <source>the number of hidden and isolated features</source>
        <translation>隐藏和隔离的要素数量</translation>
    </message>
    <message>
        <source>a coarser tile is within the largest error of %L1 pixels, or a section cuts it away</source>
        <translation>更粗的瓦片已在 %L1 像素的最大误差内，或它已被剖切掉</translation>
    </message>
    <message>
        <source>its error is over %L1 pixels, so its children replace it</source>
        <translation>其误差超过 %L1 像素，因此由子瓦片替换</translation>
    </message>
    <message>
        <source>viewer request volumes hide all content from outside, so they are ignored</source>
        <translation>查看器请求范围体使所有内容从外部不可见，因此将其忽略</translation>
    </message>
    <message>
        <source>Give the tileset coarse content that shows from afar.</source>
        <translation>请为瓦片集添加从远处可见的粗略内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not read</source>
        <translation>
            <numerusform>%Ln 个文件未读取</numerusform>
        </translation>
    </message>
    <message>
        <source>the result is over the limit of %L1 characters or items</source>
        <translation>结果超过 %L1 个字符或项的上限</translation>
    </message>
    <message>
        <source>the sphere&apos;s radius is negative</source>
        <translation>球的半径为负</translation>
    </message>
    <message>
        <source>the minimum height is above the maximum height</source>
        <translation>最小高度高于最大高度</translation>
    </message>
    <message>
        <source>the region&apos;s south lies north of its north</source>
        <translation>区域的南边界位于北边界以北</translation>
    </message>
    <message>
        <source>a longitude of the region lies outside -π to π</source>
        <translation>区域的经度超出 -π 到 π</translation>
    </message>
    <message>
        <source>a latitude of the region lies outside -π/2 to π/2</source>
        <translation>区域的纬度超出 -π/2 到 π/2</translation>
    </message>
    <message>
        <source>implicit tiling has no availableLevels, so the subtrees alone say which tiles exist</source>
        <translation>隐式瓦片划分没有 availableLevels，因此仅由子树决定存在哪些瓦片</translation>
    </message>
    <message>
        <source>State the number of levels.</source>
        <translation>请给出层级数。</translation>
    </message>
    <message>
        <source>a bounding volume breaks the specification</source>
        <translation>包围体违反规范</translation>
    </message>
    <message>
        <source>a content&apos;s bounding volume is malformed, so the tile&apos;s is used</source>
        <translation>内容的包围体格式有误，因此使用瓦片的包围体</translation>
    </message>
    <message>
        <source>the content of an implicit root may not have a volume</source>
        <translation>隐式根瓦片的内容不得带有包围体</translation>
    </message>
    <message>
        <source>more than %L1 lights on one pixel, with a software renderer</source>
        <translation>使用软件渲染器时，单个像素上超过 %L1 个光源</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>The project was saved without this part of %1: %2. Add it below. It is kept in your keychain, and goes only to this server.</source>
        <translation>工程保存时不含 %1 的以下部分：%2。请在下方补充。它将保存在您的密钥环中，且仅发送到此服务器。</translation>
    </message>
    <message>
        <source>Headers are optional, one to a line. They go only to this server, and never into a project file. Keys for Cesium ion and Google are in the preferences.</source>
        <translation>标头可选，每行一个。它们仅发送到此服务器，绝不写入工程文件。Cesium ion 和 Google 的密钥在首选项中设置。</translation>
    </message>
    <message>
        <source>%L1: %L2 cd, %L3 m</source>
        <translation>%L1：%L2 cd，%L3 m</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Reading the whole layer</source>
        <translation>正在读取整个图层</translation>
    </message>
    <message>
        <source>The layer has no attributes.</source>
        <translation>该图层没有属性。</translation>
    </message>
    <message numerus="yes">
        <source>From the layer&apos;s %Ln feature(s), %L1 without a value.</source>
        <translation>
            <numerusform>来自图层的 %Ln 个要素，其中 %L1 个没有值。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 features are too many to select, hide or isolate; the limit is %L2. A filter in the Style panel hides any number.</source>
        <translation>%L1 个要素过多，无法选择、隐藏或隔离；上限为 %L2。样式面板中的过滤器可隐藏任意数量。</translation>
    </message>
    <message>
        <source>Selecting %L1 features…</source>
        <translation>正在选择 %L1 个要素…</translation>
    </message>
    <message>
        <source>%L1 features are selected.</source>
        <translation>已选择 %L1 个要素。</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>the saved keys cannot be read; unlock it, or type both</source>
        <translation>无法读取已保存的密钥；请解锁密钥环，或同时输入两个密钥</translation>
    </message>
    <message>
        <source>An export is still running. Quit without its file?</source>
        <translation>导出仍在进行。要放弃该文件并退出吗？</translation>
    </message>
    <message>
        <source>The basemap is no sharper than on a large screen, because its provider forbids fetching tiles in bulk.</source>
        <translation>由于提供方禁止批量获取瓦片，底图的清晰度不超过大屏幕上的效果。</translation>
    </message>
    <message>
        <source>No recovery copy is kept: %1</source>
        <translation>无法保留恢复副本：%1</translation>
    </message>
    <message>
        <source>Tilescope ended with unsaved changes to %1, last made on %2. Restore them?</source>
        <translation>Tilescope 结束时 %1 有未保存的更改，最后更改于 %2。是否恢复？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Keys, passwords and headers are kept in your keychain. Anyone else who opens the project is asked for them.</source>
        <translation>密钥、密码和标头保存在您的密钥环中。其他人打开该工程时会被要求输入。</translation>
    </message>
    <message>
        <source>Keys, passwords and headers could not be kept in the keychain (%1). You will be asked for them when you reopen the project.</source>
        <translation>无法将密钥、密码和标头保存到密钥环（%1）。重新打开工程时会要求您输入。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>未做任何更改：%1。</translation>
    </message>
    <message>
        <source>Incomplete: the list has reached the memory budget. Export writes every row.</source>
        <translation>不完整：列表已达到内存限额。导出会写入所有行。</translation>
    </message>
    <message>
        <source>Nothing was selected, because the area could not be read in full.</source>
        <translation>未能完整读取该区域，因此未选择任何要素。</translation>
    </message>
    <message>
        <source>Loading the finest tiles at this point. Escape cancels.</source>
        <translation>正在加载此处最精细的瓦片。按 Esc 取消。</translation>
    </message>
    <message>
        <source>The point was not taken.</source>
        <translation>未采集该点。</translation>
    </message>
    <message>
        <source>The largest screen-space error. By default, detail suits the data.</source>
        <translation>最大屏幕空间误差。默认按数据选择细节。</translation>
    </message>
    <message>
        <source>Any of shadows, occlusion and edges, or none for the plain picture. The default suits the data.</source>
        <translation>shadows、occlusion、edges 的任意组合，或用 none 得到无效果的图像。默认按数据选择。</translation>
    </message>
    <message>
        <source>Multisampling instead of the default smoothing; 1 is off.</source>
        <translation>用多重采样代替默认的平滑；1 表示关闭。</translation>
    </message>
    <message>
        <source>Points of this size, instead of one that follows their spacing.</source>
        <translation>使用此大小的点，而不是随间距变化。</translation>
    </message>
    <message>
        <source>none, or a list of shadows, occlusion and edges</source>
        <translation>none，或由 shadows、occlusion、edges 组成的列表</translation>
    </message>
    <message>
        <source>Never classified</source>
        <translation>从未分类</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Low vegetation</source>
        <translation>低矮植被</translation>
    </message>
    <message>
        <source>Medium vegetation</source>
        <translation>中等植被</translation>
    </message>
    <message>
        <source>High vegetation</source>
        <translation>高大植被</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑物</translation>
    </message>
    <message>
        <source>Low noise</source>
        <translation>低噪点</translation>
    </message>
    <message>
        <source>Model key point</source>
        <translation>模型关键点</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水体</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>Road surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Guard wire</source>
        <translation>避雷线</translation>
    </message>
    <message>
        <source>Conductor wire</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>Transmission tower</source>
        <translation>输电塔</translation>
    </message>
    <message>
        <source>Wire connector</source>
        <translation>绝缘子</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>桥面</translation>
    </message>
    <message>
        <source>High noise</source>
        <translation>高噪点</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>More detail where the data looks coarse</source>
        <translation>在数据显得粗糙处增加细节</translation>
    </message>
    <message>
        <source>Shadows, occlusion and smooth edges</source>
        <translation>阴影、遮蔽和平滑边缘</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>按间距</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Point classes</source>
        <translation>点类别</translation>
    </message>
    <message>
        <source>Intensity</source>
        <comment>of a laser&apos;s return</comment>
        <translation>回波强度</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Local mean time</source>
        <translation>地方平时</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give one such as Europe/Berlin or UTC+02:00.</source>
        <translation>“%1”不是时区。请输入 Europe/Berlin 或 UTC+02:00 这样的时区。</translation>
    </message>
    <message>
        <source>The clocks of that zone skip this time.</source>
        <translation>该时区的时钟会跳过这一时间。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>环境光遮蔽</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边线</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>效果(&amp;E)</translation>
    </message>
    <message>
        <source>Ghost all but the selection</source>
        <translation>虚化所选以外的内容</translation>
    </message>
    <message>
        <source>Write this attribute beside each feature that has it.</source>
        <translation>在具有此属性的每个要素旁标注其值。</translation>
    </message>
    <message>
        <source>A tileset, tile, model, terrain, map, vector file or project, by path or URL; ion:ASSET_ID; or sample:town.</source>
        <translation>瓦片集、瓦片、模型、地形、地图、矢量文件或项目的路径或 URL；ion:ASSET_ID；或 sample:town。</translation>
    </message>
    <message>
        <source>What the sources&apos; heights are above: ellipsoid, EGM96, or a code such as EPSG:5709.</source>
        <translation>数据源的高程基准：ellipsoid、EGM96 或 EPSG:5709 等代码。</translation>
    </message>
    <message>
        <source>The layer of a WMS or WMTS, or the table of a vector file.</source>
        <translation>WMS 或 WMTS 的图层，或矢量文件的表。</translation>
    </message>
    <message>
        <source>Raise the polygons of vector files by this attribute, in metres.</source>
        <translation>按此属性（米）拉伸矢量文件中的多边形。</translation>
    </message>
    <message>
        <source>a projected, geographic or vertical system</source>
        <translation>投影、地理或垂直坐标系</translation>
    </message>
    <message>
        <source>some heights may be wrong, because not every tile could be read</source>
        <translation>部分瓦片无法读取，某些高程可能有误</translation>
    </message>
    <message>
        <source>no surface at %L1 of %L2 points</source>
        <translation>%L2 个点中有 %L1 个没有表面</translation>
    </message>
    <message>
        <source>A CSV file with longitude and latitude, or x and y. A height gives residuals.</source>
        <translation>含 longitude 和 latitude 或 x 和 y 的 CSV 文件。有高程时给出残差。</translation>
    </message>
    <message>
        <source>The system of x and y, and of the heights.</source>
        <translation>x、y 和高程的坐标系。</translation>
    </message>
    <message>
        <source>Adds the height of the top surface to each point of a CSV file.</source>
        <translation>为 CSV 文件的每个点添加最上层表面的高程。</translation>
    </message>
    <message>
        <source>x and y need a coordinate system; without one, name the columns longitude and latitude</source>
        <translation>x 和 y 需要坐标系；否则请将列命名为 longitude 和 latitude</translation>
    </message>
    <message>
        <source>it lies outside the area of %1</source>
        <translation>位于 %1 的范围之外</translation>
    </message>
    <message>
        <source>no coordinate system</source>
        <translation>没有坐标系</translation>
    </message>
    <message>
        <source>Give it in the Layer panel, or with --source-crs.</source>
        <translation>请在图层面板中或用 --source-crs 指定。</translation>
    </message>
    <message>
        <source>a lone terrain tile; open the layer.json that it belongs to</source>
        <translation>单个地形瓦片；请打开其所属的 layer.json</translation>
    </message>
    <message>
        <source>%1 needs the grid %2; get it from cdn.proj.org or the national mapping agency, and put it in %3</source>
        <translation>%1 需要格网 %2；请从 cdn.proj.org 或国家测绘机构获取，并放入 %3</translation>
    </message>
    <message>
        <source>%1 is not a system of heights; give one such as EGM96 or EPSG:5709</source>
        <translation>%1 不是高程系统；请指定 EGM96 或 EPSG:5709 等</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3</source>
        <translation>无法将 %1 复制到 %2：%3</translation>
    </message>
    <message>
        <source>its extent is empty, or not a number</source>
        <translation>其范围为空或不是数字</translation>
    </message>
    <message>
        <source>the number of coarsest tiles</source>
        <translation>最粗一级瓦片的数量</translation>
    </message>
    <message>
        <source>the nesting of XML</source>
        <translation>XML 的嵌套深度</translation>
    </message>
    <message>
        <source>the service offers no layer</source>
        <translation>该服务未提供图层</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;; there are: %2</source>
        <translation>没有图层“%1”；现有：%2</translation>
    </message>
    <message>
        <source>the layer is offered in no coordinate system that can be used</source>
        <translation>该图层未以任何可用的坐标系提供</translation>
    </message>
    <message>
        <source>WMTS tile matrices that do not halve from level to level</source>
        <translation>逐级不减半的 WMTS 瓦片矩阵</translation>
    </message>
    <message>
        <source>the TMS profile &quot;%1&quot;</source>
        <translation>TMS 配置“%1”</translation>
    </message>
    <message>
        <source>the XML is broken in line %1: %2</source>
        <translation>XML 第 %1 行有误：%2</translation>
    </message>
    <message>
        <source>the service says: %1</source>
        <translation>服务返回：%1</translation>
    </message>
    <message>
        <source>the GDAL library cannot be loaded: %1</source>
        <translation>无法加载 GDAL 库：%1</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>a coordinate is not a number</source>
        <translation>坐标不是数字</translation>
    </message>
    <message>
        <source>a template needs {z}, {x} and {y} (or {-y} for TMS)</source>
        <translation>模板需要 {z}、{x} 和 {y}（TMS 用 {-y}）</translation>
    </message>
    <message>
        <source>after feature %L1</source>
        <translation>要素 %L1 之后</translation>
    </message>
    <message>
        <source>it has no table with geometry</source>
        <translation>没有含几何的表</translation>
    </message>
    <message>
        <source>a table has another coordinate system than the first; add it as a layer of its own</source>
        <translation>某个表的坐标系与第一个不同；请将其添加为单独的图层</translation>
    </message>
    <message>
        <source>it needs columns named longitude and latitude, or x and y</source>
        <translation>需要名为 longitude 和 latitude 或 x 和 y 的列</translation>
    </message>
    <message>
        <source>it has more cells than the header; decimal commas need quotes, or another separator</source>
        <translation>单元格多于表头；小数逗号需要引号或另一种分隔符</translation>
    </message>
    <message>
        <source>the TIFF does not say where it lies; it needs GeoTIFF tags or a world file</source>
        <translation>TIFF 未说明其位置；需要 GeoTIFF 标签或世界文件</translation>
    </message>
    <message>
        <source>feature %L1</source>
        <translation>要素 %L1</translation>
    </message>
    <message>
        <source>a line or ring has too few points</source>
        <translation>线或环的点太少</translation>
    </message>
    <message>
        <source>the number of attribute values</source>
        <translation>属性值的数量</translation>
    </message>
    <message>
        <source>Cesium ion imagery that %1 serves</source>
        <translation>由 %1 提供的 Cesium ion 影像</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>None of the layer is loaded. Zoom to it first.</source>
        <translation>图层尚未加载。请先缩放到该图层。</translation>
    </message>
    <message>
        <source>There is no terrain under the layer.</source>
        <translation>图层下方没有地形。</translation>
    </message>
    <message>
        <source>the terrain under it cannot be read: %1</source>
        <translation>无法读取其下方的地形：%1</translation>
    </message>
    <message>
        <source>a large raster has no overviews, so it is slow to show from afar</source>
        <translation>大栅格没有概视图，远看时显示较慢</translation>
    </message>
    <message>
        <source>Add them, as gdaladdo does.</source>
        <translation>请用 gdaladdo 等工具添加。</translation>
    </message>
    <message>
        <source>%1 files open only from a local folder, and unpacked</source>
        <translation>%1 文件只能解压后从本地文件夹打开</translation>
    </message>
    <message>
        <source>a listed tile is absent, so the coarser one is used</source>
        <translation>列出的瓦片不存在，改用较粗的瓦片</translation>
    </message>
    <message>
        <source>List only the tiles that exist.</source>
        <translation>只列出实际存在的瓦片。</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that in the Layer panel, or with --source-crs</source>
        <translation>文件未说明其坐标系；请在图层面板中或用 --source-crs 指定</translation>
    </message>
    <message>
        <source>the terrain format &quot;%1&quot;</source>
        <translation>地形格式“%1”</translation>
    </message>
    <message>
        <source>it is not a quantized mesh, or its heights are not numbers</source>
        <translation>不是 quantized mesh，或其高程不是数字</translation>
    </message>
    <message>
        <source>a triangle names a vertex that is not there</source>
        <translation>三角形引用了不存在的顶点</translation>
    </message>
    <message>
        <source>the picture is too small to hold heights</source>
        <translation>图像太小，无法包含高程</translation>
    </message>
    <message>
        <source>A name, a country or a code</source>
        <translation>名称、国家或代码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Type a part of the system&apos;s name.</source>
        <translation>请输入坐标系名称的一部分。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add a datum grid…</source>
        <translation>添加基准格网…</translation>
    </message>
    <message>
        <source>Datum grids</source>
        <translation>基准格网</translation>
    </message>
    <message>
        <source>The grid was copied to %1.</source>
        <translation>格网已复制到 %1。</translation>
    </message>
    <message>
        <source>Which system are the coordinates of %1 in?</source>
        <translation>%1 的坐标属于哪个坐标系？</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters and vectors</source>
        <translation>瓦片集、模型、地形、栅格和矢量</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters, vectors and projects</source>
        <translation>瓦片集、模型、地形、栅格、矢量和项目</translation>
    </message>
    <message>
        <source>A tileset, a terrain&apos;s layer.json, a WMS or WMTS, GeoJSON, or a template with {z}, {x} and {y}.</source>
        <translation>瓦片集、地形的 layer.json、WMS 或 WMTS、GeoJSON，或含 {z}、{x} 和 {y} 的模板。</translation>
    </message>
    <message>
        <source>Move earlier: later layers lie on top</source>
        <translation>前移：靠后的图层叠在上面</translation>
    </message>
    <message>
        <source>Move later: later layers lie on top</source>
        <translation>后移：靠后的图层叠在上面</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Tiles hold</source>
        <translation>瓦片内容</translation>
    </message>
    <message>
        <source>Label by</source>
        <translation>标注字段</translation>
    </message>
    <message>
        <source>Extrude by</source>
        <translation>拉伸字段</translation>
    </message>
    <message>
        <source>Heights above</source>
        <translation>高程基准</translation>
    </message>
    <message>
        <source>Ignore heights, and lay on the ground</source>
        <translation>忽略高程，贴在地面上</translation>
    </message>
    <message>
        <source>Also lay on the tilesets listed before</source>
        <translation>也贴在前面列出的瓦片集上</translation>
    </message>
    <message>
        <source>Drop onto the ground</source>
        <translation>落到地面</translation>
    </message>
    <message>
        <source>Finds the height offset at which the layer stands on the terrain.</source>
        <translation>求出使图层立于地形上的高度偏移。</translation>
    </message>
    <message>
        <source>Close its holes</source>
        <translation>填上挖洞</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>所有表</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>第一个图层</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>What the source says</source>
        <translation>按数据源</translation>
    </message>
    <message>
        <source>Sea level (EGM96)</source>
        <translation>海平面（EGM96）</translation>
    </message>
    <message>
        <source>A national datum…</source>
        <translation>国家高程基准…</translation>
    </message>
    <message>
        <source>What are the layer&apos;s heights above?</source>
        <translation>图层的高程基准是什么？</translation>
    </message>
    <message>
        <source>The height offset is now %L1 m.</source>
        <translation>高度偏移现为 %L1 m。</translation>
    </message>
    <message>
        <source>Select by this polygon in</source>
        <translation>用此多边形选择</translation>
    </message>
    <message>
        <source>Cut this polygon out of</source>
        <translation>从图层中挖去此多边形</translation>
    </message>
    <message>
        <source>Cut a hole</source>
        <translation>挖洞</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>步行(&amp;W)</translation>
    </message>
    <message>
        <source>Taken on the bare ground, whose height is an estimate.</source>
        <translation>取自空地，其高程为估计值。</translation>
    </message>
    <message>
        <source>Look at the place where you want to start walking.</source>
        <translation>请看向要开始步行的位置。</translation>
    </message>
    <message>
        <source>Walk with W, A, S and D or the arrow keys, and run with Shift. Drag to look around. Escape stops walking.</source>
        <translation>用 W、A、S、D 或方向键行走，按 Shift 奔跑。拖动可环顾。按 Escape 结束步行。</translation>
    </message>
    <message>
        <source>residuals: %L1, mean %2 %4, RMSE %3 %4</source>
        <translation>残差：%L1 个，平均 %2 %4，RMSE %3 %4</translation>
    </message>
    <message>
        <source>a vector tile&apos;s region has no heights</source>
        <translation>矢量瓦片的区域没有高度</translation>
    </message>
    <message>
        <source>State its lowest and highest height.</source>
        <translation>请注明其最低和最高高度。</translation>
    </message>
    <message>
        <source>the counts of a vector tile go past its data</source>
        <translation>矢量瓦片的数量超出了其数据</translation>
    </message>
    <message>
        <source>the draft of 3D Tiles 2.0</source>
        <translation>3D Tiles 2.0 草案</translation>
    </message>
    <message>
        <source>the edges&apos; visibility does not cover the triangles</source>
        <translation>边的可见性未覆盖全部三角形</translation>
    </message>
    <message>
        <source>the splats&apos; scales are logarithms, as in a draft of the extension</source>
        <translation>高斯泼溅的尺度是对数，与该扩展的草案相同</translation>
    </message>
    <message>
        <source>Write linear scales.</source>
        <translation>请写入线性尺度。</translation>
    </message>
    <message>
        <source>the splat kernel &quot;%1&quot;</source>
        <translation>高斯泼溅核“%1”</translation>
    </message>
    <message>
        <source>I3S scene layers</source>
        <translation>I3S 场景图层</translation>
    </message>
    <message>
        <source>the splats are cut short, or fewer than stated</source>
        <translation>高斯泼溅被截断，或少于声明的数量</translation>
    </message>
    <message>
        <source>the number of splats</source>
        <translation>高斯泼溅的数量</translation>
    </message>
    <message>
        <source>some splats have a value that is too large, or not a number</source>
        <translation>部分高斯泼溅的值过大或不是数字</translation>
    </message>
    <message>
        <source>a PLY file that does not hold plain splats (it lacks %1)</source>
        <translation>不含普通高斯泼溅的 PLY 文件（缺少 %1）</translation>
    </message>
    <message>
        <source>the PLY format &quot;%1&quot;</source>
        <translation>PLY 格式“%1”</translation>
    </message>
    <message>
        <source>there are more splats than stated</source>
        <translation>高斯泼溅多于声明的数量</translation>
    </message>
    <message>
        <source>the splats are not in the SPZ format</source>
        <translation>高斯泼溅不是 SPZ 格式</translation>
    </message>
    <message>
        <source>SPZ format %1</source>
        <translation>SPZ 格式 %1</translation>
    </message>
    <message>
        <source>the splats&apos; colours are of degree 4, and are drawn to degree 3</source>
        <translation>高斯泼溅的颜色为 4 阶，绘制到 3 阶</translation>
    </message>
    <message>
        <source>Leave out the fourth degree.</source>
        <translation>请省略第四阶。</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>要写出的内容。</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>需要 --%1</translation>
    </message>
    <message>
        <source>polygon %1: %L2% of it has no data</source>
        <translation>多边形 %1：其中 %L2% 没有数据</translation>
    </message>
    <message>
        <source>The CSV or DXF file to write.</source>
        <translation>要写入的 CSV 或 DXF 文件。</translation>
    </message>
    <message>
        <source>A vector file with lines.</source>
        <translation>含有线的矢量文件。</translation>
    </message>
    <message>
        <source>Metres between samples. The default suits the length.</source>
        <translation>采样间距（米）。默认值随长度而定。</translation>
    </message>
    <message>
        <source>Lists the heights of each source along a line.</source>
        <translation>列出各数据源沿线的高程。</translation>
    </message>
    <message>
        <source>A vector file with polygons.</source>
        <translation>含有多边形的矢量文件。</translation>
    </message>
    <message>
        <source>edge (the default), a height, or an earlier survey.</source>
        <translation>edge（默认）、一个高程或较早的测量。</translation>
    </message>
    <message>
        <source>Metres. The default suits the area.</source>
        <translation>单位为米。默认值随区域而定。</translation>
    </message>
    <message>
        <source>Gives the volume above and below a base in each polygon, as JSON.</source>
        <translation>以 JSON 给出每个多边形内基准面以上和以下的体积。</translation>
    </message>
    <message>
        <source>The eye.</source>
        <translation>视点。</translation>
    </message>
    <message>
        <source>The target.</source>
        <translation>目标。</translation>
    </message>
    <message>
        <source>Tells whether one place can be seen from another, as JSON.</source>
        <translation>以 JSON 给出一个地点能否从另一地点看到。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of raster; the kinds are: %2</source>
        <translation>“%1”不是栅格类型；可用类型：%2</translation>
    </message>
    <message>
        <source>--%1 is only for %2</source>
        <translation>--%1 仅用于 %2</translation>
    </message>
    <message>
        <source>A vector file with polygons. The default is all of the data.</source>
        <translation>含有多边形的矢量文件。默认为全部数据。</translation>
    </message>
    <message>
        <source>The GeoTIFF to write.</source>
        <translation>要写入的 GeoTIFF。</translation>
    </message>
    <message>
        <source>For change: the earlier survey.</source>
        <translation>用于 change：较早的测量。</translation>
    </message>
    <message>
        <source>For viewshed: the eye.</source>
        <translation>用于 viewshed：视点。</translation>
    </message>
    <message>
        <source>For sun: the day.</source>
        <translation>用于 sun：日期。</translation>
    </message>
    <message>
        <source>Writes a GeoTIFF. KIND is surface, ortho, change, viewshed or sun.</source>
        <translation>写出 GeoTIFF。KIND 为 surface、ortho、change、viewshed 或 sun。</translation>
    </message>
    <message>
        <source>The GeoPackage, GeoJSON or DXF file to write.</source>
        <translation>要写入的 GeoPackage、GeoJSON 或 DXF 文件。</translation>
    </message>
    <message>
        <source>Between two levels, in the unit of the heights.</source>
        <translation>等高距，单位与高程相同。</translation>
    </message>
    <message>
        <source>Writes the contour lines of the top surface.</source>
        <translation>写出顶面的等高线。</translation>
    </message>
    <message>
        <source>the area lies outside the reach of the coordinate system</source>
        <translation>该区域超出了坐标系的适用范围</translation>
    </message>
    <message>
        <source>cells of %L1 m would make the area %L2 × %L3 of them, and %L4 each way are the most; choose larger cells</source>
        <translation>%L1 m 的像元会使该区域达到 %L2 × %L3 个，而每个方向最多 %L4 个；请选择更大的像元</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Surface model</source>
        <translation>表面模型</translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation>正射影像</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>通视线</translation>
    </message>
    <message>
        <source>Viewshed</source>
        <translation>可视域</translation>
    </message>
    <message>
        <source>Hours of sun</source>
        <translation>日照时数</translation>
    </message>
    <message>
        <source>Incomplete: files not read</source>
        <translation>不完整：未读取的文件</translation>
    </message>
    <message>
        <source>Above the base</source>
        <translation>基准面以上</translation>
    </message>
    <message>
        <source>Below the base</source>
        <translation>基准面以下</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>Mean residual</source>
        <translation>平均残差</translation>
    </message>
    <message>
        <source>Points compared</source>
        <translation>已比较的点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Blocked after</source>
        <translation>遮挡距离</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>可见比例</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准面</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>视点高度</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>等高距</translation>
    </message>
    <message>
        <source>Without data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>像元</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Coarsest tile</source>
        <translation>最粗的瓦片</translation>
    </message>
    <message>
        <source>Its geometric error</source>
        <translation>其几何误差</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>测量对象</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>grid bearing %L1°</source>
        <translation>坐标方位角 %L1°</translation>
    </message>
    <message>
        <source>bearing %L1°</source>
        <translation>方位角 %L1°</translation>
    </message>
    <message>
        <source>slope %L1% (%L2°)</source>
        <translation>坡度 %L1%（%L2°）</translation>
    </message>
    <message>
        <source>it is not GeoJSON, GeoPackage, Shapefile, KML or DXF</source>
        <translation>不是 GeoJSON、GeoPackage、Shapefile、KML 或 DXF</translation>
    </message>
    <message>
        <source>%L1 × %L2 cells need %3 on the disk, which has %4 free; choose larger cells</source>
        <translation>%L1 × %L2 个像元需要 %3 磁盘空间，而剩余 %4；请选择更大的像元</translation>
    </message>
    <message>
        <source>the number of levels</source>
        <translation>等高线的层数</translation>
    </message>
    <message>
        <source>the line has no length, seen from above</source>
        <translation>从上方看，该线没有长度</translation>
    </message>
    <message>
        <source>the number of samples</source>
        <translation>采样点的数量</translation>
    </message>
    <message>
        <source>the outline crosses itself</source>
        <translation>轮廓自相交</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>轮廓没有围出任何区域</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that with --crs</source>
        <translation>文件未注明坐标系；请用 --crs 指定</translation>
    </message>
    <message>
        <source>it holds no line</source>
        <translation>其中没有线</translation>
    </message>
    <message>
        <source>it holds no polygon</source>
        <translation>其中没有多边形</translation>
    </message>
    <message>
        <source>the area is smaller than a cell of %L1 m</source>
        <translation>该区域小于一个 %L1 m 的像元</translation>
    </message>
    <message>
        <source>most of the outline lies off the data, so it gives no base; draw it on the data, or choose a level</source>
        <translation>轮廓大部分在数据之外，无法得到基准面；请在数据上绘制，或选择一个高程</translation>
    </message>
    <message>
        <source>hours of sun on %L1 × %L2 cells need %L3 MB, which is over the memory budget; choose larger cells</source>
        <translation>%L1 × %L2 个像元的日照时数需要 %L3 MB，超出内存预算；请选择更大的像元</translation>
    </message>
    <message>
        <source>the sources have no extent of their own, so an area is needed</source>
        <translation>数据源没有自身的范围，因此需要指定区域</translation>
    </message>
    <message>
        <source>the sources are not placed on the earth</source>
        <translation>数据源未放置在地球上</translation>
    </message>
    <message>
        <source>the sources have no surface there; check the place and its coordinate system</source>
        <translation>数据源在该处没有表面；请检查位置及其坐标系</translation>
    </message>
    <message>
        <source>there is no surface under the eye</source>
        <translation>视点下方没有表面</translation>
    </message>
    <message>
        <source>Shift east</source>
        <translation>向东平移</translation>
    </message>
    <message>
        <source>Shift north</source>
        <translation>向北平移</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>捕捉</translation>
    </message>
    <message>
        <source>Points move to a corner or to another measurement&apos;s point that is under the cursor.</source>
        <translation>点会移到光标下的角点或其他测量的点上。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>第 %1 段</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Cut along a line</source>
        <translation>沿线剖切</translation>
    </message>
    <message>
        <source>Click two points. What lies on their right is cut away.</source>
        <translation>单击两个点。其右侧的部分将被切除。</translation>
    </message>
    <message>
        <source>All behind it</source>
        <translation>其后全部</translation>
    </message>
    <message>
        <source>Looking towards</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Looking down</source>
        <translation>俯角</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Look at the cut</source>
        <translation>正视剖切面</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Swipe between two layers</source>
        <translation>卷帘对比两个图层</translation>
    </message>
    <message>
        <source>at %L1 m: height %L2 %3</source>
        <translation>%L1 m 处：高程 %L2 %3</translation>
    </message>
    <message>
        <source>A profile or control points show here.</source>
        <translation>剖面或检查点显示在此处。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>To suit the size</source>
        <translation>随大小而定</translation>
    </message>
    <message>
        <source>System</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>All of the data</source>
        <translation>全部数据</translation>
    </message>
    <message>
        <source>All visible layers</source>
        <translation>所有可见图层</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>一个高程</translation>
    </message>
    <message>
        <source>Press Draw, and click the place in the view.</source>
        <translation>请按“绘制”，然后在视图中单击位置。</translation>
    </message>
    <message>
        <source>%1 is still opening.</source>
        <translation>%1 仍在打开。</translation>
    </message>
    <message>
        <source>The base must be another layer than the one that is measured.</source>
        <translation>基准面必须是被测图层以外的图层。</translation>
    </message>
    <message>
        <source>No visible layer has a surface.</source>
        <translation>没有具有表面的可见图层。</translation>
    </message>
    <message>
        <source>The result is incomplete: %1</source>
        <translation>结果不完整：%1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Apply the shift</source>
        <translation>应用平移</translation>
    </message>
    <message>
        <source>Raises the layers by the mean residual.</source>
        <translation>将图层抬高平均残差的量。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results are listed here, and saved with the project.</source>
        <translation>结果列在此处，并随项目保存。</translation>
    </message>
    <message>
        <source>Delete results</source>
        <translation>删除结果</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Its layers or the section have changed since.</source>
        <translation>其图层或剖切此后已更改。</translation>
    </message>
    <message>
        <source>Snapped to a corner.</source>
        <translation>已捕捉到角点。</translation>
    </message>
    <message>
        <source>its ending is that of no format for this</source>
        <translation>其扩展名不是适用于此的格式</translation>
    </message>
    <message>
        <source>List every place of a cause, not only the worst.</source>
        <translation>列出每个原因的所有位置，而不只是最严重的。</translation>
    </message>
    <message>
        <source>--footprints needs a .geojson or .gpkg file, and does not go with --key</source>
        <translation>--footprints 需要 .geojson 或 .gpkg 文件，且不能与 --key 同用</translation>
    </message>
    <message>
        <source>The .csv, .geojson or .gpkg file to write.</source>
        <translation>要写入的 .csv、.geojson 或 .gpkg 文件。</translation>
    </message>
    <message>
        <source>Write each feature&apos;s outline from above, instead of its centre.</source>
        <translation>写出每个要素的俯视轮廓，而不是其中心。</translation>
    </message>
    <message>
        <source>not mended:</source>
        <translation>未修复：</translation>
    </message>
    <message>
        <source>a copy is of one layer, and the project shows %L1</source>
        <translation>副本只能包含一个图层，而项目显示了 %L1 个</translation>
    </message>
    <message>
        <source>to copy: about %1</source>
        <translation>待复制：约 %1</translation>
    </message>
    <message>
        <source>A new folder, or a .3tz file.</source>
        <translation>新文件夹或 .3tz 文件。</translation>
    </message>
    <message>
        <source>Leave out what is finer than this geometric error needs.</source>
        <translation>省略比此几何误差所需更精细的内容。</translation>
    </message>
    <message>
        <source>Fit volumes, mend errors and flaws, and write the layer&apos;s placement.</source>
        <translation>贴合包围体，修正误差和缺陷，并写入图层的位置。</translation>
    </message>
    <message>
        <source>Write 3D Tiles 1.1 with glb content.</source>
        <translation>写出包含 glb 内容的 3D Tiles 1.1。</translation>
    </message>
    <message>
        <source>Only say how large it would be.</source>
        <translation>仅显示其大小。</translation>
    </message>
    <message>
        <source>Writes a copy of a tileset that stands alone.</source>
        <translation>写出瓦片集的独立副本。</translation>
    </message>
    <message>
        <source>The .glb, .obj, .ply or .las file to write.</source>
        <translation>要写入的 .glb、.obj、.ply 或 .las 文件。</translation>
    </message>
    <message>
        <source>Writes the finest geometry, cut at the edge of an area.</source>
        <translation>写出最精细的几何体，并沿区域边界裁剪。</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L1 / %L2 字节</translation>
    </message>
    <message>
        <source>Copy or write the file again.</source>
        <translation>请重新复制或写出该文件。</translation>
    </message>
    <message>
        <source>content passes its bounding volume by less than the tile&apos;s own error</source>
        <translation>内容超出其包围体，但小于瓦片自身的误差</translation>
    </message>
    <message>
        <source>only tilesets, tiles and models can be copied</source>
        <translation>只能复制瓦片集、瓦片和模型</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1，共 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy is unfinished, because the server failed or refused. Copy to %1 again to go on with it.</source>
        <translation>由于服务器故障或拒绝访问，副本尚未完成。再次复制到 %1 即可继续。</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>已将 %1 写入 %2。</translation>
    </message>
    <message>
        <source>a coordinate system, a height datum or the offset of a very large layer cannot be written into a copy; take it off first</source>
        <translation>坐标系、高程基准或超大图层的偏移无法写入副本；请先将其移除</translation>
    </message>
    <message>
        <source>only a repair writes the layer&apos;s placement into the copy</source>
        <translation>只有修复才会把图层的位置写入副本</translation>
    </message>
    <message>
        <source>it is the source</source>
        <translation>它就是数据源</translation>
    </message>
    <message>
        <source>it is there already; choose a new or empty folder</source>
        <translation>它已存在；请选择新的或空的文件夹</translation>
    </message>
    <message>
        <source>Triangles: %L1. Points: %L2. Coordinates: %3.</source>
        <translation>三角形：%L1。点：%L2。坐标：%3。</translation>
    </message>
    <message>
        <source>it names a file outside the copy in a way that cannot be rewritten</source>
        <translation>它以无法改写的方式引用了副本之外的文件</translation>
    </message>
    <message>
        <source>the look of a custom shader is lost; its texture or colour is kept</source>
        <translation>自定义着色器的外观将丢失；其纹理或颜色会保留</translation>
    </message>
    <message>
        <source>animations are lost; the rest pose is kept</source>
        <translation>动画将丢失；静止姿态会保留</translation>
    </message>
    <message>
        <source>a model&apos;s own lights are lost</source>
        <translation>模型自带的灯光将丢失</translation>
    </message>
    <message>
        <source>properties of vertices and texels are lost</source>
        <translation>顶点和纹素的属性将丢失</translation>
    </message>
    <message>
        <source>the extent in millimetres</source>
        <translation>以毫米计的范围</translation>
    </message>
    <message>
        <source>a property has objects or values of several types, which become text</source>
        <translation>某属性含有对象或多种类型的值，将转为文本</translation>
    </message>
    <message>
        <source>a hierarchy of classes is flattened: each feature has what it inherited</source>
        <translation>类的层级被展平：每个要素保留其继承的值</translation>
    </message>
    <message>
        <source>no tile with content touches the area</source>
        <translation>没有含内容的瓦片与该区域相交</translation>
    </message>
    <message>
        <source>vectors and splats keep their format</source>
        <translation>矢量和高斯点保持原格式</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The drawn area</source>
        <translation>绘制的区域</translation>
    </message>
    <message>
        <source>The selected features</source>
        <translation>所选要素</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy the tileset</source>
        <translation>复制瓦片集</translation>
    </message>
    <message>
        <source>The finest</source>
        <translation>最精细</translation>
    </message>
    <message>
        <source>Down to an error of</source>
        <translation>误差下限</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>About %1.</source>
        <translation>约 %1。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder</source>
        <translation>选择新的或空的文件夹</translation>
    </message>
    <message>
        <source>One .3tz file</source>
        <translation>单个 .3tz 文件</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Upgrade to 3D Tiles 1.1</source>
        <translation>升级到 3D Tiles 1.1</translation>
    </message>
    <message>
        <source>Extract geometry</source>
        <translation>提取几何体</translation>
    </message>
    <message>
        <source>OBJ and PLY in %1</source>
        <translation>OBJ 和 PLY 使用 %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Export footprints</source>
        <translation>导出轮廓</translation>
    </message>
    <message>
        <source>&amp;Copy, repair or upgrade…</source>
        <translation>复制、修复或升级(&amp;C)…</translation>
    </message>
    <message>
        <source>E&amp;xtract geometry…</source>
        <translation>提取几何体(&amp;X)…</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp, .tif or .pdf</source>
        <translation>以 .png、.jpg、.webp、.tif 或 .pdf 结尾的名称</translation>
    </message>
    <message>
        <source>The PNG, JPEG, WebP, TIFF or PDF file to write.</source>
        <translation>要写入的 PNG、JPEG、WebP、TIFF 或 PDF 文件。</translation>
    </message>
    <message>
        <source>Add a title.</source>
        <translation>添加标题。</translation>
    </message>
    <message>
        <source>Add a north arrow.</source>
        <translation>添加指北针。</translation>
    </message>
    <message>
        <source>Make it a page for print, with so many dots to the inch.</source>
        <translation>按此每英寸点数生成打印页面。</translation>
    </message>
    <message>
        <source>The place search&apos;s address may have no password, and no parameters but format and lang.</source>
        <translation>地名搜索的地址不能含密码，也不能含 format 和 lang 以外的参数。</translation>
    </message>
    <message>
        <source>no row names a key and at least one more column</source>
        <translation>没有哪一行给出键和至少另一列的名称</translation>
    </message>
    <message>
        <source>it has more cells than the header</source>
        <translation>其单元格多于表头</translation>
    </message>
    <message>
        <source>no column is named &quot;%1&quot; or holds its values</source>
        <translation>没有名为“%1”或含有其值的列</translation>
    </message>
    <message>
        <source>the joined file cannot be used</source>
        <translation>无法使用连接的文件</translation>
    </message>
    <message>
        <source>videos need the ffmpeg program, which is not installed</source>
        <translation>视频需要 ffmpeg 程序，但尚未安装</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>North arrow</source>
        <translation>指北针</translation>
    </message>
    <message>
        <source>Export the tour as a video…</source>
        <translation>将漫游导出为视频…</translation>
    </message>
    <message>
        <source>Server for place names</source>
        <translation>地名服务器</translation>
    </message>
    <message>
        <source>Nominatim or Photon, such as %1</source>
        <translation>Nominatim 或 Photon，例如 %1</translation>
    </message>
    <message>
        <source>Show bookmark</source>
        <translation>显示书签</translation>
    </message>
    <message>
        <source>Change bookmark</source>
        <translation>更改书签</translation>
    </message>
    <message>
        <source>Replace with the present view</source>
        <translation>替换为当前视图</translation>
    </message>
    <message>
        <source>Play as a tour</source>
        <translation>作为漫游播放</translation>
    </message>
    <message>
        <source>Keep layers, styles, section and sun</source>
        <translation>保留图层、样式、剖切和太阳</translation>
    </message>
    <message>
        <source>From</source>
        <comment>where a class begins</comment>
        <translation>下限</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A rule replaces the typed filter: %1</source>
        <translation>添加规则将替换已输入的过滤器：%1</translation>
    </message>
    <message>
        <source>For faulty data</source>
        <translation>用于有缺陷的数据</translation>
    </message>
    <message>
        <source>Without a value (%L1)</source>
        <translation>无值 (%L1)</translation>
    </message>
    <message>
        <source>Remove the joined file</source>
        <translation>移除连接的文件</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Continuous ramp</source>
        <translation>连续色带</translation>
    </message>
    <message>
        <source>Natural breaks</source>
        <translation>自然间断点</translation>
    </message>
    <message>
        <source>Filled: %L1. Empty: %L2. Distinct: %3.</source>
        <translation>有值：%L1。空：%L2。不同值：%3。</translation>
    </message>
    <message>
        <source>Sum: %1. Mean: %2. Least: %3. Median: %4. Greatest: %5. Numbers: %L6. Others: %L7.</source>
        <translation>总和：%1。平均：%2。最小：%3。中位数：%4。最大：%5。数值：%L6。其他：%L7。</translation>
    </message>
    <message>
        <source>Features with a row: %L1. Without: %L2. Unmatched rows: %L3. Repeated keys, left out: %L4.</source>
        <translation>有对应行的要素：%L1。没有的：%L2。未匹配的行：%L3。已略去的重复键：%L4。</translation>
    </message>
    <message>
        <source>%1, in the selected rows</source>
        <translation>%1（所选行）</translation>
    </message>
    <message>
        <source>Join a CSV file by this column…</source>
        <translation>按此列连接 CSV 文件…</translation>
    </message>
    <message>
        <source>Join a file</source>
        <translation>连接文件</translation>
    </message>
    <message>
        <source>Total and statistics</source>
        <translation>合计与统计</translation>
    </message>
    <message>
        <source>Colour by this column</source>
        <translation>按此列着色</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>隐藏此列</translation>
    </message>
    <message>
        <source>Hide empty columns (%L1)</source>
        <translation>隐藏空列 (%L1)</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>显示所有列</translation>
    </message>
    <message>
        <source>Coordinate, value, place or command</source>
        <translation>坐标、值、地名或命令</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>Find &quot;%1&quot; in %2</source>
        <translation>在 %2 中查找“%1”</translation>
    </message>
    <message>
        <source>Choose a server for place names…</source>
        <translation>选择地名服务器…</translation>
    </message>
    <message>
        <source>Ask %1 for the place &quot;%2&quot;</source>
        <translation>向 %1 查询地点“%2”</translation>
    </message>
    <message>
        <source>The place search failed: %1</source>
        <translation>地名搜索失败：%1</translation>
    </message>
    <message>
        <source>No place has that name.</source>
        <translation>没有该名称的地点。</translation>
    </message>
    <message>
        <source>Click where the current layer is to stand. Drag its handles to move, turn or lift it.</source>
        <translation>单击当前图层要放置的位置。拖动控制柄可移动、旋转或抬升。</translation>
    </message>
    <message>
        <source>Only tilesets and models can be placed.</source>
        <translation>只能放置瓦片集和模型。</translation>
    </message>
    <message>
        <source>Tile selection is frozen. F releases it.</source>
        <translation>瓦片选择已冻结。按 F 解除。</translation>
    </message>
</context>
</TS>
