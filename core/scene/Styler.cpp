#include "core/scene/Styler.h"

#include "core/base/Parallel.h"

namespace tilescope {
namespace {

/// Whether no other level of detail can hold the tile's features.
bool isOnlyCopy(const Tile& tile)
{
    for (const Tile* above = &tile; above->parent; above = above->parent) {
        if (!above->isAdditive && !above->contents.empty() && !above->isLink())
            return false;
    }
    return !tile.guessesRefinement;
}

/// Here, and again on the GPU.
size_t bytesOf(const PartColors& colors)
{
    size_t entries = 0;
    QSet<const FeatureColors*> counted{nullptr};
    for (const std::shared_ptr<const FeatureColors>& set : colors.byDraw) {
        if (!counted.contains(set.get()))
            entries += (*counted.insert(set.get()))->entries.size();
    }
    return 2 * entries * sizeof(FeatureColors::Entry);
}

} // namespace

void Styler::change(const std::function<void(Appearance&)>& edit)
{
    edit(m_appearance);
    m_entries.clear();
}

void Styler::setHighlight(const QList<FeatureMark>& marks)
{
    m_appearance.highlighted = MarkIndex(marks);
    ++m_highlightRevision;
}

bool Styler::takeIfOutdated(Entry& entry, const Tile& tile) const
{
    const bool isNew = entry.highlightRevision == 0;
    if (std::exchange(entry.highlightRevision, m_highlightRevision) == m_highlightRevision)
        return false;
    const bool showed =
        std::exchange(entry.showsHighlight, m_appearance.highlighted.concerns(tile.path(), isOnlyCopy(tile)));
    return isNew || showed || entry.showsHighlight;
}

void Styler::style(Entry& entry, const Subject& subject, const Georeference& georeference) const
{
    const auto& [tile, content] = subject;
    const Properties inherited = m_appearance.style ? tile->source->metadataOf(content).inherited() : Properties();
    size_t bytes = 0;
    entry.parts.clear();
    for (const Part& part : content->loaded->parts) {
        const FeatureMark place{tile->path(), content->index, uint32_t(entry.parts.size())};
        const dmat4 toWorld = georeference.transformOf(*tile->transform, part);
        auto colors =
            attempt([&] { return m_appearance.colorsOf(part, place, isOnlyCopy(*subject.tile), toWorld, inherited); });
        entry.parts.push_back(colors ? std::move(*colors) : PartColors{.error = colors.failure()});
        bytes += bytesOf(entry.parts.back());
    }
    entry.charge = Charge(m_ledger, bytes);
}

std::vector<Styler::Subject> Styler::refresh(const std::vector<Subject>& subjects, const Georeference& georeference)
{
    std::erase_if(m_entries,
                  [this](const auto& entry) { return m_appearance.isPlain() || entry.second.loaded.expired(); });
    if (m_appearance.isPlain())
        return {};
    std::vector<Subject> outdated;
    std::vector<Entry*> entries;
    for (const Subject& subject : subjects) {
        Entry& entry = m_entries[subject.content->loaded.get()];
        entry.loaded = subject.content->loaded;
        if (takeIfOutdated(entry, *subject.tile)) {
            outdated.push_back(subject);
            entries.push_back(&entry);
        }
    }
    parallelFor(outdated.size(), [&](size_t index) { style(*entries[index], outdated[index], georeference); });
    return outdated;
}

const std::vector<PartColors>* Styler::colorsOf(const Loaded& loaded) const
{
    const auto found = m_entries.find(&loaded);
    return found == m_entries.end() ? nullptr : &found->second.parts;
}

} // namespace tilescope
