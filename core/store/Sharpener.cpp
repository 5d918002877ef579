#include "core/store/Sharpener.h"

#include "core/image/ImageDecoder.h"

namespace tilescope {

void Sharpener::note(const Model& model, double pixelSize)
{
    for (const TextureDensity& density : model.densities) {
        const int unused = density.unusedLevels(pixelSize);
        Wish& wish = m_noted.try_emplace(density.image.get(), Wish{density.image, unused}).first->second;
        wish.skippedLevels = std::min(wish.skippedLevels, unused);
    }
}

/// No image may take more than its share alone, and all are reduced alike when they do not fit together.
void Sharpener::fitBudget(Wishes& wishes)
{
    const size_t budget = m_ledger->budget;
    const auto levelsAlone = [&](const Wish& wish) {
        return std::max(wish.skippedLevels, levelsPastBudget(wish.image->sourceSize, budget));
    };
    size_t neededBytes = 0;
    for (const auto& [image, wish] : wishes)
        neededBytes += decodedBytes(image->sourceSize, levelsAlone(wish));
    const int levelsOfAll = levelsPastBudgetTogether(neededBytes, budget);

    const bool isFull = m_queue.isStalled();
    m_isLimited = false;
    for (auto& [image, wish] : wishes) {
        const int present = image->feed.latest().skippedLevels;
        const int affordable = isFull || image->feed.isClosed() ? present : levelsAlone(wish) + levelsOfAll;
        m_isLimited |= std::min(affordable, present) > wish.skippedLevels;
        wish.skippedLevels = std::max(wish.skippedLevels, affordable);
    }
}

Loader::JobId Sharpener::submit(const Wish& wish)
{
    const bool hasMipLevels = wish.image->levels > 1 || wish.image->size == ivec2(1);
    const ImageRequest request{wish.skippedLevels, hasMipLevels};
    return m_queue.submit(
        {}, nullptr, [request, source = wish.image->source, ledger = m_ledger](const Result<Resource>&, Resources&) {
            return decodeImage(source, request, ledger);
        });
}

std::vector<Loader::JobId> Sharpener::plan()
{
    Wishes wishes = std::exchange(m_noted, {});
    fitBudget(wishes);
    std::erase_if(wishes, [](const auto& entry) {
        return entry.second.skippedLevels >= entry.first->feed.latest().skippedLevels;
    });

    std::vector<Loader::JobId> jobs;
    for (auto& [image, wish] : wishes) {
        const auto running = m_running.find(image);
        if (running != m_running.end() && running->second.skippedLevels <= wish.skippedLevels)
            wish = running->second;
        else
            wish.job = submit(wish);
        jobs.push_back(wish.job);
    }
    m_running = std::move(wishes);
    return jobs;
}

void Sharpener::receive(Loader::Finished& finished)
{
    const auto entry = std::ranges::find(m_running, finished.id, [](const auto& other) { return other.second.job; });
    if (entry == m_running.end())
        return;
    const TexelFeed& feed = entry->first->feed;
    if (finished.result) {
        Image& sharper = *std::any_cast<std::shared_ptr<Image>&>(*finished.result);
        feed.offer(sharper, std::move(sharper.charge));
    } else {
        feed.close();
    }
    m_running.erase(entry);
}

} // namespace tilescope
