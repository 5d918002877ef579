#include "ui/docks/DrawnValues.h"

namespace tilescope {

FeatureTables drawnTables(const ViewQuery& query, const Layer& layer)
{
    FeatureTables tables;
    const FeatureTable* latest = nullptr;
    for (const Selection::Drawn& drawn : query.treeOf(layer.settings().id)->selection.drawn) {
        for (const Part& part : drawn.content->loaded->parts) {
            for (const Draw& draw : part.model->draws) {
                if (const auto table = part.featuresOf(draw).table;
                    table && std::exchange(latest, table.get()) != table.get())
                    tables.push_back(withJoined(table, layer.settings().joined));
            }
        }
    }
    return tables;
}

bool drawsPoints(const ViewQuery& query, const Layer& layer)
{
    const auto hasPoints = [](const Part& part) {
        return !part.model->isVector && std::ranges::any_of(part.model->geometries, [](const Geometry& geometry) {
            return geometry.topology == Topology::Points && !geometry.splats;
        });
    };
    return std::ranges::any_of(query.treeOf(layer.settings().id)->selection.drawn, [&](const Selection::Drawn& drawn) {
        return std::ranges::any_of(drawn.content->loaded->parts, hasPoints);
    });
}

QStringList sampleNames(const FeatureTables& tables)
{
    constexpr size_t mostTables = 32;
    QStringList names;
    for (size_t index = 0; index < tables.size(); index += tables.size() / mostTables + 1) {
        for (const Column& column : tables[index]->columns())
            names.append(column.name);
    }
    names.removeDuplicates();
    return names;
}

Distribution sampleValues(const FeatureTables& tables, const QString& property, size_t mostValues)
{
    size_t total = 0;
    for (const auto& table : tables)
        total += table->count();
    Tally tally;
    for (const auto& table : tables) {
        const Column* column = table->column(property);
        for (size_t row = 0; row < table->count(); row += total / mostValues + 1)
            tally.add(column ? column->at(row) : QVariant());
    }
    return tally.distribution();
}

} // namespace tilescope
