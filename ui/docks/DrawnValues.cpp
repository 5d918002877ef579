#include "ui/docks/DrawnValues.h"

namespace tilescope {

FeatureTables drawnTables(const Layer& layer)
{
    FeatureTables tables;
    for (const Selection::Drawn& drawn : layer.selection.drawn) {
        for (const Part& part : drawn.content->loaded->parts) {
            for (const Draw& draw : part.model->draws) {
                if (auto table = part.featuresOf(draw).table; table && (tables.empty() || tables.back() != table))
                    tables.push_back(std::move(table));
            }
        }
    }
    return tables;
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

Distribution sampleValues(const FeatureTables& tables, const QString& property)
{
    constexpr size_t mostValues = 100'000;
    size_t total = 0;
    for (const auto& table : tables)
        total += table->count();
    QVariantList values;
    for (const auto& table : tables) {
        const Column* column = table->column(property);
        for (size_t row = 0; row < table->count(); row += total / mostValues + 1)
            values.append(column ? column->at(row) : QVariant());
    }
    return Distribution::of(values);
}

std::pair<double, double> drawnHeights(const Layer& layer, const Ground& ground)
{
    std::pair range(infinity, -infinity);
    for (const Selection::Drawn& drawn : layer.selection.drawn) {
        for (const Part& part : drawn.content->loaded->parts) {
            const Volume volume =
                part.volume().transformed(layer.georeference().transformOf(*drawn.tile->transform, part));
            const Volume& stated = layer.georeference().boundsOf(*drawn.tile);
            const auto reach = [&](const Volume& box) { return box.reach(ground.upAt(box.center)); };
            const Volume& tighter = drawn.tile->isUnbounded || reach(volume) < reach(stated) ? volume : stated;
            range = {std::min(range.first, ground.heightOf(tighter.center) - reach(tighter)),
                     std::max(range.second, ground.heightOf(tighter.center) + reach(tighter))};
        }
    }
    return range.first < range.second ? std::pair(std::floor(range.first), std::ceil(range.second))
                                      : std::pair(0.0, 100.0);
}

} // namespace tilescope
