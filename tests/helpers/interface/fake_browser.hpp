#pragma once

#include "gui/browser.hpp"

namespace millwright::testing {

struct FakeBrowser final : gui::Browser {
    Path downloads;
    gui::Keeping state = gui::Keeping::may_be_cleared;
    bool warns = false, was_dismissed = false;
    int dialogs = 0;
    std::pair<gui::LinkKind, std::string> link;

    explicit FakeBrowser(Path folder) : downloads(std::move(folder)) {}

    void choose_files(bool) override { ++dialogs; }
    Path download_named(const std::string& name) override { return downloads / name; }
    void copy_link(gui::LinkKind kind, const std::string& text) override { link = {kind, text}; }
    gui::Keeping keeping() const override { return state; }
    void ask_for_lasting_storage() override { warns = true; }
    bool should_warn() const override { return warns && !was_dismissed; }
    void dismiss_warning() override { was_dismissed = true; }
    bool has_a_voice() const override { return true; }
};

}  // namespace millwright::testing
