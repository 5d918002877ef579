#include "core/sample/TownPlan.h"

namespace tilescope::town {
namespace {

template <typename T>
T oneOf(std::initializer_list<T> choices, const vec2& place, int salt)
{
    return choices.begin()[size_t(randomAt(place, salt) * float(choices.size())) % choices.size()];
}

Building building(const ivec2& block, size_t number, const vec2& low, const vec2& high, int floors, Building::Roof roof)
{
    const bool isTall = floors > 7;
    const QString street = oneOf<const char*>(
        {"Harbour", "Mill", "Linden", "Chapel", "Market", "Ferry", "Orchard", "Weaver"}, vec2(block.y), 1);
    return {
        low,
        high,
        floors,
        roof,
        isTall ? oneOf<vec3>({{0.80, 0.82, 0.84}, {0.55, 0.66, 0.74}, {0.86, 0.82, 0.74}, {0.45, 0.52, 0.58}}, low, 2)
               : oneOf<vec3>({{0.93, 0.88, 0.78},
                              {0.90, 0.76, 0.56},
                              {0.72, 0.44, 0.35},
                              {0.94, 0.93, 0.90},
                              {0.74, 0.80, 0.78},
                              {0.86, 0.66, 0.58}},
                             low, 2),
        roof == Building::Roof::Flat
            ? vec3(0.52, 0.53, 0.55) + 0.15F * randomAt(low, 3)
            : oneOf<vec3>({{0.72, 0.34, 0.24}, {0.78, 0.42, 0.28}, {0.62, 0.30, 0.24}, {0.36, 0.38, 0.43}}, low, 3),
        QString("B%1-%2").arg(block.y * blocksAcross + block.x, 3, 10, QChar('0')).arg(number + 1, 2, 10, QChar('0')),
        QString("%1 %2 Street").arg(block.x * 20 + int(number) + 1).arg(street),
        isTall ? oneOf<const char*>({"office", "office", "hotel", "housing"}, low, 4)
               : oneOf<const char*>({"housing", "housing", "housing", "housing", "shop", "office", "school"}, low, 4),
        (isTall ? 1965 : 1860) + int(randomAt(low, 5) * (isTall ? 60.0F : 140.0F))};
}

void planHouses(Block& block, const ivec2& position, float centrality)
{
    constexpr float lot = 12;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            const vec2 low = block.corner + 8.0F + vec2(column, row) * lot;
            const bool isCourtyard = row % 3 && column % 3;
            if (isCourtyard || randomAt(low, 6) > 0.62F + centrality) {
                if (randomAt(low, 7) < 0.7F)
                    block.trees.emplace_back(low + 3.0F + 6.0F * vec2(randomAt(low, 8), randomAt(low, 9)),
                                             7 + 5 * randomAt(low, 10));
                continue;
            }
            const int floors = 2 + int(randomAt(low, 11) * 2 + centrality * 4);
            const float gap = centrality > 0.3F ? 0.05F : 1;
            const auto roof = floors > 5 ? Building::Roof::Flat
                              : row % 3  ? Building::Roof::GableAlongY
                                         : Building::Roof::GableAlongX;
            block.buildings.push_back(
                building(position, block.buildings.size(), low + gap, low + lot - gap, floors, roof));
        }
    }
}

void planTowers(Block& block, const ivec2& position)
{
    for (int lot = 0; lot < 4; ++lot) {
        const vec2 low = block.corner + 9.0F + vec2(lot % 2, lot / 2) * 25.0F;
        const float tallness = randomAt(low, 12);
        block.buildings.push_back(building(position, size_t(lot), low,
                                           low + 16.0F + 5.0F * vec2(randomAt(low, 13), randomAt(low, 14)),
                                           5 + int(tallness * tallness * 26), Building::Roof::Flat));
    }
}

void planSquare(Block& block, const ivec2& position)
{
    block.buildings = {
        building(position, 0, block.corner + vec2(24, 24), block.corner + vec2(52, 40), 4, Building::Roof::GableAlongX),
        building(position, 1, block.corner + vec2(14, 27), block.corner + vec2(24, 37), 7, Building::Roof::Spire)};
    for (Building& part : block.buildings) {
        part.wallColor = {0.88, 0.83, 0.72};
        part.roofColor = {0.35, 0.58, 0.52};
        part.use = "town hall";
        part.year = 1784;
    }
}

} // namespace

float Building::roofHeight() const
{
    return roof == Roof::Flat ? 0 : roof == Roof::Spire ? 18 : 0.4F * std::min(high.x - low.x, high.y - low.y);
}

float randomAt(const vec2& place, int salt)
{
    uint32_t bits = uint32_t(std::lround(place.x * 4)) * 0x9e3779b1U +
                    uint32_t(std::lround(place.y * 4)) * 0x7feb352dU + uint32_t(salt) * 0x2c1b3c6dU;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 15) * 0x846ca68bU + 1;
    return float(bits >> 8) / 0x1p24F;
}

Block planBlock(const ivec2& position)
{
    Block block{Block::Kind::Houses, (vec2(position) - blocksAcross / 2.0F) * blockSize};
    const float centrality = std::max(1 - glm::distance(vec2(position), vec2(8, 9)) / 8, 0.0F);
    if (position.y == 5)
        block.kind = Block::Kind::Canal;
    else if (position == ivec2(7, 6))
        block.kind = Block::Kind::Square;
    else if (position == ivec2(8, 6) || randomAt(block.corner, 15) < 0.16F - centrality / 6)
        block.kind = Block::Kind::Park;
    else if (centrality > 0.74F)
        block.kind = Block::Kind::Towers;

    switch (block.kind) {
    case Block::Kind::Houses: planHouses(block, position, centrality); break;
    case Block::Kind::Towers: planTowers(block, position); break;
    case Block::Kind::Square: planSquare(block, position); break;
    case Block::Kind::Park:
        for (int tree = 0; tree < 22; ++tree) {
            const vec2 at = block.corner + 11.0F +
                            42.0F * vec2(randomAt(block.corner, 20 + tree), randomAt(block.corner, 60 + tree));
            block.trees.emplace_back(at, 8 + 7 * randomAt(at, 16));
        }
        break;
    case Block::Kind::Canal:
        for (int tree = 0; tree < 8; ++tree)
            block.trees.emplace_back(block.corner + vec2(14 + 12 * (tree % 4), tree < 4 ? 9 : 55), 8);
    }
    for (const vec2& lamp : {vec2(16, 5.5), vec2(48, 58.5), vec2(5.5, 48), vec2(58.5, 16)})
        block.lamps.push_back(block.corner + lamp);
    return block;
}

} // namespace tilescope::town
