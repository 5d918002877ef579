#include "core/terrain/TerrainSurface.h"
#include "tests/support/FixturesSoundness.h"

using namespace tilescope;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const Bytes file(nullptr, data, size);
    const auto visit = [](TerrainMesh mesh) {
        fixtures::MemoryFiles files;
        Assets assets;
        Problems problems;
        TerrainSurface surface{.grid = std::make_shared<TileGrid>(TileGrid::geographic()), .cell = {9, {500, 100}}};
        for (const ivec2& which : {ivec2(0, 1), ivec2(1, 0)}) {
            surface.mesh = std::exchange(mesh, mesh.quarter(which));
            surface.mesh.heightsAt({{0, 0}, {0.3, 0.7}, {1, 1}, {0.5, 0.5}});
            if (!surface.mesh.indices.empty())
                fixtures::checkSoundness(buildTerrainPart(surface, 10, {{}, files, assets, problems}));
        }
    };
    (void)attempt([&] {
        const QuantizedMesh decoded = decodeQuantizedMesh(file, 9);
        if (decoded.listing && decoded.listing->has(10, {1, 1}))
            decoded.listing->finest();
        visit(decoded.mesh);
    });
    (void)attempt([&] { visit(decodeHeightmap(file).grid.triangulated(1, 16)); });
    return 0;
}
