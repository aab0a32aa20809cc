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
    void change(const auto& edit) {
        Settings changed = get();
        edit(changed);
        save(changed);
    }
    void save(const Settings& settings);
    // They hold from now on, but are written only by the next save.
    void try_out(const Settings& settings) { settings_ = settings; }

private:
    Store* store_;
    Settings settings_, stored_;
};

}  // namespace millwright
