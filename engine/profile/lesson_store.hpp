#pragma once

#include <map>

#include "profile/store.hpp"

namespace millwright {

struct LessonProgress {
    int step = 0;             // where to resume
    int slips = 0;            // in the run under way
    int stars = 0;            // the best so far; none until it is finished, or a test is passed
    std::vector<int> missed;  // the steps, in the test under way
    int failures = 0;         // of a test
};

class LessonStore {
public:
    explicit LessonStore(Store& store);

    LessonProgress progress(std::string_view id) const;
    void save(std::string_view id, const LessonProgress& progress);

private:
    Store* store_;
    std::map<std::string, LessonProgress, std::less<>> lessons_;
};

}  // namespace millwright
