#pragma once

#include "classroom/class_folder.hpp"
#include "classroom/intake.hpp"
#include "services/services.hpp"

namespace millwright {

// What passes between one learner and the others in the data folder: homework, collected files, and games of two.
class ClassLink {
public:
    ClassLink(const Services& services, Path data_folder) : services_(services), data_folder_(std::move(data_folder)) {}

    // For homework that was set or withdrawn on this computer.
    void look_for_homework(const std::string& learner);
    void collect(std::vector<Path> paths);
    // Returns what was collected, once its assignments have been given to the learner.
    std::optional<Collected> update(const std::string& learner, const Content& content);
    // It must not be cut short.
    bool is_at_work() const { return collecting_.pending() || !waiting_.empty() || sharing_.pending(); }
    bool is_busy() const { return is_at_work() || looking_.pending(); }

private:
    struct Shared {
        SavedGame game;
        Result<bool> is_copied;
    };

    void share_a_game(const std::string& learner);

    const Services& services_;
    Path data_folder_;
    std::vector<Path> waiting_;
    int library_seen_ = -1;
    Task<ClassNews> looking_;
    Task<Collected> collecting_;
    Task<Shared> sharing_;
};

}  // namespace millwright
