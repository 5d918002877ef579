#pragma once

namespace tilescope {

/// Every key of project format 1, as release 0.1.0 wrote it. Users hold such files, so this text never changes.
constexpr const char* projectFormat1 = R"json({
    "background": "#00000000",
    "basemap": {"credit": "© Maps", "template": "map/{z}/{x}/{-y}.png"},
    "bookmarks": [{"camera": {"direction": [0, 0, -1], "fovY": 45, "orthoHeight": 40, "position": [1, 2, 3],
        "up": [0, 1, 0]}, "name": "Harbour", "thumbnail": "/9g="}],
    "camera": {"direction": [-0.8866979384480842, -0.34425841410424585, -0.3086307020864037], "fovY": 45,
        "position": [3888207.202420912, 333346.98022974114, 5028056.882303769], "up": [-0.17170183081643214,
        -0.3746038911536109, 0.9111478508051584]},
    "layers": [{"crs": "EPSG:3857", "detail": 2, "externalRootsReplace": true, "heightOffset": -45.1,
        "heightRamp": {"colors": ["#ff0000", "#0000ff"], "high": 2, "low": 1}, "hidden": [{"content": 1,
        "feature": 4, "identity": "\"a\"", "part": 2, "set": 3, "tile": "0/1"}], "ignoreBounds": true,
        "isolated": [{"content": 0, "feature": 5000000000, "identity": "", "part": 0, "set": 0, "tile": "0"}],
        "legend": {"classes": [{"color": "#01020304", "label": "< 3"}], "title": "Höhe"}, "name": "项目 #1",
        "opacity": 0.5, "site": {"heading": 30, "height": 3, "latitude": 52.37, "longitude": 4.9,
        "scale": 0.3048}, "source": "data/项目 #1/tileset.json", "style": ["{", "  \"color\": \"color('red')\"",
        "}"], "styleReplacesColor": true, "twoSided": true, "visible": false}, {"detail": 1, "heightOffset": 0,
        "name": "ion asset 7", "opacity": 1, "source": "ion:7", "visible": true}],
    "lights": [{"color": [1, 0.6930000185966492, 0.35199999809265137], "intensity": 800,
        "position": [3888207.202420912, 333346.98022974114, 5028056.882303769], "range": 30},
        {"color": [0.10000000149011612, 0.20000000298023224, 0.30000001192092896], "direction": [0,
        0.6000000238418579, 0.800000011920929], "duskToDawn": true, "innerCone": 10, "intensity": 5,
        "outerCone": 20, "position": [3888207.202420912, 333346.98022974114, 5028056.882303769], "range": 6}],
    "measurements": [{"kind": "distance", "points": [[3888207.202420912, 333346.98022974114, 5028056.882303769],
        [3888207.3024209123, 333347.0802297411, 5028056.982303768]]}],
    "pointSize": 3,
    "readoutCrs": "EPSG:28992",
    "screenSpaceError": 0,
    "section": {"box": {"center": [3888207.202420912, 333346.98022974114, 5028056.882303769], "half": [1, 2, 3],
        "x": [-0.08541692313736747, 0.9963452961909064, 0], "y": [-0.7890756474959075, -0.06764764604139009,
        0.6105599221321139], "z": [0.6083285064590177, 0.052152149939515835, 0.7919700635036826]},
        "plane": {"center": [3888207.202420912, 333346.98022974114, 5028056.882303769], "half": [1, 2, 3],
        "x": [-0.08541692313736747, 0.9963452961909064, 0], "y": [-0.7890756474959075, -0.06764764604139009,
        0.6105599221321139], "z": [0.6083285064590177, 0.052152149939515835, 0.7919700635036826]}},
    "shading": "toon",
    "sun": "2026-06-21T12:00:00Z",
    "tilescopeProject": 1
})json";

} // namespace tilescope
