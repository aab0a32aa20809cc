// What a teacher keeps in the data folder: the homework that was set, the results that came back, and the PIN.
#pragma once

#include "classroom/results.hpp"

namespace millwright {

// What the learners on this computer are to do, and to do no longer.
struct ClassNews {
    std::vector<Assignment> set;
    std::vector<std::string> withdrawn;  // by id
    std::vector<HandedIn> results;       // of one learner, from another computer
};
// The first learner is taken for the teacher, and is given none.
void follow_the_class(Profile& profile, const std::string& learner, const ClassNews& news, const Content& content,
                      int today);

class ClassFolder {
public:
    explicit ClassFolder(const Path& data_folder) : path_(data_folder / "class") {}

    // What cannot be read is left out, and its cause added to `faults`.
    std::vector<Assignment> assignments(std::vector<std::string>& faults) const;
    std::vector<HandedIn> results(std::vector<std::string>& faults) const;
    ClassNews news(const std::string& learner) const;

    Result<void> set(const Assignment& assignment) const;
    // Returns whether they say anything new.
    Result<bool> keep(const HandedIn& results) const;
    // It is only moved aside, and its results are no longer shown. Setting it again brings both back.
    Result<void> withdraw(const std::string& id) const;
    bool is_withdrawn(const std::string& id) const;

    // For a name that was misspelt: what came under it goes by the other, now and later.
    Result<void> rename_sender(const std::string& sender, const std::string& old_name, const std::string& name) const;
    HandedIn renamed(HandedIn results) const;
    // Collecting their files again brings them back.
    Result<void> forget_sender(const std::string& sender, const std::string& name) const;

    // It is no secret: anyone can read or delete its file. Empty for none.
    std::string pin() const;
    Result<void> set_pin(std::string_view pin) const;
    Path pin_file() const { return path_ / "pin.json"; }

private:
    Path file_of(const std::string& id) const { return path_ / "assignments" / (id + ".json"); }
    Path alias_of(const HandedIn& results) const;
    // The files that are kept of that sender, who goes by that name now.
    std::vector<std::pair<Path, HandedIn>> kept_of(const std::string& sender, const std::string& name) const;

    Path path_;
};

}  // namespace millwright
