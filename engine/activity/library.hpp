#pragma once

#include "activity/activity.hpp"

namespace millwright {

// Brings games into the learner's library and takes them out, without holding up the interface.
class Library {
public:
    explicit Library(const Services& services) : services_(services) {}

    void import_text(std::string text);
    void import_files(std::vector<Path> files);
    bool importing() const { return reading_.pending() || saved_ < incoming_.size(); }

    void remove(std::int64_t id);
    bool can_restore() const { return !removed_.empty(); }
    // The game removed last.
    void restore();

    // What became of the last request.
    const std::optional<Feedback>& feedback() const { return feedback_; }
    // Returns a game to open, when an import of one sound game has just ended.
    std::optional<SavedGame> update();

private:
    struct Source {
        Path file;
        std::string text;  // if there is no file
    };
    struct Batch {
        std::vector<SavedGame> games;
        std::vector<std::string> faults;
    };

    static Batch read(const std::vector<Source>& sources, Timestamp now);
    void start_reading();
    void report();

    const Services& services_;
    std::vector<Source> waiting_;
    std::vector<SavedGame> incoming_, removed_;
    std::size_t saved_ = 0;
    std::vector<std::string> faults_;
    std::optional<Feedback> feedback_;
    Task<Batch> reading_;
};

}  // namespace millwright
