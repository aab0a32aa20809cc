#pragma once

#include "profile/settings.hpp"
#include "profile/store.hpp"

namespace millwright {

class SettingsStore {
public:
    // A missing or unreadable value keeps its default.
    explicit SettingsStore(Store& store);

    const Settings& get() const { return settings_; }
    // Writes only what changed, so that two windows do not undo each other's choices.
    void save(const Settings& settings);

private:
    Store* store_;
    Settings settings_;
};

}  // namespace millwright
