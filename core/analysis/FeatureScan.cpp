#include "core/analysis/FeatureScan.h"

#include "core/analysis/Footprints.h"
#include "core/base/Numbers.h"
#include "core/model/FeatureExtents.h"
#include "core/scene/FeatureColors.h"

namespace tilescope {
namespace {

std::vector<FeatureBlock> blocksOf(const Part& part, const FeatureMark& place, const dmat4& toWorld, bool withPositions)
{
    struct Set {
        FeatureBlock block;
        std::vector<Box> boxes;
        bool hasIds = false;
    };
    std::map<uint32_t, Set> sets;
    const dmat4 frame = uprightFrameOf(part, toWorld);
    const dmat4 toFrame = glm::inverse(frame) * toWorld;
    const std::vector<uint32_t> setOfDraw = part.featureSets();
    for (size_t index = 0; index < setOfDraw.size(); ++index) {
        const FeatureSource source = part.featuresOf(part.model->draws[index]);
        if (!source.table)
            continue;
        auto& [block, boxes, hasIds] = sets[setOfDraw[index]];
        block.table = block.ownTable = source.table;
        hasIds |= source.kind != FeatureSource::Kind::None || source.constantId >= 0;
        boxes.resize(source.table->count());
        addExtents(part, part.model->draws[index], toFrame, boxes);
    }
    std::vector<FeatureBlock> blocks;
    for (auto& [set, entry] : sets) {
        auto& [block, boxes, hasIds] = entry;
        block.place = place;
        block.place.set = set;
        // Tiles often repeat one whole table and use a few of its rows each. Without ids, nothing tells which.
        const bool keepsUnused = !hasIds;
        for (uint32_t row = 0; row < block.table->count(); ++row) {
            const bool isUsed = !boxes[row].isEmpty();
            if (isUsed || keepsUnused)
                block.rows.push_back(row);
            if (withPositions && (isUsed || keepsUnused))
                block.positions.push_back(isUsed ? transformPoint(frame, boxes[row].center()) : dvec3(NAN));
        }
        blocks.push_back(std::move(block));
    }
    return blocks;
}

void narrow(FeatureBlock& block, const std::vector<uint32_t>& indices)
{
    for (size_t at = 0; at < indices.size(); ++at) {
        block.rows[at] = block.rows[indices[at]];
        if (!block.positions.empty())
            block.positions[at] = block.positions[indices[at]];
    }
    block.rows.resize(indices.size());
    block.positions.resize(std::min(indices.size(), block.positions.size()));
    block.rows.shrink_to_fit();
    block.positions.shrink_to_fit();
}

} // namespace

FeatureMark FeatureBlock::markOf(size_t index) const
{
    FeatureMark mark = place;
    mark.id = rows[index];
    mark.identity = identityOf(*ownTable, rows[index]);
    return mark;
}

size_t FeatureBlock::bytes() const
{
    // A column's name, its reader and its entry in the table's index.
    constexpr size_t bytesPerColumn = 256;
    return sizeof(FeatureBlock) + table->storedBytes() + table->columns().size() * bytesPerColumn +
           rows.capacity() * sizeof(uint32_t) + positions.capacity() * sizeof(dvec3);
}

std::vector<uint32_t> FeatureQuery::matches(const FeatureBlock& block) const
{
    const std::shared_ptr<const FeatureTable> filtered =
        where || shownBy ? withInherited(block.table, block.inherited) : nullptr;
    const std::function<bool(size_t)> passes = where ? where->bind(*filtered) : nullptr;
    const StyledFeatures styled = shownBy ? shownBy->evaluate(*filtered) : StyledFeatures();
    const Footprint footprint(area, ground);
    const std::vector<Column>& columns = block.table->columns();
    const bool mayBeNumber = std::all_of(search.begin(), search.end(),
                                         [](QChar c) { return c.isDigit() || c == '.' || c == ',' || c == '-'; });
    const QString searchedNumber = withLocalDecimals(search);
    std::vector<uint32_t> found;
    for (uint32_t index = 0; index < block.rows.size(); ++index) {
        const auto holdsText = [&](const Column& column) {
            const QVariant value = column.at(block.rows[index]);
            if (!numberIn(value))
                return displayText(value).contains(search, Qt::CaseInsensitive);
            return mayBeNumber && localText(value).contains(searchedNumber);
        };
        if ((area.isEmpty() || (index < block.positions.size() && footprint.contains(block.positions[index]))) &&
            (!passes || passes(block.rows[index])) && (!shownBy || styled.colors[block.rows[index]][3] > 0) &&
            (search.isEmpty() || std::any_of(columns.begin(), columns.end(), holdsText)))
            found.push_back(index);
    }
    return found;
}

Result<bool> FeatureScan::run(Sources& sources, const Target& target) const
{
    if (target.joined && target.joined->failure)
        return *target.joined->failure;
    const bool needsPositions = withPositions || !query.area.isEmpty();
    ScanQuery walk{.finestOnly = true, .kinds = {SourceKind::Tileset, SourceKind::Vectors}};
    if (!query.area.isEmpty())
        walk.area.emplace(query.area, query.ground);
    walk.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        auto blocks = std::make_shared<std::vector<FeatureBlock>>();
        for (uint32_t index = 0; index < visit.loaded.parts.size() && visit.isFinest; ++index) {
            const Part& part = visit.loaded.parts[index];
            const dmat4 toWorld = target.georeference.transformOf(visit.transform, part);
            for (FeatureBlock& block :
                 blocksOf(part, {visit.path, visit.contentIndex, index}, toWorld, needsPositions)) {
                for (const Problem& problem : block.table->problems().list())
                    visit.problems.add(problem);
                block.table = withJoined(block.ownTable, target.joined);
                block.tileName = visit.name;
                block.inherited = visit.inherited;
                const auto matches = attempt([&] { return query.matches(block); });
                // The tile is sound, so this ends the scan instead of counting as a missed tile.
                if (!matches)
                    return [text = Tr::tr("the filter fails in %1: %2").arg(visit.name, matches.failure().message)] {
                        fail(text);
                    };
                narrow(block, *matches);
                if (withFootprints)
                    block.footprints = footprintsOf(part, toWorld, block.ownTable.get(), block.rows);
                blocks->push_back(std::move(block));
            }
        }
        return [this, blocks] {
            std::for_each(std::move_iterator(blocks->begin()), std::move_iterator(blocks->end()), onBlock);
        };
    };
    walk.onProblem = [&](const Problem& problem) {
        if (const auto& tell = problem.severity == Problem::Severity::Error ? onMissed : onWarning)
            tell(problem);
    };
    walk.onProgress = onProgress;
    return walk.run(sources, target);
}

} // namespace tilescope
