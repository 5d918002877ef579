#pragma once

#include "core/output/CopyJob.h"
#include "core/output/CopySink.h"
#include "core/output/TileFit.h"
#include "core/tileset/TilesetFile.h"

#include <unordered_map>

namespace tilescope {

/// Writes the tileset files of a copy, from the tiles that a scan enters and leaves. Each tile's JSON is that of the
/// source, with the copy's names and the job's changes. An implicit tree stays so, unless tiles are left out or mended;
/// then it is written out. It belongs to the scan's thread, and everything throws a Failure.
class TreeWriter {
public:
    TreeWriter(const CopyJob& job, CopySink& sink) : m_job(job), m_sink(sink) {}

    void enter(const Tile& tile);
    /// In the copy.
    QString nameOf(const Tile& tile, const TileContent& content) const;
    /// A file has turned out to be a tileset. It is to have this name.
    void noteTileset(const Tile& tile, uint32_t content, const QString& name);
    /// A file's content was read in full, and takes this room. Without a fit it keeps the stated one.
    void noteContent(const Tile& tile, const TileFit& fit);
    void leave(const Tile& tile);

    /// For a source that is one tile's file.
    void wrapLoneFile(const QString& name, const TileFit& fit);
    /// The text of tileset.json.
    QByteArray finish(const QStringList& credits, size_t missedFiles);

private:
    /// A tileset file in the making.
    struct Listing {
        QString name;
        QVariantMap json; ///< Without its root.
        const TilesetFile* source;
    };

    enum class Role {
        Explicit,
        Implicit,   ///< It declares a tree that is kept as it is.
        InImplicit, ///< Only its files are copied.
        Unfolded,   ///< Of an implicit tree that is written out.
        Subtree,    ///< It stands for a file of such a tree, and gives way to its child.
    };

    struct Made {
        Role role = Role::Explicit;
        std::shared_ptr<Listing> listing;
        bool isRoot = false;
        QVariantMap json; ///< Without contents and children.
        std::vector<Json> sourceChildren;
        std::vector<Json> sourceContents; ///< Those of its implicit root, for a tile that is unfolded.
        std::map<uint32_t, QVariantMap> contents;
        std::map<uint32_t, std::pair<QString, QVariantMap>> awaitedTilesets; ///< Contents, until their root is written.
        std::map<uint32_t, QByteArray> children;
        TileFit fit;
        size_t unfitted = 0; ///< Contents whose room is not known.
        double largestChildError = 0;
    };

    void enterListed(const Tile& tile, Made& made, const Json& json);
    void enterUnfolded(const Tile& tile, Made& made, const Made& parent);
    void addContents(const Tile& tile, Made& made);
    QVariant metadataFor(const Entity& entity, const char* className, Listing& listing) const;
    double mend(const Tile& tile, Made& made) const;
    QByteArray textOf(Made& made) const;
    QByteArray spunOff(const Tile& tile, const Made& made, const QByteArray& text);
    void finishListing(const Tile& root, Made& made, const QByteArray& text, double error);

    const CopyJob& m_job;
    CopySink& m_sink;
    std::unordered_map<const Tile*, Made> m_open;
    QHash<QString, QString> m_tagsOfListings; ///< Of the text that each name has.
    QVariantMap m_top;
    QByteArray m_topRoot;
};

} // namespace tilescope
