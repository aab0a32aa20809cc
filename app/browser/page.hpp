// The page, as the interface sees it.
#pragma once

#include "browser/bridge.hpp"
#include "gui/app.hpp"

namespace millwright::browser {

class Page final : public gui::Browser {
public:
    // Its size, the system's wishes, and how it keeps what is saved.
    void hear(const Message& surroundings);
    const gui::Display& display() const { return display_; }
    ImVec2 size() const { return size_; }

    void choose_files(bool several) override;
    Path download_named(const std::string& name) override;
    void copy_link(gui::LinkKind kind, const std::string& text) override;
    gui::Keeping keeping() const override { return keeping_; }
    void ask_for_lasting_storage() override;
    bool should_warn() const override { return should_warn_; }
    void dismiss_warning() override;
    bool has_a_voice() const override;

private:
    gui::Display display_;
    ImVec2 size_;
    gui::Keeping keeping_ = gui::Keeping::lasting;
    std::vector<std::string> voices_;  // their languages
    bool should_warn_ = false, has_asked_for_storage_ = false;
};

// Gives ImGui the page's clipboard.
void connect_the_clipboard();

Message to_message(const gui::Element& element);
// Those that the page draws with.
Message colours_of(const gui::Palette& palette);

}  // namespace millwright::browser
