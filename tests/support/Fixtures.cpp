#include "tests/support/Fixtures.h"

#include "core/io/Inflate.h"

#include <QTest>

#include <set>

namespace tilescope::fixtures {

QString text(const dvec3& vector)
{
    QStringList numbers;
    for (int axis = 0; axis < 3; ++axis)
        numbers.append(QString::number(std::round(vector[axis] * 1000) / 1000 + 0.0, 'g', 12));
    return numbers.join(' ');
}

QString text(const Properties& properties)
{
    return toJsonText(toMap(properties)).replace('"', '\'');
}

Opened::Opened(const QByteArray& bytes, Files others, uint32_t depth)
{
    files.files = std::move(others);
    files.files["source"] = bytes;
    load(*top, depth);
}

void Opened::note(const Problems& found)
{
    for (const Problem& problem : found.list()) {
        const bool isUnsupported = problem.kind == Failure::Kind::Unsupported;
        problems.append((problem.severity == Problem::Severity::Warning ? "warning: "
                         : isUnsupported                                ? "unsupported: "
                                                                        : "error: ") +
                        problem.text());
    }
}

void Opened::load(Tile& tile, uint32_t depth)
{
    Problems found;
    tile.expand(found);
    for (TileContent& content : tile.contents) {
        if (tile.parent && !tile.isPlaceholder)
            uris.append(tile.source->uriOf(content));
        const auto loaded = attempt([&] {
            const QUrl url = tile.source->urlOf(content, &found);
            const Bytes bytes =
                url.scheme() == "data" ? decodeDataUri("data:" + url.path().toStdString()) : files.get(url, {})->bytes;
            return ContentRequest(tile, content, 0).decode(Resource{gunzipped(bytes), url}, files);
        });
        if (!loaded) {
            if (tile.parent || loaded.failure().kind == Failure::Kind::Unsupported)
                found.lost(loaded.failure());
            else
                problems.append("refused: " + loaded.failure().message);
            continue;
        }
        note((*loaded)->problems);
        for (const Part& part : (*loaded)->parts) {
            checkSoundness(part);
            parts.push_back(part);
            m_transforms.push_back(*tile.transform);
            std::set<const FeatureTable*> tables{part.batchTable.get()};
            for (const Geometry& geometry : part.model->geometries)
                tables.insert(geometry.features.table.get());
            for (const FeatureTable* table : tables)
                note(table ? table->problems() : Problems());
        }
        tile.attach(content, *loaded, found);
    }
    note(found);
    for (size_t index = 0; depth > 0 && index < tile.children.size(); ++index)
        load(*tile.children[index], depth - 1);
}

QString Opened::points() const
{
    QStringList list;
    for (size_t index = 0; index < parts.size(); ++index) {
        const Part& part = parts[index];
        for (const Draw& draw : part.model->draws) {
            const Geometry& geometry = part.model->geometries[draw.geometry];
            const auto add = [&](const dmat4& matrix) {
                for (const uint32_t corner : geometry.indexList())
                    list.append(
                        text(transformPoint(m_transforms[index] * matrix, geometry.find(Slot::Position)->at(corner))));
            };
            forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
                if (!placement.instances)
                    return add(placement.outer);
                for (const Instances::Item& item : placement.instances->items)
                    add(placement.outer * dmat4(item.matrix()) * placement.inner);
            });
        }
    }
    return list.join(", ");
}

QString Opened::properties(size_t row) const
{
    return features().table ? text(features().table->properties(row)) : "no table";
}

QString Opened::values(Slot slot) const
{
    QStringList list;
    const Attribute* attribute = geometry().find(slot);
    for (size_t index = 0; attribute && index < attribute->count; ++index)
        list.append(
            text(attribute->at(index))
                .section(' ', 0, attribute->packing == Attribute::Packing::None ? attribute->components - 1 : 2));
    return list.join(", ");
}

const Tile& Opened::tileAt(std::initializer_list<uint32_t> path) const
{
    const Tile* tile = top->children.at(0).get();
    for (const uint32_t number : path)
        promise((tile = tile->child(number)), "the tile exists");
    return *tile;
}

bool Opened::says(const QString& expected) const
{
    return std::any_of(problems.begin(), problems.end(), [&](const QString& problem) {
        return problem.startsWith(expected.section(": ", 0, 0)) && problem.contains(expected.section(": ", 1));
    });
}

void addColumns()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("points");
    QTest::addColumn<QString>("problem");
    QTest::addColumn<QVariantMap>("others");
}

void addRow(const char* name, const QByteArray& file, const QString& points, const QString& problem,
            const Files& others)
{
    QVariantMap map;
    for (const auto& [path, bytes] : others)
        map.insert(path, bytes);
    QTest::newRow(name) << file << points << problem << map;
}

void checkRow()
{
    QFETCH(QByteArray, file);
    QFETCH(QString, points);
    QFETCH(QString, problem);
    QFETCH(QVariantMap, others);
    Files files;
    for (auto other = others.begin(); other != others.end(); ++other)
        files[other.key()] = other->toByteArray();
    const Opened opened(file, files);
    const QByteArray said = "problems: " + opened.problems.join("\n").left(2000).toUtf8();
    QVERIFY2(problem.isEmpty() ? opened.problems.isEmpty() : opened.says(problem), said);
    for (const QString& other : opened.problems)
        QVERIFY2(other.startsWith("warning") || other.startsWith(problem.section(": ", 0, 0)), said);
    if (points != "any")
        QCOMPARE(opened.points(), points);
}

} // namespace tilescope::fixtures
