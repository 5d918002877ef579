<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>an accessor&apos;s count disagrees with its SPZ data</source>
        <translation>アクセサーの個数が SPZ データと一致しません</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>圧縮メッシュの個数を書いてください。</translation>
    </message>
    <message>
        <source>LAS holds only points, and there are none; choose another format</source>
        <translation>LAS は点のみを格納しますが、点がありません。別の形式を選んでください</translation>
    </message>
    <message>
        <source>there is nothing to extract there</source>
        <translation>そこには抽出できるものがありません</translation>
    </message>
    <message>
        <source>LAS holds only points, so meshes are left out</source>
        <translation>LAS は点のみを格納するため、メッシュは除外されます</translation>
    </message>
</context>
<context>
    <name>tilescope::Tr</name>
    <message>
        <source>Neither read nor write the disk cache.</source>
        <translation>ディスクキャッシュを読み書きしません。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>The camera, as JSON. By default it frames the content.</source>
        <translation>カメラ（JSON）。デフォルトではコンテンツ全体を表示します。</translation>
    </message>
    <message>
        <source>Pixels. The default is 1280x720.</source>
        <translation>ピクセル数。デフォルトは1280x720です。</translation>
    </message>
    <message>
        <source>lit (the default), unlit or toon.</source>
        <translation>lit（デフォルト）、unlit、toonのいずれか。</translation>
    </message>
    <message>
        <source>A colour or &quot;transparent&quot;, instead of sky, globe and overlays.</source>
        <translation>空、地球、オーバーレイの代わりに使う色、または &quot;transparent&quot;。</translation>
    </message>
    <message>
        <source>A 3D Tiles style.</source>
        <translation>3D Tilesのスタイル。</translation>
    </message>
    <message>
        <source>Point and spot lights, as JSON, GeoJSON or CSV.</source>
        <translation>ポイントライトとスポットライト（JSON、GeoJSON、CSV）。</translation>
    </message>
    <message>
        <source>tiled (the default), or off to shade every light on every pixel.</source>
        <translation>tiled（デフォルト）、または全ピクセルで全ライトを計算するoff。</translation>
    </message>
    <message>
        <source>An ISO 8601 time, or &quot;off&quot; for night.</source>
        <translation>ISO 8601の時刻、または夜にする &quot;off&quot;。</translation>
    </message>
    <message>
        <source>The coordinate system of picks, labels and world files.</source>
        <translation>取得位置、ラベル、ワールドファイルの座標系。</translation>
    </message>
    <message>
        <source>An XYZ or TMS URL template, or &quot;osm&quot;.</source>
        <translation>XYZまたはTMSのURLテンプレート、または &quot;osm&quot;。</translation>
    </message>
    <message>
        <source>The budget for loaded tiles. The default is a quarter of the machine&apos;s memory.</source>
        <translation>読み込んだタイルのメモリ上限。デフォルトは搭載メモリの4分の1です。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>使い方:</translation>
    </message>
    <message>
        <source>a SOURCE is needed</source>
        <translation>SOURCEが必要です</translation>
    </message>
    <message>
        <source>%1 takes only one SOURCE</source>
        <translation>%1に指定できるSOURCEは1つだけです</translation>
    </message>
    <message>
        <source>The coordinate system of sources that are not earth-centred, such as EPSG:3857.</source>
        <translation>地心座標でないソースの座標系（例: EPSG:3857）。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>幅x高さ（それぞれ1から%1まで）</translation>
    </message>
    <message>
        <source>only one project can be opened at a time</source>
        <translation>一度に開けるプロジェクトは1つだけです</translation>
    </message>
    <message>
        <source>lit, unlit or toon</source>
        <translation>lit、unlit、toonのいずれか</translation>
    </message>
    <message>
        <source>a colour such as #336699, or transparent</source>
        <translation>#336699のような色、またはtransparent</translation>
    </message>
    <message>
        <source>a time such as 2026-06-21T14:00Z, or off</source>
        <translation>2026-06-21T14:00Zのような時刻、またはoff</translation>
    </message>
    <message>
        <source>tiled or off</source>
        <translation>tiledまたはoff</translation>
    </message>
    <message>
        <source>Prints load and frame times, as JSON.</source>
        <translation>読み込み時間とフレーム時間をJSONで出力します。</translation>
    </message>
    <message>
        <source>How many frames to time. The default is 10.</source>
        <translation>計測するフレーム数。デフォルトは10です。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Reads every tile and reports each problem with its tile.</source>
        <translation>すべてのタイルを読み、問題を該当タイルとともに報告します。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSONで出力します。</translation>
    </message>
    <message>
        <source>see &quot;%1 --help&quot;</source>
        <translation>&quot;%1 --help&quot; を参照してください</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1に書き込めません: %2</translation>
    </message>
    <message>
        <source>no feature has the property &quot;%1&quot;; there are: %2</source>
        <translation>プロパティ「%1」を持つ地物はありません。存在するプロパティ: %2</translation>
    </message>
    <message>
        <source>the list is incomplete, because not every tile could be read</source>
        <translation>読めないタイルがあったため、一覧は不完全です</translation>
    </message>
    <message>
        <source>Writes the features of the whole tileset, as CSV on standard output or to a file.</source>
        <translation>タイルセット全体の地物を、CSVで標準出力に、またはファイルに書き出します。</translation>
    </message>
    <message>
        <source>Keep the features for which this styling expression is true, such as &apos;${height} &gt; 30&apos;.</source>
        <translation>このスタイル式が真になる地物を残します（例: &apos;${height} &gt; 30&apos;）。</translation>
    </message>
    <message>
        <source>Merge the rows that have the same value of this property.</source>
        <translation>このプロパティの値が同じ行を結合します。</translation>
    </message>
    <message>
        <source>the server cannot be reached, so tiles come from the cache and may be out of date</source>
        <translation>サーバーに接続できないため、キャッシュのタイルを使います。古い可能性があります</translation>
    </message>
    <message>
        <source>Describes a tileset or a single tile file.</source>
        <translation>タイルセットまたは単一のタイルファイルの情報を表示します。</translation>
    </message>
    <message>
        <source>--at X,Y is needed</source>
        <translation>--at X,Y が必要です</translation>
    </message>
    <message>
        <source>Prints what is under each pixel, as JSON.</source>
        <translation>各ピクセルの位置にあるものをJSONで出力します。</translation>
    </message>
    <message>
        <source>A pixel, counted from the top left corner. May repeat.</source>
        <translation>左上隅から数えたピクセル。複数指定できます。</translation>
    </message>
    <message>
        <source>-o FILE is needed</source>
        <translation>-o FILE が必要です</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp or .tif</source>
        <translation>.png、.jpg、.webp、.tifのいずれかで終わる名前</translation>
    </message>
    <message>
        <source>only one of --view, --top-down and --bookmarks can place the camera</source>
        <translation>カメラの指定には --view、--top-down、--bookmarks のうち1つしか使えません</translation>
    </message>
    <message>
        <source>--bookmarks needs a project that has bookmarks</source>
        <translation>--bookmarks にはブックマークのあるプロジェクトが必要です</translation>
    </message>
    <message>
        <source>Loads until the view is finished, and writes its picture.</source>
        <translation>ビューが完成するまで読み込み、画像を書き出します。</translation>
    </message>
    <message>
        <source>Draw N × N times the pixels and average them, from 1 to 4.</source>
        <translation>N × N倍のピクセルを描画して平均します（1から4）。</translation>
    </message>
    <message>
        <source>Add the legends of the project&apos;s layers.</source>
        <translation>プロジェクトのレイヤの凡例を追加します。</translation>
    </message>
    <message>
        <source>Add a scale bar, which holds at the centre of the picture.</source>
        <translation>画像の中心で正確なスケールバーを追加します。</translation>
    </message>
    <message>
        <source>Add the copyright notices of the data. Required credits are always added.</source>
        <translation>データの著作権表示を追加します。必須のクレジットは常に追加されます。</translation>
    </message>
    <message>
        <source>Write one file for each bookmark of the project, named after FILE.</source>
        <translation>プロジェクトのブックマークごとに、FILEに基づく名前でファイルを書き出します。</translation>
    </message>
    <message>
        <source>Frame the content orthographically from above, with north up.</source>
        <translation>北を上にして、コンテンツ全体を真上から正射投影で表示します。</translation>
    </message>
    <message>
        <source>Georeference a top-down orthographic picture with a world file.</source>
        <translation>真上からの正射投影画像をワールドファイルでジオリファレンスします。</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver. Without a graphics card, install Mesa (libgl1-mesa-dri) and start Tilescope with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>TilescopeにはOpenGL 3.3が必要ですが、このディスプレイでは使えません。グラフィックスドライバをインストールまたは更新してください。グラフィックスカードがない場合は、Mesa（libgl1-mesa-dri）をインストールし、LIBGL_ALWAYS_SOFTWARE=1 を付けてTilescopeを起動してください。</translation>
    </message>
    <message>
        <source>there is no display for the window; the commands work without one</source>
        <translation>ウィンドウを表示するディスプレイがありません。コマンドはディスプレイなしで動作します</translation>
    </message>
    <message>
        <source>A desktop GIS workbench for OGC 3D Tiles.</source>
        <translation>OGC 3D Tiles用のデスクトップGISワークベンチ。</translation>
    </message>
    <message>
        <source>Without a command it opens the window.</source>
        <translation>コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>Commands, which need no display (see &quot;tilescope COMMAND --help&quot;):</source>
        <translation>ディスプレイ不要のコマンド（&quot;tilescope COMMAND --help&quot; を参照）:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>content lies outside its bounding volume</source>
        <translation>コンテンツが境界ボリュームからはみ出しています</translation>
    </message>
    <message>
        <source>content lies outside an ancestor&apos;s bounding volume</source>
        <translation>コンテンツが祖先の境界ボリュームからはみ出しています</translation>
    </message>
    <message>
        <source>Enlarge the volume; viewers cull the content too early.</source>
        <translation>ボリュームを広げてください。ビューアがコンテンツを早くカリングしすぎます。</translation>
    </message>
    <message>
        <source>a texture is oversized</source>
        <translation>テクスチャが大きすぎます</translation>
    </message>
    <message>
        <source>Split the tile, or keep textures within 4096 pixels.</source>
        <translation>タイルを分割するか、テクスチャを4096ピクセル以内にしてください。</translation>
    </message>
    <message>
        <source>a tile&apos;s geometricError is larger than its parent&apos;s</source>
        <translation>タイルのgeometricErrorが親より大きくなっています</translation>
    </message>
    <message>
        <source>Make errors shrink towards the leaves.</source>
        <translation>葉に向かって誤差が小さくなるようにしてください。</translation>
    </message>
    <message>
        <source>the tileset&apos;s geometricError is missing or zero, so other viewers may draw nothing</source>
        <translation>タイルセットのgeometricErrorがないかゼロのため、他のビューアでは何も描画されない可能性があります</translation>
    </message>
    <message>
        <source>Set it to about the size of the data.</source>
        <translation>データの大きさ程度の値にしてください。</translation>
    </message>
    <message>
        <source>… (cut after 1 MiB)</source>
        <translation>…（1 MiB以降は省略）</translation>
    </message>
    <message>
        <source>Subtree</source>
        <translation>サブツリー</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Feature table</source>
        <translation>地物テーブル</translation>
    </message>
    <message>
        <source>Batch table</source>
        <translation>バッチテーブル</translation>
    </message>
    <message>
        <source>the filter fails in %1: %2</source>
        <translation>%1でフィルタが失敗しました: %2</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>不正なJSON: %1</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, byte %2: %3</source>
        <translation>不正なJSON（%1行目、%2バイト目）: %3</translation>
    </message>
    <message>
        <source>%1 is not a valid count or offset</source>
        <translation>%1は有効な個数またはオフセットではありません</translation>
    </message>
    <message>
        <source>the JSON is UTF-16; save it as UTF-8</source>
        <translation>JSONがUTF-16です。UTF-8で保存してください</translation>
    </message>
    <message>
        <source>JSON starts with a byte order mark</source>
        <translation>JSONがバイトオーダーマークで始まっています</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without the mark.</source>
        <translation>BOMなしのUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>JSON is padded with NUL bytes</source>
        <translation>JSONがNULバイトでパディングされています</translation>
    </message>
    <message>
        <source>Pad JSON with spaces.</source>
        <translation>JSONは空白でパディングしてください。</translation>
    </message>
    <message>
        <source>the JSON is empty</source>
        <translation>JSONが空です</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1</source>
        <translation>JSONの入れ子が上限の%1を超えています</translation>
    </message>
    <message>
        <source>JSON holds text that is not UTF-8</source>
        <translation>JSONにUTF-8でないテキストがあります</translation>
    </message>
    <message>
        <source>Convert the source data to UTF-8.</source>
        <translation>元データをUTF-8に変換してください。</translation>
    </message>
    <message>
        <source>JSON holds NaN, Infinity or an oversized number</source>
        <translation>JSONにNaN、Infinity、または大きすぎる数値があります</translation>
    </message>
    <message>
        <source>Write null for no value.</source>
        <translation>値がない場合はnullと書いてください。</translation>
    </message>
    <message>
        <source>%1 is %2, over the limit of %3</source>
        <translation>%1が%2で、上限の%3を超えています</translation>
    </message>
    <message>
        <source>broken content</source>
        <translation>コンテンツの破損</translation>
    </message>
    <message>
        <source>Export or copy the file again.</source>
        <translation>ファイルをエクスポートまたはコピーし直してください。</translation>
    </message>
    <message>
        <source>missing file</source>
        <translation>ファイルの欠落</translation>
    </message>
    <message>
        <source>Restore the file, or correct the URI that names it.</source>
        <translation>ファイルを復元するか、参照しているURIを修正してください。</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>Export the data without this format or extension.</source>
        <translation>この形式や拡張を使わずにデータをエクスポートしてください。</translation>
    </message>
    <message>
        <source>server not reachable</source>
        <translation>サーバーに接続できません</translation>
    </message>
    <message>
        <source>Check the connection and retry.</source>
        <translation>接続を確認して再試行してください。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>batch ids go past the batch table</source>
        <translation>バッチIDがバッチテーブルの範囲を超えています</translation>
    </message>
    <message>
        <source>Give every id a row.</source>
        <translation>すべてのIDに行を用意してください。</translation>
    </message>
    <message>
        <source>the b3dm has no BATCH_LENGTH</source>
        <translation>b3dmにBATCH_LENGTHがありません</translation>
    </message>
    <message>
        <source>State it; 0 without features.</source>
        <translation>記述してください。地物がなければ0です。</translation>
    </message>
    <message>
        <source>the b3dm has features but no batch ids</source>
        <translation>b3dmに地物はありますがバッチIDがありません</translation>
    </message>
    <message>
        <source>Add a _BATCHID attribute.</source>
        <translation>_BATCHID属性を追加してください。</translation>
    </message>
    <message>
        <source>the nesting of composite tiles</source>
        <translation>複合タイルの入れ子の深さ</translation>
    </message>
    <message>
        <source>geometry tiles (geom)</source>
        <translation>ジオメトリタイル（geom）</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>ボクセル</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>it is an HTML page or XML, not 3D Tiles</source>
        <translation>3D TilesではなくHTMLページまたはXMLです</translation>
    </message>
    <message>
        <source>it is not a tileset, tile or glTF file (it starts with the bytes %1)</source>
        <translation>タイルセット、タイル、glTFファイルのいずれでもありません（先頭のバイト列は%1）</translation>
    </message>
    <message>
        <source>it is a subtree file; open the tileset that it belongs to</source>
        <translation>サブツリーファイルです。これが属するタイルセットを開いてください</translation>
    </message>
    <message>
        <source>the i3dm&apos;s model is not a glTF</source>
        <translation>i3dmのモデルがglTFではありません</translation>
    </message>
    <message>
        <source>the feature table has no INSTANCES_LENGTH</source>
        <translation>地物テーブルにINSTANCES_LENGTHがありません</translation>
    </message>
    <message>
        <source>some instances have a position or direction that is not a number</source>
        <translation>位置または方向が数値でないインスタンスがあります</translation>
    </message>
    <message>
        <source>%1 has a component type that is too wide</source>
        <translation>%1の成分型の幅が大きすぎます</translation>
    </message>
    <message>
        <source>the feature table has no POINTS_LENGTH</source>
        <translation>地物テーブルにPOINTS_LENGTHがありません</translation>
    </message>
    <message>
        <source>no point has a position that is a number</source>
        <translation>位置が数値である点がありません</translation>
    </message>
    <message>
        <source>feature properties</source>
        <translation>地物のプロパティ</translation>
    </message>
    <message>
        <source>the b3dm has a header from before 2017</source>
        <translation>b3dmのヘッダが2017年より前の形式です</translation>
    </message>
    <message>
        <source>Upgrade it to the 28-byte header.</source>
        <translation>28バイトのヘッダに更新してください。</translation>
    </message>
    <message>
        <source>the tile holds no glb, or is cut short</source>
        <translation>タイルにglbがないか、途切れています</translation>
    </message>
    <message>
        <source>the glb does not start where the header says</source>
        <translation>glbがヘッダの示す位置から始まっていません</translation>
    </message>
    <message>
        <source>State each section&apos;s length in bytes, padding included.</source>
        <translation>各セクションの長さを、パディングを含むバイト数で記述してください。</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>オフセット %1</translation>
    </message>
    <message>
        <source>the tile&apos;s sections are not aligned</source>
        <translation>タイルのセクションが境界に揃っていません</translation>
    </message>
    <message>
        <source>Pad each section to 8 bytes.</source>
        <translation>各セクションを8バイト境界までパディングしてください。</translation>
    </message>
    <message>
        <source>the feature table has neither POSITION nor POSITION_QUANTIZED with its volume</source>
        <translation>地物テーブルにPOSITIONも、ボリューム付きのPOSITION_QUANTIZEDもありません</translation>
    </message>
    <message>
        <source>the tile claims more features than it can hold</source>
        <translation>タイルが格納できる数を超える地物を宣言しています</translation>
    </message>
    <message>
        <source>Number the features from 0, without gaps.</source>
        <translation>地物には0から欠番なく番号を付けてください。</translation>
    </message>
    <message>
        <source>the composite is cut short at offset %1</source>
        <translation>複合タイルがオフセット%1で途切れています</translation>
    </message>
    <message>
        <source>the PROJ library cannot be loaded: %1</source>
        <translation>PROJライブラリを読み込めません: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known coordinate system; give one such as EPSG:3857</source>
        <translation>「%1」は不明な座標系です。EPSG:3857のように指定してください</translation>
    </message>
    <message>
        <source>%1 cannot be converted to WGS 84; a geoid grid may be missing</source>
        <translation>%1をWGS 84に変換できません。ジオイドグリッドがない可能性があります</translation>
    </message>
    <message>
        <source>WGS 84 ellipsoid</source>
        <translation>WGS 84楕円体</translation>
    </message>
    <message>
        <source>earth-centred</source>
        <translation>地心</translation>
    </message>
    <message>
        <source>the S2 token is not that of a cell</source>
        <translation>S2トークンがセルを表していません</translation>
    </message>
    <message>
        <source>an accessor has the unknown component type %1</source>
        <translation>アクセサの成分型%1は不明です</translation>
    </message>
    <message>
        <source>accessor %1 has an unknown type</source>
        <translation>アクセサ%1の型が不明です</translation>
    </message>
    <message>
        <source>an accessor&apos;s count</source>
        <translation>アクセサの要素数</translation>
    </message>
    <message>
        <source>a byteStride is 0</source>
        <translation>byteStrideが0です</translation>
    </message>
    <message>
        <source>Leave it out for packed data.</source>
        <translation>隙間のないデータでは省略してください。</translation>
    </message>
    <message>
        <source>accessor %1 reads past the end of its buffer view</source>
        <translation>アクセサ%1がバッファビューの末尾を超えて読み取ります</translation>
    </message>
    <message>
        <source>a sparse index is out of range</source>
        <translation>スパースインデックスが範囲外です</translation>
    </message>
    <message>
        <source>accessor %1 has a decode matrix of the wrong size</source>
        <translation>アクセサ%1のデコード行列のサイズが不正です</translation>
    </message>
    <message>
        <source>the glTF has no %1 &quot;%2&quot;</source>
        <translation>glTFに%1「%2」がありません</translation>
    </message>
    <message>
        <source>%1 index %2 is out of range: the glTF has %3</source>
        <translation>%1のインデックス%2が範囲外です: glTFにあるのは%3個です</translation>
    </message>
    <message>
        <source>the glTF is not a JSON object</source>
        <translation>glTFがJSONオブジェクトではありません</translation>
    </message>
    <message>
        <source>the model&apos;s decoded size</source>
        <translation>モデルのデコード後のサイズ</translation>
    </message>
    <message>
        <source>a buffer view goes past the end of its buffer</source>
        <translation>バッファビューがバッファの末尾を超えています</translation>
    </message>
    <message>
        <source>Correct its length.</source>
        <translation>長さを修正してください。</translation>
    </message>
    <message>
        <source>the meshopt parameters are invalid</source>
        <translation>meshoptのパラメータが不正です</translation>
    </message>
    <message>
        <source>the inflated size</source>
        <translation>展開後のサイズ</translation>
    </message>
    <message>
        <source>the meshopt data is damaged or cut short</source>
        <translation>meshoptデータが破損しているか途切れています</translation>
    </message>
    <message>
        <source>the Draco data has a vertex without a value</source>
        <translation>Dracoデータに値のない頂点があります</translation>
    </message>
    <message>
        <source>the Draco data has an attribute of an unknown type</source>
        <translation>Dracoデータに不明な型の属性があります</translation>
    </message>
    <message>
        <source>the Draco data&apos;s number of vertices or faces</source>
        <translation>Dracoデータの頂点数または面数</translation>
    </message>
    <message>
        <source>the Draco data is damaged or cut short (%1)</source>
        <translation>Dracoデータが破損しているか途切れています（%1）</translation>
    </message>
    <message>
        <source>the Draco data has no attribute %1</source>
        <translation>Dracoデータに属性%1がありません</translation>
    </message>
    <message>
        <source>the number of vertices</source>
        <translation>頂点数</translation>
    </message>
    <message>
        <source>metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>the number of features</source>
        <translation>地物数</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is missing or too short</source>
        <translation>地物IDの属性がないか短すぎます</translation>
    </message>
    <message>
        <source>the attribute with the feature ids is of the wrong type</source>
        <translation>地物IDの属性の型が不正です</translation>
    </message>
    <message>
        <source>binary glTF version %1</source>
        <translation>バイナリglTFバージョン%1</translation>
    </message>
    <message>
        <source>the glb&apos;s length disagrees with its header</source>
        <translation>glbの長さがヘッダと一致しません</translation>
    </message>
    <message>
        <source>Write the length after padding.</source>
        <translation>パディング後の長さを書いてください。</translation>
    </message>
    <message>
        <source>a required surface finish is drawn as the plain material</source>
        <translation>必須の表面効果を基本のマテリアルとして描画します</translation>
    </message>
    <message>
        <source>Do not list it as required.</source>
        <translation>必須として記載しないでください。</translation>
    </message>
    <message>
        <source>the required glTF extension %1</source>
        <translation>必須のglTF拡張%1</translation>
    </message>
    <message>
        <source>mesh index %1 is out of range</source>
        <translation>メッシュのインデックス%1が範囲外です</translation>
    </message>
    <message>
        <source>the instance attribute %1 is shorter than the others</source>
        <translation>インスタンス属性%1が他より短くなっています</translation>
    </message>
    <message>
        <source>the number of instances</source>
        <translation>インスタンス数</translation>
    </message>
    <message>
        <source>light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>a node&apos;s transform is too large, or not a number</source>
        <translation>ノードの変換が大きすぎるか、数値ではありません</translation>
    </message>
    <message>
        <source>skin index %1 is out of range</source>
        <translation>スキンのインデックス%1が範囲外です</translation>
    </message>
    <message>
        <source>the number of primitives</source>
        <translation>プリミティブ数</translation>
    </message>
    <message>
        <source>technique</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translation>ノード%1に親が2つあるか、自身が祖先になっています</translation>
    </message>
    <message>
        <source>the depth of the node tree</source>
        <translation>ノードツリーの深さ</translation>
    </message>
    <message>
        <source>the nodes form a cycle</source>
        <translation>ノードが循環しています</translation>
    </message>
    <message>
        <source>sampler index %1 is out of range</source>
        <translation>サンプラのインデックス%1が範囲外です</translation>
    </message>
    <message>
        <source>it has fewer values than times</source>
        <translation>値の数が時刻の数より少なくなっています</translation>
    </message>
    <message>
        <source>its times are not in order</source>
        <translation>時刻が順に並んでいません</translation>
    </message>
    <message>
        <source>a broken animation is left out</source>
        <translation>壊れたアニメーションを除外しました</translation>
    </message>
    <message>
        <source>Export the model again.</source>
        <translation>モデルをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>the default scene does not exist</source>
        <translation>デフォルトのシーンが存在しません</translation>
    </message>
    <message>
        <source>invalid glTF: %1</source>
        <translation>不正なglTF: %1</translation>
    </message>
    <message>
        <source>invalid glTF: mesh %1 has a primitive without valid attributes</source>
        <translation>不正なglTF: メッシュ%1に有効な属性のないプリミティブがあります</translation>
    </message>
    <message>
        <source>the indices are not integers</source>
        <translation>インデックスが整数ではありません</translation>
    </message>
    <message>
        <source>primitive mode %1</source>
        <translation>プリミティブモード%1</translation>
    </message>
    <message>
        <source>the Draco data has an index out of range</source>
        <translation>Dracoデータに範囲外のインデックスがあります</translation>
    </message>
    <message>
        <source>normals have fewer than three components</source>
        <translation>法線の成分が3つ未満です</translation>
    </message>
    <message>
        <source>normals are NaN or zero</source>
        <translation>法線がNaNまたはゼロです</translation>
    </message>
    <message>
        <source>Write unit normals, or none.</source>
        <translation>単位法線を書くか、法線を省略してください。</translation>
    </message>
    <message>
        <source>an accessor&apos;s count disagrees with its Draco data</source>
        <translation>アクセサの要素数がDracoデータと一致しません</translation>
    </message>
    <message>
        <source>Write the count of the compressed mesh.</source>
        <translation>圧縮後のメッシュの要素数を書いてください。</translation>
    </message>
    <message>
        <source>attribute %1 is shorter than POSITION, or of the wrong type</source>
        <translation>属性%1がPOSITIONより短いか、型が不正です</translation>
    </message>
    <message>
        <source>a mesh has no position that is a number</source>
        <translation>位置が数値である頂点のないメッシュがあります</translation>
    </message>
    <message>
        <source>the shader&apos;s size</source>
        <translation>シェーダのサイズ</translation>
    </message>
    <message>
        <source>the number of attributes or uniforms</source>
        <translation>属性またはuniformの数</translation>
    </message>
    <message>
        <source>shader</source>
        <translation>シェーダ</translation>
    </message>
    <message>
        <source>a uniform&apos;s value has the wrong type</source>
        <translation>uniformの値の型が不正です</translation>
    </message>
    <message>
        <source>Give the value that the technique&apos;s parameter declares.</source>
        <translation>テクニックのパラメータの宣言どおりの値を指定してください。</translation>
    </message>
    <message>
        <source>more than %1 sets of texture coordinates</source>
        <translation>%1組を超えるテクスチャ座標</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>画像 %1</translation>
    </message>
    <message>
        <source>the ETC1S data is damaged or cut short</source>
        <translation>ETC1Sデータが破損しているか途切れています</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1画像</translation>
    </message>
    <message>
        <source>the image is not JPEG, PNG, WebP or KTX2</source>
        <translation>画像がJPEG、PNG、WebP、KTX2のいずれでもありません</translation>
    </message>
    <message>
        <source>the %1 image is damaged or cut short</source>
        <translation>%1画像が破損しているか途切れています</translation>
    </message>
    <message>
        <source>the image&apos;s header is damaged</source>
        <translation>画像のヘッダが破損しています</translation>
    </message>
    <message>
        <source>the image&apos;s side</source>
        <translation>画像の辺の長さ</translation>
    </message>
    <message>
        <source>the Zstandard data is damaged or cut short</source>
        <translation>Zstandardデータが破損しているか途切れています</translation>
    </message>
    <message>
        <source>the first ETC1S image refers to an earlier frame</source>
        <translation>最初のETC1S画像が前のフレームを参照しています</translation>
    </message>
    <message>
        <source>it is not a KTX2 image</source>
        <translation>KTX2画像ではありません</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>画像にピクセルがありません</translation>
    </message>
    <message>
        <source>it inflates to more than the limit of %1 bytes</source>
        <translation>展開すると上限の%1バイトを超えます</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>gzipデータが破損しているか途切れています</translation>
    </message>
    <message>
        <source>the folder has no tileset.json; name the file to open</source>
        <translation>フォルダにtileset.jsonがありません。開くファイルを指定してください</translation>
    </message>
    <message>
        <source>no such file; the URI should begin &quot;./%1&quot;, not &quot;.%1&quot;</source>
        <translation>ファイルがありません。URIは &quot;.%1&quot; ではなく &quot;./%1&quot; で始めてください</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルがありません</translation>
    </message>
    <message>
        <source>there is no such source</source>
        <translation>そのようなソースはありません</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>the file is gzipped on disk</source>
        <translation>ファイルがgzip圧縮されたまま保存されています</translation>
    </message>
    <message>
        <source>Store it plain, or serve it with Content-Encoding: gzip.</source>
        <translation>非圧縮で保存するか、Content-Encoding: gzip を付けて配信してください。</translation>
    </message>
    <message>
        <source>a URI differs from its file&apos;s name in case</source>
        <translation>URIとファイル名で大文字と小文字が異なります</translation>
    </message>
    <message>
        <source>Match the case, as web servers require.</source>
        <translation>Webサーバーでは区別されるため、大文字と小文字を合わせてください。</translation>
    </message>
    <message>
        <source>the file&apos;s size</source>
        <translation>ファイルのサイズ</translation>
    </message>
    <message>
        <source>the package has no such entry</source>
        <translation>パッケージに該当するエントリがありません</translation>
    </message>
    <message>
        <source>the zip package cannot be read: %1</source>
        <translation>zipパッケージを読めません: %1</translation>
    </message>
    <message>
        <source>the entry&apos;s size</source>
        <translation>エントリのサイズ</translation>
    </message>
    <message>
        <source>the zip entry cannot be read: %1</source>
        <translation>zipエントリを読めません: %1</translation>
    </message>
    <message>
        <source>the zip entry is damaged or cut short</source>
        <translation>zipエントリが破損しているか途切れています</translation>
    </message>
    <message>
        <source>the SQLite package cannot be read: %1</source>
        <translation>SQLiteパッケージを読めません: %1</translation>
    </message>
    <message>
        <source>a URI&apos;s length</source>
        <translation>URIの長さ</translation>
    </message>
    <message>
        <source>a URI uses backslashes</source>
        <translation>URIにバックスラッシュが使われています</translation>
    </message>
    <message>
        <source>Separate folders with /.</source>
        <translation>フォルダは / で区切ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid URI</source>
        <translation>「%1」は有効なURIではありません</translation>
    </message>
    <message>
        <source>remote content may not name the local file &quot;%1&quot;</source>
        <translation>リモートのコンテンツはローカルファイル「%1」を参照できません</translation>
    </message>
    <message>
        <source>the URI scheme &quot;%1&quot; is not allowed here</source>
        <translation>URIスキーム「%1」はここでは使えません</translation>
    </message>
    <message>
        <source>a local file&apos;s URI has a query string</source>
        <translation>ローカルファイルのURIにクエリ文字列があります</translation>
    </message>
    <message>
        <source>Name only the file.</source>
        <translation>ファイル名だけを指定してください。</translation>
    </message>
    <message>
        <source>(data URI)</source>
        <translation>（データURI）</translation>
    </message>
    <message>
        <source>a data URI has no comma</source>
        <translation>データURIにカンマがありません</translation>
    </message>
    <message>
        <source>it is neither an array nor a reference to the binary body</source>
        <translation>配列でもバイナリ本体への参照でもありません</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>プロパティ「%1」</translation>
    </message>
    <message>
        <source>the hierarchy has a class id that is out of range</source>
        <translation>階層に範囲外のクラスIDがあります</translation>
    </message>
    <message>
        <source>the hierarchy has a parent id that is out of range</source>
        <translation>階層に範囲外の親IDがあります</translation>
    </message>
    <message>
        <source>the hierarchy has fewer ids than instances</source>
        <translation>階層のIDの数がインスタンスより少なくなっています</translation>
    </message>
    <message>
        <source>its offsets decrease</source>
        <translation>オフセットが減少しています</translation>
    </message>
    <message>
        <source>the array&apos;s length</source>
        <translation>配列の長さ</translation>
    </message>
    <message>
        <source>its offsets are not integers</source>
        <translation>オフセットが整数ではありません</translation>
    </message>
    <message>
        <source>the schema has no class &quot;%1&quot;</source>
        <translation>スキーマにクラス「%1」がありません</translation>
    </message>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap contributors</translation>
    </message>
    <message>
        <source>a header is written as &quot;Name: value&quot; on one line</source>
        <translation>ヘッダは「名前: 値」の形で1行に書きます</translation>
    </message>
    <message>
        <source>a tileset may not name a Cesium ion asset</source>
        <translation>タイルセットからCesium ionのアセットは参照できません</translation>
    </message>
    <message>
        <source>it is not a valid http or https address</source>
        <translation>有効なhttpまたはhttpsのアドレスではありません</translation>
    </message>
    <message>
        <source>the number of redirects</source>
        <translation>リダイレクトの回数</translation>
    </message>
    <message>
        <source>%1 when asking Cesium ion for the asset</source>
        <translation>Cesium ionへのアセット要求時: %1</translation>
    </message>
    <message>
        <source>%1 when asking Google for a new session</source>
        <translation>Googleへの新しいセッションの要求時: %1</translation>
    </message>
    <message>
        <source>bad request</source>
        <translation>不正なリクエスト</translation>
    </message>
    <message>
        <source>credentials are missing or wrong</source>
        <translation>認証情報がないか誤っています</translation>
    </message>
    <message>
        <source>access is forbidden</source>
        <translation>アクセスが禁止されています</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>the proxy needs credentials</source>
        <translation>プロキシに認証情報が必要です</translation>
    </message>
    <message>
        <source>too many requests</source>
        <translation>リクエストが多すぎます</translation>
    </message>
    <message>
        <source>the service is unavailable</source>
        <translation>サービスを利用できません</translation>
    </message>
    <message>
        <source>server error</source>
        <translation>サーバーエラー</translation>
    </message>
    <message>
        <source>the server sent no file</source>
        <translation>サーバーがファイルを返しませんでした</translation>
    </message>
    <message>
        <source>HTTP %1 (%2)</source>
        <translation>HTTP %1（%2）</translation>
    </message>
    <message>
        <source>the server redirects without a valid address</source>
        <translation>サーバーのリダイレクトに有効なアドレスがありません</translation>
    </message>
    <message>
        <source>the server redirects to an address that is not http or https</source>
        <translation>サーバーがhttpでもhttpsでもないアドレスにリダイレクトしています</translation>
    </message>
    <message>
        <source>the server redirects from https to unencrypted http</source>
        <translation>サーバーがhttpsから暗号化されていないhttpにリダイレクトしています</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted: %1</source>
        <translation>サーバーの証明書を信頼できません: %1</translation>
    </message>
    <message>
        <source>the server refused the connection</source>
        <translation>サーバーが接続を拒否しました</translation>
    </message>
    <message>
        <source>the host was not found</source>
        <translation>ホストが見つかりません</translation>
    </message>
    <message>
        <source>the connection timed out</source>
        <translation>接続がタイムアウトしました</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>接続が切断されました</translation>
    </message>
    <message>
        <source>the TLS handshake failed</source>
        <translation>TLSハンドシェイクに失敗しました</translation>
    </message>
    <message>
        <source>the server&apos;s reply is not valid HTTP</source>
        <translation>サーバーの応答が有効なHTTPではありません</translation>
    </message>
    <message>
        <source>the proxy cannot be reached</source>
        <translation>プロキシに接続できません</translation>
    </message>
    <message>
        <source>the connection failed</source>
        <translation>接続に失敗しました</translation>
    </message>
    <message>
        <source>a Cesium ion asset is written as ion: and its number</source>
        <translation>Cesium ionのアセットは ion: に続けて番号を書きます</translation>
    </message>
    <message>
        <source>the Cesium ion server is not an http or https address</source>
        <translation>Cesium ionサーバーがhttpまたはhttpsのアドレスではありません</translation>
    </message>
    <message>
        <source>the reply of Cesium ion is not JSON</source>
        <translation>Cesium ionの応答がJSONではありません</translation>
    </message>
    <message>
        <source>the Cesium ion asset is of type %1, not 3D Tiles</source>
        <translation>Cesium ionのアセットの種類が3D Tilesではなく%1です</translation>
    </message>
    <message>
        <source>the reply of Cesium ion has no http or https address</source>
        <translation>Cesium ionの応答にhttpまたはhttpsのアドレスがありません</translation>
    </message>
    <message>
        <source>the reply of Cesium ion leads from https to unencrypted http</source>
        <translation>Cesium ionの応答がhttpsから暗号化されていないhttpに誘導しています</translation>
    </message>
    <message>
        <source>Google&apos;s root tileset names no session</source>
        <translation>Googleのルートタイルセットにセッションの指定がありません</translation>
    </message>
    <message>
        <source>the file&apos;s size in bytes</source>
        <translation>ファイルのバイト数</translation>
    </message>
    <message>
        <source>minutes and seconds must be below 60</source>
        <translation>分と秒は60未満にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a coordinate</source>
        <translation>「%1」は座標の一部ではありません</translation>
    </message>
    <message>
        <source>a minus sign must stand directly before its number</source>
        <translation>マイナス記号は数値の直前に置いてください</translation>
    </message>
    <message>
        <source>z %1 (local)</source>
        <translation>z %1（ローカル）</translation>
    </message>
    <message>
        <source>type two coordinates and, if you like, a height, such as 52.37, 4.89</source>
        <translation>2つの座標と、必要なら高さを入力してください（例: 52.37, 4.89）</translation>
    </message>
    <message>
        <source>the latitude, which comes first, must be within ±90°; or add N, S, E and W</source>
        <translation>最初に書く緯度は±90°以内にしてください。またはN、S、E、Wを付けてください</translation>
    </message>
    <message>
        <source>the coordinate lies outside %1</source>
        <translation>座標が%1の範囲外です</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be a decimal or a thousand; write it without grouping, or with other than three decimals</source>
        <translation>「%1」は小数とも桁区切りとも読めます。桁区切りを使わないか、小数部を3桁以外にしてください</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1がtrueでもfalseでもありません</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1がありません</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1が有限の数値ではありません</translation>
    </message>
    <message>
        <source>%1 is not three finite numbers</source>
        <translation>%1が3つの有限の数値ではありません</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1が%2ですが、%3から%4の範囲である必要があります</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a colour such as #ffd9a0</source>
        <translation>%1が「%2」で、#ffd9a0のような色ではありません</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a finite number</source>
        <translation>%1が「%2」で、有限の数値ではありません</translation>
    </message>
    <message>
        <source>the number of lights</source>
        <translation>ライトの数</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>地物 %1</translation>
    </message>
    <message>
        <source>its geometry is not a point</source>
        <translation>ジオメトリがポイントではありません</translation>
    </message>
    <message>
        <source>it is neither JSON nor CSV with the columns longitude, latitude and height</source>
        <translation>JSONでも、longitude、latitude、height列を持つCSVでもありません</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; must be converted: lights are in degrees, metres and candela</source>
        <translation>列「%1」は変換が必要です: ライトの単位は度、メートル、カンデラです</translation>
    </message>
    <message>
        <source>it has more cells than the header; put numbers with a decimal comma in quotes</source>
        <translation>セルがヘッダより多くあります。小数点がカンマの数値は引用符で囲んでください</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1がリストではありません</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>ライト %1</translation>
    </message>
    <message>
        <source>it has neither a &quot;lights&quot; list nor GeoJSON features</source>
        <translation>&quot;lights&quot; リストもGeoJSONの地物もありません</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>perimeter %1</source>
        <translation>周長 %1</translation>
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
        <translation>距離</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>ポリライン</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>GeoJSON needs longitude and latitude; place the layer or assign its coordinate system first</source>
        <translation>GeoJSONには経度と緯度が必要です。先にレイヤを配置するか座標系を設定してください</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>青系</translation>
    </message>
    <message>
        <source>Blue to orange</source>
        <translation>青からオレンジ</translation>
    </message>
    <message>
        <source>Sample town</source>
        <translation>サンプルの町</translation>
    </message>
    <message>
        <source>ion asset %1</source>
        <translation>ionアセット %1</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1に「%2」は指定できません</translation>
    </message>
    <message>
        <source>a newer Tilescope wrote this project (format %1; this one reads up to %2)</source>
        <translation>このプロジェクトは新しいTilescopeで保存されています（形式%1。このバージョンは%2まで対応）</translation>
    </message>
    <message>
        <source>direction and up must be neither zero nor parallel</source>
        <translation>directionとupはゼロにも平行にもできません</translation>
    </message>
    <message>
        <source>a world file needs an orthographic view from straight above</source>
        <translation>ワールドファイルには真上からの正射投影ビューが必要です</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>描画済</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>読込中</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>読込済</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未読込</translation>
    </message>
    <message>
        <source>Drawn until the right level of detail has loaded.</source>
        <translation>適切な詳細度が読み込まれるまで描画されます。</translation>
    </message>
    <message>
        <source>Drawn: it is in view and has the detail asked for.</source>
        <translation>描画済み: ビュー内にあり、必要な詳細度を満たしています。</translation>
    </message>
    <message>
        <source>Not drawn: %1.</source>
        <translation>未描画: %1。</translation>
    </message>
    <message>
        <source>its layer is hidden</source>
        <translation>レイヤが非表示です</translation>
    </message>
    <message>
        <source>its bounding volume is out of view</source>
        <translation>境界ボリュームがビューの外にあります</translation>
    </message>
    <message>
        <source>an ancestor&apos;s bounding volume is out of view</source>
        <translation>祖先の境界ボリュームがビューの外にあります</translation>
    </message>
    <message>
        <source>the camera is outside the viewer request volume</source>
        <translation>カメラがビューア要求ボリュームの外にあります</translation>
    </message>
    <message>
        <source>it only leads to other tiles</source>
        <translation>他のタイルを参照しているだけです</translation>
    </message>
    <message>
        <source>its content is empty, out of view or waits for its siblings</source>
        <translation>コンテンツが空か、ビューの外にあるか、兄弟タイルを待っています</translation>
    </message>
    <message>
        <source>it is still loading</source>
        <translation>まだ読み込み中です</translation>
    </message>
    <message>
        <source>Basemap</source>
        <translation>ベースマップ</translation>
    </message>
    <message>
        <source>the basemap cannot be used</source>
        <translation>ベースマップを使用できません</translation>
    </message>
    <message>
        <source>the coordinate system cannot be used</source>
        <translation>座標系を使用できません</translation>
    </message>
    <message>
        <source>the style fails for some features</source>
        <translation>一部の地物でスタイルの評価に失敗します</translation>
    </message>
    <message>
        <source>the style cannot be used</source>
        <translation>スタイルを使用できません</translation>
    </message>
    <message>
        <source>Correct the layer&apos;s settings.</source>
        <translation>レイヤの設定を修正してください。</translation>
    </message>
    <message>
        <source>Correct the style.</source>
        <translation>スタイルを修正してください。</translation>
    </message>
    <message>
        <source>the JSON is neither a tileset nor a glTF</source>
        <translation>JSONがタイルセットでもglTFでもありません</translation>
    </message>
    <message>
        <source>it is not a subtree file</source>
        <translation>サブツリーファイルではありません</translation>
    </message>
    <message>
        <source>the provider&apos;s terms do not allow reading the whole tileset</source>
        <translation>提供元の規約により、タイルセット全体の読み取りは許可されていません</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>%1 is not a colour</source>
        <translation>%1は色ではありません</translation>
    </message>
    <message>
        <source>%1 is not a valid regular expression</source>
        <translation>%1は有効な正規表現ではありません</translation>
    </message>
    <message>
        <source>%1 is not a set of the flags g, i, m, u and y</source>
        <translation>%1はフラグg、i、m、u、yの組み合わせではありません</translation>
    </message>
    <message>
        <source>%1 has no component %2</source>
        <translation>%1に成分%2はありません</translation>
    </message>
    <message>
        <source>the regular expression takes too many steps</source>
        <translation>正規表現のステップ数が多すぎます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to (%2)</source>
        <translation>「%1」は (%2) に適用できません</translation>
    </message>
    <message>
        <source>expected %1 but got %2</source>
        <translation>%1が必要ですが、%2でした</translation>
    </message>
    <message>
        <source>character %1: %2</source>
        <translation>%1文字目: %2</translation>
    </message>
    <message>
        <source>%1, character %2: %3</source>
        <translation>%1、%2文字目: %3</translation>
    </message>
    <message>
        <source>the expression is nested deeper than the limit of %1</source>
        <translation>式の入れ子が上限の%1を超えています</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>there is no constant &quot;%1&quot;</source>
        <translation>定数「%1」はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown; a property is written ${%1} and text &apos;%1&apos;</source>
        <translation>「%1」は不明です。プロパティは ${%1}、テキストは &apos;%1&apos; と書きます</translation>
    </message>
    <message>
        <source>a quoted name or an index</source>
        <translation>引用符付きの名前またはインデックス</translation>
    </message>
    <message>
        <source>there is no function &quot;%1&quot;</source>
        <translation>関数「%1」はありません</translation>
    </message>
    <message>
        <source>expected %1 but the expression ends</source>
        <translation>%1が必要ですが、式が終わっています</translation>
    </message>
    <message>
        <source>equality is written === or !==</source>
        <translation>等値比較は === または !== と書きます</translation>
    </message>
    <message>
        <source>expected %1 but found &quot;%2&quot;</source>
        <translation>%1が必要ですが、「%2」があります</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>a property name</source>
        <translation>プロパティ名</translation>
    </message>
    <message>
        <source>the string has no closing %1</source>
        <translation>文字列を閉じる %1 がありません</translation>
    </message>
    <message>
        <source>%1 is not an expression in a string</source>
        <translation>%1が文字列で書かれた式ではありません</translation>
    </message>
    <message>
        <source>%1 has no array of conditions</source>
        <translation>%1に条件の配列がありません</translation>
    </message>
    <message>
        <source>%1 is not a pair of a test and a result</source>
        <translation>%1が条件と結果の組ではありません</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1がオブジェクトではありません</translation>
    </message>
    <message>
        <source>the style is not a JSON object</source>
        <translation>スタイルがJSONオブジェクトではありません</translation>
    </message>
    <message>
        <source>the JSON is not a style: it has no show, color, pointSize, defines or meta</source>
        <translation>JSONがスタイルではありません: show、color、pointSize、defines、metaのいずれもありません</translation>
    </message>
    <message>
        <source>implicit tiling needs subtreeLevels and a subtrees URI</source>
        <translation>暗黙的タイリングにはsubtreeLevelsとsubtreesのURIが必要です</translation>
    </message>
    <message>
        <source>the subtree has no tileAvailability</source>
        <translation>サブツリーにtileAvailabilityがありません</translation>
    </message>
    <message>
        <source>the subtree has an index that is out of range</source>
        <translation>サブツリーに範囲外のインデックスがあります</translation>
    </message>
    <message>
        <source>the subtree&apos;s decoded size</source>
        <translation>サブツリーのデコード後のサイズ</translation>
    </message>
    <message>
        <source>its numbers are too large</source>
        <translation>数値が大きすぎます</translation>
    </message>
    <message>
        <source>a transform does not have 16 numbers, so it is ignored</source>
        <translation>変換の数値が16個でないため無視します</translation>
    </message>
    <message>
        <source>Write a 4 × 4 matrix.</source>
        <translation>4 × 4の行列を書いてください。</translation>
    </message>
    <message>
        <source>a tile&apos;s transform is too large</source>
        <translation>タイルの変換が大きすぎます</translation>
    </message>
    <message>
        <source>refine is neither ADD nor REPLACE</source>
        <translation>refineがADDでもREPLACEでもありません</translation>
    </message>
    <message>
        <source>Write ADD or REPLACE.</source>
        <translation>ADDまたはREPLACEと書いてください。</translation>
    </message>
    <message>
        <source>refine is not in capitals</source>
        <translation>refineが大文字ではありません</translation>
    </message>
    <message>
        <source>an external root has no refine and inherits ADD, so coarse tiles may cover fine ones</source>
        <translation>外部ルートにrefineがなくADDを継承するため、粗いタイルが細かいタイルを覆う可能性があります</translation>
    </message>
    <message>
        <source>the root has no refine</source>
        <translation>ルートにrefineがありません</translation>
    </message>
    <message>
        <source>State ADD or REPLACE on the root.</source>
        <translation>ルートにADDまたはREPLACEを記述してください。</translation>
    </message>
    <message>
        <source>a tile has no geometricError</source>
        <translation>タイルにgeometricErrorがありません</translation>
    </message>
    <message>
        <source>State it; 0 for a leaf.</source>
        <translation>記述してください。葉では0です。</translation>
    </message>
    <message>
        <source>a viewer request volume is malformed, so it is ignored</source>
        <translation>ビューア要求ボリュームが不正なため無視します</translation>
    </message>
    <message>
        <source>Correct the volume.</source>
        <translation>ボリュームを修正してください。</translation>
    </message>
    <message>
        <source>a bounding volume is malformed, so the parent&apos;s is used</source>
        <translation>境界ボリュームが不正なため、親のものを使います</translation>
    </message>
    <message>
        <source>implicit tiling needs a box, a region or an S2 cell</source>
        <translation>暗黙的タイリングにはbox、region、S2セルのいずれかが必要です</translation>
    </message>
    <message>
        <source>the depth of the tile tree</source>
        <translation>タイルツリーの深さ</translation>
    </message>
    <message>
        <source>content lies wholly outside its bounding volume, so it may be out of view</source>
        <translation>コンテンツが境界ボリュームの完全に外にあるため、表示されない可能性があります</translation>
    </message>
    <message>
        <source>Correct the volume, the transform or the up axis.</source>
        <translation>ボリューム、変換、または上方向の軸を修正してください。</translation>
    </message>
    <message>
        <source>content has &quot;url&quot; instead of &quot;uri&quot;</source>
        <translation>contentに &quot;uri&quot; ではなく &quot;url&quot; が使われています</translation>
    </message>
    <message>
        <source>Rename it, as 3D Tiles 1.0 requires.</source>
        <translation>3D Tiles 1.0の規定に従って名前を変更してください。</translation>
    </message>
    <message>
        <source>the required tileset extension %1</source>
        <translation>必須のタイルセット拡張%1</translation>
    </message>
    <message>
        <source>schema</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>the tileset includes itself, in a cycle</source>
        <translation>タイルセットが自身を循環参照しています</translation>
    </message>
    <message>
        <source>the nesting of external tilesets</source>
        <translation>外部タイルセットの入れ子の深さ</translation>
    </message>
    <message>
        <source>the tileset has no root tile</source>
        <translation>タイルセットにルートタイルがありません</translation>
    </message>
    <message>
        <source>there is no box, region or sphere</source>
        <translation>box、region、sphereのいずれもありません</translation>
    </message>
    <message>
        <source>a region is in degrees instead of radians</source>
        <translation>regionがラジアンではなく度で書かれています</translation>
    </message>
    <message>
        <source>it is too large for WebP; use PNG, JPEG or TIFF</source>
        <translation>WebPには大きすぎます。PNG、JPEG、TIFFを使ってください</translation>
    </message>
    <message>
        <source>the name must end in .png, .jpg, .webp or .tif</source>
        <translation>名前の末尾は.png、.jpg、.webp、.tifのいずれかにしてください</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3, but %1 offers %2</source>
        <translation>TilescopeにはOpenGL 3.3が必要ですが、%1が提供するのは%2です</translation>
    </message>
    <message>
        <source>Tilescope needs OpenGL 3.3 through EGL; without a graphics card, install Mesa (libegl-mesa0, libgl1-mesa-dri)</source>
        <translation>TilescopeにはEGL経由のOpenGL 3.3が必要です。グラフィックスカードがない場合はMesa（libegl-mesa0、libgl1-mesa-dri）をインストールしてください</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw %1 × %2 pixels with %3 samples</source>
        <translation>グラフィックスドライバは%1 × %2ピクセルを%3サンプルで描画できません</translation>
    </message>
    <message>
        <source>an embedded shader does not compile, so a built-in material is used</source>
        <translation>埋め込みシェーダをコンパイルできないため、組み込みのマテリアルを使います</translation>
    </message>
    <message>
        <source>Correct the shader, or export with glTF 2.0 materials.</source>
        <translation>シェーダを修正するか、glTF 2.0のマテリアルでエクスポートしてください。</translation>
    </message>
    <message>
        <source>the graphics driver ran out of memory; lower the memory budget</source>
        <translation>グラフィックスドライバのメモリが不足しました。メモリ上限を下げてください</translation>
    </message>
    <message>
        <source>the graphics driver refuses a built-in shader: %1</source>
        <translation>グラフィックスドライバが組み込みシェーダを受け付けません: %1</translation>
    </message>
    <message>
        <source>vertex shader</source>
        <translation>頂点シェーダ</translation>
    </message>
    <message>
        <source>fragment shader</source>
        <translation>フラグメントシェーダ</translation>
    </message>
    <message>
        <source>linker</source>
        <translation>リンカ</translation>
    </message>
    <message>
        <source>the shader uses more than %1 textures</source>
        <translation>シェーダが%1個を超えるテクスチャを使っています</translation>
    </message>
    <message>
        <source>texture, %1 × %2</source>
        <translation>テクスチャ、%1 × %2</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>テクスチャなし</translation>
    </message>
    <message>
        <source>not in the mesh</source>
        <translation>メッシュにありません</translation>
    </message>
    <message>
        <source>, normalised</source>
        <translation>、正規化</translation>
    </message>
    <message>
        <source>, octahedral</source>
        <translation>、八面体符号化</translation>
    </message>
    <message>
        <source>, decoded as × (%1) + (%2)</source>
        <translation>、× (%1) + (%2) でデコード</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>ビュー(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>検査(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新規プロジェクト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>フォルダを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>フォルダを開く</translation>
    </message>
    <message>
        <source>Open &amp;URL…</source>
        <translation>URLを開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使用したファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>プロジェクトを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>名前を付けてプロジェクトを保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export screenshot…</source>
        <translation>スクリーンショットをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;view file…</source>
        <translation>ビューファイルをエクスポート(&amp;V)…</translation>
    </message>
    <message>
        <source>Export view file</source>
        <translation>ビューファイルをエクスポート</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy screenshot</source>
        <translation>スクリーンショットをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Hide selected features</source>
        <translation>選択地物を非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Hide features</source>
        <translation>地物を非表示</translation>
    </message>
    <message>
        <source>&amp;Isolate selected features</source>
        <translation>選択地物のみ表示(&amp;I)</translation>
    </message>
    <message>
        <source>Isolate features</source>
        <translation>地物を単独表示</translation>
    </message>
    <message>
        <source>&amp;Show all features</source>
        <translation>すべての地物を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show features</source>
        <translation>地物を表示</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;North up</source>
        <translation>北を上に(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Go to coordinate…</source>
        <translation>座標へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Look from</source>
        <translation>視点(&amp;L)</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南から</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西から</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北から</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東から</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正射投影(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Map view</source>
        <translation>地図ビュー(&amp;M)</translation>
    </message>
    <message>
        <source>Add &amp;bookmark</source>
        <translation>ブックマークを追加(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Shading</source>
        <translation>シェーディング(&amp;S)</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>照明あり</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>照明なし</translation>
    </message>
    <message>
        <source>Toon</source>
        <translation>トゥーン</translation>
    </message>
    <message>
        <source>More detail</source>
        <translation>詳細度を上げる</translation>
    </message>
    <message>
        <source>Less detail</source>
        <translation>詳細度を下げる</translation>
    </message>
    <message>
        <source>Largest screen-space error</source>
        <translation>最大画面空間誤差</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>地物情報を表示(&amp;I)</translation>
    </message>
    <message>
        <source>Measure &amp;point</source>
        <translation>点を計測(&amp;P)</translation>
    </message>
    <message>
        <source>Measure &amp;distance</source>
        <translation>距離を計測(&amp;D)</translation>
    </message>
    <message>
        <source>Measure poly&amp;line</source>
        <translation>ポリラインを計測(&amp;L)</translation>
    </message>
    <message>
        <source>Measure &amp;area</source>
        <translation>面積を計測(&amp;A)</translation>
    </message>
    <message>
        <source>Select by polygon</source>
        <translation>ポリゴンで選択</translation>
    </message>
    <message>
        <source>Place and move lights</source>
        <translation>ライトの配置と移動</translation>
    </message>
    <message>
        <source>Move section</source>
        <translation>断面を移動</translation>
    </message>
    <message>
        <source>Clipping &amp;box</source>
        <translation>クリッピングボックス(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Clipping plane</source>
        <translation>クリッピング平面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Bounding volumes</source>
        <translation>境界ボリューム(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>ワイヤフレーム(&amp;W)</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Own colours</source>
        <translation>元の色</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Depth in the tree</source>
        <translation>ツリーの深さ</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>地物</translation>
    </message>
    <message>
        <source>&amp;Freeze tile selection</source>
        <translation>タイルの選択を固定(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Isolate selected tile</source>
        <translation>選択タイルのみ表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Pin a level…</source>
        <translation>レベルを固定(&amp;P)…</translation>
    </message>
    <message>
        <source>Pin a level</source>
        <translation>レベルを固定</translation>
    </message>
    <message>
        <source>Level, from 0 for the coarsest:</source>
        <translation>レベル（0が最も粗い）:</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>マウスとキー操作(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー操作</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys: pan
Right-drag, or Shift and the arrow keys: orbit
Ctrl and drag: look around
Wheel, + and −: zoom
Double-click: fly there
Click, or Space: use the tool
Escape: cancel, or deselect</source>
        <translation>ドラッグまたは矢印キー: パン
右ドラッグまたはShift+矢印キー: 回転
Ctrl+ドラッグ: 見回す
ホイール、+、−: ズーム
ダブルクリック: その場所へ移動
クリックまたはスペース: ツールを使用
Esc: 中止または選択解除</translation>
    </message>
    <message>
        <source>&amp;About Tilescope</source>
        <translation>Tilescopeについて(&amp;A)</translation>
    </message>
    <message>
        <source>The German, Japanese and Chinese texts are model-translated.</source>
        <translation>ドイツ語、日本語、中国語のテキストは言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 をコピー</translation>
    </message>
    <message>
        <source>Open URL</source>
        <translation>URLを開く</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダ</translation>
    </message>
    <message>
        <source>Type an address that begins with https://, http:// or ion:, or the path of a file.</source>
        <translation>https://、http://、ion: で始まるアドレス、またはファイルのパスを入力してください。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Web Mercator tiles. For TMS, whose rows count from the south, write {-y}.</source>
        <translation>Webメルカトルのタイル。行を南から数えるTMSでは {-y} と書きます。</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>For the readout, picks and world files. Leave it empty for WGS 84 latitude and longitude.</source>
        <translation>座標表示、取得位置、ワールドファイルに使います。空欄ならWGS 84の緯度経度です。</translation>
    </message>
    <message>
        <source>Go to coordinate</source>
        <translation>座標へ移動</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Easting and northing in %1, or degrees with N, S, E and W.</source>
        <translation>%1の東距と北距、またはN、S、E、W付きの度。</translation>
    </message>
    <message>
        <source>Latitude first, as in 52.37, 4.89 or 52°22&apos;12&quot;N 4°53&apos;24&quot;E. A height may follow.</source>
        <translation>緯度が先です（例: 52.37, 4.89 または 52°22&apos;12&quot;N 4°53&apos;24&quot;E）。続けて高さも指定できます。</translation>
    </message>
    <message>
        <source>Export screenshot</source>
        <translation>スクリーンショットをエクスポート</translation>
    </message>
    <message>
        <source>Loading and drawing the finished view…</source>
        <translation>完成したビューを読み込んで描画しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>スーパーサンプリング</translation>
    </message>
    <message>
        <source>Twice the view</source>
        <translation>ビューの2倍</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明な背景</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>スケールバー</translation>
    </message>
    <message>
        <source>Copyright notices</source>
        <translation>著作権表示</translation>
    </message>
    <message>
        <source>One file for each bookmark</source>
        <translation>ブックマークごとに1ファイル</translation>
    </message>
    <message>
        <source>World file, for GIS</source>
        <translation>ワールドファイル（GIS用）</translation>
    </message>
    <message>
        <source>Copy to clipboard</source>
        <translation>クリップボードにコピー</translation>
    </message>
    <message>
        <source>The picture is incomplete: some tiles failed. The Problems panel lists them.</source>
        <translation>一部のタイルが失敗したため、画像は不完全です。問題パネルに一覧があります。</translation>
    </message>
    <message>
        <source>The picture lacks detail, because of the memory budget.</source>
        <translation>メモリ上限のため、画像の詳細度が不足しています。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>点のサイズ</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自動（%1）</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>ディスクキャッシュ</translation>
    </message>
    <message>
        <source>Clear the disk cache</source>
        <translation>ディスクキャッシュを消去</translation>
    </message>
    <message>
        <source>The disk cache is empty.</source>
        <translation>ディスクキャッシュは空です。</translation>
    </message>
    <message>
        <source>Cesium ion server</source>
        <translation>Cesium ionサーバー</translation>
    </message>
    <message>
        <source>Cesium ion token</source>
        <translation>Cesium ionトークン</translation>
    </message>
    <message>
        <source>Google Maps key</source>
        <translation>Google Mapsキー</translation>
    </message>
    <message>
        <source>Keep these keys in the system keychain</source>
        <translation>これらのキーをシステムのキーチェーンに保存</translation>
    </message>
    <message>
        <source>The server&apos;s address must begin with https:// or http://.</source>
        <translation>サーバーのアドレスは https:// または http:// で始めてください。</translation>
    </message>
    <message>
        <source>The language changes the next time Tilescope starts.</source>
        <translation>言語はTilescopeの次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Add a bookmark to come back to this view. Double-click one to rename it.</source>
        <translation>ブックマークを追加すると、このビューに戻れます。ダブルクリックで名前を変更できます。</translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation>ブックマークを追加</translation>
    </message>
    <message>
        <source>Delete bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation>ブックマークの名前を変更</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>ビュー %1</translation>
    </message>
    <message>
        <source>How rules combine</source>
        <translation>ルールの組み合わせ方</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>含む</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>値がある</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>値がない</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤ</translation>
    </message>
    <message>
        <source>Open a tileset, or drop one on the window.</source>
        <translation>タイルセットを開くか、ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Change layer</source>
        <translation>レイヤを変更</translation>
    </message>
    <message>
        <source>Add layer from file…</source>
        <translation>ファイルからレイヤを追加…</translation>
    </message>
    <message>
        <source>Add layer from URL…</source>
        <translation>URLからレイヤを追加…</translation>
    </message>
    <message>
        <source>Change source…</source>
        <translation>ソースを変更…</translation>
    </message>
    <message>
        <source>Zoom to layer</source>
        <translation>レイヤの領域にズーム</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>レイヤを削除</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>高さオフセット</translation>
    </message>
    <message>
        <source>Earth-centred or local</source>
        <translation>地心またはローカル</translation>
    </message>
    <message>
        <source>For a tileset in projected coordinates, such as EPSG:3857.</source>
        <translation>EPSG:3857などの投影座標のタイルセットに使います。</translation>
    </message>
    <message>
        <source>Source CRS</source>
        <translation>ソースCRS</translation>
    </message>
    <message>
        <source>Place by clicking</source>
        <translation>クリックで配置</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Draw both sides of faces</source>
        <translation>面の両側を描画</translation>
    </message>
    <message>
        <source>Do not cull by bounding volumes</source>
        <translation>境界ボリュームでカリングしない</translation>
    </message>
    <message>
        <source>Place layer</source>
        <translation>レイヤを配置</translation>
    </message>
    <message>
        <source>Not georeferenced. Give its CRS, or place it.</source>
        <translation>ジオリファレンスされていません。CRSを指定するか配置してください。</translation>
    </message>
    <message>
        <source>Place on the globe</source>
        <translation>地球上に配置</translation>
    </message>
    <message>
        <source>XYZ or TMS template…</source>
        <translation>XYZまたはTMSテンプレート…</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Place lights by clicking, or import street lamps.</source>
        <translation>クリックでライトを配置するか、街灯をインポートしてください。</translation>
    </message>
    <message>
        <source>Import lights…</source>
        <translation>ライトをインポート…</translation>
    </message>
    <message>
        <source>Delete lights</source>
        <translation>ライトを削除</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>到達距離</translation>
    </message>
    <message>
        <source>Spot cone</source>
        <translation>スポット角</translation>
    </message>
    <message>
        <source>Drag to set the time of day.</source>
        <translation>ドラッグして時刻を設定します。</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>ライトを変更</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>ライトを追加</translation>
    </message>
    <message>
        <source>At a date and time</source>
        <translation>日時を指定</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Only from dusk to dawn</source>
        <translation>日暮れから夜明けまでのみ</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Heat map of lights per cell</source>
        <translation>セルごとのライト数のヒートマップ</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Choose a measuring tool in the toolbar, and click in the view.</source>
        <translation>ツールバーで計測ツールを選び、ビューをクリックしてください。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Delete measurements</source>
        <translation>計測を削除</translation>
    </message>
    <message>
        <source>Export measurements</source>
        <translation>計測をエクスポート</translation>
    </message>
    <message>
        <source>Animation time</source>
        <translation>アニメーションの時間</translation>
    </message>
    <message>
        <source>Back to the rest pose</source>
        <translation>初期ポーズに戻す</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生または一時停止</translation>
    </message>
    <message>
        <source>Nothing in view is animated or has movable parts.</source>
        <translation>ビュー内にアニメーションや可動部を持つものはありません。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>No problems in the tiles loaded so far. Check the whole tileset to read the rest.</source>
        <translation>これまでに読み込んだタイルに問題はありません。残りはタイルセット全体をチェックして確認してください。</translation>
    </message>
    <message>
        <source>Retry failed tiles</source>
        <translation>失敗したタイルを再試行</translation>
    </message>
    <message>
        <source>Cancelled; the list is incomplete.</source>
        <translation>キャンセルしました。一覧は不完全です。</translation>
    </message>
    <message>
        <source>Check whole tileset</source>
        <translation>タイルセット全体をチェック</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Click a feature in the view to read its attributes.</source>
        <translation>ビューで地物をクリックすると属性を表示します。</translation>
    </message>
    <message>
        <source>Feature %1</source>
        <translation>地物 %1</translation>
    </message>
    <message>
        <source>At this point</source>
        <translation>この地点</translation>
    </message>
    <message>
        <source>From the style</source>
        <translation>スタイルから</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>コンテンツ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Geometric error</source>
        <translation>幾何誤差</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Shader stage</source>
        <translation>シェーダステージ</translation>
    </message>
    <message>
        <source>The file&apos;s own shader shows here. A built-in material has none.</source>
        <translation>ファイル独自のシェーダをここに表示します。組み込みのマテリアルにはありません。</translation>
    </message>
    <message>
        <source>Click a surface to see the shader that draws it.</source>
        <translation>サーフェスをクリックすると、描画に使うシェーダを表示します。</translation>
    </message>
    <message>
        <source>Attributes and uniforms</source>
        <translation>属性とuniform</translation>
    </message>
    <message>
        <source>Compiled without messages.</source>
        <translation>メッセージなしでコンパイルされました。</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>uniform</translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation>頂点シェーダ</translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation>フラグメントシェーダ</translation>
    </message>
    <message>
        <source>Original source</source>
        <translation>元のソース</translation>
    </message>
    <message>
        <source>Patched source</source>
        <translation>修正後のソース</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>ドローコール</translation>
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
        <translation>描画タイル</translation>
    </message>
    <message>
        <source>Tiles loaded</source>
        <translation>読み込み済みタイル</translation>
    </message>
    <message>
        <source>Tiles failed</source>
        <translation>失敗したタイル</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Saved by packing</source>
        <translation>パッキングによる節約</translation>
    </message>
    <message>
        <source>Lights in view</source>
        <translation>ビュー内のライト</translation>
    </message>
    <message>
        <source>Lights per cell</source>
        <translation>セルごとのライト</translation>
    </message>
    <message>
        <source>Light binning</source>
        <translation>ライトの振り分け</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバ</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>フレーム時間</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス数</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Load style…</source>
        <translation>スタイルを読み込む…</translation>
    </message>
    <message>
        <source>Save style…</source>
        <translation>スタイルを保存…</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>スタイルを変更</translation>
    </message>
    <message>
        <source>This attribute does not hold numbers. Choose another.</source>
        <translation>この属性は数値ではありません。別の属性を選んでください。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>カテゴリ値</translation>
    </message>
    <message>
        <source>Graduated classes</source>
        <translation>連続値</translation>
    </message>
    <message>
        <source>The style&apos;s JSON</source>
        <translation>スタイルのJSON</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>等量分類</translation>
    </message>
    <message>
        <source>Equal intervals</source>
        <translation>等間隔分類</translation>
    </message>
    <message>
        <source>Replace the features&apos; own colours</source>
        <translation>地物の元の色を置き換える</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Attribute table</source>
        <translation>属性テーブル</translation>
    </message>
    <message>
        <source>The features of the current layer show here, including those that are not loaded.</source>
        <translation>現在のレイヤの地物を、未読み込みのものも含めてここに表示します。</translation>
    </message>
    <message>
        <source>Search any value</source>
        <translation>すべての値を検索</translation>
    </message>
    <message>
        <source>Filter, such as ${height} &gt; 30</source>
        <translation>フィルタ（例: ${height} &gt; 30）</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>再スキャン</translation>
    </message>
    <message>
        <source>The filter is not applied: %1.</source>
        <translation>フィルタは適用されていません: %1。</translation>
    </message>
    <message>
        <source>Export features</source>
        <translation>地物をエクスポート</translation>
    </message>
    <message>
        <source>Clear the polygon</source>
        <translation>ポリゴンをクリア</translation>
    </message>
    <message>
        <source>Tile inspector</source>
        <translation>タイルインスペクタ</translation>
    </message>
    <message>
        <source>Click a surface, or select a tile in the tile tree.</source>
        <translation>サーフェスをクリックするか、タイルツリーでタイルを選択してください。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>詳細化</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPUメモリ</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>Geometric error, in metres</source>
        <translation>幾何誤差（メートル）</translation>
    </message>
    <message>
        <source>Screen-space error, in pixels</source>
        <translation>画面空間誤差（ピクセル）</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>画素</translation>
    </message>
    <message>
        <source>Tile tree</source>
        <translation>タイルツリー</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Shader inspector</source>
        <translation>シェーダインスペクタ</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The project has unsaved changes. Save them?</source>
        <translation>プロジェクトに未保存の変更があります。保存しますか？</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Tilescope projects</source>
        <translation>Tilescopeプロジェクト</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>読込中</translation>
    </message>
    <message>
        <source>The memory budget limits detail</source>
        <translation>メモリ上限により詳細度を制限中</translation>
    </message>
    <message>
        <source>Server unreachable: showing cached tiles</source>
        <translation>サーバーに接続できません: キャッシュのタイルを表示中</translation>
    </message>
    <message>
        <source>Some tiles are missing</source>
        <translation>一部のタイルがありません</translation>
    </message>
    <message>
        <source>Click to measure. Drag a point to correct it.</source>
        <translation>クリックして計測します。点をドラッグすると修正できます。</translation>
    </message>
    <message>
        <source>Click each point, and double-click to finish. Drag a point to correct it.</source>
        <translation>各点をクリックし、ダブルクリックで終了します。点をドラッグすると修正できます。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>点を移動</translation>
    </message>
    <message>
        <source>There is no surface under the cursor.</source>
        <translation>カーソルの下にサーフェスがありません。</translation>
    </message>
    <message>
        <source>Taken from %1, with a geometric error of %2 m.</source>
        <translation>%1から取得しました（幾何誤差 %2 m）。</translation>
    </message>
    <message>
        <source>Drag a square to move a face of the section, or a disc to turn it.</source>
        <translation>四角をドラッグすると断面の面を移動、円をドラッグすると回転します。</translation>
    </message>
    <message>
        <source>Click to identify. Drag to pan, right-drag to orbit, scroll to zoom, double-click to fly there.</source>
        <translation>クリックで地物情報を表示。ドラッグでパン、右ドラッグで回転、スクロールでズーム、ダブルクリックでその場所へ移動。</translation>
    </message>
    <message>
        <source>Click the corners of an area, and double-click to select the features in it.</source>
        <translation>範囲の頂点をクリックし、ダブルクリックで範囲内の地物を選択します。</translation>
    </message>
    <message>
        <source>Click a surface to place a light above it. Drag a light to move it.</source>
        <translation>サーフェスをクリックすると、その上にライトを配置します。ライトはドラッグで移動できます。</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>ライトを移動</translation>
    </message>
    <message>
        <source>There is no place on the earth under the cursor. Type the position in the Layer panel.</source>
        <translation>カーソルの下に地球上の地点がありません。レイヤパネルで位置を入力してください。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3Dビュー</translation>
    </message>
    <message>
        <source>The finest tile at this point could not be loaded, so the point may be inexact.</source>
        <translation>この地点の最も細かいタイルを読み込めなかったため、位置が不正確な可能性があります。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>レイヤを追加</translation>
    </message>
    <message>
        <source>The server of %1 is back.</source>
        <translation>%1のサーバーが復旧しました。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1を開けません: %2</translation>
    </message>
    <message>
        <source>%1 is not georeferenced. Place it, or give its coordinate system, in the Layer panel.</source>
        <translation>%1はジオリファレンスされていません。レイヤパネルで配置するか、座標系を指定してください。</translation>
    </message>
    <message>
        <source>the file holds nothing to draw</source>
        <translation>ファイルに描画するものがありません</translation>
    </message>
    <message>
        <source>Leave empty files out.</source>
        <translation>空のファイルは含めないでください。</translation>
    </message>
    <message>
        <source>the tileset has no content</source>
        <translation>タイルセットにコンテンツがありません</translation>
    </message>
    <message>
        <source>Give its tiles a content URI.</source>
        <translation>タイルにコンテンツのURIを指定してください。</translation>
    </message>
    <message>
        <source>no tile with content lies in the view</source>
        <translation>ビュー内にコンテンツを持つタイルがありません</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more problem(s): %1</source>
        <translation>
            <numerusform>ほか %Ln 件の問題: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 and %Ln more picture(s).</source>
        <translation>
            <numerusform>%1 ほか %Ln 枚の画像を保存しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln feature(s) in view, %L1 without a value.</source>
        <translation>
            <numerusform>ビュー内の地物 %Ln 件に基づきます。うち %L1 件は値がありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln distinct value(s)</source>
        <translation>
            <numerusform>%Ln 種類の値</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Incomplete: %Ln file(s) could not be read in full.</source>
        <translation>
            <numerusform>不完全: %Ln 個のファイルを最後まで読み取れませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 feature(s).</source>
        <translation>
            <numerusform>地物 %L2 件中 %L1 件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %L1 feature(s) to %2.</source>
        <translation>
            <numerusform>%L1 件の地物を %2 に書き出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to load</source>
        <translation>
            <numerusform>読み込み待ちのファイル: %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>%Ln 個のファイルを読み取りました</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles: %L1. Files: %L2. Errors: %L3. Warnings: %L4.</source>
        <translation>タイル: %L1、ファイル: %L2、エラー: %L3、警告: %L4。</translation>
    </message>
    <message>
        <source>%1 (tile %2)</source>
        <translation>%1 (タイル %2)</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>標準出力に書き込めません: %1</translation>
    </message>
    <message>
        <source>Largest screen-space error: %L1 px</source>
        <translation>最大画面空間誤差: %L1 px</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; expected: %3</source>
        <translation>--%1 に「%2」は指定できません。有効な値: %3</translation>
    </message>
    <message>
        <source>a pixel X,Y from 0,0 to %1,%2</source>
        <translation>0,0から%1,%2までのピクセル X,Y</translation>
    </message>
    <message>
        <source>Change source</source>
        <translation>ソースを変更</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>帰属表示</translation>
    </message>
    <message>
        <source>Type x and y. A value for z may follow.</source>
        <translation>xとyを入力します。続けてzも入力できます。</translation>
    </message>
    <message>
        <source>Available after View &gt; Map view, for a single picture.</source>
        <translation>地図ビューで1枚の画像を出力する場合に使えます。</translation>
    </message>
    <message>
        <source>Height</source>
        <comment>of a picture</comment>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Same as the view</source>
        <translation>ビューと同じ</translation>
    </message>
    <message>
        <source>The keys could not be saved in the keychain (%1). They stay in use until Tilescope closes.</source>
        <translation>キーをキーチェーンに保存できませんでした（%1）。Tilescopeを終了するまでは有効です。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムの既定</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>メモリ上限</translation>
    </message>
    <message>
        <source>Show if all rules match</source>
        <translation>すべてのルールに一致すれば表示</translation>
    </message>
    <message>
        <source>Show if any rule matches</source>
        <translation>いずれかのルールに一致すれば表示</translation>
    </message>
    <message>
        <source>Add a rule to show only the features that match it.</source>
        <translation>ルールを追加すると、一致する地物だけが表示されます。</translation>
    </message>
    <message>
        <source>Detail factor</source>
        <translation>詳細度の倍率</translation>
    </message>
    <message>
        <source>Above 1, this layer shows finer tiles than the others.</source>
        <translation>1より大きくすると、このレイヤは他より詳細なタイルを表示します。</translation>
    </message>
    <message>
        <source>Try this if walls or roofs are missing from one side.</source>
        <translation>壁や屋根が片側から見えない場合に試してください。</translation>
    </message>
    <message>
        <source>Try this if content vanishes near the edge of the view.</source>
        <translation>ビューの端でコンテンツが消える場合に試してください。</translation>
    </message>
    <message>
        <source>Refine external tilesets by REPLACE</source>
        <translation>外部タイルセットをREPLACEで詳細化</translation>
    </message>
    <message>
        <source>Try this if coarse and fine tiles show together. It applies to external tilesets that state no refinement.</source>
        <translation>粗いタイルと詳細なタイルが同時に表示される場合に試してください。詳細化方法の指定がない外部タイルセットに適用されます。</translation>
    </message>
    <message>
        <source>Import lights</source>
        <translation>ライトをインポート</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Search names and values</source>
        <translation>名前と値を検索</translation>
    </message>
    <message>
        <source>Vertex attributes</source>
        <translation>頂点属性</translation>
    </message>
    <message>
        <source>Tiles to load</source>
        <translation>読み込み待ちのタイル</translation>
    </message>
    <message>
        <source>Files queued</source>
        <translation>待機中のファイル</translation>
    </message>
    <message>
        <source>Files downloading</source>
        <translation>ダウンロード中</translation>
    </message>
    <message>
        <source>Files decoding</source>
        <translation>デコード中</translation>
    </message>
    <message>
        <source>Shader programs</source>
        <translation>シェーダプログラム</translation>
    </message>
    <message>
        <source>mean %L1, most %L2</source>
        <translation>平均 %L1、最大 %L2</translation>
    </message>
    <message>
        <source>Class breaks</source>
        <translation>分類方法</translation>
    </message>
    <message>
        <source>Colour ramp</source>
        <translation>カラーランプ</translation>
    </message>
    <message>
        <source>Whether the export merges rows that share a value</source>
        <translation>同じ値を持つ行をエクスポート時に統合するかどうか</translation>
    </message>
    <message>
        <source>Export every row</source>
        <translation>すべての行をエクスポート</translation>
    </message>
    <message>
        <source>One row for each %1</source>
        <translation>%1ごとに1行</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>エクスポートを中止</translation>
    </message>
    <message>
        <source>Screen-space error</source>
        <translation>画面空間誤差</translation>
    </message>
    <message>
        <source>Decoding time</source>
        <translation>デコード時間</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>short for geometric error</comment>
        <translation>誤差</translation>
    </message>
    <message>
        <source>No tiles in view: move closer, or press Home</source>
        <translation>ビューにタイルがありません。近づくかHomeキーを押してください</translation>
    </message>
    <message>
        <source>the data is cut short: it ends at offset %1 instead of %2</source>
        <translation>データが途中で切れています: オフセット %2 ではなく %1 で終わっています</translation>
    </message>
    <message>
        <source>remove the comma before the closing bracket</source>
        <translation>閉じ括弧の前のカンマを削除してください</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n number(s)</source>
        <translation>
            <numerusform>%1 には %n 個の数値が必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>accessor %1 has a stride of %2, which does not fit its element size of %3</source>
        <translation>アクセサー %1 のストライド %2 は要素サイズ %3 に合いません</translation>
    </message>
    <message>
        <source>vertex index %1 is out of range: the mesh has %2</source>
        <translation>頂点インデックス %1 は範囲外です: メッシュの頂点数は %2 です</translation>
    </message>
    <message>
        <source>a shader with this many custom attributes</source>
        <translation>これほど多くのカスタム属性を持つシェーダー</translation>
    </message>
    <message>
        <source>KTX2 images with zlib supercompression</source>
        <translation>zlib スーパー圧縮の KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images with supercompression scheme %1</source>
        <translation>スーパー圧縮方式 %1 の KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images with one dimension</source>
        <translation>1 次元の KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images in %1</source>
        <translation>%1 形式の KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images with ETC1S data outside BasisLZ</source>
        <translation>BasisLZ 以外の ETC1S データを持つ KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images with UASTC HDR data</source>
        <translation>UASTC HDR データを持つ KTX2 画像</translation>
    </message>
    <message>
        <source>KTX2 images with colour model %1</source>
        <translation>カラーモデル %1 の KTX2 画像</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 はテキストではありません</translation>
    </message>
    <message>
        <source>%1 is given more than once; remove or rename the others</source>
        <translation>%1 が複数回指定されています。他のものを削除するか名前を変更してください</translation>
    </message>
    <message>
        <source>the section&apos;s x, y and z must be unit vectors at right angles</source>
        <translation>断面の x、y、z は互いに直交する単位ベクトルでなければなりません</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; takes %n argument(s), not %2</source>
        <translation>
            <numerusform>「%1」の引数は %2 個ではなく %n 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 to %3 arguments, not %4</source>
        <translation>「%1」の引数は %4 個ではなく %2～%3 個です</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %n number(s) instead of %2</source>
        <translation>
            <numerusform>「%1」の数値は %2 個ではなく %n 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>the Deflate data is damaged or cut short</source>
        <translation>Deflate データが破損しているか途中で切れています</translation>
    </message>
    <message>
        <source>An HTTP header, sent only to the origins of the sources given here. May repeat.</source>
        <translation>ここで指定したソースのオリジンにのみ送信されるHTTPヘッダー。複数指定できます。</translation>
    </message>
    <message>
        <source>One more origin to send the headers to, for a project&apos;s layer. May repeat.</source>
        <translation>プロジェクトのレイヤのために、ヘッダーを送信するオリジンを追加します。複数指定できます。</translation>
    </message>
    <message>
        <source>the command %1 must come before its options</source>
        <translation>コマンド%1はオプションの前に指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file; the commands are: %2</source>
        <translation>「%1」はコマンドでもファイルでもありません。コマンドは次のとおりです: %2</translation>
    </message>
    <message>
        <source>a number from %L1 to %L2</source>
        <translation>%L1から%L2までの数値</translation>
    </message>
    <message>
        <source>--header is not sent to %1, which only the project names; --header-to %1 sends it there</source>
        <translation>--headerは、プロジェクトだけが指定する%1には送信されません。送信するには--header-to %1を使います</translation>
    </message>
    <message>
        <source>%1 was saved without %2, which this keychain does not hold</source>
        <translation>%1は%2なしで保存されており、このキーチェーンにもありません</translation>
    </message>
    <message>
        <source>no tile with content lies in the view, or is needed at this --sse</source>
        <translation>コンテンツを持つタイルがビュー内にないか、この--sseでは必要とされません</translation>
    </message>
    <message>
        <source>the memory budget of %L1 MB limited the detail; raise --memory</source>
        <translation>メモリ上限 %L1 MB により詳細度が制限されました。--memory を増やしてください</translation>
    </message>
    <message>
        <source>by %L1 m</source>
        <translation>%L1 m 超過</translation>
    </message>
    <message>
        <source>content lies outside its own content.boundingVolume</source>
        <translation>コンテンツが自身のcontent.boundingVolumeからはみ出しています</translation>
    </message>
    <message>
        <source>refused by the server</source>
        <translation>サーバーに拒否されました</translation>
    </message>
    <message>
        <source>Check the address, and the key or header that it needs.</source>
        <translation>アドレスと、必要なキーまたはヘッダーを確認してください。</translation>
    </message>
    <message>
        <source>ids: %L1, rows: %L2</source>
        <translation>ID: %L1、行: %L2</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84, so positions could be hundreds of metres off; give the system as a PROJ string with +towgs84=X,Y,Z or +nadgrids=FILE</source>
        <translation>PROJには%1からWGS 84への測地系変換がないため、位置が数百メートルずれる可能性があります。+towgs84=X,Y,Zまたは+nadgrids=FILEを含むPROJ文字列で指定してください</translation>
    </message>
    <message>
        <source>PROJ knows no datum shift from %1 to WGS 84. Its ellipsoid is the same, so none is applied; to give one, use a PROJ string with +towgs84=X,Y,Z</source>
        <translation>PROJには%1からWGS 84への測地系変換がありません。楕円体が同じため変換は適用されません。指定するには+towgs84=X,Y,Zを含むPROJ文字列を使います</translation>
    </message>
    <message>
        <source>the size of the hierarchy</source>
        <translation>階層のサイズ</translation>
    </message>
    <message>
        <source>the coordinates %L1, %L2 lie outside %3</source>
        <translation>座標%L1, %L2は%3の範囲外です</translation>
    </message>
    <message>
        <source>a projected mesh is over 300 km wide, so it is less exact than a centimetre</source>
        <translation>投影座標のメッシュの幅が300 kmを超えるため、精度は1センチメートルに達しません</translation>
    </message>
    <message>
        <source>Split it into tiles.</source>
        <translation>タイルに分割してください。</translation>
    </message>
    <message>
        <source>its triangles are too many and too large to be laid on the globe</source>
        <translation>三角形が多すぎ、かつ大きすぎるため地球上に配置できません</translation>
    </message>
    <message>
        <source>%1; the server says &quot;%2&quot;</source>
        <translation>%1。サーバーの応答:「%2」</translation>
    </message>
    <message>
        <source>the server sends Content-Encoding &quot;%1&quot;, though only gzip was asked for</source>
        <translation>gzipのみを要求しましたが、サーバーはContent-Encoding「%1」で送信しています</translation>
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
        <translation>面積なし: 輪郭が自己交差しています</translation>
    </message>
    <message>
        <source>surface area %1</source>
        <translation>表面積 %1</translation>
    </message>
    <message>
        <source>plan area %1</source>
        <translation>水平投影面積 %1</translation>
    </message>
    <message>
        <source>the number of hidden and isolated features</source>
        <translation>非表示および分離した地物の数</translation>
    </message>
    <message>
        <source>a coarser tile is within the largest error of %L1 pixels, or a section cuts it away</source>
        <translation>より粗いタイルが最大誤差%L1ピクセル以内に収まっているか、断面で切り取られています</translation>
    </message>
    <message>
        <source>its error is over %L1 pixels, so its children replace it</source>
        <translation>誤差が%L1ピクセルを超えるため、子タイルに置き換えられています</translation>
    </message>
    <message>
        <source>viewer request volumes hide all content from outside, so they are ignored</source>
        <translation>ビューアリクエストボリュームにより外からはすべてのコンテンツが隠れるため、無視します</translation>
    </message>
    <message>
        <source>Give the tileset coarse content that shows from afar.</source>
        <translation>遠くから見える粗いコンテンツをタイルセットに追加してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not read</source>
        <translation>
            <numerusform>%Ln個のファイルが未読み込み</numerusform>
        </translation>
    </message>
    <message>
        <source>the result is over the limit of %L1 characters or items</source>
        <translation>結果の文字数または要素数が上限の%L1を超えています</translation>
    </message>
    <message>
        <source>the sphere&apos;s radius is negative</source>
        <translation>球の半径が負です</translation>
    </message>
    <message>
        <source>the minimum height is above the maximum height</source>
        <translation>最低高度が最高高度より上です</translation>
    </message>
    <message>
        <source>the region&apos;s south lies north of its north</source>
        <translation>リージョンの南端が北端より北にあります</translation>
    </message>
    <message>
        <source>a longitude of the region lies outside -π to π</source>
        <translation>リージョンの経度が-πからπの範囲外です</translation>
    </message>
    <message>
        <source>a latitude of the region lies outside -π/2 to π/2</source>
        <translation>リージョンの緯度が-π/2からπ/2の範囲外です</translation>
    </message>
    <message>
        <source>implicit tiling has no availableLevels, so the subtrees alone say which tiles exist</source>
        <translation>暗黙的タイリングにavailableLevelsがないため、タイルの有無はサブツリーだけで判断します</translation>
    </message>
    <message>
        <source>State the number of levels.</source>
        <translation>レベル数を指定してください。</translation>
    </message>
    <message>
        <source>a bounding volume breaks the specification</source>
        <translation>境界ボリュームが仕様に違反しています</translation>
    </message>
    <message>
        <source>a content&apos;s bounding volume is malformed, so the tile&apos;s is used</source>
        <translation>コンテンツの境界ボリュームが不正なため、タイルのものを使用します</translation>
    </message>
    <message>
        <source>the content of an implicit root may not have a volume</source>
        <translation>暗黙的ルートのコンテンツにはボリュームを指定できません</translation>
    </message>
    <message>
        <source>more than %L1 lights on one pixel, with a software renderer</source>
        <translation>ソフトウェアレンダラで1ピクセルに%L1個を超えるライト</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>ほか%L1件</translation>
    </message>
    <message>
        <source>The project was saved without this part of %1: %2. Add it below. It is kept in your keychain, and goes only to this server.</source>
        <translation>プロジェクトは%1の次の部分なしで保存されました: %2。下に追加してください。キーチェーンに保管され、このサーバーにのみ送信されます。</translation>
    </message>
    <message>
        <source>Headers are optional, one to a line. They go only to this server, and never into a project file. Keys for Cesium ion and Google are in the preferences.</source>
        <translation>ヘッダーは任意で、1行に1つです。このサーバーにのみ送信され、プロジェクトファイルには保存されません。Cesium ionとGoogleのキーは環境設定にあります。</translation>
    </message>
    <message>
        <source>%L1: %L2 cd, %L3 m</source>
        <translation>%L1: %L2 cd、%L3 m</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Reading the whole layer</source>
        <translation>レイヤ全体を読み込み中</translation>
    </message>
    <message>
        <source>The layer has no attributes.</source>
        <translation>レイヤに属性がありません。</translation>
    </message>
    <message numerus="yes">
        <source>From the layer&apos;s %Ln feature(s), %L1 without a value.</source>
        <translation>
            <numerusform>レイヤの%Ln個の地物から（値なし%L1個）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 features are too many to select, hide or isolate; the limit is %L2. A filter in the Style panel hides any number.</source>
        <translation>%L1個の地物は多すぎて選択、非表示、分離できません。上限は%L2です。スタイルパネルのフィルタなら何個でも非表示にできます。</translation>
    </message>
    <message>
        <source>Selecting %L1 features…</source>
        <translation>%L1個の地物を選択中…</translation>
    </message>
    <message>
        <source>%L1 features are selected.</source>
        <translation>%L1個の地物を選択しました。</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>the saved keys cannot be read; unlock it, or type both</source>
        <translation>保存済みのキーを読み取れません。ロックを解除するか、両方を入力してください</translation>
    </message>
    <message>
        <source>An export is still running. Quit without its file?</source>
        <translation>エクスポートを実行中です。ファイルを作らずに終了しますか?</translation>
    </message>
    <message>
        <source>The basemap is no sharper than on a large screen, because its provider forbids fetching tiles in bulk.</source>
        <translation>提供元がタイルの一括取得を禁止しているため、ベースマップの解像度は大画面相当までです。</translation>
    </message>
    <message>
        <source>No recovery copy is kept: %1</source>
        <translation>復元用コピーを保存できません: %1</translation>
    </message>
    <message>
        <source>Tilescope ended with unsaved changes to %1, last made on %2. Restore them?</source>
        <translation>Tilescopeは%1への未保存の変更（最終変更 %2）を残して終了しました。復元しますか?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>次回確認</translation>
    </message>
    <message>
        <source>Keys, passwords and headers are kept in your keychain. Anyone else who opens the project is asked for them.</source>
        <translation>キー、パスワード、ヘッダーはキーチェーンに保管されます。他の人がプロジェクトを開くと入力を求められます。</translation>
    </message>
    <message>
        <source>Keys, passwords and headers could not be kept in the keychain (%1). You will be asked for them when you reopen the project.</source>
        <translation>キー、パスワード、ヘッダーをキーチェーンに保管できませんでした（%1）。プロジェクトを開き直すときに入力を求められます。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>何も変更されませんでした: %1。</translation>
    </message>
    <message>
        <source>Incomplete: the list has reached the memory budget. Export writes every row.</source>
        <translation>不完全: 一覧がメモリ上限に達しました。エクスポートではすべての行が書き出されます。</translation>
    </message>
    <message>
        <source>Nothing was selected, because the area could not be read in full.</source>
        <translation>範囲を完全に読み込めなかったため、何も選択されませんでした。</translation>
    </message>
    <message>
        <source>Loading the finest tiles at this point. Escape cancels.</source>
        <translation>この地点の最も詳細なタイルを読み込んでいます。Esc で中止します。</translation>
    </message>
    <message>
        <source>The point was not taken.</source>
        <translation>点は取得されませんでした。</translation>
    </message>
    <message>
        <source>The largest screen-space error. By default, detail suits the data.</source>
        <translation>最大のスクリーン空間誤差。既定ではデータに合わせた詳細度になります。</translation>
    </message>
    <message>
        <source>Any of shadows, occlusion and edges, or none for the plain picture. The default suits the data.</source>
        <translation>shadows、occlusion、edges の任意の組み合わせ。none は効果なしの画像。既定はデータに合わせます。</translation>
    </message>
    <message>
        <source>Multisampling instead of the default smoothing; 1 is off.</source>
        <translation>既定の平滑化の代わりのマルチサンプリング。1 で無効。</translation>
    </message>
    <message>
        <source>Points of this size, instead of one that follows their spacing.</source>
        <translation>間隔に応じたサイズではなく、このサイズの点。</translation>
    </message>
    <message>
        <source>none, or a list of shadows, occlusion and edges</source>
        <translation>none、または shadows、occlusion、edges のリスト</translation>
    </message>
    <message>
        <source>Never classified</source>
        <translation>未分類（未処理）</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>未分類</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Low vegetation</source>
        <translation>低植生</translation>
    </message>
    <message>
        <source>Medium vegetation</source>
        <translation>中植生</translation>
    </message>
    <message>
        <source>High vegetation</source>
        <translation>高植生</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Low noise</source>
        <translation>低ノイズ</translation>
    </message>
    <message>
        <source>Model key point</source>
        <translation>モデルキーポイント</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>鉄道</translation>
    </message>
    <message>
        <source>Road surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>オーバーラップ</translation>
    </message>
    <message>
        <source>Guard wire</source>
        <translation>架空地線</translation>
    </message>
    <message>
        <source>Conductor wire</source>
        <translation>電線</translation>
    </message>
    <message>
        <source>Transmission tower</source>
        <translation>送電塔</translation>
    </message>
    <message>
        <source>Wire connector</source>
        <translation>がいし</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>橋床</translation>
    </message>
    <message>
        <source>High noise</source>
        <translation>高ノイズ</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>クラス %1</translation>
    </message>
    <message>
        <source>More detail where the data looks coarse</source>
        <translation>データが粗く見える所では詳細度を上げる</translation>
    </message>
    <message>
        <source>Shadows, occlusion and smooth edges</source>
        <translation>影、オクルージョン、滑らかな輪郭</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>間隔に応じる</translation>
    </message>
    <message>
        <source>Casts shadows</source>
        <translation>影を落とす</translation>
    </message>
    <message>
        <source>Point classes</source>
        <translation>点のクラス</translation>
    </message>
    <message>
        <source>Intensity</source>
        <comment>of a laser&apos;s return</comment>
        <translation>反射強度</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Local mean time</source>
        <translation>地方平均時</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>タイムゾーン</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give one such as Europe/Berlin or UTC+02:00.</source>
        <translation>「%1」はタイムゾーンではありません。Europe/Berlin や UTC+02:00 のように指定してください。</translation>
    </message>
    <message>
        <source>The clocks of that zone skip this time.</source>
        <translation>そのタイムゾーンにはこの時刻がありません。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>アンビエントオクルージョン</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>エッジ</translation>
    </message>
    <message>
        <source>&amp;Effects</source>
        <translation>効果(&amp;E)</translation>
    </message>
    <message>
        <source>Ghost all but the selection</source>
        <translation>選択以外を半透明にする</translation>
    </message>
    <message>
        <source>Write this attribute beside each feature that has it.</source>
        <translation>この属性を持つ各地物のそばに値を表示します。</translation>
    </message>
    <message>
        <source>A tileset, tile, model, terrain, map, vector file or project, by path or URL; ion:ASSET_ID; or sample:town.</source>
        <translation>タイルセット、タイル、モデル、地形、地図、ベクターファイル、プロジェクトのパスまたは URL、ion:ASSET_ID、または sample:town。</translation>
    </message>
    <message>
        <source>What the sources&apos; heights are above: ellipsoid, EGM96, or a code such as EPSG:5709.</source>
        <translation>ソースの高さの基準: ellipsoid、EGM96、または EPSG:5709 などのコード。</translation>
    </message>
    <message>
        <source>The layer of a WMS or WMTS, or the table of a vector file.</source>
        <translation>WMS または WMTS のレイヤー、あるいはベクターファイルのテーブル。</translation>
    </message>
    <message>
        <source>Raise the polygons of vector files by this attribute, in metres.</source>
        <translation>ベクターファイルのポリゴンをこの属性（メートル）で押し出します。</translation>
    </message>
    <message>
        <source>a projected, geographic or vertical system</source>
        <translation>投影座標系、地理座標系、または鉛直座標系</translation>
    </message>
    <message>
        <source>some heights may be wrong, because not every tile could be read</source>
        <translation>読み込めないタイルがあったため、一部の高さが誤っている可能性があります</translation>
    </message>
    <message>
        <source>no surface at %L1 of %L2 points</source>
        <translation>%L2 点のうち %L1 点に表面がありません</translation>
    </message>
    <message>
        <source>A CSV file with longitude and latitude, or x and y. A height gives residuals.</source>
        <translation>longitude と latitude、または x と y を持つ CSV ファイル。高さがあれば残差を求めます。</translation>
    </message>
    <message>
        <source>The system of x and y, and of the heights.</source>
        <translation>x、y および高さの座標系。</translation>
    </message>
    <message>
        <source>Adds the height of the top surface to each point of a CSV file.</source>
        <translation>CSV ファイルの各点に最上面の高さを追加します。</translation>
    </message>
    <message>
        <source>x and y need a coordinate system; without one, name the columns longitude and latitude</source>
        <translation>x と y には座標系が必要です。指定しない場合は列名を longitude と latitude にしてください</translation>
    </message>
    <message>
        <source>it lies outside the area of %1</source>
        <translation>%1 の範囲外にあります</translation>
    </message>
    <message>
        <source>no coordinate system</source>
        <translation>座標系がありません</translation>
    </message>
    <message>
        <source>Give it in the Layer panel, or with --source-crs.</source>
        <translation>レイヤーパネルまたは --source-crs で指定してください。</translation>
    </message>
    <message>
        <source>a lone terrain tile; open the layer.json that it belongs to</source>
        <translation>単独の地形タイル。それが属する layer.json を開いてください</translation>
    </message>
    <message>
        <source>%1 needs the grid %2; get it from cdn.proj.org or the national mapping agency, and put it in %3</source>
        <translation>%1 にはグリッド %2 が必要です。cdn.proj.org または国の測量機関から入手し、%3 に置いてください</translation>
    </message>
    <message>
        <source>%1 is not a system of heights; give one such as EGM96 or EPSG:5709</source>
        <translation>%1 は高さの座標系ではありません。EGM96 や EPSG:5709 などを指定してください</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3</source>
        <translation>%1 を %2 にコピーできません: %3</translation>
    </message>
    <message>
        <source>its extent is empty, or not a number</source>
        <translation>範囲が空か、数値ではありません</translation>
    </message>
    <message>
        <source>the number of coarsest tiles</source>
        <translation>最も粗いタイルの数</translation>
    </message>
    <message>
        <source>the nesting of XML</source>
        <translation>XML の入れ子の深さ</translation>
    </message>
    <message>
        <source>the service offers no layer</source>
        <translation>サービスにレイヤーがありません</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;; there are: %2</source>
        <translation>レイヤー「%1」はありません。あるのは: %2</translation>
    </message>
    <message>
        <source>the layer is offered in no coordinate system that can be used</source>
        <translation>このレイヤーは使用できる座標系で提供されていません</translation>
    </message>
    <message>
        <source>WMTS tile matrices that do not halve from level to level</source>
        <translation>レベルごとに半分にならない WMTS タイルマトリックス</translation>
    </message>
    <message>
        <source>the TMS profile &quot;%1&quot;</source>
        <translation>TMS プロファイル「%1」</translation>
    </message>
    <message>
        <source>the XML is broken in line %1: %2</source>
        <translation>XML の %1 行目が壊れています: %2</translation>
    </message>
    <message>
        <source>the service says: %1</source>
        <translation>サービスの応答: %1</translation>
    </message>
    <message>
        <source>the GDAL library cannot be loaded: %1</source>
        <translation>GDAL ライブラリを読み込めません: %1</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>a coordinate is not a number</source>
        <translation>座標が数値ではありません</translation>
    </message>
    <message>
        <source>a template needs {z}, {x} and {y} (or {-y} for TMS)</source>
        <translation>テンプレートには {z}、{x}、{y}（TMS では {-y}）が必要です</translation>
    </message>
    <message>
        <source>after feature %L1</source>
        <translation>地物 %L1 の後</translation>
    </message>
    <message>
        <source>it has no table with geometry</source>
        <translation>ジオメトリを持つテーブルがありません</translation>
    </message>
    <message>
        <source>a table has another coordinate system than the first; add it as a layer of its own</source>
        <translation>最初のテーブルと座標系が異なるテーブルがあります。別のレイヤーとして追加してください</translation>
    </message>
    <message>
        <source>it needs columns named longitude and latitude, or x and y</source>
        <translation>longitude と latitude、または x と y という列が必要です</translation>
    </message>
    <message>
        <source>it has more cells than the header; decimal commas need quotes, or another separator</source>
        <translation>見出しよりセルが多くあります。小数点のカンマには引用符か別の区切り文字が必要です</translation>
    </message>
    <message>
        <source>the TIFF does not say where it lies; it needs GeoTIFF tags or a world file</source>
        <translation>TIFF に位置情報がありません。GeoTIFF タグかワールドファイルが必要です</translation>
    </message>
    <message>
        <source>feature %L1</source>
        <translation>地物 %L1</translation>
    </message>
    <message>
        <source>a line or ring has too few points</source>
        <translation>線またはリングの点が少なすぎます</translation>
    </message>
    <message>
        <source>the number of attribute values</source>
        <translation>属性値の数</translation>
    </message>
    <message>
        <source>Cesium ion imagery that %1 serves</source>
        <translation>%1 が配信する Cesium ion の画像</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>None of the layer is loaded. Zoom to it first.</source>
        <translation>レイヤーが読み込まれていません。先にズームしてください。</translation>
    </message>
    <message>
        <source>There is no terrain under the layer.</source>
        <translation>レイヤーの下に地形がありません。</translation>
    </message>
    <message>
        <source>the terrain under it cannot be read: %1</source>
        <translation>下の地形を読み込めません: %1</translation>
    </message>
    <message>
        <source>a large raster has no overviews, so it is slow to show from afar</source>
        <translation>大きなラスターにオーバービューがないため、遠景の表示が遅くなります</translation>
    </message>
    <message>
        <source>Add them, as gdaladdo does.</source>
        <translation>gdaladdo などで追加してください。</translation>
    </message>
    <message>
        <source>%1 files open only from a local folder, and unpacked</source>
        <translation>%1 ファイルは展開した状態でローカルフォルダーからのみ開けます</translation>
    </message>
    <message>
        <source>a listed tile is absent, so the coarser one is used</source>
        <translation>一覧にあるタイルが存在しないため、粗いタイルを使用します</translation>
    </message>
    <message>
        <source>List only the tiles that exist.</source>
        <translation>存在するタイルだけを一覧に載せてください。</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that in the Layer panel, or with --source-crs</source>
        <translation>ファイルに座標系の記載がありません。レイヤーパネルまたは --source-crs で指定してください</translation>
    </message>
    <message>
        <source>the terrain format &quot;%1&quot;</source>
        <translation>地形形式「%1」</translation>
    </message>
    <message>
        <source>it is not a quantized mesh, or its heights are not numbers</source>
        <translation>quantized mesh ではないか、高さが数値ではありません</translation>
    </message>
    <message>
        <source>a triangle names a vertex that is not there</source>
        <translation>三角形が存在しない頂点を参照しています</translation>
    </message>
    <message>
        <source>the picture is too small to hold heights</source>
        <translation>画像が小さすぎて高さを格納できません</translation>
    </message>
    <message>
        <source>A name, a country or a code</source>
        <translation>名前、国、またはコード</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Type a part of the system&apos;s name.</source>
        <translation>座標系の名前の一部を入力してください。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Add a datum grid…</source>
        <translation>測地グリッドを追加…</translation>
    </message>
    <message>
        <source>Datum grids</source>
        <translation>測地グリッド</translation>
    </message>
    <message>
        <source>The grid was copied to %1.</source>
        <translation>グリッドを %1 にコピーしました。</translation>
    </message>
    <message>
        <source>Which system are the coordinates of %1 in?</source>
        <translation>%1 の座標はどの座標系ですか？</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters and vectors</source>
        <translation>タイルセット、モデル、地形、ラスター、ベクター</translation>
    </message>
    <message>
        <source>Tilesets, models, terrain, rasters, vectors and projects</source>
        <translation>タイルセット、モデル、地形、ラスター、ベクター、プロジェクト</translation>
    </message>
    <message>
        <source>A tileset, a terrain&apos;s layer.json, a WMS or WMTS, GeoJSON, or a template with {z}, {x} and {y}.</source>
        <translation>タイルセット、地形の layer.json、WMS、WMTS、GeoJSON、または {z}、{x}、{y} を含むテンプレート。</translation>
    </message>
    <message>
        <source>Move earlier: later layers lie on top</source>
        <translation>前へ移動（後のレイヤーが上に重なります）</translation>
    </message>
    <message>
        <source>Move later: later layers lie on top</source>
        <translation>後ろへ移動（後のレイヤーが上に重なります）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Tiles hold</source>
        <translation>タイルの内容</translation>
    </message>
    <message>
        <source>Label by</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Extrude by</source>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Heights above</source>
        <translation>高さの基準</translation>
    </message>
    <message>
        <source>Ignore heights, and lay on the ground</source>
        <translation>高さを無視して地面に貼る</translation>
    </message>
    <message>
        <source>Also lay on the tilesets listed before</source>
        <translation>前にあるタイルセットにも貼る</translation>
    </message>
    <message>
        <source>Drop onto the ground</source>
        <translation>地面に降ろす</translation>
    </message>
    <message>
        <source>Finds the height offset at which the layer stands on the terrain.</source>
        <translation>レイヤーが地形の上に立つ高さオフセットを求めます。</translation>
    </message>
    <message>
        <source>Close its holes</source>
        <translation>穴をふさぐ</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>すべてのテーブル</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>最初のレイヤー</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>What the source says</source>
        <translation>ソースの記載どおり</translation>
    </message>
    <message>
        <source>Sea level (EGM96)</source>
        <translation>海面（EGM96）</translation>
    </message>
    <message>
        <source>A national datum…</source>
        <translation>国の高さ基準…</translation>
    </message>
    <message>
        <source>What are the layer&apos;s heights above?</source>
        <translation>レイヤーの高さの基準は何ですか？</translation>
    </message>
    <message>
        <source>The height offset is now %L1 m.</source>
        <translation>高さオフセットは %L1 m になりました。</translation>
    </message>
    <message>
        <source>Select by this polygon in</source>
        <translation>このポリゴンで選択</translation>
    </message>
    <message>
        <source>Cut this polygon out of</source>
        <translation>このポリゴンで切り抜く</translation>
    </message>
    <message>
        <source>Cut a hole</source>
        <translation>穴を開ける</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>歩行(&amp;W)</translation>
    </message>
    <message>
        <source>Taken on the bare ground, whose height is an estimate.</source>
        <translation>何もない地面上で取得しました。高さは推定値です。</translation>
    </message>
    <message>
        <source>Look at the place where you want to start walking.</source>
        <translation>歩き始める場所に視点を向けてください。</translation>
    </message>
    <message>
        <source>Walk with W, A, S and D or the arrow keys, and run with Shift. Drag to look around. Escape stops walking.</source>
        <translation>W、A、S、D または矢印キーで歩き、Shift で走ります。ドラッグで見回します。Escape で終了します。</translation>
    </message>
    <message>
        <source>residuals: %L1, mean %2 %4, RMSE %3 %4</source>
        <translation>残差: %L1 件、平均 %2 %4、RMSE %3 %4</translation>
    </message>
    <message>
        <source>a vector tile&apos;s region has no heights</source>
        <translation>ベクタータイルの領域に高さがありません</translation>
    </message>
    <message>
        <source>State its lowest and highest height.</source>
        <translation>最低と最高の高さを指定してください。</translation>
    </message>
    <message>
        <source>the counts of a vector tile go past its data</source>
        <translation>ベクタータイルの個数がデータの範囲を超えています</translation>
    </message>
    <message>
        <source>the draft of 3D Tiles 2.0</source>
        <translation>3D Tiles 2.0 の草案</translation>
    </message>
    <message>
        <source>the edges&apos; visibility does not cover the triangles</source>
        <translation>エッジの可視性がすべての三角形を網羅していません</translation>
    </message>
    <message>
        <source>the splats&apos; scales are logarithms, as in a draft of the extension</source>
        <translation>スプラットのスケールが、拡張の草案と同じく対数になっています</translation>
    </message>
    <message>
        <source>Write linear scales.</source>
        <translation>線形のスケールを書いてください。</translation>
    </message>
    <message>
        <source>the splat kernel &quot;%1&quot;</source>
        <translation>スプラットのカーネル「%1」</translation>
    </message>
    <message>
        <source>I3S scene layers</source>
        <translation>I3S シーンレイヤー</translation>
    </message>
    <message>
        <source>the splats are cut short, or fewer than stated</source>
        <translation>スプラットが途中で切れているか、記載より少なくなっています</translation>
    </message>
    <message>
        <source>the number of splats</source>
        <translation>スプラットの数</translation>
    </message>
    <message>
        <source>some splats have a value that is too large, or not a number</source>
        <translation>一部のスプラットの値が大きすぎるか、数値ではありません</translation>
    </message>
    <message>
        <source>a PLY file that does not hold plain splats (it lacks %1)</source>
        <translation>通常のスプラットを含まない PLY ファイル (%1 がありません)</translation>
    </message>
    <message>
        <source>the PLY format &quot;%1&quot;</source>
        <translation>PLY 形式「%1」</translation>
    </message>
    <message>
        <source>there are more splats than stated</source>
        <translation>スプラットが記載より多くあります</translation>
    </message>
    <message>
        <source>the splats are not in the SPZ format</source>
        <translation>スプラットが SPZ 形式ではありません</translation>
    </message>
    <message>
        <source>SPZ format %1</source>
        <translation>SPZ 形式 %1</translation>
    </message>
    <message>
        <source>the splats&apos; colours are of degree 4, and are drawn to degree 3</source>
        <translation>スプラットの色は 4 次ですが、3 次まで描画されます</translation>
    </message>
    <message>
        <source>Leave out the fourth degree.</source>
        <translation>4 次を省いてください。</translation>
    </message>
    <message>
        <source>What to write.</source>
        <translation>書き出す内容。</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 が必要です</translation>
    </message>
    <message>
        <source>polygon %1: %L2% of it has no data</source>
        <translation>ポリゴン %1: %L2% にデータがありません</translation>
    </message>
    <message>
        <source>The CSV or DXF file to write.</source>
        <translation>書き出す CSV または DXF ファイル。</translation>
    </message>
    <message>
        <source>A vector file with lines.</source>
        <translation>ラインを含むベクターファイル。</translation>
    </message>
    <message>
        <source>Metres between samples. The default suits the length.</source>
        <translation>サンプル間隔 (メートル)。既定値は長さに合わせます。</translation>
    </message>
    <message>
        <source>Lists the heights of each source along a line.</source>
        <translation>ラインに沿って各ソースの高さを一覧にします。</translation>
    </message>
    <message>
        <source>A vector file with polygons.</source>
        <translation>ポリゴンを含むベクターファイル。</translation>
    </message>
    <message>
        <source>edge (the default), a height, or an earlier survey.</source>
        <translation>edge (既定)、高さ、または以前の測量。</translation>
    </message>
    <message>
        <source>Metres. The default suits the area.</source>
        <translation>メートル。既定値は範囲に合わせます。</translation>
    </message>
    <message>
        <source>Gives the volume above and below a base in each polygon, as JSON.</source>
        <translation>各ポリゴンの基準面より上と下の体積を JSON で出力します。</translation>
    </message>
    <message>
        <source>The eye.</source>
        <translation>視点。</translation>
    </message>
    <message>
        <source>The target.</source>
        <translation>目標。</translation>
    </message>
    <message>
        <source>Tells whether one place can be seen from another, as JSON.</source>
        <translation>ある地点が別の地点から見えるかを JSON で出力します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of raster; the kinds are: %2</source>
        <translation>「%1」はラスターの種類ではありません。種類: %2</translation>
    </message>
    <message>
        <source>--%1 is only for %2</source>
        <translation>--%1 は %2 専用です</translation>
    </message>
    <message>
        <source>A vector file with polygons. The default is all of the data.</source>
        <translation>ポリゴンを含むベクターファイル。既定はデータ全体です。</translation>
    </message>
    <message>
        <source>The GeoTIFF to write.</source>
        <translation>書き出す GeoTIFF。</translation>
    </message>
    <message>
        <source>For change: the earlier survey.</source>
        <translation>change 用: 以前の測量。</translation>
    </message>
    <message>
        <source>For viewshed: the eye.</source>
        <translation>viewshed 用: 視点。</translation>
    </message>
    <message>
        <source>For sun: the day.</source>
        <translation>sun 用: 日付。</translation>
    </message>
    <message>
        <source>Writes a GeoTIFF. KIND is surface, ortho, change, viewshed or sun.</source>
        <translation>GeoTIFF を書き出します。KIND は surface、ortho、change、viewshed、sun のいずれかです。</translation>
    </message>
    <message>
        <source>The GeoPackage, GeoJSON or DXF file to write.</source>
        <translation>書き出す GeoPackage、GeoJSON または DXF ファイル。</translation>
    </message>
    <message>
        <source>Between two levels, in the unit of the heights.</source>
        <translation>等高線の間隔 (高さの単位)。</translation>
    </message>
    <message>
        <source>Writes the contour lines of the top surface.</source>
        <translation>最上面の等高線を書き出します。</translation>
    </message>
    <message>
        <source>the area lies outside the reach of the coordinate system</source>
        <translation>範囲が座標系の適用範囲外です</translation>
    </message>
    <message>
        <source>cells of %L1 m would make the area %L2 × %L3 of them, and %L4 each way are the most; choose larger cells</source>
        <translation>%L1 m のセルでは %L2 × %L3 個になりますが、各方向 %L4 個が上限です。セルを大きくしてください</translation>
    </message>
    <message>
        <source>in sight</source>
        <translation>可視</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>不可視</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>検証点</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>断面図</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体積</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Surface model</source>
        <translation>表層モデル</translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation>オルソ画像</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高線</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>見通し線</translation>
    </message>
    <message>
        <source>Viewshed</source>
        <translation>可視領域</translation>
    </message>
    <message>
        <source>Hours of sun</source>
        <translation>日照時間</translation>
    </message>
    <message>
        <source>Incomplete: files not read</source>
        <translation>不完全: 読めなかったファイル</translation>
    </message>
    <message>
        <source>Above the base</source>
        <translation>基準面より上</translation>
    </message>
    <message>
        <source>Below the base</source>
        <translation>基準面より下</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Mean residual</source>
        <translation>平均残差</translation>
    </message>
    <message>
        <source>Points compared</source>
        <translation>比較した点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Blocked after</source>
        <translation>遮蔽までの距離</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>可視率</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基準面</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>外周</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>視点の高さ</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Without data</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>Coarsest tile</source>
        <translation>最も粗いタイル</translation>
    </message>
    <message>
        <source>Its geometric error</source>
        <translation>その幾何誤差</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>測定対象</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>grid bearing %L1°</source>
        <translation>方向角 %L1°</translation>
    </message>
    <message>
        <source>bearing %L1°</source>
        <translation>方位角 %L1°</translation>
    </message>
    <message>
        <source>slope %L1% (%L2°)</source>
        <translation>勾配 %L1% (%L2°)</translation>
    </message>
    <message>
        <source>it is not GeoJSON, GeoPackage, Shapefile, KML or DXF</source>
        <translation>GeoJSON、GeoPackage、Shapefile、KML、DXF のいずれでもありません</translation>
    </message>
    <message>
        <source>%L1 × %L2 cells need %3 on the disk, which has %4 free; choose larger cells</source>
        <translation>%L1 × %L2 セルには %3 のディスク容量が必要ですが、空きは %4 です。セルを大きくしてください</translation>
    </message>
    <message>
        <source>the number of levels</source>
        <translation>等高線の段数</translation>
    </message>
    <message>
        <source>the line has no length, seen from above</source>
        <translation>上から見るとラインに長さがありません</translation>
    </message>
    <message>
        <source>the number of samples</source>
        <translation>サンプルの数</translation>
    </message>
    <message>
        <source>the outline crosses itself</source>
        <translation>外周が自己交差しています</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>外周に囲まれた範囲がありません</translation>
    </message>
    <message>
        <source>the file does not say which coordinate system it is in; give that with --crs</source>
        <translation>ファイルに座標系の記載がありません。--crs で指定してください</translation>
    </message>
    <message>
        <source>it holds no line</source>
        <translation>ラインが含まれていません</translation>
    </message>
    <message>
        <source>it holds no polygon</source>
        <translation>ポリゴンが含まれていません</translation>
    </message>
    <message>
        <source>the area is smaller than a cell of %L1 m</source>
        <translation>範囲が %L1 m のセルより小さくなっています</translation>
    </message>
    <message>
        <source>most of the outline lies off the data, so it gives no base; draw it on the data, or choose a level</source>
        <translation>外周の大部分がデータの外にあり、基準面を作れません。データ上に描くか、高さを指定してください</translation>
    </message>
    <message>
        <source>hours of sun on %L1 × %L2 cells need %L3 MB, which is over the memory budget; choose larger cells</source>
        <translation>%L1 × %L2 セルの日照時間には %L3 MB が必要で、メモリ上限を超えます。セルを大きくしてください</translation>
    </message>
    <message>
        <source>the sources have no extent of their own, so an area is needed</source>
        <translation>ソースに固有の範囲がないため、範囲の指定が必要です</translation>
    </message>
    <message>
        <source>the sources are not placed on the earth</source>
        <translation>ソースが地球上に配置されていません</translation>
    </message>
    <message>
        <source>the sources have no surface there; check the place and its coordinate system</source>
        <translation>その場所にはソースの面がありません。場所と座標系を確認してください</translation>
    </message>
    <message>
        <source>there is no surface under the eye</source>
        <translation>視点の下に面がありません</translation>
    </message>
    <message>
        <source>Shift east</source>
        <translation>東への移動</translation>
    </message>
    <message>
        <source>Shift north</source>
        <translation>北への移動</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Points move to a corner or to another measurement&apos;s point that is under the cursor.</source>
        <translation>カーソル下の角や他の計測の点に点を合わせます。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>区間 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Cut along a line</source>
        <translation>ラインに沿って切断</translation>
    </message>
    <message>
        <source>Click two points. What lies on their right is cut away.</source>
        <translation>2 点をクリックしてください。その右側が切り取られます。</translation>
    </message>
    <message>
        <source>All behind it</source>
        <translation>奥のすべて</translation>
    </message>
    <message>
        <source>Looking towards</source>
        <translation>視線の方位</translation>
    </message>
    <message>
        <source>Looking down</source>
        <translation>俯角</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Look at the cut</source>
        <translation>切断面を見る</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>解析(&amp;A)</translation>
    </message>
    <message>
        <source>Swipe between two layers</source>
        <translation>2 つのレイヤーをスワイプ</translation>
    </message>
    <message>
        <source>at %L1 m: height %L2 %3</source>
        <translation>%L1 m 地点: 高さ %L2 %3</translation>
    </message>
    <message>
        <source>A profile or control points show here.</source>
        <translation>断面図や検証点がここに表示されます。</translation>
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
        <translation>描く</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目標の高さ</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>To suit the size</source>
        <translation>大きさに合わせる</translation>
    </message>
    <message>
        <source>System</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>All of the data</source>
        <translation>データ全体</translation>
    </message>
    <message>
        <source>All visible layers</source>
        <translation>表示中の全レイヤー</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>一定の高さ</translation>
    </message>
    <message>
        <source>Press Draw, and click the place in the view.</source>
        <translation>「描く」を押して、ビューで場所をクリックしてください。</translation>
    </message>
    <message>
        <source>%1 is still opening.</source>
        <translation>%1 はまだ開いている途中です。</translation>
    </message>
    <message>
        <source>The base must be another layer than the one that is measured.</source>
        <translation>基準面は測定対象とは別のレイヤーにしてください。</translation>
    </message>
    <message>
        <source>No visible layer has a surface.</source>
        <translation>面を持つ表示中のレイヤーがありません。</translation>
    </message>
    <message>
        <source>The result is incomplete: %1</source>
        <translation>結果は不完全です: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Apply the shift</source>
        <translation>補正を適用</translation>
    </message>
    <message>
        <source>Raises the layers by the mean residual.</source>
        <translation>平均残差の分だけレイヤーを上げます。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Results are listed here, and saved with the project.</source>
        <translation>結果はここに表示され、プロジェクトと一緒に保存されます。</translation>
    </message>
    <message>
        <source>Delete results</source>
        <translation>結果を削除</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>古い結果</translation>
    </message>
    <message>
        <source>Its layers or the section have changed since.</source>
        <translation>その後、レイヤーまたは断面が変更されました。</translation>
    </message>
    <message>
        <source>Snapped to a corner.</source>
        <translation>角にスナップしました。</translation>
    </message>
    <message>
        <source>its ending is that of no format for this</source>
        <translation>拡張子がこの用途の形式ではありません</translation>
    </message>
    <message>
        <source>List every place of a cause, not only the worst.</source>
        <translation>深刻な箇所だけでなく、原因ごとのすべての箇所を表示します。</translation>
    </message>
    <message>
        <source>--footprints needs a .geojson or .gpkg file, and does not go with --key</source>
        <translation>--footprints には .geojson または .gpkg ファイルが必要で、--key とは併用できません</translation>
    </message>
    <message>
        <source>The .csv, .geojson or .gpkg file to write.</source>
        <translation>書き出す .csv、.geojson、.gpkg ファイル。</translation>
    </message>
    <message>
        <source>Write each feature&apos;s outline from above, instead of its centre.</source>
        <translation>各地物の中心ではなく、上から見た輪郭を書き出します。</translation>
    </message>
    <message>
        <source>not mended:</source>
        <translation>未修復:</translation>
    </message>
    <message>
        <source>a copy is of one layer, and the project shows %L1</source>
        <translation>コピーの対象は 1 レイヤーですが、プロジェクトは %L1 個を表示しています</translation>
    </message>
    <message>
        <source>to copy: about %1</source>
        <translation>コピー量: 約 %1</translation>
    </message>
    <message>
        <source>A new folder, or a .3tz file.</source>
        <translation>新しいフォルダーまたは .3tz ファイル。</translation>
    </message>
    <message>
        <source>Leave out what is finer than this geometric error needs.</source>
        <translation>この幾何誤差に必要な以上に細かいものを除外します。</translation>
    </message>
    <message>
        <source>Fit volumes, mend errors and flaws, and write the layer&apos;s placement.</source>
        <translation>境界ボリュームを合わせ、誤差と不備を修復し、レイヤーの配置を書き込みます。</translation>
    </message>
    <message>
        <source>Write 3D Tiles 1.1 with glb content.</source>
        <translation>glb コンテンツの 3D Tiles 1.1 を書き出します。</translation>
    </message>
    <message>
        <source>Only say how large it would be.</source>
        <translation>サイズの表示のみ行います。</translation>
    </message>
    <message>
        <source>Writes a copy of a tileset that stands alone.</source>
        <translation>タイルセットの独立したコピーを書き出します。</translation>
    </message>
    <message>
        <source>The .glb, .obj, .ply or .las file to write.</source>
        <translation>書き出す .glb、.obj、.ply、.las ファイル。</translation>
    </message>
    <message>
        <source>Writes the finest geometry, cut at the edge of an area.</source>
        <translation>最も詳細なジオメトリを範囲の縁で切り取って書き出します。</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L2 バイト中 %L1 バイト</translation>
    </message>
    <message>
        <source>Copy or write the file again.</source>
        <translation>ファイルをもう一度コピーするか書き出してください。</translation>
    </message>
    <message>
        <source>content passes its bounding volume by less than the tile&apos;s own error</source>
        <translation>コンテンツがタイル自身の誤差未満だけ境界ボリュームをはみ出しています</translation>
    </message>
    <message>
        <source>only tilesets, tiles and models can be copied</source>
        <translation>コピーできるのはタイルセット、タイル、モデルのみです</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1（%Ln ファイル）</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy is unfinished, because the server failed or refused. Copy to %1 again to go on with it.</source>
        <translation>サーバーの障害または拒否により、コピーは未完了です。続行するには、もう一度 %1 にコピーしてください。</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>%1 を %2 に書き出しました。</translation>
    </message>
    <message>
        <source>a coordinate system, a height datum or the offset of a very large layer cannot be written into a copy; take it off first</source>
        <translation>座標系、高さの基準、非常に大きなレイヤーのオフセットはコピーに書き込めません。先に解除してください</translation>
    </message>
    <message>
        <source>only a repair writes the layer&apos;s placement into the copy</source>
        <translation>レイヤーの配置がコピーに書き込まれるのは修復時のみです</translation>
    </message>
    <message>
        <source>it is the source</source>
        <translation>これはソースそのものです</translation>
    </message>
    <message>
        <source>it is there already; choose a new or empty folder</source>
        <translation>すでに存在します。新規または空のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>Triangles: %L1. Points: %L2. Coordinates: %3.</source>
        <translation>三角形: %L1。点: %L2。座標: %3。</translation>
    </message>
    <message>
        <source>it names a file outside the copy in a way that cannot be rewritten</source>
        <translation>コピー外のファイルを書き換えられない形で参照しています</translation>
    </message>
    <message>
        <source>the look of a custom shader is lost; its texture or colour is kept</source>
        <translation>カスタムシェーダーの見た目は失われます。テクスチャまたは色は保持されます</translation>
    </message>
    <message>
        <source>animations are lost; the rest pose is kept</source>
        <translation>アニメーションは失われます。静止姿勢は保持されます</translation>
    </message>
    <message>
        <source>a model&apos;s own lights are lost</source>
        <translation>モデル自身のライトは失われます</translation>
    </message>
    <message>
        <source>properties of vertices and texels are lost</source>
        <translation>頂点とテクセルの属性は失われます</translation>
    </message>
    <message>
        <source>the extent in millimetres</source>
        <translation>ミリメートル単位の範囲</translation>
    </message>
    <message>
        <source>a property has objects or values of several types, which become text</source>
        <translation>属性にオブジェクトまたは複数の型の値があり、テキストに変換されます</translation>
    </message>
    <message>
        <source>a hierarchy of classes is flattened: each feature has what it inherited</source>
        <translation>クラス階層は平坦化され、各地物が継承した値を持ちます</translation>
    </message>
    <message>
        <source>no tile with content touches the area</source>
        <translation>範囲に接するコンテンツ付きタイルがありません</translation>
    </message>
    <message>
        <source>vectors and splats keep their format</source>
        <translation>ベクターとスプラットは元の形式のままです</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The drawn area</source>
        <translation>描いた範囲</translation>
    </message>
    <message>
        <source>The selected features</source>
        <translation>選択した地物</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy the tileset</source>
        <translation>タイルセットをコピー</translation>
    </message>
    <message>
        <source>The finest</source>
        <translation>最も詳細</translation>
    </message>
    <message>
        <source>Down to an error of</source>
        <translation>誤差の下限</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>保存形式</translation>
    </message>
    <message>
        <source>About %1.</source>
        <translation>約 %1。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder</source>
        <translation>新規または空のフォルダーを選択</translation>
    </message>
    <message>
        <source>One .3tz file</source>
        <translation>1 つの .3tz ファイル</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Upgrade to 3D Tiles 1.1</source>
        <translation>3D Tiles 1.1 にアップグレード</translation>
    </message>
    <message>
        <source>Extract geometry</source>
        <translation>ジオメトリを抽出</translation>
    </message>
    <message>
        <source>OBJ and PLY in %1</source>
        <translation>OBJ と PLY を %1 で出力</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Export footprints</source>
        <translation>フットプリントを書き出す</translation>
    </message>
    <message>
        <source>&amp;Copy, repair or upgrade…</source>
        <translation>コピー・修復・アップグレード(&amp;C)…</translation>
    </message>
    <message>
        <source>E&amp;xtract geometry…</source>
        <translation>ジオメトリを抽出(&amp;X)…</translation>
    </message>
    <message>
        <source>a name that ends in .png, .jpg, .webp, .tif or .pdf</source>
        <translation>.png、.jpg、.webp、.tif、.pdf で終わる名前</translation>
    </message>
    <message>
        <source>The PNG, JPEG, WebP, TIFF or PDF file to write.</source>
        <translation>書き出す PNG、JPEG、WebP、TIFF、PDF ファイル。</translation>
    </message>
    <message>
        <source>Add a title.</source>
        <translation>タイトルを追加します。</translation>
    </message>
    <message>
        <source>Add a north arrow.</source>
        <translation>方位記号を追加します。</translation>
    </message>
    <message>
        <source>Make it a page for print, with so many dots to the inch.</source>
        <translation>指定した dpi の印刷用ページにします。</translation>
    </message>
    <message>
        <source>The place search&apos;s address may have no password, and no parameters but format and lang.</source>
        <translation>地名検索のアドレスには、パスワードや format・lang 以外のパラメーターを含められません。</translation>
    </message>
    <message>
        <source>no row names a key and at least one more column</source>
        <translation>キーと 1 つ以上の列を示す行がありません</translation>
    </message>
    <message>
        <source>it has more cells than the header</source>
        <translation>セルの数が見出しより多くなっています</translation>
    </message>
    <message>
        <source>no column is named &quot;%1&quot; or holds its values</source>
        <translation>「%1」という名前の列も、その値を含む列もありません</translation>
    </message>
    <message>
        <source>the joined file cannot be used</source>
        <translation>結合したファイルを使用できません</translation>
    </message>
    <message>
        <source>videos need the ffmpeg program, which is not installed</source>
        <translation>動画には ffmpeg が必要ですが、インストールされていません</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>縦</translation>
    </message>
    <message>
        <source>North arrow</source>
        <translation>方位記号</translation>
    </message>
    <message>
        <source>Export the tour as a video…</source>
        <translation>ツアーを動画として書き出す…</translation>
    </message>
    <message>
        <source>Server for place names</source>
        <translation>地名検索サーバー</translation>
    </message>
    <message>
        <source>Nominatim or Photon, such as %1</source>
        <translation>Nominatim または Photon（例: %1）</translation>
    </message>
    <message>
        <source>Show bookmark</source>
        <translation>ブックマークを表示</translation>
    </message>
    <message>
        <source>Change bookmark</source>
        <translation>ブックマークを変更</translation>
    </message>
    <message>
        <source>Replace with the present view</source>
        <translation>現在のビューで置き換える</translation>
    </message>
    <message>
        <source>Play as a tour</source>
        <translation>ツアーとして再生</translation>
    </message>
    <message>
        <source>Keep layers, styles, section and sun</source>
        <translation>レイヤー・スタイル・断面・太陽を保持</translation>
    </message>
    <message>
        <source>From</source>
        <comment>where a class begins</comment>
        <translation>下限</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>A rule replaces the typed filter: %1</source>
        <translation>ルールを追加すると、入力済みのフィルターは置き換えられます: %1</translation>
    </message>
    <message>
        <source>For faulty data</source>
        <translation>不備のあるデータ向け</translation>
    </message>
    <message>
        <source>Without a value (%L1)</source>
        <translation>値なし (%L1)</translation>
    </message>
    <message>
        <source>Remove the joined file</source>
        <translation>結合したファイルを外す</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Continuous ramp</source>
        <translation>連続カラーランプ</translation>
    </message>
    <message>
        <source>Natural breaks</source>
        <translation>自然分類</translation>
    </message>
    <message>
        <source>Filled: %L1. Empty: %L2. Distinct: %3.</source>
        <translation>値あり: %L1。空: %L2。種類: %3。</translation>
    </message>
    <message>
        <source>Sum: %1. Mean: %2. Least: %3. Median: %4. Greatest: %5. Numbers: %L6. Others: %L7.</source>
        <translation>合計: %1。平均: %2。最小: %3。中央値: %4。最大: %5。数値: %L6。その他: %L7。</translation>
    </message>
    <message>
        <source>Features with a row: %L1. Without: %L2. Unmatched rows: %L3. Repeated keys, left out: %L4.</source>
        <translation>行のある地物: %L1。ない地物: %L2。一致しない行: %L3。除外した重複キー: %L4。</translation>
    </message>
    <message>
        <source>%1, in the selected rows</source>
        <translation>%1（選択した行）</translation>
    </message>
    <message>
        <source>Join a CSV file by this column…</source>
        <translation>この列で CSV ファイルを結合…</translation>
    </message>
    <message>
        <source>Join a file</source>
        <translation>ファイルを結合</translation>
    </message>
    <message>
        <source>Total and statistics</source>
        <translation>合計と統計</translation>
    </message>
    <message>
        <source>Colour by this column</source>
        <translation>この列で色分け</translation>
    </message>
    <message>
        <source>Hide this column</source>
        <translation>この列を隠す</translation>
    </message>
    <message>
        <source>Hide empty columns (%L1)</source>
        <translation>空の列を隠す (%L1)</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>すべての列を表示</translation>
    </message>
    <message>
        <source>Coordinate, value, place or command</source>
        <translation>座標・値・地名・コマンド</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Find &quot;%1&quot; in %2</source>
        <translation>%2 で「%1」を検索</translation>
    </message>
    <message>
        <source>Choose a server for place names…</source>
        <translation>地名検索サーバーを選択…</translation>
    </message>
    <message>
        <source>Ask %1 for the place &quot;%2&quot;</source>
        <translation>%1 で地名「%2」を検索</translation>
    </message>
    <message>
        <source>The place search failed: %1</source>
        <translation>地名検索に失敗しました: %1</translation>
    </message>
    <message>
        <source>No place has that name.</source>
        <translation>その名前の場所はありません。</translation>
    </message>
    <message>
        <source>Click where the current layer is to stand. Drag its handles to move, turn or lift it.</source>
        <translation>現在のレイヤーを置く場所をクリックします。ハンドルのドラッグで移動・回転・昇降できます。</translation>
    </message>
    <message>
        <source>Only tilesets and models can be placed.</source>
        <translation>配置できるのはタイルセットとモデルのみです。</translation>
    </message>
    <message>
        <source>Tile selection is frozen. F releases it.</source>
        <translation>タイルの選択は固定中です。F で解除します。</translation>
    </message>
</context>
</TS>
