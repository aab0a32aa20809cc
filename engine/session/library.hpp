#pragma once

#include "activity/activity.hpp"
#include "services/profile_query.hpp"
#include "session/importer.hpp"

namespace millwright {

// Brings games into one learner's library and takes them out, without holding up the interface.
class Library {
public:
    enum class State { idle, reading, asking, saving };

    explicit Library(const Services& services) : services_(services) {}

    void import_text(std::string text);
    void import_files(std::vector<Path> files);
    State state() const { return state_; }
    bool importing() const { return state_ == State::reading || state_ == State::saving; }
    // An import with a fault, or with anything set aside, saves nothing until it is accepted.
    const std::optional<ImportPreview>& preview() const { return preview_; }
    void accept();
    void decline();

    // With their notes and variations. A job writes them, and the feedback then says how that went.
    void export_games(std::vector<std::int64_t> ids, Path file, RecordForm form = RecordForm::pgn);
    bool exporting() const { return exporting_.pending(); }
    bool is_saving() const { return state_ == State::saving || services_.profile.is_identifying(); }
    bool is_at_work() const { return importing() || exporting() || is_saving(); }

    void remove(std::int64_t id);
    bool can_restore() const { return !removed_.empty(); }
    // The game removed last, with its id.
    void restore();

    // What became of the last request.
    const std::optional<Feedback>& feedback() const { return feedback_; }
    void dismiss_feedback() { feedback_.reset(); }
    // Saves a few games at a time. Returns one to open, when the import of one that is sound, or can be mended, has
    // ended.
    std::optional<std::int64_t> update();

private:
    void start_reading();
    void look_at(ImportPreview preview);
    void read_a_batch();
    void save_some();
    void report();
    std::optional<std::int64_t> finish();

    const Services& services_;
    State state_ = State::idle;
    std::vector<ImportSource> waiting_;
    std::shared_ptr<Importer> importer_;  // only the reading task uses it, while there is one
    Task<ImportPreview> previewing_;
    std::optional<ImportPreview> preview_;
    Task<std::vector<SavedGame>> reading_;
    std::vector<SavedGame> batch_;
    std::size_t saved_of_batch_ = 0;
    std::int64_t last_id_ = 0;
    bool has_failed_ = false;
    Intake intake_;
    std::size_t slips_ = 0;
    bool has_others_only_ = true;
    ProfileQuery<Feedback> exporting_;
    std::vector<SavedGame> removed_;
    std::optional<Feedback> feedback_;
};

}  // namespace millwright
