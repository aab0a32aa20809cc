#pragma once

#include "content/content.hpp"
#include "openings/audit.hpp"
#include "services/profile_query.hpp"

namespace millwright {

// Edits the learner's repertoires, and keeps one side's audit up to date. Each edit is saved at once.
class RepertoireKeeper {
public:
    explicit RepertoireKeeper(const Services& services) : services_(services) {}

    // Audits again if the side, the repertoire, the library or the book has changed.
    void follow(Side side, std::shared_ptr<const Content> content);
    void consult_tables() { audited_.reset(); }
    void update();
    bool pending() const { return reading_.pending() || auditing_.pending() || importing_.pending(); }

    // None while it is being made.
    const std::optional<RepertoireAudit>& audit() const { return audit_; }
    int own_games() const { return static_cast<int>(games_.size()); }
    // What the last edit did, or why it failed.
    const std::string& news() const { return news_; }
    bool has_failed() const { return has_failed_; }
    void forget_news() { news_.clear(); }

    void add(const Game& line);
    void remove(const Position& position, Move move);
    // Its proposal takes its place.
    void mend(const FlaggedMove& flagged);
    // For an empty repertoire.
    void add_usual_moves();
    // `read` gives the text, on a worker.
    void import(std::function<Result<std::string>()> read);
    // Only while nothing else has changed the repertoires.
    bool can_undo() const { return before_ && edited_at_ == services_.profile.openings.revision(); }
    void undo();

private:
    struct Imported {
        Result<RepertoireImport> made;
    };

    void edit(const std::function<Result<void>(Repertoires&)>& change, const std::function<std::string()>& said);
    void take_in(const Result<RepertoireImport>& made);

    const Services& services_;
    Side side_ = Side::white;
    std::shared_ptr<const Content> content_;
    std::optional<std::tuple<Side, int, int, const Content*>> audited_;
    std::vector<PlayedOpening> games_;
    std::optional<RepertoireAudit> audit_;
    std::optional<std::pair<Repertoires, Repertoires>> before_;  // and after the last edit
    int edited_at_ = 0;
    std::string news_;
    bool has_failed_ = false;
    ProfileQuery<std::vector<PlayedOpening>> reading_;
    Task<RepertoireAudit> auditing_;
    Task<Imported> importing_;
};

}  // namespace millwright
