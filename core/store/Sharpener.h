#pragma once

#include "core/store/TileStore.h"

namespace tilescope {

/// Decodes the finer levels of textures when one query's view comes close enough to sample them.
class Sharpener {
public:
    Sharpener(std::shared_ptr<MemoryLedger> ledger, Loader::Queue& queue) : m_ledger(std::move(ledger)), m_queue(queue)
    {
    }

    /// For each drawn model, before plan(). pixelSize is the least that a pixel covers of it, in its own units.
    void note(const Model& model, double pixelSize);
    /// Gives the jobs for what was noted, as far as the budget allows. Earlier jobs are dropped unless they are among
    /// them.
    std::vector<Loader::JobId> plan();
    /// Takes the result of one of those.
    void receive(Loader::Finished& finished);

    /// Whether the budget leaves some texture of the latest plan less sharp than its view needs.
    bool isLimited() const { return m_isLimited; }

private:
    struct Wish {
        std::shared_ptr<const Image> image;
        int skippedLevels;
        Loader::JobId job = 0;
    };
    using Wishes = std::map<const Image*, Wish>;

    void fitBudget(Wishes& wishes);
    Loader::JobId submit(const Wish& wish);

    const std::shared_ptr<MemoryLedger> m_ledger;
    Loader::Queue& m_queue;
    Wishes m_noted;
    Wishes m_running;
    bool m_isLimited = false;
};

} // namespace tilescope
